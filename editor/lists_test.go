package editor

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridlock/editor/internal/state/listing"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/playtest"
	"gridlock/internal/design/table"
	"gridlock/model"
)

// launchLettered opens four puzzles, named a to d, of 0 to 3 steps.
func launchLettered(t *testing.T) *user {
	u := launchWith(t, boardtest.EmptyLots...)
	u.name("abcd")
	u.awaitCounts()
	return u
}

var selectingClicks = []struct {
	place    int
	button   desktop.MouseButton
	modifier fyne.KeyModifier
	want     string
}{
	{1, desktop.MouseButtonPrimary, 0, "b"},
	{3, desktop.MouseButtonPrimary, fyne.KeyModifierShift, "bcd"},
	{2, desktop.MouseButtonPrimary, ctrl, "bd"},
	{3, desktop.MouseButtonSecondary, 0, "bd"},
	{3, desktop.MouseButtonPrimary, 0, "d"},
	{0, desktop.MouseButtonSecondary, 0, "a"},
}

func TestClicksInTheListSelectPuzzles(t *testing.T) {
	u := launchLettered(t)
	for _, c := range selectingClicks {
		all[row](u)[c.place].MouseDown(&desktop.MouseEvent{Button: c.button, Modifier: c.modifier})
		u.wantNames(u.state.Pack.Selection(), c.want)
	}
}

// inTable is a point on a row of the library's table.
func inTable(row float32) fyne.PointEvent {
	return fyne.PointEvent{Position: fyne.NewPos(100, 4+30*row)}
}

func TestClicksInTheLibrarySelectPuzzles(t *testing.T) {
	u := launchLettered(t)
	u.keys(fyne.KeyF3)
	u.press("Table")
	click := func(event desktop.MouseEvent) {
		u.shelf().MouseDown(&event)
		u.shelf().MouseUp(&event)
	}
	for _, c := range selectingClicks {
		click(desktop.MouseEvent{PointEvent: inTable(float32(c.place) + 0.5), Button: c.button, Modifier: c.modifier})
		u.wantNames(u.state.Pack.Selection(), c.want)
	}
	click(desktop.MouseEvent{PointEvent: inTable(6), Button: desktop.MouseButtonPrimary})
	u.shelf().DoubleTapped(new(inTable(6)))
	u.wantNames(u.state.Pack.Selection(), "a")
	u.wantButtons("Board")
	u.shelf().DoubleTapped(new(inTable(0.5)))
	u.wantButtons("!Board")
}

func TestDraggingARowMovesItsPuzzle(t *testing.T) {
	u := launchLettered(t)
	for _, c := range []struct {
		from   int
		rows   float32
		number int
		want   string
	}{{0, 2, 3, "bcad"}, {3, -1, 3, "bcda"}, {1, 9, 4, "bdac"}} {
		r := all[row](u)[c.from]
		r.MouseDown(&desktop.MouseEvent{Button: desktop.MouseButtonPrimary})
		r.Dragged(&fyne.DragEvent{Dragged: fyne.Delta{DY: c.rows * widgets.CardHeight}})
		u.wantSeen(fmt.Sprintf("Release to make this puzzle number %d.", c.number))
		r.DragEnd()
		u.wantNames(u.state.Pack.All(), c.want)
	}
}

func TestADragInTheTableDropsBeforeOrAfterARow(t *testing.T) {
	u := launchLettered(t)
	u.keys(fyne.KeyF3)
	u.press("Table")
	s := u.shelf()
	for _, c := range []struct {
		row        float32
		says, want string
	}{{0.5, "Drag to a puzzle that is not selected", "abcd"}, {2.2, "Release to move 1 puzzle here, into no chapter.", "bacd"}, {2.8, "Release to move", "bcad"}} {
		s.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{AbsolutePosition: u.shell.App.Driver().AbsolutePositionForObject(s).Add(inTable(c.row).Position)}})
		u.wantSeen(c.says)
		s.DragEnd()
		u.wantNames(u.state.Pack.All(), c.want)
	}
}

func TestARowNamesItsStarSampleAndChapter(t *testing.T) {
	u := launchWith(t, oneMove, fiveSteps)
	u.state.Pack.Alter("mark", u.state.Pack.All()[1:], func(_ int, p *model.Puzzle) { p.Tags, p.Sample, p.Chapter = model.NewTags(table.Star), true, "Dawn" })
	u.loop.Until(t, func() bool { return u.state.Study.TwinsUnknown() == nil })
	u.wantSeen("No. 2 · starred · sample · Dawn", "!No. 1 ·")
}

