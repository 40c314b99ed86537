package solver

import (
	"context"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

// plainlyHas follows the definitions over model's rules.
func plainlyHas(s Solution, idea Idea) bool {
	needs := func(thing func(b model.Board, p model.Piece, m model.Move) bool) bool {
		return s.Count() != boardtest.Fewest(s.Board, s.Metric, func(b model.Board, m model.Move) bool {
			p, _ := b.Piece(m.Piece)
			return !thing(b, p, m)
		})
	}
	if idea == Everyone {
		for _, one := range s.Board.Pieces() {
			if s.Board.Role(one) != model.Wall && !needs(func(_ model.Board, p model.Piece, _ model.Move) bool { return p.Letter == one.Letter }) {
				return false
			}
		}
		return true
	}
	return needs(func(b model.Board, p model.Piece, m model.Move) bool {
		if b.Role(p) != model.Player {
			return false
		}
		for n := 1; n < m.Distance && idea == Crossing; n++ {
			if p.At.Step(m.Direction, n) == b.Goal()[0] {
				return true
			}
		}
		return idea == Detour && apart(p.At.Step(m.Direction, m.Distance), b.Goal()[0]) > apart(p.At, b.Goal()[0]) && (b.Game() == model.Lunar || m.Direction != b.Variant().Exit.Side)
	})
}

func TestIdeasAgreeWithTheirDefinitions(t *testing.T) {
	seen := map[string]bool{}
	check := func(t rapid.TB, b model.Board) {
		for _, metric := range b.Variant().Metrics() {
			s, _ := Solve(context.Background(), b, metric)
			for _, idea := range Ideas(b.Game()) {
				has, err := Limit{}.Has(context.Background(), s, idea)
				if want := s.Count() > 0 && plainlyHas(s, idea); has != want || err != nil {
					t.Fatalf("%s in %s, %s: got %v, %v", b, metric, idea, has, err)
				}
				seen[fmt.Sprint(b.Game(), idea, has)] = true
			}
		}
	}
	for _, row := range boardtest.Published {
		if b := boardtest.Board(t, row.Board); boardtest.Reachable(b, 1500) <= 1500 {
			check(t, b)
		}
	}
	check(t, boardtest.Board(t, ".A.../....B/CX..D/...../.E..."))
	check(t, boardtest.Board(t, "..aab./.cccb./..xxb./...dee/...d../...dff"))
	boardtest.Check(t, func(t *rapid.T) {
		if b := boardtest.AnyBoards().Draw(t, "board"); b.Finished() == nil && boardtest.Reachable(b, 300) <= 300 {
			check(t, b)
		}
	})
	if len(seen) != 2*(len(Ideas(model.Lunar))+len(Ideas(model.Rush))) {
		t.Errorf("the boards show only %v", seen)
	}
}

func TestOthersAreShortestAndDistinct(t *testing.T) {
	const most = 20
	check := func(t rapid.TB, b model.Board) {
		for _, metric := range b.Variant().Metrics() {
			a, _ := Analyze(context.Background(), b, metric)
			others, err := Limit{}.Others(context.Background(), a.Solution, most)
			seen := map[string]bool{fmt.Sprint(a.Moves): true}
			for _, s := range others {
				seen[fmt.Sprint(s.Moves)] = true
				if !boardtest.Play(b, s.Moves...).Solved() || s.Count() != a.Count() {
					t.Fatalf("%s in %s: %v", b, metric, s.Moves)
				}
			}
			all, _ := a.ShortestSolutions.Float64()
			if err != nil || len(seen) != int(min(max(all, 1), most+1)) || len(seen) != len(others)+1 {
				t.Fatalf("%s in %s: %d of %v, %v", b, metric, len(seen), all, err)
			}
		}
	}
	for _, row := range boardtest.Published {
		check(t, boardtest.Board(t, row.Board))
	}
	boardtest.Check(t, func(t *rapid.T) {
		if b := boardtest.AnyBoards().Draw(t, "board"); b.Finished() == nil && boardtest.Reachable(b, 300) <= 300 {
			check(t, b)
		}
	})
}
