package stage

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/state/hand"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/assist"
	"gridlock/internal/design/explain"
	"gridlock/internal/design/scene"
	"gridlock/model"
)

type fixture struct {
	state.Parts
	t     *testing.T
	loop  boardtest.Loop
	board *Board
}

func TestMain(m *testing.M) {
	test.NewApp()
	m.Run()
}

func open(t *testing.T, board string) fixture {
	f := fixture{t: t, loop: boardtest.NewLoop()}
	jobs := job.NewGroup(f.loop.Post)
	f.Parts = state.New(jobs, t.TempDir())
	t.Cleanup(func() {
		jobs.End()
		f.must(f.Close(true))
	})
	shell := &widgets.Shell{Status: &widgets.Status{Label: widgets.Plain("")}, Home: func() {}}
	f.board = newBoard(shell, f.Parts)
	f.board.Resize(fyne.NewSquareSize(600))
	f.File.Replace(file.Opened{Pack: model.Pack{Puzzles: boardtest.Puzzles(t, board)}})
	f.loop.Until(t, func() bool { return f.Reasons.Plans != nil || f.Reasons.Deadlock != nil })
	return f
}

func (f fixture) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func middle(row, col int) scene.Point { return scene.Middle(model.Square{Row: row, Col: col}) }

func (f fixture) click(row, col int) {
	f.must(errors.Join(f.Sketch.Press(middle(row, col)), f.Sketch.Release()))
}

var kindOfSprite = regexp.MustCompile(`^(ground|coordinates|piece|later ring|later|move|selected|handles|pin|cursor|hover|held|fits|refused|playing|won|former|change|reach|blocker|tag)`)

// overlays lists the kinds of sprite that are drawn besides the board and its pieces, from the bottom up.
func (f fixture) overlays() string {
	kinds := lists.Map(f.board.renderer.shown, func(s *shownSprite) string { return kindOfSprite.FindString(s.key) })
	return strings.Join(slices.Compact(slices.DeleteFunc(kinds[2:], func(kind string) bool { return kind == "piece" })), " ")
}

