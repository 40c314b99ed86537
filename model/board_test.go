package model_test

import (
	"encoding/json"
	"errors"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

var board = boardtest.Board

func TestMovesFollowTheRules(t *testing.T) {
	lunar := board(t, `
		.....
		A.XB.
		.....
		.....
		..C..`)
	rush := board(t, `
		aa...o
		p..q.o
		pxxq.o
		p..q..
		b..#cc
		b.rrr.`)
	for _, c := range []struct {
		board model.Board
		move  model.Move
		want  string // the board after, or the error
	}{
		{lunar, model.Move{Piece: 'X', Direction: model.Down}, "...../A..B./...../..X../..C.."},
		{lunar, model.Move{Piece: 'A', Direction: model.Right}, "...../.AXB./...../...../..C.."},
		{lunar, model.Move{Piece: 'X', Direction: model.Down, Distance: 1}, "X cannot stop after going 1 down"},
		{lunar, model.Move{Piece: 'X', Direction: model.Right}, "X is already against B"},
		{lunar, model.Move{Piece: 'X', Direction: model.Up}, "nothing would stop X from flying off the grid"},
		{lunar, model.Move{Piece: 'E', Direction: model.Up}, "there is no piece E on the board"},
		{lunar, model.Move{Piece: 'X', Direction: 7}, "Direction(7) is not a direction"},
		{rush, model.Move{Piece: 'a', Direction: model.Right}, ".aa..o/p..q.o/pxxq.o/p..q../b..#cc/b.rrr."},
		{rush, model.Move{Piece: 'a', Direction: model.Right, Distance: 3}, "...aao/p..q.o/pxxq.o/p..q../b..#cc/b.rrr."},
		{rush, model.Move{Piece: 'a', Direction: model.Right, Distance: 4}, "a has room to go only 3 right, not 4"},
		{rush, model.Move{Piece: 'a', Direction: model.Left}, "a is at the edge of the board"},
		{rush, model.Move{Piece: 'a', Direction: model.Down}, "a moves only left and right"},
		{rush, model.Move{Piece: 'x', Direction: model.Right}, "x is blocked by q"},
		{rush, model.Move{Piece: 'q', Direction: model.Down}, "q is blocked by a wall"},
		{rush, model.Move{Piece: '#', Direction: model.Left}, "there is no piece # on the board"},
	} {
		after, err := c.board.Apply(c.move)
		got := after.String()
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%c %v: got %q, want %q", c.move.Piece, c.move.Direction, got, c.want)
		}
	}
}

func TestWithRefusesWhatIsNoBoard(t *testing.T) {
	b := board(t, boardtest.RushExample)
	for want, p := range map[string]model.Piece{
		"already on the board":               {Letter: 'a', At: model.Square{Row: 0, Col: 2}, Length: 2},
		"o is in the way at row 1, column 6": {Letter: 'z', At: model.Square{Row: 0, Col: 4}, Length: 2},
		"stick out":                          {Letter: 'z', At: model.Square{Row: -1, Col: 2}, Length: 2, Vertical: true},
		"one square long":                    {Letter: 'z', At: model.Square{Row: 0, Col: 2}, Length: 1},
		"cannot be 0 squares":                {Letter: 'z'},
		`unexpected "é"`:                     {Letter: 'é', At: model.Square{Row: 0, Col: 2}, Length: 2},
	} {
		_, err := b.With(p)
		if _, typed := errors.AsType[*model.BoardError](err); !typed || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a BoardError with %q", err, want)
		}
	}
}

func TestPiecesRebuildTheirBoard(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		b := boardtest.Boards().Draw(t, "board")
		rebuilt, emptied := b.Game().Empty(), b
		for _, p := range b.Pieces() {
			rebuilt, _ = rebuilt.With(p)
			emptied = emptied.Without(p)
		}
		if rebuilt != b || emptied != b.Game().Empty() {
			t.Fatalf("%s rebuilds as %s and empties to %s", b, rebuilt, emptied)
		}
	})
}

func TestSamenessIsUpToLettersAndSymmetry(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"X.A../...../...../.B.../.....", "....X/.E.../....C/...../.....", true},
		{"X.A../...../...../.B.../.....", "A.X../...../...../.B.../.....", false},
		{"aa..../....b./xx..b./....../....../......", "qq..../....a./xx..a./....../....../......", true},
		{"aa..../....b./xx..b./....../....../......", "xx..../....b./aa..b./....../....../......", false},
		{"aabb../....../xx..../....../....../......", "aaaa../....../xx..../....../....../......", false},
	} {
		if got := board(t, c.a).Canonical() == board(t, c.b).Canonical(); got != c.same {
			t.Errorf("%s and %s: same is %v", c.a, c.b, got)
		}
	}
}

func TestTransform(t *testing.T) {
	b := board(t, "XA.../...../...../...../.....")
	for sym, want := range map[model.Symmetry]string{
		model.FlipLeftRight: "...AX/...../...../...../.....",
		model.FlipUpDown:    "...../...../...../...../XA...",
		model.TurnRight:     "....X/....A/...../...../.....",
		model.TurnLeft:      "...../...../...../A..../X....",
	} {
		if got, _ := b.Transform(sym); got.String() != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if _, ok := board(t, boardtest.RushExample).Transform(sym); ok {
			t.Error("a Rush Hour board was turned away from its exit")
		}
	}
}

func TestTiers(t *testing.T) {
	for game, want := range map[model.Game][4][2]int{
		model.Lunar: {{1, 4}, {5, 7}, {8, 10}, {11, math.MaxInt}},
		model.Rush:  {{1, 24}, {25, 44}, {45, 61}, {62, math.MaxInt}},
	} {
		for i, tier := range model.Tiers() {
			if least, most := game.TierRange(tier); [2]int{least, most} != want[i] || game.Tier(least) != tier || game.Tier(most) != tier {
				t.Errorf("%s %s is %d to %d, want %v", game, tier, least, most, want[i])
			}
		}
	}
}

func TestAnAnswerInStepsSpellsOutLongMoves(t *testing.T) {
	b := board(t, "....../....../.xx.../....../....../......")
	if got, err := b.Answer([]model.Move{{Piece: 'x', Direction: model.Right, Distance: 3}}, model.Steps); got != "3\nx r\nx r\nx r\n" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestTheZeroBoardIsHarmless(t *testing.T) {
	var b model.Board
	if b.Solved() || b.Canonical() != b || b.Finished() == nil || len(b.Moves("")) > 0 {
		t.Error("the zero board can be played")
	}
}

func TestBoardsSurviveJSON(t *testing.T) {
	want, got := [2]model.Board{board(t, rush)}, [2]model.Board{1: board(t, lunar)}
	text, _ := json.Marshal(want)
	if err := json.Unmarshal(text, &got); err != nil || got != want {
		t.Errorf("%s reads as %v, %v", text, got, err)
	}
}

func TestWallsThatTouchAreSeparatePieces(t *testing.T) {
	for _, p := range board(t, "##..../#...../xx..../....../....../......").Pieces() {
		if p.Letter == model.WallLetter && (p.Length != 1 || p.Vertical) {
			t.Errorf("got %+v", p)
		}
	}
}