func TestTheLibrarysKeysMoveByPuzzleAndByLine(t *testing.T) {
	u := launchLettered(t)
	u.pick(2, 3)
	u.menu("Put in a chapter…")
	u.answer("End")
	u.keys(fyne.KeyF3)
	for _, step := range []struct {
		key  fyne.KeyName
		want string
	}{{fyne.KeyEscape, "c"}, {fyne.KeyUp, "a"}, {fyne.KeyRight, "b"}, {fyne.KeyDown, "d"}, {fyne.KeyDown, "d"}, {fyne.KeyHome, "a"}, {fyne.KeyPageDown, "c"}, {fyne.KeyEnd, "d"}} {
		u.keys(step.key)
		u.wantNames(u.state.Pack.Selection(), step.want)
	}
	u.wantSeen("No chapter  ·  2", "End  ·  2")
	u.shelf().MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(50, 20)}})
	u.wantNames(u.state.Pack.Selection(), "ab")
	if u.keys(fyne.KeyEscape, fyne.KeyEscape); u.state.Screen.InLibrary() {
		t.Error("Escape does not close the library")
	}
}

func TestTheLibrarysControlsFilterAndSortTheView(t *testing.T) {
	u := launchWith(t, fiveSteps, smallLot, boardtest.LunarExample)
	u.name("abc")
	u.awaitCounts()
	u.keys(fyne.KeyF3)
	if got := u.dropDown("Any board").Options; !slices.Equal(got, []string{"Any board", "Lunar Lockout", "Rush Hour", "Rush Hour 4×4", "Rush Hour 6×6"}) {
		t.Errorf("it offers %q", got)
	}
	u.wantButtons("!Clear", "!Keep this order")
	count := u.entry("Count: 8 or 5..9")
	for _, step := range []struct {
		do         func()
		want, says string
	}{
		{func() { count.SetText("3") }, "c", "1 of 3 puzzles"},
		{func() { count.SetText("9") }, "", "No puzzle matches the filter."},
		{func() { count.SetText("5..3") }, "abc", "A range must start with its smaller number."},
		{func() { count.SetText("1..2"); count.SetText(" ") }, "abc", "Space stars a puzzle"},
		{func() { u.choose("By count") }, "bca", "!of 3 puzzles"},
		{func() { u.choose("Rush Hour") }, "ba", "!No puzzle matches"},
		{func() { u.choose("Pack's order") }, "ab", "!selected"},
		{func() { u.press("Clear"); u.press("Table"); u.press("Count") }, "bca", "3 puzzles"},
		{func() { u.press("Count↑") }, "acb", "3 puzzles"},
		{func() { u.press("Count↓") }, "abc", "3 puzzles"},
		{func() { u.press("Count"); u.press("No.") }, "abc", "3 puzzles"},
	} {
		step.do()
		u.wantNames(u.state.Listing.IDs(), step.want)
		u.wantSeen(step.says)
		if sorted := u.state.Listing.View().Order != nil; (u.find("Keep this order") != nil) != sorted || (u.dropDown("By count").Selected == "By count") != sorted {
			t.Errorf("for %q, the order is shown as %q", step.want, u.dropDown("By count").Selected)
		}
	}
}

func TestTheListSaysWhenItIsFilteredOrSorted(t *testing.T) {
	u := launchLettered(t)
	for label, view := range map[string]listing.View{"Filtered": {Filter: listing.Filter{Text: "b"}}, "By count": {Order: table.ByCount}} {
		u.state.Listing.SetView(view)
		if u.press(label); u.state.Listing.View() != (listing.View{}) || u.find(label) != nil {
			t.Errorf("%s leaves the view %+v", label, u.state.Listing.View())
		}
	}
}

func TestTheCurveExplainsThePuzzleUnderThePointer(t *testing.T) {
	u := launchWith(t, boardtest.RushExample, fiveSteps)
	u.awaitCounts()
	u.wantSeen("2 puzzles · 1 dip")
	curve := u.area(62)
	point := func(x float32) {
		curve.MouseIn(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(x*curve.Size().Width, 10)}})
	}
	point(0.3)
	u.wantSeen("2. Puzzle 2: 5 steps · Beginner. A dip: it is easier than the one before.")
	u.state.Screen.ChartTime(true)
	u.loop.Until(t, func() bool { return u.state.Hand.Verdict().Decided() && u.state.Study.Busy() == "" })
	point(0.15)
	u.wantSeen("1. Puzzle 1: 16 steps · Beginner. A player takes about", "!A dip", "2 puzzles · in seconds", "!estimated only", "!tester")
	u.state.Pack.Add("add", boardtest.Puzzles(t, deadLot)...)
	u.await("times are estimated only for solvable 6×6 lots")
}

func TestTheLibrarysTilesFlagTwinsUnlessResultsFlagMore(t *testing.T) {
	u := launchWithTwins(t)
	u.state.Curation.AddResults([]model.Play{{Board: playtest.ID(u.puzzle(1).Board), Player: "a", GaveUp: true, Par: 16}})
	u.keys(fyne.KeyF3)
	u.press("Grid")
	flags := lists.Filter(drawn(u.shelf()), func(word string) bool { return word == "twin" || word == "hard" })
	if !slices.Equal(flags, []string{"hard", "twin", "twin"}) {
		t.Errorf("the tiles say %q", drawn(u.shelf()))
	}
	u.press("Table")
	u.wantButtons("Results", "Pieces", "!Over par")
}
