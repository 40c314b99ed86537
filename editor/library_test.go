package editor

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"

	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/state/generation"
	"gridlock/editor/internal/state/listing"
	"gridlock/editor/internal/widgets"
	"gridlock/generator"
	"gridlock/internal/base/settings"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/playtest"
	"gridlock/internal/design/table"
	"gridlock/internal/design/twins"
	"gridlock/model"
)

// A shelf is the library's sheet of puzzles.
type shelf interface {
	fyne.Widget
	fyne.Draggable
	fyne.DoubleTappable
	desktop.Mouseable
}

func (u *user) shelf() shelf {
	shelves := all[shelf](u)
	return shelves[len(shelves)-1]
}

func (u *user) answer(text string) {
	u.shell.Typing().SetText(text)
	u.keys(fyne.KeyReturn)
}

// The search for candidates has time limits, which synctest keeps from running out on a busy machine.
func TestReplacingTwoLevelsInTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := launchWith(t, ".XAB./...../...C./....D/..E..", "...../.AX../...../...B./C.D..")
		u.entry("Caption, for players").SetText("Slide X.")
		u.menu("Select all")
		u.awaitCounts()
		before := u.state.Pack.Boards()
		u.menu("Replace…")
		u.await("Otherwise its caption and notes are deleted: “Slide X.”")
		for range 2 {
			u.loop.Until(t, func() bool { return !u.state.Replacement.Candidates().Searching })
			u.press("Use this")
		}
		if after := u.state.Pack.Boards(); after[0] == before[0] || after[1] == before[1] || u.puzzle(0).Caption != "" || u.shell.InDialog() {
			t.Errorf("%v became %v", before, after)
		}
	})
}

func TestTiersCanBeSharedEvenly(t *testing.T) {
	u := launchWith(t, ".XAB./...../...C./....D/..E..", "...../.AX../...../...B./C.D..")
	u.awaitCounts()
	u.await("4 moves · Beginner")
	u.menu("Tiers…")
	u.await("That makes 2 beginner, 0 intermediate, 0 advanced and 0 expert.")
	u.press("Share evenly")
	u.press("Apply")
	u.await("4 moves · Intermediate")
}

func TestShiftingALotTakesItsExitAlong(t *testing.T) {
	u := launchWith(t, "....../...a../xx.a../....../....../......")
	u.menu("Size, exit and position…")
	arrows := slices.DeleteFunc(all[*widgets.Button](u), func(b *widgets.Button) bool { return b.Text != "" })
	for _, way := range []int{1, 1, 1, 2, 2, 2, 3} { // the third time up would take the exit off
		arrows[len(arrows)-4+way].OnTapped()
	}
	u.press("Apply")
	if got := u.puzzle(0).Board.String(); got != "game=rush size=6x6 exit=right:4 ....../....../....a./.xx.a./....../......" {
		t.Errorf("got %s", got)
	}
}

func TestCuratingASet(t *testing.T) {
	u := launch(t)
	u.keys(fyne.KeyF3)
	for range 4 {
		u.shell.TypedRune(' ')
		u.keys(fyne.KeyRight)
	}
	all[*widgets.Select](u)[3].SetSelected("Starred")
	u.menu("Select all")
	u.await("4 selected")
	u.menu("New pack from these")
	u.press("Don't save")
	u.menu("Split into chapters…")
	u.answer("2")
	u.keys(fyne.KeyF2, fyne.KeyReturn)
	u.await("Chapter 2  ·  2")

	first, s := u.state.Pack.At(0), u.shelf()
	s.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(50, 80)}})
	s.MouseUp(&desktop.MouseEvent{Button: desktop.MouseButtonPrimary, PointEvent: fyne.PointEvent{Position: fyne.NewPos(50, 80)}})
	s.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{AbsolutePosition: u.shell.App.Driver().AbsolutePositionForObject(s).AddXY(700, 300)}})
	s.DragEnd()
	if p := u.puzzle(3); u.state.Pack.Len() != 4 || u.state.Pack.At(3) != first || p.Name != "1-1" || p.Chapter != "Chapter 2" {
		t.Errorf("the last of %d is %+v", u.state.Pack.Len(), p)
	}
	s.DoubleTapped(&fyne.PointEvent{Position: fyne.NewPos(50, 20)})
	u.answer("Morning")
	u.await("Morning  ·  1")
	u.menu("Clear")
	u.await("Place the")
}

