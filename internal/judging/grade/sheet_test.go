package grade

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/judging/submission"
)

func TestOnlyOurOwnUnchangedSheetAndReportsAreReplacedWithoutForce(t *testing.T) {
	cases := casesOf(t, boardtest.EmptyLots[0])
	markOf := func(student string) Mark {
		return Mark{Student: student, Program: &submission.Program{}, Cases: cases, Outcomes: noOutcomes(1)}
	}
	for changed, refused := range map[string]bool{
		"book.csv": true, "book-reports/ann.txt": true, "book-reports/late.txt": true, "book-reports/gone.txt": false, "book-reports/notes.txt": false,
	} {
		folder := t.TempDir()
		sheet, path := filepath.Join(folder, "book.csv"), filepath.Join(folder, changed)
		if err := errors.Join(Save(t.Context(), sheet, []Mark{markOf("ann"), markOf("gone")}, false), os.WriteFile(path, []byte("by hand"), 0o666)); err != nil {
			t.Fatal(err)
		}
		again := []Mark{markOf("ann"), markOf("late")}
		err := Save(t.Context(), sheet, again, false)
		if text, _ := os.ReadFile(path); errors.Is(err, fs.ErrExist) != refused || !refused && err != nil || string(text) != "by hand" {
			t.Errorf("after a change to %s, saving gives %v and leaves %q", changed, err, text)
		}
		err = Save(t.Context(), sheet, again, true)
		if text, _ := os.ReadFile(path); err != nil || (string(text) != "by hand") != refused {
			t.Errorf("after a change to %s, forcing gives %v and leaves %q", changed, err, text)
		}
	}
}

func TestSomebodyElsesSheetIsNotReplaced(t *testing.T) {
	folder := boardtest.Folder(t, map[string]string{"book.csv": "name,mark\n", "empty.csv": ""})
	for _, name := range []string{"book.csv", "empty.csv"} {
		if err := CheckPath(filepath.Join(folder, name), nil, false); !errors.Is(err, fs.ErrExist) {
			t.Errorf("%s would be replaced", name)
		}
	}
}
