package state

import (
	"testing"

	"gridlock/editor/internal/state/sketch"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/scene"
	"gridlock/model"
)

func at(row, col int) scene.Point { return scene.Middle(model.Square{Row: row, Col: col}) }

type pointer interface {
	Press(scene.Point) error
	Drag(scene.Point)
	Release() error
}

func drag(p pointer, from, to scene.Point) error {
	if err := p.Press(from); err != nil {
		return err
	}
	p.Drag(to)
	return p.Release()
}

func click(p pointer, point scene.Point) error { return drag(p, point, point) }

func TestPlacingThePodAndBots(t *testing.T) {
	f := open(t)
	for col := range 5 {
		f.must(click(f.Sketch, at(0, col)))
	}
	for col := range 5 {
		f.must(click(f.Sketch, at(1, col)))
	}
	f.refuses(click(f.Sketch, at(2, 1)), "all 9 bots are on the board")
	f.Sketch.SetTool(0)
	f.refuses(click(f.Sketch, at(2, 2)), "cannot start on the port")
	f.must(click(f.Sketch, at(4, 4)))
	f.Sketch.SetTool(2)
	f.must(click(f.Sketch, at(4, 0)))
	f.wantBoard("game=lunar XABCD/EFGHI/...../...../#...Y")
}

func TestDrawingAndReshapingVehicles(t *testing.T) {
	f := open(t, model.Rush.Empty().Grid())
	s := f.Sketch
	f.must(click(s, at(2, 0)))
	f.must(drag(s, at(3, 3), at(0, 3)))
	f.must(click(s, at(5, 5))) // no room to the right, so it backs up
	f.wantBoard(`
		...a..
		...a..
		xx.a..
		...a..
		......
		....bb`)
	f.must(s.Resize(1))
	f.must(s.Relabel('A'))
	f.must(s.Rotate())
	f.must(drag(s, at(1, 3), at(1, 2)))
	f.must(drag(s, scene.Point{X: 2.5, Y: 3.95}, at(1, 2))) // by its lower handle
	f.wantBoard(`
		..b...
		..b...
		xx....
		....a.
		....a.
		....a.`)
	f.refuses(s.Resize(-1), "2 to 6 squares long")
	steps := 0
	for f.undo() {
		steps++
	}
	if steps != 8 {
		t.Errorf("8 gestures made %d steps", steps)
	}
}

func TestAGhostShowsWhetherAPieceFits(t *testing.T) {
	f := open(t, rush)
	s := f.Sketch
	f.must(s.Press(at(0, 1)))
	for col, fits := range map[int]bool{4: true, 5: false, -1: false} {
		s.Drag(at(0, col))
		if ghost, _ := s.Ghost(); ghost.Fits != fits || ghost.Piece.At.Col != col-1 {
			t.Errorf("at column %d the ghost is %+v", col, ghost)
		}
	}
	s.Drag(at(0, 5))
	f.refuses(s.Release(), "o is in the way")
	if f.File.Unsaved() {
		t.Error("a refused drag changed the pack")
	}
}

func TestErasingAlongADragIsOneEdit(t *testing.T) {
	f := open(t, rush)
	f.Sketch.SetTool(len(sketch.Tools(model.Rush)) - 1)
	f.must(drag(f.Sketch, at(0, 0), at(0, 5)))
	f.wantBoard("....../p..q../pxxq../p..q../b...cc/b.rrr.")
	f.undo()
	f.wantBoard(rush)
}

func TestEditingByKeyboard(t *testing.T) {
	f := open(t)
	s := f.Sketch
	f.must(s.Activate())
	f.must(s.MoveCursor(model.Right))
	f.must(s.Activate())
	f.must(s.Activate()) // picks the bot up
	f.must(s.MoveCursor(model.Down))
	f.must(s.Activate())
	f.wantBoard("X..../.A.../...../...../.....")
	f.must(s.RemoveSelected())
	f.refuses(s.RemoveSelected(), "select a piece first")
}

func TestPinsFollowTheirPieces(t *testing.T) {
	f := open(t, lunar)
	s := f.Sketch
	f.must(click(s, at(1, 0)))
	f.must(s.TogglePin())
	f.must(drag(s, at(1, 0), at(0, 0)))
	f.must(s.Relabel('c'))
	if got := f.Pack.Pinned(); got != boardtest.Board(t, "C..../...../...../...../.....") {
		t.Errorf("pinned: %s", got)
	}
	f.must(s.RemoveSelected())
	f.must(click(s, at(4, 4)))
	if got := f.Pack.Pinned().Pieces(); len(got) > 0 {
		t.Errorf("a new bot took over a pin: %v", got)
	}
}

func TestPinningAPieceAgainUnpinsIt(t *testing.T) {
	f := open(t, lunar)
	square := f.Hand.Board().Pieces()[0].At
	f.must(click(f.Sketch, at(square.Row, square.Col)))
	for _, want := range []int{1, 0} {
		f.must(f.Sketch.TogglePin())
		if got := len(f.Pack.Pinned().Pieces()); got != want {
			t.Errorf("%d pieces are pinned, want %d", got, want)
		}
	}
}

