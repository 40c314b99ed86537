package state

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"gridlock/editor/internal/state/file"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/scene"
	"gridlock/model"
)

func TestADragOrTwoClicksMakeAMove(t *testing.T) {
	const start = "....../....a./.xx.a./....../#...../......"
	move := func(piece rune, d model.Direction, distance int) model.Move {
		return model.Move{Piece: piece, Direction: d, Distance: distance}
	}
	for _, c := range []struct {
		from, to scene.Point
		want     model.Move
	}{
		{at(1, 4), at(3, 5), move('a', model.Down, 2)},
		{at(2, 4), at(1, 4), move('a', model.Up, 1)},
		{at(2, 2), at(2, -5), move('x', model.Left, 1)},
		{at(2, 1), scene.Point{X: 2.1, Y: 2.4}, move('x', model.Right, 1)},
		{at(2, 1), scene.Point{X: 1.6, Y: 2.5}, model.Move{}}, // a tremor
		{at(2, 3), at(2, 3), move('x', model.Right, 1)},       // x is selected at the start
		{at(2, 0), at(2, 0), move('x', model.Left, 1)},
		{at(0, 0), at(0, 0), model.Move{}},
		{at(2, 7), at(2, 7), model.Move{}},
	} {
		f := open(t, start)
		p, want := f.Play, f.Hand.Board()
		f.must(p.Start())
		f.must(p.Press(c.from))
		p.Drag(c.to)
		if aimed, ok := p.Aimed(); ok != (c.want.Piece != 0) || ok && aimed != c.want {
			t.Errorf("from %v to %v aims at %v, %v", c.from, c.to, aimed, ok)
		} else if ok {
			want = boardtest.Play(want, aimed)
		}
		if f.must(p.Release()); p.Board() != want {
			t.Errorf("from %v to %v gives %s", c.from, c.to, p.Board())
		}
	}
}

func TestPlaySaysWhyItRefuses(t *testing.T) {
	f := open(t, "#...../....../...xx./....../....../......", "....../....../xx..aa/....../....../......", model.Rush.Empty().String())
	p := f.Play
	f.must(p.Toggle())
	f.refuses(p.Undo(), "no move to undo")
	f.refuses(p.Select('q'), "no piece q")
	f.refuses(p.Press(at(0, 0)), "walls do not move")
	f.refuses(f.Playback.Seek(1), "hidden")
	for _, err := range []error{f.Sketch.Transform(model.TurnLeft), f.Sketch.Relabel('a'), f.Sketch.Resize(1), f.Sketch.MoveCursor(model.Down), f.Sketch.Activate(), f.Sketch.Refit(model.Rush.Variant(), model.Square{})} {
		f.refuses(err, "stop playing")
	}
	f.must(p.Move(model.Right, 1))
	f.refuses(p.Move(model.Left, 1), "the puzzle is solved")
	f.refuses(p.AskHint(), "the puzzle is solved")
	f.pick(1) // play goes on there
	f.loop.Until(t, p.DeadEnd)
	f.refuses(p.AskHint(), "no solution from here")
	f.pick(2)
	if f.refuses(p.Toggle(), "no car x"); p.On() {
		t.Error("an unfinished board is played")
	}
}

func TestPlayEndsWhenItsBoardIsTakenAway(t *testing.T) {
	for name, c := range map[string]struct {
		do     func(fixture)
		goesOn bool
	}{
		"a new name":   {func(f fixture) { f.must(f.Pack.SetName("a")) }, true},
		"a toggle":     {func(f fixture) { f.must(f.Play.Toggle()) }, false},
		"the library":  {func(f fixture) { f.Screen.ShowLibrary(true) }, false},
		"a deletion":   {func(f fixture) { f.must(f.Curation.Delete()) }, false},
		"another pack": {func(f fixture) { f.File.Replace(file.Opened{Pack: f.Pack.Contents()}) }, false},
	} {
		f := open(t, rush, lunar)
		f.must(f.Play.Start())
		f.must(drag(f.Play, at(0, 0), at(0, 1)))
		if c.do(f); f.Play.On() != c.goesOn || c.goesOn && f.Play.Count() != 1 {
			t.Errorf("after %s, on is %v", name, f.Play.On())
		}
	}
}

func TestAHintIsGivenOnlyWhenAskedForAndSelectsItsPiece(t *testing.T) {
	f := open(t, "....../....../xx..a./....a./....../......")
	f.awaitVerdict()
	p := f.Play
	f.must(p.Start())
	_, unasked := p.Hint()
	f.must(p.AskHint())
	if hint, _ := p.Hint(); unasked || hint != (model.Move{Piece: 'a', Direction: model.Down, Distance: 1}) || p.Selected().Letter != 'a' {
		t.Errorf("the hint is %v, with %c selected; unasked %v", hint, p.Selected().Letter, unasked)
	}
	f.must(p.Move(model.Down, 1))
	f.must(p.Move(model.Down, 1))
	p.Restart()
	f.must(p.Redo())
	f.must(p.AskHint())
	if hint, _ := p.Hint(); hint != (model.Move{Piece: 'x', Direction: model.Right, Distance: 4}) {
		t.Errorf("four steps are hinted as %v", hint)
	}
	f.must(p.Move(model.Right, 1))
	f.refuses(p.Redo(), "no move to redo")
}

