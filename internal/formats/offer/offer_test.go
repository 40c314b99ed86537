package offer

import (
	"os"
	"path/filepath"
	"testing"

	"gridlock/export"
	"gridlock/internal/boardtest"
	"gridlock/internal/formats"
	"gridlock/model"
)

func TestEveryFormatIsOfferedInItsTrueShape(t *testing.T) {
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.LunarExample)}
	for _, format := range export.Formats() {
		f := formats.Named(string(format))
		if len(Of(f)) != len(f.Settings) || len(formats.All) != len(export.Formats()) {
			t.Errorf("%s lacks its row or a setting", format)
		}
		path := filepath.Join(t.TempDir(), "out"+f.Extension)
		if err := export.Write(t.Context(), path, pack, export.Options{Format: format}); err != nil {
			t.Fatalf("%s: %v", format, err)
		}
		if info, err := os.Stat(path); err != nil || info.IsDir() != (f.Shape == formats.LooseFiles || f.Shape == formats.Package) {
			t.Errorf("%s has not the shape %d: %v", format, f.Shape, err)
		}
	}
}
