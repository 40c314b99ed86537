package assist

import (
	"context"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/model"
	"gridlock/solver"
)

func kept(t rapid.TB, b model.Board, metric model.Metric) analysis.Analysis {
	return analysis.Of(context.Background(), b, metric, solver.Limit{}).Keeping(analysis.InHand)
}

func TestOriginsAreThePlacesFromWhichOneSlideLeadsHere(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		before := boardtest.AnyBoards().Filter(func(b model.Board) bool { return b.Moves("") != nil }).Draw(t, "board")
		m := rapid.SampledFrom(before.Moves(model.Slides)).Draw(t, "move")
		here := boardtest.Play(before, m)
		piece, _ := before.Piece(m.Piece)
		want := slices.DeleteFunc(placements(before.Without(piece), piece), func(e edited) bool {
			return !slices.ContainsFunc(e.board.Moves(model.Slides), func(m model.Move) bool { return boardtest.Play(e.board, m) == here })
		})
		if got := origins(before.Without(piece), piece, here); !slices.Equal(got, want) || len(got) == 0 {
			t.Fatalf("%c comes to %s from %v, not %v", m.Piece, here, want, got)
		}
	})
}

func TestTheHardestLotIsTheFarthestWithItsPinAtHome(t *testing.T) {
	b := boardtest.Board(t, boardtest.RushExample)
	a, distances := kept(t, b, model.Slides), boardtest.Distances(b, model.Slides)
	farthest := slices.Max(slices.Collect(maps.Values(distances)))
	for _, pin := range b.Pieces() {
		want := 0
		for position, distance := range distances {
			if at, _ := position.Piece(pin.Letter); at == pin {
				want = max(want, distance)
			}
		}
		p, harder := Design{Board: b, Metric: model.Slides, Pinned: []model.Piece{pin}}.MakeHardest(t.Context(), a, farthest)
		if at, _ := p.Board.Piece(pin.Letter); p.Moves != want || distances[p.Board] != want || at != pin || harder != (want > a.Moves) || harder != (p.Edits != nil) {
			t.Errorf("with %c pinned, got %+v, want %d", pin.Letter, p, want)
		}
	}
}

func TestTheHardestLunarPositionMayLieBeforeTheDesign(t *testing.T) {
	start := boardtest.Board(t, "...../A.C../B..../...D./.X...")
	moves, _ := boardtest.Solve(start, "")
	late := boardtest.Play(start, moves[:6]...)
	a := kept(t, late, "")
	p, harder := Design{Board: late}.MakeHardest(t.Context(), a, a.Survey(t.Context(), analysis.InHand).HardestMoves)
	if !harder || p.Moves < len(moves) || boardtest.Count(p.Board, "") != p.Moves {
		t.Errorf("from %s, got %+v", late, p)
	}
	x, _ := late.Piece('X')
	if p, _ := (Design{Board: late, Pinned: []model.Piece{x}}).MakeHardest(t.Context(), a, 2); p.Board.At(x.At) != 'X' {
		t.Errorf("the pinned pod has moved in %s", p.Board)
	}
}

func TestEditsThatNeedTheTrickComeFirst(t *testing.T) {
	// The car a may go up or down, in as many slides.
	d := Design{Board: boardtest.Board(t, "....../..a.../xxa.../....../....../......"), Metric: model.Slides, Trick: model.Trick{Piece: 'a', Direction: model.Down}}
	var best []Proposal
	if _, err := d.Suggest(t.Context(), 2, 2, 4, func(found []Proposal) { best = found }); err != nil || best == nil {
		t.Fatalf("got %v, %v", best, err)
	}
	needs := func(b model.Board) bool {
		return boardtest.Fewest(b, d.Metric, func(_ model.Board, m model.Move) bool { return !d.Trick.Is(m) }) != boardtest.Count(b, d.Metric)
	}
	for _, p := range best {
		if p.Skips || !needs(p.Board) {
			t.Errorf("%s does not need the trick", p.Board)
		}
	}
	car := model.Piece{Letter: 'b', Length: 2}
	_ = d.WhatIf(t.Context(), d.Board, car, false, func(at model.Square, c Count) {
		car.At = at
		if with, _ := d.Board.Place(car); c.Moves > 0 && c.Skips == needs(with) {
			t.Errorf("%s: got %+v", with, c)
		}
	})
}

func TestAnEditIsNamedByWhatItDoes(t *testing.T) {
	b := boardtest.Board(t, "#...../..a.../xxa.../....../....../......")
	a, _ := b.Piece('a')
	wall, _ := b.PieceAt(model.Square{})
	c4 := model.Square{Row: 3, Col: 2}
	for e, want := range map[Edit][2]string{
		{To: model.Piece{Letter: 'b', At: c4, Length: 3, Vertical: true}}: {"add a truck at C4", "upright"},
		{a, model.Piece{Letter: 'a', At: c4, Length: 2}}:                  {"move vehicle a to C4", "across"},
		{From: wall}: {"remove the wall at A1", ""},
	} {
		if what, lie := e.Describe(b); [2]string{what, lie} != want {
			t.Errorf("got %q, %q", what, lie)
		}
	}
}

func TestBackwardsCountsOnlyTheOrigins(t *testing.T) {
	b := boardtest.Board(t, "...../..A../..X../...../.....")
	pod, _ := b.Piece('X')
	got := map[model.Square]Count{}
	err := Design{Board: b}.WhatIf(t.Context(), b.Without(pod), pod, true, func(at model.Square, c Count) { got[at] = c })
	if want := (map[model.Square]Count{{Row: 3, Col: 2}: {Moves: 1}, {Row: 4, Col: 2}: {Moves: 1}}); err != nil || !maps.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
}