func TestFindAndTheTable(t *testing.T) {
	u := launch(t)
	u.menu("Find")
	u.answer("slingshot")
	u.await("1 of ")
	u.press("Clear")
	u.press("Table")
	u.press("Pieces")
	u.press("Pieces↑")
	if listed := u.state.Listing.IDs(); len(u.state.Pack.Puzzle(listed[0]).Board.Pieces()) <= len(u.state.Pack.Puzzle(listed[len(listed)-1]).Board.Pieces()) || u.state.File.Unsaved() {
		t.Errorf("the order is %v", listed)
	}
}

func TestComparingAndThinningTwins(t *testing.T) {
	u := launchWith(t, "aa...o/p..q.o/pxxq.o/p..q../b...cc/b.rrr.", "aa...o/p..q.o/pxxq.o/p..q../b...cc/b.rr..", "aa...o/p..q.o/pxxq.o/p..q../b...cc/b..rr.")
	u.await("It has 2 twins")
	u.menu("Compare twins…")
	u.await("alike")
	u.press("Remove twins in view…")
	if u.press("Delete 2 puzzles"); u.state.Pack.Len() != 1 {
		t.Errorf("%d are left", u.state.Pack.Len())
	}
}

func TestOneRequestGeneratesASetInChapters(t *testing.T) {
	u := launchOnFirstExample(t)
	u.menu("New pack")
	u.press("Levels")
	u.tab("Generate")
	u.entry(generation.UsualCount).SetText("6")
	u.entry("none").SetText("2")
	u.press("Generate")
	u.await("Found 6 of 6")
	u.press("Keep all")
	if p := u.puzzle(4); u.state.Pack.Len() != 6 || p.Name != "2-2" || u.state.Pack.Settings().Metric(model.Rush) != model.Slides {
		t.Errorf("the fifth of %d is %+v", u.state.Pack.Len(), p)
	}
}

func TestTheWindowExplainsAnEdit(t *testing.T) {
	u := launchWith(t, "hhia../..ia.b/.xxa.b/gge..b/f.ecc./f.ddd.")
	u.state.Pack.SetMetric(model.Rush, model.Slides)
	u.state.Pack.SetTrick(model.Trick{Piece: 'f', Direction: model.Up})
	for _, want := range []string{"One plan", "19 slides left", "f↑ is needed"} {
		u.await(want)
	}
	u.click(4, 0)
	u.menu("Remove the piece")
	for _, want := range []string{"19 → 8", "Gone since the last edit:", "since f is not on the board"} {
		u.await(want)
	}
	u.state.Pack.SetBoard("edit", boardtest.Board(t, "....../....../xx.aa./....../....../......"))
	u.await("8 → none")
	u.await("x is blocked by")
}

func TestACandidateCanBePreviewedBeforeItReplacesALevel(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := launchOnFirstExample(t)
		u.await("Solvable")
		u.loop.Until(t, func() bool { return u.curator.Replace() == nil })
		u.loop.Until(t, func() bool { return len(u.state.Replacement.Candidates().Found[1]) > 0 })
		preview := func() {
			buttons := all[*widgets.Button](u)
			test.Tap(buttons[slices.IndexFunc(buttons, func(b *widgets.Button) bool { return b.Text == "" })])
			u.await("for First landing")
		}
		preview()
		if u.press("Back"); !u.sees("Replace First landing") || u.state.File.Unsaved() {
			t.Errorf("going back shows %q", u.texts())
		}
		preview()
		candidate := u.state.Hand.Board()
		if u.press("Use this"); u.puzzle(0).Board != candidate {
			t.Errorf("the level is %s", u.puzzle(0).Board)
		}
	})
}

