package state

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"gridlock/editor/internal/state/file"
	"gridlock/internal/boardtest"
	"gridlock/model"
)

func TestAPasteOverwritesOnlyAnEmptyBoard(t *testing.T) {
	const empty = "...../...../...../...../....."
	for _, c := range []struct {
		current, text string
		puzzles       int
	}{
		{empty, rush, 2}, {lunar, rush, 3}, {empty, "Named\n" + rush, 3}, {empty, rush + "\n" + lunar, 4}, {empty, rush + "\n" + lunar[1:], 3},
	} {
		f := open(t, c.current, lunar)
		if _, err := f.File.Paste(c.text); err != nil || f.Pack.Len() != c.puzzles || f.Pack.Design().String() != rush {
			t.Errorf("%q on %s gives %v, %v", c.text, c.current, f.Pack.Boards(), err)
		}
	}
}

func TestPastingTextWithNoBoardIsRefused(t *testing.T) {
	for text, want := range map[string]string{" \n": "the clipboard holds no text", "Dear all": "cannot paste: there is no board here"} {
		_, err := open(t).File.Paste(text)
		open(t).refuses(err, want)
	}
}

func TestACopyTakesTheSelectedPuzzlesOrTheShownPosition(t *testing.T) {
	f := shelf(t)
	oneLine := func(b model.Board) (string, bool) { return b.String(), true }
	f.pick(0, 1)
	_, _, err := f.File.Copy(f.Pack.Design(), model.Board.Database)
	f.refuses(err, "a Lunar Lockout board cannot be written in that notation")
	if text, boards, _ := f.File.Copy(model.Rush.Empty(), oneLine); text != model.Rush.Empty().String() || boards != 1 {
		t.Errorf("a position is copied as %q", text)
	}
	text, _, _ := f.File.Copy(f.Pack.Design(), oneLine)
	if _, err := f.File.Paste(text); err != nil || text != rush+"\n"+lunar || f.names() != "abcdeab" {
		t.Errorf("%q gives %q, %v", text, f.names(), err)
	}
}

func TestOnlyAPackIsTiedToItsFile(t *testing.T) {
	folder := boardtest.Folder(t, map[string]string{
		"My levels.txt": "4 4\n5\n..A.\nPPA.K\n....\n....\n", "sound.txt": lunar, "p.gridlock": "[[puzzle]]\nboard = '" + lunar + "'",
	})
	for name, want := range map[string][]string{
		"My levels.txt": {"My levels", "", "my-levels", "My levels.txt:2: this counts 5", "~", `My levels.txt:1: "P" is now x`},
		"sound.txt":     {"sound", "", "sound", "~"},
		"p.gridlock":    {"", filepath.Join(folder, "p.gridlock"), "p", "~"},
	} {
		f := open(t)
		opened, err := file.Read(filepath.Join(folder, name))
		f.must(err)
		f.File.Replace(opened)
		got := slices.Concat([]string{f.Pack.Settings().Title, f.File.Path(), f.File.FileName("none")}, opened.Faults, []string{"~"}, opened.Remarks)
		if !slices.EqualFunc(got, want, strings.HasPrefix) || !slices.Equal(got[:3], want[:3]) || f.File.Unsaved() {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestASaveIsNotRefusedForItsOwnChangesOrAnotherFile(t *testing.T) {
	f, folder := open(t, lunar), boardtest.Folder(t, map[string]string{"other.gridlock": "format = 1"})
	path := filepath.Join(folder, "p.gridlock")
	for range 2 {
		f.must(f.Pack.SetName(f.names() + "a"))
		f.must(f.File.Save(path, false))
	}
	if f.undo(); f.names() != "a" || !f.File.Unsaved() {
		t.Errorf("typing went on through a save: %q", f.names())
	}
	f.must(os.Remove(path))
	f.must(f.File.Save(path, false))
	f.must(f.File.Save(filepath.Join(folder, "other.gridlock"), false))
}

func TestWorkThatIsSavedOrUndoneLeavesNoDraft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		f := openIn(t, folder, lunar)
		for _, settle := range []func(){func() { f.undo() }, func() { f.must(f.File.Save(filepath.Join(t.TempDir(), "p.gridlock"), false)) }} {
			f.must(f.Pack.SetName("a"))
			f.awaitDrafts(folder, 1)
			settle()
			if left, _ := os.ReadDir(folder); len(left) > 0 {
				t.Errorf("it leaves %v", left)
			}
		}
	})
}

func TestOnlyATextFileWithAnotherLotIsCountedInSlides(t *testing.T) {
	const small = "size=4x4 ..../xx../..../...."
	for _, c := range []struct {
		name, text string
		want       model.Metric
	}{
		{"a.txt", rush + "\n" + small, model.Slides},
		{"a.txt", rush, model.Steps},
		{"a.txt", rush + "\ngame=lunar #..../...../X..A./...../.....", model.Steps},
		{"a.gridlock", "[[puzzle]]\nboard = '" + small + "'", model.Steps},
	} {
		opened, err := file.Read(filepath.Join(boardtest.Folder(t, map[string]string{c.name: c.text}), c.name))
		if err != nil || opened.Pack.Metric(model.Rush) != c.want {
			t.Errorf("%q in %s is counted in %s: %v", c.text, c.name, opened.Pack.Metric(model.Rush), err)
		}
	}
}

func TestRecoveredWorkKeepsItsDraftUntilThisWindowHasWrittenOne(t *testing.T) {
	folder := t.TempDir()
	crashed, next := openIn(t, folder, lunar), openIn(t, filepath.Join(os.DevNull, "drafts"))
	crashed.must(crashed.Pack.SetName("mine"))
	crashed.crash()
	var fault error
	next.File.OnFault = func(err error) { fault = err }
	next.must(next.File.Recover(crashed.File.Drafts()[0]))
	if next.refuses(fault, "cannot be kept for recovery"); next.names() != "mine" || len(crashed.File.Drafts()) != 1 {
		t.Errorf("recovered %q, which leaves %v", next.names(), crashed.File.Drafts())
	}
	fault = nil
	if next.File.Replace(file.Opened{}); fault == nil {
		t.Error("work was closed with no draft, and nothing was said")
	}
}
