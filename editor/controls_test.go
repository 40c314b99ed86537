package editor

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridlock/editor/internal/widgets"
	"gridlock/internal/boardtest"
)

func TestFunctionKeysWorkWhateverHasTheFocus(t *testing.T) {
	u := launchWith(t, boardtest.LunarExample)
	u.await("Solvable")
	for _, control := range []fyne.Focusable{
		all[*widgets.Entry](u)[0], all[*widgets.List](u)[0],
		all[*widgets.Check](u)[0], all[*widgets.Select](u)[0], all[*widgets.Slider](u)[0], u.find("Play"),
	} {
		var passed []fyne.KeyName
		u.shell.OnKey = func(name fyne.KeyName) { passed = append(passed, name) }
		u.shell.Focus(control)
		keys := []fyne.KeyName{fyne.KeyF1, fyne.KeyF2, fyne.KeyF3}
		if u.keys(keys...); !slices.Equal(passed, keys) {
			t.Errorf("a %T passes on %v", control, passed)
		}
	}
}

func TestNoApplyButtonWorksUntilItsRowIsFinal(t *testing.T) {
	u := launchWith(t, boardtest.RushExample)
	u.tab("Assist")
	type place struct {
		at   fyne.Position
		edit string
	}
	var before []place
	u.loop.Until(t, func() bool {
		var now []place
		for _, c := range all[*widgets.Card](u) {
			if !c.Action.Disabled() {
				now = append(now, place{u.shell.App.Driver().AbsolutePositionForObject(c), c.Title.String() + c.Extra.String()})
			}
		}
		if len(now) < len(before) || !slices.Equal(now[:len(before)], before) {
			t.Fatalf("the Apply buttons were %v, and are %v", before, now)
		}
		before = now
		return len(now) > 2 && !u.sees("Searching…")
	})
}

func TestNoKeepButtonMovesAsResultsArriveOrAreKept(t *testing.T) {
	u := launchOnFirstExample(t)
	u.click(3, 0)
	u.press("Pin")
	u.tab("Generate")
	u.entry("8 or 5..9").SetText("3..9")
	type place struct {
		at    fyne.Position
		title string
	}
	var before []place
	check := func() {
		var now []place
		for _, c := range all[*widgets.Card](u) {
			now = append(now, place{u.shell.App.Driver().AbsolutePositionForObject(c), c.Title.String()})
		}
		if slices.ContainsFunc(before, func(p place) bool { return !slices.Contains(now, p) }) {
			t.Fatalf("the rows were %v, and are %v", before, now)
		}
		before = now
	}
	u.press("Generate")
	if u.find("Generate") != nil || u.find("Cancel") == nil {
		t.Error("during a search, Cancel should be enabled and Generate disabled")
	}
	u.loop.Until(t, func() bool { check(); return u.sees("Found 5 of 5") })
	u.press("Keep")
	if check(); len(before) < 4 {
		t.Errorf("only the rows %v are shown", before)
	}
}

func TestAWhatIfBadgeOnTheVehicleItselfCanBeClicked(t *testing.T) {
	const start, moved = "....../....../.xx.../....../....../......", "....../....../..xx../....../....../......"
	u := launchWith(t)
	u.press("What if")
	for name, choose := range map[string]func(*user){
		"selected":   func(u *user) { u.click(2, 1) },
		"the x tool": func(u *user) { u.state.Sketch.SetTool(0) },
	} {
		u.openWithWhatIf(start, choose)
		if u.click(2, 2); u.state.Hand.Board().String() != moved {
			t.Errorf("%s: got %s", name, u.state.Hand.Board())
		}
	}
}