// tags lists the badges' words in sorted order.
func (f fixture) tags() string {
	var words []string
	for _, s := range f.board.renderer.shown {
		if rest, isTag := strings.CutPrefix(s.key, "tag"); isTag {
			word, _, _ := strings.Cut(rest, s.at.Square().String())
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return strings.Join(slices.Compact(words), ", ")
}

const fiveSteps = "....../....../xx..a./....a./....../......"

func TestWhatIsDrawnOverTheBoardInEachMode(t *testing.T) {
	drag := func(to scene.Point) func(fixture) {
		return func(f fixture) { f.must(f.Sketch.Press(middle(2, 4))); f.Sketch.Drag(to) }
	}
	hover := func(f fixture, at scene.Point) { f.board.hover = &at; f.board.renderer.Refresh() }
	whatIf := func(f fixture) {
		f.WhatIf.Toggle(false)
		f.loop.Until(t, func() bool { return len(f.WhatIf.Answers()) > 1 })
	}
	allMoves := func(f fixture) {
		f.Options.Toggle()
		f.loop.Until(t, func() bool { return f.Options.List != nil })
	}
	preview := func(edit func(old model.Piece) assist.Edit) func(fixture) {
		return func(f fixture) {
			a, _ := f.Pack.Design().Piece('a')
			f.Hand.SetPreview(&hand.Preview{Board: f.Pack.Design(), Edits: []assist.Edit{edit(a)}})
		}
	}
	for name, c := range map[string]struct {
		do   func(fixture)
		want string
	}{
		"the design":         {func(fixture) {}, "move"},
		"a hidden solution":  {func(f fixture) { f.Playback.ToggleHidden() }, ""},
		"a pinned piece":     {func(f fixture) { f.click(2, 4); f.must(f.Sketch.TogglePin()) }, "selected move handles pin"},
		"the keyboard":       {func(f fixture) { f.Sketch.UseKeyboard() }, "move cursor"},
		"a hover":            {func(f fixture) { hover(f, middle(0, 0)) }, "move hover"},
		"a hover on a piece": {func(f fixture) { hover(f, middle(2, 0)) }, "move"},
		"a drag":             {drag(middle(0, 0)), "fits held"},
		"a blocked drag":     {drag(middle(2, 0)), "held refused"},
		"erasing":            {func(f fixture) { f.Sketch.SetTool(4); f.must(f.Sketch.Press(middle(2, 4))) }, ""},
		"a move's reason":    {func(f fixture) { f.Sketch.UseKeyboard(); f.must(f.Playback.Choose(0)) }, "move later later ring move"},
		"the last move":      {func(f fixture) { f.must(f.Playback.Choose(1)) }, "move"},
		"the solution's end": {func(f fixture) { f.must(f.Playback.Seek(2)) }, ""},
		"play":               {func(f fixture) { f.Sketch.UseKeyboard(); f.must(f.Play.Start()) }, "playing"},
		"a hint":             {func(f fixture) { f.must(errors.Join(f.Play.Start(), f.Play.AskHint())) }, "playing move"},
		"an aim":             {func(f fixture) { f.must(f.Play.Start()); f.must(f.Play.Press(middle(2, 1))); f.Play.Drag(middle(2, 2)) }, "playing move"},
		"a win": {func(f fixture) {
			f.must(errors.Join(f.Play.Start(), f.Play.AskHint(), f.Play.Move(model.Down, 1), f.Play.Select('x'), f.Play.Move(model.Right, 9)))
		}, "won"},
		"What if":             {whatIf, "tag"},
		"What if in playback": {func(f fixture) { whatIf(f); f.must(f.Playback.Seek(1)) }, "move"},
		"all moves":           {allMoves, "tag"},
		"all moves in play":   {func(f fixture) { f.WhatIf.Toggle(false); f.must(f.Play.Start()); allMoves(f) }, "playing tag"},
		"all moves in a drag": {func(f fixture) { allMoves(f); drag(middle(0, 0))(f) }, "fits held"},
		"a piece to add":      {preview(func(a model.Piece) assist.Edit { return assist.Edit{To: a} }), "change"},
		"a piece to remove":   {preview(func(a model.Piece) assist.Edit { return assist.Edit{From: a} }), "former change"},
		"a plain preview":     {func(f fixture) { f.Sketch.UseKeyboard(); f.Hand.SetPreview(&hand.Preview{Board: f.Pack.Design()}) }, "move"},
	} {
		f := open(t, fiveSteps)
		if c.do(f); f.overlays() != c.want {
			t.Errorf("%s shows %q, want %q", name, f.overlays(), c.want)
		}
	}
}

func TestADeadLotRingsItsBlockersAndDimsTheOtherVehicles(t *testing.T) {
	f := open(t, "...a../...a../xx.a../...b../...b.c/...b.c")
	dimmed := lists.Filter(f.board.sprites(), func(s sprite) bool { return s.faint > 0 })
	if f.overlays() != "reach blocker" || len(dimmed) != 1 || dimmed[0].at != (scene.Point{X: 5, Y: 4}) {
		t.Errorf("it shows %q, and dims %d", f.overlays(), len(dimmed))
	}
	if f.Playback.ToggleHidden(); f.overlays() != "" {
		t.Errorf("with the solution hidden, it shows %q", f.overlays())
	}
}

func TestWhatIfBadgesGiveTheChangeInTheCount(t *testing.T) {
	for board, want := range map[string]string{
		boardtest.EmptyLots[2]:                      "+1, +2, ×, −1, −2",
		"....../....../..xx.#/....../....../......": "×",
		"xx..../....../....../....../....../......": "0, 1, 2, 3, 4, ×",
	} {
		f := open(t, board)
		x, _ := f.Pack.Design().Piece('x')
		f.click(x.At.Row, x.At.Col)
		f.WhatIf.Toggle(false)
		if f.loop.Until(t, func() bool { return len(f.WhatIf.Answers()) == 30-strings.Count(board, "#") }); f.tags() != want {
			t.Errorf("%s has the badges %q, want %q", board, f.tags(), want)
		}
	}
}

func TestAllMovesColoursEachMoveByItsWorth(t *testing.T) {
	f := open(t, fiveSteps)
	options := []explain.Option{
		{Move: model.Move{Piece: 'a', Direction: model.Down, Distance: 1}, Worth: 5},
		{Move: model.Move{Piece: 'a', Direction: model.Up, Distance: 1}, Worth: 6},
		{Move: model.Move{Piece: 'x', Direction: model.Right, Distance: 1}, Worth: -1},
	}
	sprites := f.board.optionSprites(f.Pack.Design(), options)
	for i, want := range []struct {
		words  string
		colour colourOf
	}{{"a↓ best", good}, {"a↑ +1", warn}, {"x→ dead", bad}} {
		if key := sprites[i].key; !strings.HasPrefix(key, "tag"+want.words) || !strings.HasSuffix(key, fmt.Sprint(want.colour(scene.Light))) {
			t.Errorf("got %q, want %q", key, want.words)
		}
	}
}

func TestEveryWallHasItsOwnSprite(t *testing.T) {
	f := open(t, "#....#/....../xx..../....../....../......")
	keys := lists.Map(f.board.sprites(), func(s sprite) string { return s.key })
	if slices.Sort(keys); len(slices.Compact(slices.Clone(keys))) != len(keys) {
		t.Errorf("the keys are %q", keys)
	}
}

func TestAMovedPieceIsDrawnOnItsNewSquare(t *testing.T) {
	f := open(t, boardtest.EmptyLots[3])
	f.must(f.Play.Start())
	f.must(f.Play.Move(model.Right, 2))
	origin, square := f.board.Geometry()
	car := f.board.renderer.shown[2]
	if got, want := car.Raster.Position(), origin.AddXY(3*square, 2*square); got != want || car.Raster.Size() != fyne.NewSize(2*square, square) {
		t.Errorf("it is at %v, want %v", got, want)
	}
	if at := f.board.pointAt(car.Raster.Position()); at != (scene.Point{X: 3, Y: 2}) {
		t.Errorf("a click on its corner is at %v", at)
	}
}

func TestThePointerShowsThatTheExitCanBeDraggedOnlyInTheDesign(t *testing.T) {
	f := open(t, fiveSteps)
	origin, square := f.board.Geometry()
	draggable := func(col float32) bool {
		f.board.MouseMoved(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: origin.AddXY(col*square, 2.5*square)}})
		return f.board.Cursor() == desktop.PointerCursor
	}
	if draggable(5.5) || !draggable(6.1) || !strings.Contains(f.board.shell.Status.Label.String(), "Drag the exit") {
		t.Errorf("the status line says %q", f.board.shell.Status.Label)
	}
	if f.must(f.Play.Start()); draggable(6.1) {
		t.Error("the exit can be dragged in play")
	}
}
