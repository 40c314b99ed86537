package state

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"testing"

	"gridlock/editor/internal/state/file"
	"gridlock/model"
)

func TestASavedPackOpensUnchanged(t *testing.T) {
	f, path := open(t, lunar), filepath.Join(t.TempDir(), "p.gridlock")
	f.Pack.AddHere("add", model.Puzzle{Board: model.Rush.Empty()})
	f.refuses(f.File.Save(filepath.Join(path, "nowhere"), false), "does not exist")
	if !f.File.Unsaved() || f.File.Path() != "" {
		t.Error("a failed save counted")
	}
	f.must(f.File.Save(path, false))
	opened, err := file.Read(path)
	f.must(err)
	other := open(t)
	if other.File.Replace(opened); f.File.Unsaved() || other.File.Path() != path || !reflect.DeepEqual(other.Pack.Contents(), f.Pack.Contents()) {
		t.Errorf("got %v", other.Pack.Contents())
	}

}

func TestASaveOverAnotherWindowsChangesMustBeForced(t *testing.T) {
	f, other, path := open(t, lunar), open(t, rush), filepath.Join(t.TempDir(), "p.gridlock")
	f.must(f.File.Save(path, false))
	f.must(other.File.Save(path, false))
	if err := f.File.Save(path, false); !errors.Is(err, file.ErrChangedOnDisk) {
		t.Errorf("got %v", err)
	}
	f.must(f.File.Save(path, true))
}

func TestAPackReadInPartIsNotSavedOver(t *testing.T) {
	examples, _ := os.ReadFile("file/examples.gridlock")
	for _, damage := range []string{"[[puzzle]]\nboard = 'X'\n", "colour = 'red'\n"} {
		path := filepath.Join(t.TempDir(), "p.gridlock")
		f := open(t)
		f.must(os.WriteFile(path, append(examples, damage...), 0o666))
		opened, err := file.Read(path)
		f.must(err)
		if f.File.Replace(opened); len(opened.Faults) != 1 || f.Pack.Len() != len(file.Examples().Pack.Puzzles) || f.File.Path() != "" {
			t.Errorf("got %d puzzles from %q, with the faults %q", f.Pack.Len(), f.File.Path(), opened.Faults)
		}
	}
}

func (f fixture) awaitDrafts(folder string, n int) {
	f.loop.Until(f.t, func() bool {
		drafts, _ := filepath.Glob(filepath.Join(folder, "*"+model.PackExtension))
		return len(drafts) == n
	})
}

// crash lets go of the draft as it is, as the system does for a killed process.
func (f fixture) crash() { f.must(f.File.Close(false)) }

func TestEachCrashedWindowsWorkIsOfferedBack(t *testing.T) {
	folder, path := t.TempDir(), filepath.Join(t.TempDir(), "p.gridlock")
	first, second, next := openIn(t, folder, lunar), openIn(t, folder, rush), openIn(t, folder)
	first.must(first.File.Save(path, false))
	first.must(first.Pack.SetName("one"))
	first.awaitDrafts(folder, 1)
	second.must(second.Pack.SetName("two"))
	second.awaitDrafts(folder, 2)
	if drafts := next.File.Drafts(); len(drafts) != 0 {
		t.Fatalf("open windows' work is offered: %v", drafts)
	}
	first.crash()
	drafts := next.File.Drafts()
	if len(drafts) != 1 || drafts[0].Name != "p.gridlock" || drafts[0].Discarded {
		t.Fatalf("got %v", drafts)
	}
	next.must(next.File.Recover(drafts[0]))
	if next.names() != "one" || next.File.Path() != path || !next.File.Unsaved() {
		t.Errorf("recovered %v from %q", next.Pack.Contents(), next.File.Path())
	}
	second.refuses(second.File.Recover(drafts[0]), "another window has recovered")
	next.must(next.File.Save(path, false))
	second.crash()
	if drafts := next.File.Drafts(); len(drafts) != 1 || drafts[0].Name != "Untitled" {
		t.Errorf("got %v", drafts)
	}
}

func TestRecentlyDiscardedWorkCanBeRecovered(t *testing.T) {
	const mostDiscarded = 10
	f := open(t, lunar)
	for range mostDiscarded + 2 {
		f.must(f.Pack.SetName("mine"))
		f.File.Replace(file.Opened{})
	}
	drafts := f.File.Drafts()
	if len(drafts) != mostDiscarded || !drafts[0].Discarded {
		t.Fatalf("got %v", drafts)
	}
	f.must(f.Pack.SetName("newer"))
	if f.must(f.File.Recover(drafts[mostDiscarded-1])); f.names() != "mine" {
		t.Errorf("recovered %v", f.Pack.Contents())
	}
}

func TestADraftErrorIsReported(t *testing.T) {
	f := openIn(t, filepath.Join(os.DevNull, "drafts"), lunar)
	var fault error
	f.File.OnFault = func(err error) { fault = err }
	f.must(f.Pack.SetName("mine"))
	f.loop.Until(t, func() bool { return fault != nil })
	f.refuses(fault, "cannot be kept for recovery")
}

func TestCommentsSurviveEditsSavesAndACrash(t *testing.T) {
	folder, path := t.TempDir(), filepath.Join(t.TempDir(), "p.gridlock")
	f, next := openIn(t, folder), openIn(t, folder)
	f.must(os.WriteFile(path, []byte("# head\nformat = 1\n[[puzzle]] # one\nboard = '"+lunar+"'\n[[puzzle]] # two\nboard = '"+rush+"'\n"), 0o666))
	opened, err := file.Read(path)
	f.must(err)
	f.File.Replace(opened)
	f.must(f.Sketch.Clear())
	f.must(f.Curation.MoveSelection(true))
	f.awaitDrafts(folder, 1)
	f.crash()
	f.must(next.File.Recover(next.File.Drafts()[0]))
	f.must(next.File.Save(path, false))
	if text, _ := os.ReadFile(path); !regexp.MustCompile(`\A# head\n[^#]*# two[^#]*# one[^#]*\z`).Match(text) {
		t.Errorf("the file is\n%s", text)
	}
}

func TestANewPackHasTheBoardsSizeAndTheChosenMetric(t *testing.T) {
	f := open(t, "size=4x5 ...../xx.../...../.....")
	old := f.Pack.Design()
	if f.File.Replace(file.Blank(old, model.Slides)); !f.Pack.IsNew() || f.Pack.Design() != old.Cleared() || f.Hand.Metric() != model.Slides || f.File.Unsaved() {
		t.Errorf("got %+v", f.Pack.Contents())
	}
}
