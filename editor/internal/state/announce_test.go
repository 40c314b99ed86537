package state

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/state/hand"
	"gridlock/internal/boardtest"
	"gridlock/model"
)

// A panel redraws only when it is told, so what is not announced stays wrong on the screen.
func TestAPanelHearsOfWhatItShowsAndNoMore(t *testing.T) {
	const watched = change.Opened | change.Edited | change.Selected | change.Board | change.Generation | change.Assist
	for name, c := range map[string]struct {
		do   func(fixture)
		want change.Kind
	}{
		"the same board":    {func(f fixture) { f.pick(1) }, change.Selected},
		"other pins":        {func(f fixture) { f.pick(2) }, change.Selected | change.Generation},
		"another game":      {func(f fixture) { f.pick(3) }, change.Selected | change.Board | change.Generation},
		"a name":            {func(f fixture) { f.must(f.Pack.SetName("a")) }, change.Edited},
		"an edit":           {func(f fixture) { f.must(f.Sketch.Clear()) }, change.Edited | change.Board},
		"a preview":         {func(f fixture) { f.Hand.SetPreview(&hand.Preview{Board: model.Rush.Empty()}) }, change.Board | change.Generation},
		"another pack":      {func(f fixture) { f.File.Replace(file.Opened{}) }, watched &^ change.Selected},
		"the library":       {func(f fixture) { f.Pack.ShowLibrary(true) }, 0},
		"the Assist tab":    {func(f fixture) { f.Assist.SetOpen(true) }, change.Assist},
		"the tool's choice": {func(f fixture) { f.Sketch.SetTool(2) }, 0},
	} {
		f, puzzles := open(t), boardtest.Puzzles(t, lunar, lunar, lunar, rush)
		puzzles[2].Pinned = puzzles[2].Board
		f.File.Replace(file.Opened{Pack: model.Pack{Puzzles: puzzles}})
		var heard change.Kind
		f.Feed.Subscribe(change.Redraw, func(k change.Kind) { heard |= k })
		if c.do(f); heard&watched != c.want || !heard.Has(change.View) {
			t.Errorf("after %s it hears %010b, want %010b", name, heard&watched, c.want)
		}
	}
}

func TestTroubleWithDraftsIsToldOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for folder, want := range map[string]int{t.TempDir(): 0, filepath.Join(os.DevNull, "drafts"): 1} {
			f, faults := openIn(t, folder, lunar), 0
			f.File.OnFault = func(error) { faults++ }
			for _, name := range []string{"a", "b", ""} {
				f.must(f.Pack.SetName(name))
				later := time.Now().Add(2 * time.Second) // by the test's own clock
				f.loop.Until(t, func() bool { return time.Now().After(later) })
			}
			if faults != want {
				t.Errorf("%s: told %d times", folder, faults)
			}
		}
	})
}
