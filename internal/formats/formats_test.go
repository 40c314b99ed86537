package formats

import (
	"os"
	"path/filepath"
	"testing"

	"gridlock/export"
	"gridlock/internal/boardtest"
	"gridlock/model"
)

func TestEveryFormatWritesTheShapeThatIsListed(t *testing.T) {
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.LunarExample)}
	for _, format := range export.Formats() {
		f := Named(format)
		if f.Name != format || len(All) != len(export.Formats()) {
			t.Errorf("%s is not listed once", format)
		}
		path := filepath.Join(t.TempDir(), "out"+f.Extension)
		if err := export.Write(t.Context(), path, pack, export.Options{Format: format}); err != nil {
			t.Fatalf("%s: %v", format, err)
		}
		if info, err := os.Stat(path); err != nil || info.IsDir() != (f.Shape == LooseFiles || f.Shape == Package) {
			t.Errorf("%s does not have the shape %d: %v", format, f.Shape, err)
		}
	}
}
