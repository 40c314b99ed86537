package state

import (
	"errors"
	"strings"
	"testing"

	"gridlock/editor/internal/state/sketch"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/scene"
	"gridlock/model"
)

// The tools of Rush Hour.
const carX, car, truck, wall, eraser = 0, 1, 2, 3, 4

func TestWhatEachDragDraws(t *testing.T) {
	const start = "....../....a./.xx.a./....../....../......"
	left, right, top, bottom := scene.Point{X: 1.05, Y: 2.5}, scene.Point{X: 2.95, Y: 2.5}, scene.Point{X: 4.5, Y: 1.05}, scene.Point{X: 4.5, Y: 2.95}
	for name, c := range map[string]struct {
		tool     int
		selected bool // the piece is clicked first, which gives it handles
		from, to scene.Point
		want     string
	}{
		"leftwards":             {car, false, at(5, 3), at(4, 0), "....../....a./.xx.a./....../....../bbbb.."},
		"past a corner":         {car, false, at(5, 3), at(9, 9), "....../....a./.xx.a./....../....../...bbb"},
		"up past the edge":      {car, false, at(3, 0), at(-4, -1), "b...../b...a./bxx.a./b...../....../......"},
		"a click with no room":  {truck, false, at(1, 5), at(1, 5), "....../....ab/.xx.ab/.....b/....../......"},
		"a wall":                {wall, false, at(0, 0), at(5, 2), "....../....a./.xx.a./....../....../..#..."},
		"a second x":            {carX, false, at(5, 0), at(5, 0), "....../....a./....a./....../....../xx...."},
		"outside":               {car, false, at(-1, 0), at(0, 1), start},
		"a move":                {car, false, at(2, 2), at(4, 1), "....../....a./....a./....../xx..../......"},
		"an end with no handle": {car, false, left, at(2, 0), "....../....a./xx..a./....../....../......"},
		"the left handle":       {car, true, left, at(2, 0), "....../....a./xxx.a./....../....../......"},
		"the right handle":      {car, true, right, at(4, 3), "....../....a./.xxxa./....../....../......"},
		"the top handle":        {car, true, top, at(0, 4), "....a./....a./.xx.a./....../....../......"},
		"the bottom handle":     {car, true, bottom, at(4, 4), "....../....a./.xx.a./....a./....a./......"},
		"the right one too far": {car, true, right, at(2, 0), start},
		"the top one too far":   {car, true, top, at(5, 4), start},
		"the exit":              {car, false, at(2, 6), at(9, 3), "exit=down:4 " + start},
		"the exit to a corner":  {car, false, at(2, 6), at(7, -9), "exit=left:6 " + start},
		"the exit to another":   {car, false, at(2, 6), at(-9, 7), "exit=up:6 " + start},
	} {
		t.Run(name, func(t *testing.T) {
			f := open(t, start)
			if f.Sketch.SetTool(c.tool); c.selected {
				f.must(click(f.Sketch, c.from))
			}
			f.must(drag(f.Sketch, c.from, c.to))
			f.wantBoard(c.want)
		})
	}
}

func TestAGhostShowsWhatWouldHappen(t *testing.T) {
	f := open(t, rush)
	s := f.Sketch
	if ghost, ok := s.Hover(at(0, 4)); !ok || !ghost.Fits || ghost.Piece.At != (model.Square{Col: 3}) {
		t.Errorf("over an empty square: %+v", ghost)
	}
	_, overPiece := s.Hover(at(0, 0))
	if _, idle := s.Ghost(); overPiece || idle || s.Release() != nil {
		t.Error("there is a ghost of nothing")
	}
	f.must(s.Press(at(4, 5)))
	s.Drag(scene.Point{X: 4.25, Y: 4.75})
	if ghost, _ := s.Ghost(); ghost.Corner != (scene.Point{X: 2.75, Y: 4.25}) || ghost.Piece.At != (model.Square{Row: 4, Col: 3}) {
		t.Errorf("a moved piece: %+v", ghost)
	}
	s.SetTool(eraser) // which abandons the drag
	f.must(s.Release())
	f.must(s.Press(at(0, 0)))
	_, hovers := s.Hover(at(0, 4))
	if ghost, _ := s.Ghost(); ghost.Piece.Length > 0 || ghost.Base.At(model.Square{}) != model.Vacant || hovers || f.File.Unsaved() {
		t.Errorf("the eraser: %+v", ghost)
	}
}

