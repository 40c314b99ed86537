package formats

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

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

func TestEachSettingSetsItsOwnOption(t *testing.T) {
	for s, want := range map[*Setting]export.Options{
		title: {Title: "1"}, author: {Author: "1"}, license: {License: "1"}, layout: {Layout: "1"}, paper: {Paper: "1"}, timeLimit: {TimeLimit: time.Second},
		final: {Final: true}, hidePar: {HidePar: true}, hints: {Hints: true}, notes: {Notes: true}, solution: {Solution: true}, bare: {Bare: true},
	} {
		var got export.Options
		if err := s.Set(&got, "1"); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v, %v", s.Name, got, err)
		}
	}
}
