package editor

import (
	"flag"
	"fmt"
	"log"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/stage"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/state/hand"
	"gridlock/editor/internal/state/listing"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/table"
	"gridlock/model"
)

var randomRuns = flag.Uint64("runs", 1, "how many seeds to give the run of random actions")

// listShowsRows is false for a list whose rows lie outside its frame.
func (u *user) listShowsRows() bool {
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject
	list := all[*widgets.List](u)[0]
	return slices.ContainsFunc(all[row](u), func(r row) bool {
		y := at(r.(fyne.CanvasObject)).Y - at(list).Y
		return y > -r.(fyne.CanvasObject).Size().Height && y < list.Size().Height
	})
}

// letAMinutePass does as the real driver does: it drops the renderers of widgets that are out of sight.
func (u *user) letAMinutePass() {
	u.t.(*testing.T).Run("a minute", func(t *testing.T) {
		var walk func(o fyne.CanvasObject, hidden bool)
		walk = func(o fyne.CanvasObject, hidden bool) {
			hidden = hidden || !o.Visible()
			if w, ok := o.(fyne.Widget); ok && hidden {
				test.TempWidgetRenderer(t, w)
			}
			for _, child := range childrenOf(o) {
				walk(child, hidden)
			}
		}
		walk(u.Window().Content(), false)
	})
}

func (u *user) randomActions(rng *rand.Rand) map[string]func() {
	p := u.state.Pack
	views := []listing.View{{}, {Order: table.ByCount}, {Filter: listing.Filter{Tag: table.Star}}, {Filter: listing.Filter{Game: model.Rush}, Order: table.Columns[1]}}
	actions := map[string]func(){
		"library": func() { u.letAMinutePass(); u.menu("Library or board") },
		"resize":  func() { u.Window().Resize(fyne.NewSize(1200, 600+300*rng.Float32())) },
		"last":    func() { p.Select(p.At(p.Len() - 1)) },
		"open": func() {
			u.state.File.Replace(file.Opened{Pack: model.Pack{Puzzles: slices.Repeat(boardtest.Puzzles(u.t, boardtest.EmptyLots[1]), 1+rng.IntN(30))}})
		},
		"table or preview": func() {
			if u.state.Screen.InLibrary() {
				u.shell.TypedRune('t')
			} else {
				u.state.Hand.SetPreview(&hand.Preview{Board: model.Rush.Empty()})
			}
		},
		"view": func() {
			if u.state.Screen.InLibrary() {
				u.state.Listing.SetView(views[rng.IntN(len(views))])
			}
		},
	}
	for _, command := range []string{
		"Library or board", "Delete", "Duplicate", "Undo", "Redo", "Select all", "Next puzzle", "Star or unstar", "Move down",
		"New pack from these", "Open the examples", "Split into chapters…", "Compare twins…", "Thin twins…", "Play or edit", "Add Rush Hour 7×7",
	} {
		actions[command] = func() { u.menu(command) }
	}
	return actions
}

// Panels keep lists of IDs between redraws, and must never use one that has gone.
func TestPanelsMatchTheStateAfterRandomActions(t *testing.T) {
	steps := 160
	if testing.Short() {
		steps = 40
	}
	for seed := range *randomRuns {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			var logged strings.Builder // Fyne only logs a misuse
			log.SetOutput(&logged)
			defer log.SetOutput(os.Stderr)
			u, rng := launch(t), rand.New(rand.NewPCG(seed, 1))
			u.Window().Resize(fyne.NewSize(1200, 760))
			actions := u.randomActions(rng)
			names := slices.Sorted(maps.Keys(actions))
			var done []string
			for range steps {
				done = append(done, names[rng.IntN(len(names))])
				actions[done[len(done)-1]]()
				u.settle()
				if p := u.state.Pack; logged.Len() > 0 || !u.state.Screen.InLibrary() && len(u.state.Listing.IDs()) > 0 && !u.listShowsRows() {
					t.Fatalf("after %q the list is empty, or Fyne logs %q", done[max(len(done)-8, 0):], &logged)
				} else if p.Len() > 40 {
					u.state.File.Replace(file.Examples())
				}
			}
		})
	}
}

// settle answers every dialog, and takes what the jobs have delivered.
func (u *user) settle() {
	if discard := u.find("Don't save"); discard != nil {
		test.Tap(discard)
	}
	for u.shell.InDialog() {
		u.keys(fyne.KeyReturn)
	}
	for len(u.loop) > 0 {
		(<-u.loop)()
	}
}

// appearance words all that is on show: the title, texts, buttons, fields and the places of pictures.
func (u *user) appearance() []string {
	lines := append(u.texts(), u.Window().Title())
	u.walk(func(o fyne.CanvasObject) {
		switch o := o.(type) {
		case *widgets.Button:
			lines = append(lines, fmt.Sprint(o.Text, o.Disabled(), o.Importance, o.Icon == theme.MediaPauseIcon()))
		case *widgets.Entry:
			lines = append(lines, fmt.Sprint(o.Text, o.Disabled()))
		case *widgets.Check:
			lines = append(lines, fmt.Sprint(o.Text, o.Checked, o.Disabled()))
		case *stage.Board:
			lines = append(lines, fmt.Sprint(len(childrenOf(o)), " sprites"))
		}
	})
	return lines
}

// A panel that does not subscribe to something that it shows goes stale, which a full redraw reveals.
func TestAFullRedrawChangesNothingAfterAnyAction(t *testing.T) {
	steps := 300
	if testing.Short() {
		steps = 60
	}
	u, rng := launch(t), rand.New(rand.NewPCG(1, 2))
	actions := map[string]func(){
		"click": func() { u.state.Screen.ShowLibrary(false); u.click(rng.IntN(5), rng.IntN(5)) },
		"key": func() {
			u.keys([]fyne.KeyName{fyne.KeyUp, fyne.KeyRight, fyne.KeyEscape, fyne.KeyEnd, fyne.KeyReturn}[rng.IntN(5)])
		},
		"type":    func() { u.shell.TypedRune([]rune("12.,?")[rng.IntN(5)]) },
		"list":    func() { u.state.Screen.SetInList(true) },
		"chart":   func() { u.state.Screen.ChartTime(!u.state.Screen.ChartsTime()) },
		"save":    func() { _ = u.state.File.Save(filepath.Join(u.folder, "a.gridlock"), true) },
		"preview": func() { u.state.Hand.SetPreview(&hand.Preview{Board: u.puzzle(0).Board, Take: func() {}}) },
		"wait":    func() { u.loop.Until(t, func() bool { return u.state.Hand.Verdict().Status != analysis.Pending }) },
	}
	for _, command := range []string{
		"Library or board", "Duplicate", "Undo", "Next puzzle", "Previous puzzle", "Play or edit", "What if", "Next tab",
		"Show or hide the solution", "Pin or unpin the piece", "Mark or unmark as sample",
	} {
		actions[command] = func() { u.menu(command) }
	}
	names := slices.Sorted(maps.Keys(actions))
	for range steps {
		name := names[rng.IntN(len(names))]
		actions[name]()
		u.settle()
		before := u.appearance()
		u.state.Feed.Announce(change.Redraw &^ change.Board) // which would rewind the solution
		if after := u.appearance(); !slices.Equal(before, after) {
			t.Fatalf("after %q the window shows\n%q\nand after a redraw\n%q", name, before, after)
		}
	}
}