func TestAPieceIsReshapedWhereThereIsRoom(t *testing.T) {
	const start = "size=4x4 #aa./xxb./..b./ccc#"
	resize := func(by int) func(*sketch.Sketch) error { return func(s *sketch.Sketch) error { return s.Resize(by) } }
	relabel := func(c rune) func(*sketch.Sketch) error { return func(s *sketch.Sketch) error { return s.Relabel(c) } }
	moveTo := func(s *sketch.Sketch) error {
		offer, _ := s.Selected()
		offer.At = model.Square{Row: 2}
		return errors.Join(s.PressOffer(at(2, 0), offer), s.Release())
	}
	for _, c := range []struct {
		on   scene.Point
		do   func(*sketch.Sketch) error
		want string // a board, or a refusal
	}{
		{at(0, 1), resize(1), "size=4x4 #aaa/xxb./..b./ccc#"},
		{at(3, 0), resize(-1), "size=4x4 #aa./xxb./..b./cc.#"},
		{at(3, 0), resize(1), "no room to resize vehicle c"},
		{at(3, 0), resize(2), "2 to 4 squares long"},
		{at(0, 0), resize(1), "only one size"},
		{at(0, 0), (*sketch.Sketch).Rotate, "cannot be turned"},
		{at(0, 1), (*sketch.Sketch).Rotate, "no room to turn vehicle a"},
		{at(1, 2), (*sketch.Sketch).Rotate, "size=4x4 #aa./xxbb/..../ccc#"},
		{at(0, 1), moveTo, "size=4x4 #.../xxb./aab./ccc#"},
		{at(0, 1), relabel('B'), "size=4x4 #bb./xxa./..a./ccc#"},
		{at(0, 1), relabel('?'), `"?" is not one of`},
		{at(0, 0), relabel('q'), "a wall has no letter"},
		{at(-1, -1), relabel('q'), "select a piece first"},
		{at(-1, -1), resize(1), "select a piece first"},
		{at(-1, -1), (*sketch.Sketch).TogglePin, "select a piece first"},
		{at(0, 0), func(s *sketch.Sketch) error { return s.Remove(model.Square{Col: 3}) }, "no piece there"},
	} {
		f := open(t, start)
		f.must(click(f.Sketch, c.on))
		if err := c.do(f.Sketch); strings.HasPrefix(c.want, "size") {
			f.must(err)
			f.wantBoard(c.want)
		} else {
			f.refuses(err, c.want)
			f.wantBoard(start)
		}
	}
}

func TestTheToolSuitsTheBoard(t *testing.T) {
	f := open(t, "game=rush size=4x4 exit=up:1 ..../..../..../....", lunar)
	s := f.Sketch
	f.must(click(s, at(0, 0))) // x faces the exit, and then the tool is a car
	f.must(click(s, at(0, 2)))
	s.Deselect()
	f.must(s.Rotate())
	f.must(click(s, at(2, 1)))
	f.wantBoard("size=4x4 exit=up:1 x.aa/x.../.b../.b..")
	s.SetTool(wall)
	s.SetTool(eraser + 1)
	s.SetTool(-1)
	f.refuses(s.Rotate(), "select a piece first")
	if p, _, _ := s.NewPiece(); p != (model.Piece{Letter: '#', Length: 1}) || strings.Contains(s.Tool().Help(), "turns") {
		t.Errorf("the tool makes %+v: %s", p, s.Tool().Help())
	}
	f.must(click(s, at(0, 2)))
	f.pick(1)
	if _, selected := s.Selected(); s.Tool().Name != "Bot" || selected {
		t.Errorf("another game has the tool %q, and selected is %v", s.Tool().Name, selected)
	}
	if f.must(s.Clear()); s.Tool().Name != "Pod" {
		t.Errorf("an empty board has the tool %q", s.Tool().Name)
	}
}

func TestTheCursorStaysOnTheBoardAndFollowsEdits(t *testing.T) {
	f := open(t, rush, "size=4x4 ..../xx../..../....")
	s := f.Sketch
	want := func(row, col int, keyboard bool, letter rune) {
		t.Helper()
		p, _ := s.Selected()
		if cursor, used := s.Cursor(); cursor != (model.Square{Row: row, Col: col}) || used != keyboard || p.Letter != letter {
			t.Errorf("the cursor is at %s, in use %v, on %q", cursor, used, p.Letter)
		}
	}
	f.must(s.MoveCursor(model.Up))
	want(0, 0, true, 'a')
	f.must(drag(s, at(0, 1), at(0, 4)))
	want(0, 3, false, 'a')
	f.must(click(s, at(4, 5)))
	want(4, 5, false, 'c')
	f.must(click(s, at(2, 6))) // the gate
	want(4, 5, false, 0)
	f.pick(1)
	want(3, 3, false, 0)
}

