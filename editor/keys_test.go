package editor

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/state/hand"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/table"
	"gridlock/model"
)

func TestTypedCharactersEditTheDesign(t *testing.T) {
	u := launchWith(t, fiveSteps, oneMove)
	u.click(2, 4)
	for _, step := range []struct{ typed, want string }{
		{"q", "....../....../xx..q./....q./....../......"},
		{"+=", "....../....../xx..q./....q./....q./....q."},
		{"-", "....../....../xx..q./....q./....q./......"},
		{" ", "....../....../xx.qqq/....../....../......"},
	} {
		if u.typeRunes(step.typed); u.puzzle(0).Board.String() != step.want {
			t.Errorf("%q gives %s", step.typed, u.puzzle(0).Board)
		}
	}
	before := u.puzzle(0)
	u.keys(fyne.KeySpace, fyne.KeyMinus) // each also comes as a character, and must not act twice
	for typed, tool := range map[string]string{"1": "Car x", "5": "Erase", "30": "Truck"} {
		if u.typeRunes(typed); u.state.Sketch.Tool().Name != tool || u.puzzle(0) != before {
			t.Errorf("%q gives the tool %s, and the board %s", typed, u.state.Sketch.Tool().Name, u.puzzle(0).Board)
		}
	}
	if u.typeRunes("*"); !table.Starred(u.puzzle(0)) {
		t.Error("the puzzle has no star")
	}
}

func TestKeysAndButtonsStepThroughTheSolution(t *testing.T) {
	u := launchWith(t, boardtest.LunarExample)
	u.await("3 moves left")
	start, back, forward := u.button("Go back to the start"), u.button("Go back a move"), u.button("Go forward a move")
	for _, step := range []struct {
		do   func()
		left int
	}{
		{func() { u.typeRunes("..") }, 1}, {func() { u.typeRunes(",") }, 2}, {func() { u.keys(fyne.KeyEnd) }, 0},
		{func() { test.Tap(back) }, 1}, {func() { u.keys(fyne.KeyHome) }, 3}, {func() { test.Tap(forward) }, 2},
	} {
		step.do()
		u.wantSeen(phrase.Count(step.left, "move") + " left")
		if start.Disabled() != (step.left == 3) || back.Disabled() != (step.left == 3) || forward.Disabled() != (step.left == 0) {
			t.Errorf("with %d left, the wrong buttons are enabled", step.left)
		}
	}
	run := u.button("Animate the solution")
	if u.typeRunes("/"); run.Icon != theme.MediaPauseIcon() {
		t.Error("an animation cannot be paused")
	}
	if u.menu("Clear"); !run.Disabled() || !all[*widgets.Slider](u)[0].Disabled() || u.sees("moves left") {
		t.Error("a board with no moves can be animated")
	}
}