func TestPlaybackNeverEditsTheDesign(t *testing.T) {
	f := open(t, lunar)
	f.awaitVerdict()
	f.must(f.Playback.Seek(99))
	if !f.Playback.Shown().Solved() || f.Playback.Played() != 3 {
		t.Errorf("step %d shows %s", f.Playback.Played(), f.Playback.Shown())
	}
	f.must(click(f.Sketch, at(0, 0)))
	if f.Playback.Shown() != f.Hand.Board() || f.File.Unsaved() {
		t.Error("the click did more than rewind")
	}
	f.must(f.Playback.Seek(99))
	f.must(f.Sketch.Remove(f.Hand.Board().Pieces()[0].At))
	if f.Playback.Begun() || f.File.Unsaved() {
		t.Error("the right click did not just rewind")
	}
	f.must(f.Playback.Seek(99))
	f.must(f.Sketch.Activate())
	if f.Playback.Begun() || f.File.Unsaved() {
		t.Error("Enter did not just rewind")
	}
}

func TestPlay(t *testing.T) {
	f := open(t, lunar)
	f.must(f.Play.Start())
	p := f.Play
	f.refuses(p.Move(model.Down, 1), "nothing would stop X")
	f.refuses(f.Sketch.Clear(), "stop playing")
	f.must(drag(p, at(1, 2), at(1, 1)))
	f.loop.Until(t, p.DeadEnd)
	f.must(p.Undo())
	for !p.Board().Solved() {
		f.must(p.AskHint())
		f.loop.Until(t, func() bool { _, ok := p.Hint(); return ok })
		hint, _ := p.Hint()
		f.must(p.Move(hint.Direction, 1))
	}
	if p.Count() != 3 || f.File.Unsaved() {
		t.Errorf("won in %d", p.Count())
	}
	p.Restart()
	f.must(click(p, at(4, 0)))
	f.must(click(p, at(3, 0)))
	f.wantBoard(lunar)
	f.must(f.Sketch.UsePosition())
	f.wantBoard("...../A.C../B.D../..X../.....")
}

func TestPlayCountsStepsOrSlides(t *testing.T) {
	f := open(t, rush)
	f.must(f.Play.Start())
	f.must(drag(f.Play, at(0, 0), at(0, 2)))
	f.must(drag(f.Play, at(0, 2), at(0, 9))) // as far as it goes
	steps := f.Play.Count()
	if f.Pack.SetMetric(model.Rush, model.Slides); steps != 3 || f.Play.Count() != 1 {
		t.Errorf("got %d steps and %d slides", steps, f.Play.Count())
	}
}

func TestUndoAndRedoInPlayAreAboutMoves(t *testing.T) {
	f := open(t, lunar)
	f.must(click(f.Sketch, at(0, 4)))
	f.undo()
	f.must(f.Play.Start())
	f.refuses(f.Play.Redo(), "no move to redo")
	f.must(drag(f.Play, at(4, 0), at(2, 0)))
	moved := f.Playback.Shown()
	f.must(f.Play.Undo())
	if err := f.Play.Redo(); err != nil || !f.Play.On() || f.Playback.Shown() != moved {
		t.Errorf("redo shows %s: %v", f.Playback.Shown(), err)
	}
	f.wantBoard(lunar)
}

func TestResizingIsOneEditAndSaysWhatFallsOff(t *testing.T) {
	f := open(t, "#....a/.....a/...xx./....../bb..../.....#")
	f.must(click(f.Sketch, at(0, 0)))
	f.must(f.Sketch.TogglePin())
	before, smaller := f.Hand.Board(), model.Variant{Game: model.Rush, Rows: 5, Cols: 5, Exit: model.Exit{Side: model.Right, Lane: 2}}
	if _, lost, _ := sketch.Refitted(before, smaller, sketch.DefaultShift(before, smaller)); sketch.DescribePieces(before, lost) != "a and 1 wall" {
		t.Errorf("it would lose %v", lost)
	}
	f.must(f.Sketch.Refit(smaller, sketch.DefaultShift(before, smaller)))
	f.must(f.Sketch.Transform(model.TurnRight))
	f.wantBoard("size=5x5 exit=down:3 b...#/b..../...../..x../..x..")
	if pins := f.Pack.Pinned().Pieces(); len(pins) != 1 || pins[0].At.Col != 4 {
		t.Errorf("the pins are %v", pins)
	}
	f.undo()
	f.undo()
	f.wantBoard(before.String())

	f = open(t, lunar)
	f.must(f.Sketch.Refit(model.Variant{Game: model.Lunar, Rows: 7, Cols: 7}, sketch.DefaultShift(f.Pack.Design(), model.Variant{Game: model.Lunar, Rows: 7, Cols: 7})))
	f.wantBoard("......./......./.A.C.../...D.../...X.../.B...../.......")
}

func TestDraggingTheExit(t *testing.T) {
	f := open(t, rush)
	f.must(drag(f.Sketch, scene.Point{X: 6.1, Y: 2.5}, scene.Point{X: 1.5, Y: -3}))
	f.wantBoard("exit=up:2 " + rush)
	f.must(drag(f.Sketch, scene.Point{X: 1.5, Y: -0.1}, at(2, 5)))
	f.wantBoard(rush)
}

func TestPlayGoesOnWhenAPodHasLeft(t *testing.T) {
	f := open(t, "game=lunar ..Y../...../X..A./..B../.....")
	f.Pack.SetMetric(model.Lunar, model.Runs)
	f.must(f.Play.Start())
	f.must(f.Play.Move(model.Right, 1))
	f.must(f.Play.Move(model.Down, 1))
	if !f.Playback.Shown().Solved() || f.Play.Count() != 2 {
		t.Errorf("after %d runs the board is %s", f.Play.Count(), f.Playback.Shown())
	}
}