func TestThePieceIsDeselectedWhenTheDesignIsNotShown(t *testing.T) {
	for name, leave := range map[string]func(fixture){
		"play":     func(f fixture) { f.must(f.Play.Start()) },
		"playback": func(f fixture) { f.must(f.Playback.Seek(1)) },
		"another":  func(f fixture) { f.pick(1) },
	} {
		f := open(t, lunar, lunar)
		f.awaitVerdict()
		f.must(click(f.Sketch, at(1, 0)))
		leave(f)
		if _, selected := f.Sketch.Selected(); selected {
			t.Errorf("the selection outlasts %s", name)
		}
	}
}

func TestAPinStaysOnItsPieceThroughARelabellingAndAResize(t *testing.T) {
	f := open(t, "game=lunar #..../A.C../..D../..X../B....")
	s := f.Sketch
	for _, on := range []scene.Point{at(0, 0), at(1, 0), at(2, 2), at(0, 0), at(0, 0)} { // the gap is pinned, unpinned and pinned again
		f.must(click(s, on))
		f.must(s.TogglePin())
	}
	f.must(click(s, at(4, 0)))
	f.must(s.Relabel('A'))
	f.must(s.Refit(model.Variant{Game: model.Lunar, Rows: 7, Cols: 7}, model.Square{Row: 1, Col: 1}))
	if got := f.Pack.Pinned(); got != boardtest.Board(t, "game=lunar ......./.#...../.B...../...D.../......./......./.......") {
		t.Errorf("pinned: %s", got)
	}
	f.refuses(s.Refit(model.Variant{Game: model.Lunar, Rows: 6, Cols: 6}, model.Square{}), "a Lunar Lockout board is")
}

func TestASmallerLotShiftsToKeepX(t *testing.T) {
	b := boardtest.Board(t, "aa..../....../....../..bb../....../....xx")
	smaller := model.Variant{Game: model.Rush, Rows: 4, Cols: 5, Exit: model.Exit{Side: model.Right, Lane: 3}}
	got, lost, err := sketch.Refitted(b, smaller, sketch.DefaultShift(b, smaller))
	if err != nil || got != boardtest.Board(t, "size=4x5 ...../.bb../...../...xx") || sketch.DescribePieces(b, lost) != "a" {
		t.Errorf("got %s, less %v: %v", got, lost, err)
	}
}

func TestOnePresetHasCutCorners(t *testing.T) {
	presets := sketch.Presets(model.Lunar)
	if got := presets[len(presets)-1].Board; got != boardtest.Board(t, "game=lunar ##...##/##...##/......./......./......./##...##/##...##") || presets[0].Board != model.Lunar.Empty() {
		t.Errorf("got %v", presets)
	}
}

func TestAClickAnywhereOnAHandleChangesNothing(t *testing.T) {
	const start = "....../....a./.xx.a./....../....../......"
	for piece, handles := range map[scene.Point][]scene.Point{
		at(2, 1): {{X: 0.9, Y: 2.5}, {X: 1.2, Y: 2.5}, {X: 2.8, Y: 2.5}, {X: 3.1, Y: 2.5}},
		at(1, 4): {{X: 4.5, Y: 0.9}, {X: 4.5, Y: 1.2}, {X: 4.5, Y: 2.8}, {X: 4.5, Y: 3.1}},
	} {
		for _, handle := range handles {
			f := open(t, start)
			f.must(click(f.Sketch, piece))
			f.must(drag(f.Sketch, handle, scene.Point{X: handle.X + 0.03, Y: handle.Y - 0.03})) // the pointer slips
			f.wantBoard(start)
		}
	}
}

func TestEachToolSaysHowItIsUsed(t *testing.T) {
	for tool, want := range map[int]string{car: "or drag to draw any length", wall: "Wall: click an empty square to place it. Drag", eraser: "Erase: click or drag"} {
		if got := sketch.Tools(model.Rush)[tool].Help(); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAVehicleThatFitsNowhereIsNotPlaced(t *testing.T) {
	const start = "size=4x4 .aa./xx../..../...."
	f := open(t, start)
	if ghost, ok := f.Sketch.Hover(at(0, 0)); !ok || ghost.Fits || ghost.Piece.At != (model.Square{}) || ghost.Piece.Vertical {
		t.Errorf("the ghost is %+v", ghost)
	}
	if click(f.Sketch, at(0, 0)) == nil {
		t.Error("the click was not refused")
	}
	f.wantBoard(start)
}

func TestSwitchingToTheKeyboardShowsTheCursorAndSelectsNothing(t *testing.T) {
	f := open(t, rush)
	f.must(click(f.Sketch, at(0, 0)))
	f.Sketch.UseKeyboard()
	_, selected := f.Sketch.Selected()
	if _, shown := f.Sketch.Cursor(); !shown || selected {
		t.Errorf("the cursor is shown: %v; a piece is selected: %v", shown, selected)
	}
}