func TestPlaySaysHowTheAttemptStands(t *testing.T) {
	u := launchWith(t, fiveSteps, boardtest.LunarExample)
	u.await("Solvable")
	u.press("Play")
	u.wantSeen("Par is 5.", "!From here", "Playing: drag a piece")
	u.wantButtons("Hint", "!Next", "!Back", "!6×6")
	u.typeRunes("?")
	u.keys(fyne.KeyDown)
	u.await("Par is 5. From here it takes 4 more.")
	u.menu("Undo")
	u.wantSeen("Undid: a move.", "!From here")
	u.menu("Redo")
	u.keys(fyne.KeyDown)
	u.typeRunes("X")
	u.keys(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
	u.wantSeen("Solved in 6 steps", "!That is par")
	u.wantButtons("!Hint")
	u.press("Next")
	u.typeRunes("c")
	u.keys(fyne.KeyLeft)
	u.await("Dead end after 1 move")
}

func TestTheStatusLineAdvisesOnWhatTheBoardWillDo(t *testing.T) {
	u := launchWith(t, "#...../....../xx..../....../....../......")
	for _, step := range []struct {
		do   func()
		want string
	}{
		{func() {}, "Car: click an empty square to place it"},
		{func() { u.click(0, 0) }, "drag to move it; Delete removes it. Car: click"},
		{func() { u.click(2, 0) }, "drag to move it, or a handle to resize"},
		{func() { u.press("What if") }, "What if car x started there? + is harder, − easier, × has no solution. Click to move it"},
		{func() { u.press("Backwards") }, "Backwards: the squares that car x could have come from"},
		{func() { u.keys(fyne.KeyEscape) }, "Backwards: start from the goal."},
		{func() { u.press("What if") }, "What if a new vehicle started there?"},
		{func() { u.state.Pack.SetTrick(model.Trick{Piece: 'x', Direction: model.Right}) }, "( ) skips the trick"},
		{func() { u.typeRunes("5") }, "What if: select a piece"},
		{func() { u.press("What if"); u.state.Screen.SetInList(true) }, "In the list: "},
		{func() { u.state.Hand.SetPreview(&hand.Preview{Board: model.Rush.Empty(), Title: "Empty"}) }, "Preview: Empty. Nothing has changed yet."},
		{func() { u.keys(fyne.KeyF3) }, "Space stars a puzzle"},
	} {
		step.do()
		u.wantSeen(step.want)
	}
}

func TestThePalettesButtonsSuitTheSelectedPiece(t *testing.T) {
	u := launchWith(t, "#...../....../xx..../....../....../......")
	for _, step := range []struct {
		do   func()
		want string
	}{
		{func() {}, "Turn"},
		{func() { u.click(2, 0) }, "Turn shorter longer Pin"},
		{func() { u.press("Pin") }, "Turn shorter longer Unpin"},
		{func() { u.click(0, 0) }, "Pin"},
		{func() { u.press("Pin"); u.typeRunes("4") }, ""},
	} {
		step.do()
		var enabled []string
		for _, hint := range []string{"Turn the selected", "Make the selected vehicle shorter", "Make the selected vehicle longer", "Pin the selected"} {
			if b := u.button(hint); !b.Disabled() {
				enabled = append(enabled, cmp.Or(b.Text, strings.TrimPrefix(hint, "Make the selected vehicle ")))
			}
		}
		if got := strings.Join(enabled, " "); got != step.want {
			t.Errorf("the buttons are %q, want %q", got, step.want)
		}
	}
	if pin := u.button("Pin the selected"); pin.Text != "Pin" {
		t.Errorf("with nothing selected, it offers to %s", pin.Text)
	}
}

func TestTheSizeDialogKeepsTheExitOnTheLot(t *testing.T) {
	u := launchWith(t, "....../....../xx..../....../....../....aa", oneMove)
	u.menu("Size, exit and position…")
	u.wantSeen("Every piece stays on the board.")
	selects := all[*widgets.Select](u)
	rows, cols, side, lane := selects[0], selects[1], selects[2], selects[3]
	rows.SetSelected("12")
	lane.SetSelected("12")
	cols.SetSelected("5")
	u.wantSeen("This would remove a.")
	if side.SetSelected("down"); lane.Selected != "5" || len(lane.Options) != 5 {
		t.Errorf("the exit is in lane %s of %q", lane.Selected, lane.Options)
	}
	test.Tap(u.button("Shift every piece right")) // which would take the exit off
	test.Tap(u.button("Shift every piece down"))
	lane.SetSelected("1")
	test.Tap(u.button("Shift every piece right"))
	u.press("Apply")
	if got := u.puzzle(0).Board; got.Variant().Size() != "12x5" || got.Variant().Exit.String() != "down:2" || got.Rows()[3] != ".xx.." {
		t.Errorf("got %s", got)
	}
	u.pick(1)
	u.menu("Size, exit and position…")
	u.choose("7")
	if u.press("Apply"); u.puzzle(1).Board.Variant().Size() != "7x7" {
		t.Errorf("got %s", u.puzzle(1).Board)
	}
}

func TestAVersionsTileRestoresItOrStarsIt(t *testing.T) {
	u := launchWith(t, oneMove)
	original := u.puzzle(0).Board
	if n := all[*widgets.List](u)[1].Length(); n != 0 {
		t.Errorf("an untouched puzzle lists %d versions", n)
	}
	u.click(0, 0)
	tile := u.area(76)
	for _, c := range []struct {
		x, y          float32
		hint          string
		starred, back bool
	}{{50, 70, "A starred version", true, false}, {50, 10, "A version that you tried", true, true}, {10, 70, "A version that you tried", true, true}} {
		at := fyne.PointEvent{Position: fyne.NewPos(c.x, c.y)}
		tile.MouseIn(&desktop.MouseEvent{PointEvent: at})
		u.wantSeen(c.hint)
		if tile.Tapped(&at); u.state.Versions.Starred(original) != c.starred || (u.puzzle(0).Board == original) != c.back {
			t.Errorf("a click at %v gives %+v", at.Position, u.puzzle(0))
		}
	}
}

func TestThePaletteHasTheToolsOfTheBoardsGame(t *testing.T) {
	u := launchWith(t, fiveSteps, oneMove)
	u.wantSeen("Truck", "!Gap")
	u.pick(1)
	u.wantSeen("Gap", "!Truck")
	u.wantButtons("!Turn")
	pod := first(u, "a tool", func(a area) bool { return slices.Equal(drawn(a), []string{"Pod"}) })
	pod.MouseIn(&desktop.MouseEvent{})
	u.wantSeen("(Key 1)")
	if pod.Tapped(&fyne.PointEvent{}); u.state.Sketch.Tool().Name != "Pod" {
		t.Errorf("the tool is %s", u.state.Sketch.Tool().Name)
	}
}

func TestAButtonTakesTheKeysBackFromAField(t *testing.T) {
	u := launchWith(t, fiveSteps)
	u.keys(fyne.KeyF2)
	if u.press("What if"); u.shell.Typing() != nil {
		t.Error("the name is still being typed")
	}
	if u.keys(fyne.KeyEnter); len(u.puzzle(0).Board.Pieces()) != 3 {
		t.Errorf("the keypad's Enter gives %s", u.puzzle(0).Board)
	}
}