func TestWhatIfLeavesDragsAndHandlesAsTheyAre(t *testing.T) {
	const start = "....../....../.xx.../....../....../......"
	u := launchWith(t)
	u.press("What if")
	for name, c := range map[string]struct {
		path []float32 // along the third row, in squares
		want string
	}{
		"a drag":                  {[]float32{2.5, 1.5}, "xx...."},
		"a drag there and back":   {[]float32{2.5, 3.5, 2.5}, ".xx..."},
		"a click on a handle":     {[]float32{3.1}, ".xx..."},
		"a drag of its outer rim": {[]float32{3.1, 3.9}, ".xxx.."},
	} {
		u.openWithWhatIf(start, func(u *user) { u.click(2, 1) })
		origin, square := u.board().Geometry()
		at := func(x float32) fyne.PointEvent { return fyne.PointEvent{Position: origin.AddXY(x*square, 2.5*square)} }
		u.board().MouseDown(&desktop.MouseEvent{Button: desktop.MouseButtonPrimary, PointEvent: at(c.path[0])})
		for _, x := range c.path[1:] {
			u.board().Dragged(&fyne.DragEvent{PointEvent: at(x)})
		}
		if u.board().MouseUp(nil); u.state.Hand.Board().Rows()[2] != c.want {
			t.Errorf("%s gives %s", name, u.state.Hand.Board())
		}
	}
}

// openWithWhatIf waits for the badges of a car that is alone on a 6×6 lot.
func (u *user) openWithWhatIf(board string, choose func(*user)) {
	u.open(board)
	choose(u)
	u.loop.Until(u.t, func() bool { return len(u.state.WhatIf.Answers()) == 30 })
}

func TestPlayingADeadBoardDoesNotAdviseARestart(t *testing.T) {
	u := launchWith(t, "X..../...../...../...../.....")
	u.await("No solution")
	u.press("Play")
	if u.await("This board has no solution"); u.sees("restart") {
		t.Errorf("the window says %q", u.texts())
	}
}

func TestADeadLotIsAllDeadEndsHoweverLargeItIs(t *testing.T) {
	u := launchWith(t, "size=12x12 exit=right:6 aa........../bb........../cc........../dd........../ee........../xx.#......../ff........../gg........../hh........../ii........../jj........../kk..........")
	u.tab("Assist")
	u.await("No solution")
	u.loop.Until(t, func() bool { return u.state.Assist.Facts().Board == u.state.Hand.Board() })
	if texts := u.texts(); !slices.Contains(texts, "all") || u.sees("not known") {
		t.Errorf("the window says %q", texts)
	}
}

func TestTheJudgeTabHasAnAnswerOnlyWhereTheStatementDefinesOne(t *testing.T) {
	for board, defined := range map[string]bool{
		"X..../...../...../...../.....": false, "....../....../xx..aa/....../....../......": true,
	} {
		u := launchWith(t, board)
		u.tab("Judge")
		u.await("No solution")
		shown := slices.Contains(u.texts(), "-1")
		if u.press("Check an answer…"); shown != defined || u.shell.InDialog() != defined {
			t.Errorf("%s: -1 is shown: %v; an answer can be checked: %v", board, shown, u.shell.InDialog())
		}
	}
}

func TestTheChartOfPositionsExplainsTheBarUnderThePointer(t *testing.T) {
	u := launchWith(t, "size=4x4 ..../.xx./..../....")
	u.tab("Assist")
	u.await("Make hardest")
	for _, hoverable := range all[desktop.Hoverable](u) {
		if hoverable.MouseIn(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(30, 5)}}); u.sees("1 position at 1 step from the goal.") {
			return
		}
	}
	t.Error("nothing explains the second bar")
}

func TestAnOfferCanBeAppliedFromItsPreviewDuringTheSearch(t *testing.T) {
	u := launchWith(t, boardtest.RushExample)
	u.tab("Assist")
	u.await("still searching")
	cards := all[*widgets.Card](u)
	want := u.state.Assist.Suggestions().List[0].Board
	cards[slices.IndexFunc(cards, func(c *widgets.Card) bool { return c.Action.Disabled() })].MouseDown(nil)
	if u.press("Apply"); u.state.Pack.Design() != want {
		t.Errorf("got %s, want %s", u.state.Pack.Design(), want)
	}
}