func TestClickingTheCurveOpensAPuzzle(t *testing.T) {
	u := launch(t)
	for _, c := range all[interface {
		fyne.Tappable
		fyne.Widget
	}](u) {
		if fmt.Sprintf("%T", c) == "*widgets.area" && c.Size().Height == 62 && c.Size().Width > 100 {
			test.TapAt(c, fyne.NewPos(c.Size().Width-2, 10))
		}
	}
	if u.state.Pack.Current() != u.state.Pack.At(u.state.Pack.Len()-1) {
		t.Errorf("puzzle %d is current", u.state.Pack.Current())
	}
}

// BenchmarkLibrary covers the state and every widget's update, but not painting.
func BenchmarkLibrary(b *testing.B) {
	result, err := generator.Generate(b.Context(), generator.Request{Game: model.Rush, Metric: model.Slides, Moves: generator.Range{Min: 3, Max: 20}, Count: 5000})
	if err != nil {
		b.Fatal(err)
	}
	for _, n := range []int{5000, 50_000} {
		large := settings.CountedIn(model.Pack{}, model.Rush, model.Slides)
		for i := range n {
			large.Puzzles = append(large.Puzzles, model.Puzzle{Board: result.Puzzles[i%5000].Board, Name: fmt.Sprint("Level ", i)})
		}
		benchmarkLibrary(b, large)
	}
}

func benchmarkLibrary(b *testing.B, large model.Pack) {
	u, n := launch(b), len(large.Puzzles)
	u.Window().Resize(fyne.NewSize(1440, 870))
	until := func(done func() bool) time.Duration {
		began := time.Now()
		for !done() {
			(<-u.loop)()
		}
		return time.Since(began)
	}
	u.state.File.Replace(file.Opened{Pack: large})
	u.keys(fyne.KeyF3)
	solved := until(func() bool { return u.state.Pack.Summary(u.state.Pack.At(4999)).Decided() })
	twins := until(func() bool { return n > twins.MostPuzzles || u.state.Study.TwinsUnknown() == nil })
	rest := until(func() bool { return u.state.Study.Busy() == "" })
	b.Run(fmt.Sprint(n, "/open"), func(b *testing.B) {
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		b.ReportMetric(solved.Seconds(), "solved-s")
		b.ReportMetric(twins.Seconds(), "then-twins-s")
		b.ReportMetric(rest.Seconds(), "then-facts-s")
		b.ReportMetric(float64(memory.Sys>>20), "MB")
	})
	for _, style := range []string{"grid", "table"} {
		run := func(name string, do func(i int)) {
			b.Run(fmt.Sprint(n, "/", style, "/", name), func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					do(i)
				}
			})
		}
		run("filter", func(i int) { u.state.Listing.SetView(listing.View{Filter: listing.Filter{Text: fmt.Sprint(i % 10)}}) })
		run("sort", func(i int) { u.state.Listing.SetView(listing.View{Order: table.Columns[1+i%12], Descending: i%2 == 0}) })
		u.state.Listing.SetView(listing.View{})
		scroll := all[*container.Scroll](u)
		run("scroll a screen", func(i int) {
			scroll[len(scroll)-1].Scrolled(&fyne.ScrollEvent{Scrolled: fyne.Delta{DY: float32(i/50%2*2-1) * 900}})
		})
		run("star", func(int) { u.shell.TypedRune(' ') })
		u.shell.TypedRune('t')
	}
}

func TestDroppedResultsBecomeColumns(t *testing.T) {
	u := launch(t)
	results := fmt.Sprintf(`{"gridlock_results": 1, "plays": [{"board": %q, "player": "a", "solved": true, "moves": 5, "par": 2, "seconds": 40}]}`, playtest.ID(u.puzzle(0).Board))
	u.files.Drop(fyne.Position{}, []fyne.URI{storage.NewFileURI(u.write("a.json", results)), storage.NewFileURI(u.write("b.results.json", results[:9]))})
	u.await("b.results.json: these are not results")
	u.press("Close")
	u.press("Over par")
	u.paste(results)
	u.await("1 had been counted before")
	u.keys(fyne.KeyF3)
	u.await("Solved by 1 of 1 tester, in 40 s.")
}
