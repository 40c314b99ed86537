package document

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"gridlock/model"
)

func TestSaveAndOpen(t *testing.T) {
	f, path := open(t, lunar), filepath.Join(t.TempDir(), "p.gridlock")
	f.AddBlank(model.Rush.Empty())
	f.refuses(f.Save(filepath.Join(path, "nowhere"), false), "does not exist")
	if !f.Unsaved() || f.Path() != "" {
		t.Error("a failed save counted")
	}
	f.must(f.Save(path, false))
	opened, err := Read(path)
	f.must(err)
	other := open(t)
	if other.Replace(opened); f.Unsaved() || other.Path() != path || !reflect.DeepEqual(other.Pack(), f.Pack()) {
		t.Errorf("got %v", other.Pack())
	}

	f.must(other.Delete())
	f.must(other.Save(path, false))
	if err := f.Save(path, false); !errors.Is(err, ErrChangedOnDisk) {
		t.Errorf("got %v", err)
	}
	f.must(f.Save(path, true))
}

func TestAPackReadInPartIsNotSavedOver(t *testing.T) {
	for _, damage := range []string{"[[puzzle]]\nboard = 'X'\n", "colour = 'red'\n"} {
		path := filepath.Join(t.TempDir(), "p.gridlock")
		f := open(t)
		f.must(os.WriteFile(path, append(slices.Clone(examples), damage...), 0o666))
		opened, err := Read(path)
		f.must(err)
		if f.Replace(opened); len(opened.Faults) != 1 || f.Len() != len(Examples().Pack.Puzzles) || f.Path() != "" {
			t.Errorf("got %d puzzles from %q, with the faults %q", f.Len(), f.Path(), opened.Faults)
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
func (f fixture) crash() { f.must(f.autosave.Release(false)) }

func TestEachCrashedWindowsWorkIsOfferedBack(t *testing.T) {
	folder, path := t.TempDir(), filepath.Join(t.TempDir(), "p.gridlock")
	first, second, next := openIn(t, folder, lunar), openIn(t, folder, rush), openIn(t, folder)
	first.must(first.Save(path, false))
	first.must(first.SetName("one"))
	first.awaitDrafts(folder, 1)
	second.must(second.SetName("two"))
	second.awaitDrafts(folder, 2)
	if drafts := next.Drafts(); len(drafts) != 0 {
		t.Fatalf("open windows' work is offered: %v", drafts)
	}
	first.crash()
	drafts := next.Drafts()
	if len(drafts) != 1 || drafts[0].Name != "p.gridlock" || drafts[0].Discarded {
		t.Fatalf("got %v", drafts)
	}
	next.must(next.Recover(drafts[0]))
	if next.names() != "one" || next.Path() != path || !next.Unsaved() {
		t.Errorf("recovered %v from %q", next.Pack(), next.Path())
	}
	second.refuses(second.Recover(drafts[0]), "another window has recovered")
	next.must(next.Save(path, false))
	second.crash()
	if drafts := next.Drafts(); len(drafts) != 1 || drafts[0].Name != "Untitled" {
		t.Errorf("got %v", drafts)
	}
}

func TestDiscardedWorkCanBeHadBackForAWhile(t *testing.T) {
	const mostDiscarded = 10
	f := open(t, lunar)
	for range mostDiscarded + 2 {
		f.must(f.SetName("mine"))
		f.Replace(Opened{})
	}
	drafts := f.Drafts()
	if len(drafts) != mostDiscarded || !drafts[0].Discarded {
		t.Fatalf("got %v", drafts)
	}
	f.must(f.SetName("newer"))
	if f.must(f.Recover(drafts[mostDiscarded-1])); f.names() != "mine" {
		t.Errorf("recovered %v", f.Pack())
	}
}

func TestTroubleWithDraftsIsReported(t *testing.T) {
	f := openIn(t, filepath.Join(os.DevNull, "drafts"), lunar)
	var fault error
	f.OnFault = func(err error) { fault = err }
	f.must(f.SetName("mine"))
	f.loop.Until(t, func() bool { return fault != nil })
	f.refuses(fault, "cannot be kept for recovery")
}

func TestCommentsOutlastEditsSavesAndACrash(t *testing.T) {
	folder, path := t.TempDir(), filepath.Join(t.TempDir(), "p.gridlock")
	f, next := openIn(t, folder), openIn(t, folder)
	f.must(os.WriteFile(path, []byte("# head\nformat = 1\n[[puzzle]] # one\nboard = '"+lunar+"'\n[[puzzle]] # two\nboard = '"+rush+"'\n"), 0o666))
	opened, err := Read(path)
	f.must(err)
	f.Replace(opened)
	f.must(f.Sketch.Clear())
	f.must(f.MoveSelection(true))
	f.awaitDrafts(folder, 1)
	f.crash()
	f.must(next.Recover(next.Drafts()[0]))
	f.must(next.Save(path, false))
	if text, _ := os.ReadFile(path); !regexp.MustCompile(`\A# head\n[^#]*# two[^#]*# one[^#]*\z`).Match(text) {
		t.Errorf("the file is\n%s", text)
	}
}
