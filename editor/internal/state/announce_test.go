package state

import (
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/hand"
	"gridlock/editor/internal/state/listing"
	"gridlock/model"
)

// A panel redraws only when it is told, so what is not announced stays wrong on the screen.
func TestAPanelIsNotifiedOnlyOfChangesThatItShows(t *testing.T) {
	const newBoard = change.Board | change.Verdict | change.Sketch
	for name, c := range map[string]struct {
		do   func(fixture)
		want change.Kind
	}{
		"the same board":    {func(f fixture) { f.pick(1) }, change.Selected | change.Sketch},
		"another game":      {func(f fixture) { f.pick(2) }, change.Selected | newBoard},
		"a name":            {func(f fixture) { f.must(f.Pack.SetName("a")) }, change.Edited},
		"an edit":           {func(f fixture) { f.must(f.Sketch.Clear()) }, change.Edited | change.Drawn | newBoard},
		"a preview":         {func(f fixture) { f.Hand.SetPreview(&hand.Preview{Board: model.Rush.Empty()}) }, change.Preview | newBoard},
		"a filter":          {func(f fixture) { f.Listing.SetView(listing.View{Descending: true}) }, change.Listing},
		"the library":       {func(f fixture) { f.Screen.ShowLibrary(true) }, change.Library},
		"the chart":         {func(f fixture) { f.Screen.ChartTime(true) }, change.Chart},
		"the list's keys":   {func(f fixture) { f.Screen.SetInList(true) }, change.ListFocus},
		"play":              {func(f fixture) { f.must(f.Play.Start()) }, change.Play},
		"hiding the moves":  {func(f fixture) { f.Playback.ToggleHidden() }, change.Playback},
		"What if":           {func(f fixture) { f.WhatIf.Toggle(false) }, change.WhatIf},
		"the Assist tab":    {func(f fixture) { f.Assist.SetOpen(true) }, change.Assist},
		"the tool's choice": {func(f fixture) { f.Sketch.SetTool(2) }, change.Sketch},
	} {
		f := open(t, lunar, lunar, rush)
		var heard change.Kind
		f.Feed.Subscribe(^change.Kind(0), func(k change.Kind) { heard |= k })
		if c.do(f); heard != c.want {
			t.Errorf("after %s it hears %b, want %b", name, heard, c.want)
		}
	}
}

func TestADraftErrorIsReportedOnce(t *testing.T) {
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
