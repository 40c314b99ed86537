package offer

import (
	"os"
	"path/filepath"
	"testing"

	"gridlock/export"
	"gridlock/internal/boardtest"
	"gridlock/model"
)

func TestEveryFormatIsOfferedInItsTrueShape(t *testing.T) {
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.LunarExample)}
	for _, format := range export.Formats() {
		f := Of(format)
		path := filepath.Join(t.TempDir(), "out"+f.Extension)
		if err := export.Write(t.Context(), path, pack, export.Options{Format: f.Format}); err != nil {
			t.Fatalf("%s: %v", format, err)
		}
		if info, err := os.Stat(path); err != nil || info.IsDir() != (f.Shape == LooseFiles || f.Shape == Package) {
			t.Errorf("%s has not the shape %d: %v", format, f.Shape, err)
		}
	}
}