func TestPlaybackStepsAndAnimatesWithinTheSolution(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := open(t, lunar, "X..../...../...../...../.....")
		moves, p := f.awaitVerdict().Solution.Moves, f.Playback
		want := func(played int, animating bool) {
			t.Helper()
			if p.Played() != played || p.Animating() != animating || p.Shown() != boardtest.Play(f.Hand.Board(), moves[:played]...) || !slices.Equal(p.Moves(), moves) {
				t.Errorf("at %d, animating %v; want %d", p.Played(), p.Animating(), played)
			}
		}
		f.must(p.Skip(2))
		f.must(p.Skip(-1))
		want(1, false)
		f.must(p.ToggleAnimation())
		f.loop.Until(t, func() bool { return !p.Animating() })
		want(3, false)
		f.must(p.ToggleAnimation()) // from the start again
		want(0, true)
		f.loop.Until(t, func() bool { return p.Played() > 0 })
		f.must(p.ToggleAnimation())
		want(1, false)
		f.must(f.Play.Start())
		f.Play.Stop()
		want(0, false)
		f.must(p.Seek(2))
		if p.ToggleHidden(); len(p.Moves()) > 0 || p.Played() != 0 {
			t.Errorf("a hidden solution shows %v", p.Moves())
		}
		f.refuses(p.ToggleAnimation(), "hidden")
		p.ToggleHidden()
		f.pick(1)
		f.awaitVerdict()
		f.refuses(p.Another(1), "no moves to show")
		time.Sleep(time.Second) // for the animation's last pause to end
	})
}

// followHints makes one move in the current puzzle, and gives the count at which hints then solve it.
func (f fixture) followHints(t *testing.T, m model.Move) int {
	f.awaitVerdict()
	p := f.Play
	f.must(p.Start())
	f.must(p.Select(m.Piece))
	for {
		if f.must(p.Move(m.Direction, m.Distance)); p.Board().Solved() {
			return p.Count()
		}
		f.must(p.AskHint())
		f.loop.Until(t, func() (hinted bool) { m, hinted = p.Hint(); return hinted })
	}
}

func TestHintsKeepARightMoveOnALargeLot(t *testing.T) {
	f := open(t, "game=rush size=9x9 exit=right:5 aa.b..c../ddebffcgh/iiejjjcgh/k.elm..gn/kxxlmo..n/ppp..o..n/qrs...ttt/qrsuuuvvv/.wwwyy.zz")
	f.Pack.SetMetric(model.Rush, model.Slides)
	if count := f.followHints(t, model.Move{Piece: 'o', Direction: model.Down, Distance: 1}); count != 14 {
		t.Errorf("the hints lead to %d slides", count)
	}
}

func TestHintsContinueTheLastMoveWhereThatCostsNothing(t *testing.T) {
	f := open(t, "...../.A.../..B.X/.CD../...E.")
	f.Pack.SetMetric(model.Lunar, model.Runs)
	if count := f.followHints(t, model.Move{Piece: 'B', Direction: model.Right, Distance: 1}); count != 3 {
		t.Errorf("the hints lead to %d runs", count)
	}
}

func TestASolvedBoardIsNotPlayed(t *testing.T) {
	f := open(t, lunar, "A..../...../..X../...../.....")
	f.must(f.Play.Start())
	if f.pick(1); f.Play.On() {
		t.Error("play went on to a solved board")
	}
	f.refuses(f.Play.Start(), "already solved")
}

func TestADiagonalDragMovesAcross(t *testing.T) {
	for to, want := range map[scene.Point]string{at(3, 3): "...xx.", at(1, 1): ".xx..."} {
		f := open(t, boardtest.EmptyLots[2])
		f.must(f.Play.Start())
		if f.must(drag(f.Play, at(2, 2), to)); f.Play.Board().Rows()[2] != want {
			t.Errorf("a drag to %v gives %s", to, f.Play.Board())
		}
	}
}

func TestTheMovesLeftAreKnownAtOnceOnlyAlongTheSolution(t *testing.T) {
	f := open(t, "....../....../xx..a./....a./....../......")
	f.awaitVerdict()
	p := f.Play
	want := func(moves int, atOnce bool) {
		t.Helper()
		_, known := p.Left()
		f.loop.Until(t, func() bool { _, known := p.Left(); return known })
		if left, _ := p.Left(); left != moves || known != atOnce {
			t.Errorf("%d are left, known at once %v; want %d", left, known, moves)
		}
	}
	f.must(p.Start())
	want(5, true)
	f.must(drag(p, at(2, 4), at(3, 4)))
	want(4, true)
	f.must(drag(p, at(3, 4), at(4, 4)))
	want(4, false)
	f.Pack.SetMetric(model.Rush, model.Slides)
	want(1, false)
}
