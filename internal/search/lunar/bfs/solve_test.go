package bfs

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/search"
	"gridlock/internal/search/graph"
	"gridlock/model"
)

var boards = []string{
	boardtest.LunarExample,
	boardtest.Published[2].Board,
	"...../A.XB./...../...../..C..", // the pod crosses the port
	"A..../...../..X../...../.....",
	"X..../...../...../...../....A",
	"game=lunar ..Y../...../X..A./..B../.....", // a pod leaves
	"game=lunar ..Y../...../X..../..B../.....", // a pod that has left blocks nothing
	"game=lunar ..X../..#../...../..A../.....",
	"game=lunar ..X../...../...../..#../.....",
	"game=lunar ..X../...../...../..A../..#..",
	"game=lunar ..Y../..X../...../A..B./.....",
	"game=lunar size=7x7 ......./X...A../......./......./...B.../......./.Y..C..",
	"game=lunar size=9x9 ........./........./........./....I..../........./........./........./........./...A....W",
}

func unlimited() search.Budget {
	return search.Budget{Positions: math.MaxInt, Moves: math.MaxInt, Proven: func(int) {}}
}

func TestSolutionsAreThoseOfThePlainSearch(t *testing.T) {
	noneUp := func(from model.Square, m model.Move) bool {
		return m.Direction == model.Up && from.Row-m.Distance == 2 && m.Piece != 'X'
	}
	for _, text := range boards {
		b := boardtest.Board(t, text)
		for _, metric := range b.Variant().Metrics() {
			for _, ban := range []search.Ban{{}, {Forbids: noneUp}, {Forbids: noneUp, Lettered: true}} {
				budget := unlimited()
				budget.Ban = ban
				moves, solvable, err := Solve(t.Context(), b, metric, budget)
				want := boardtest.Fewest(b, metric, func(b model.Board, m model.Move) bool {
					p, _ := b.Piece(m.Piece)
					return ban.None() || !noneUp(p.At, m)
				})
				if err != nil || solvable != (want >= 0) || solvable && (metric.Count(moves) != want || !boardtest.Play(b, moves...).Solved()) {
					t.Errorf("%s in %s: got %v, %v; want %d", b, metric, moves, err, want)
				}
				if first, _ := boardtest.Solve(b, metric); ban.None() && metric == model.Slides && !slices.Equal(moves, first) {
					t.Errorf("%s: got %v, and %v comes first", b, moves, first)
				}
			}
		}
	}
}

func TestExploreMeasuresEveryReachablePosition(t *testing.T) {
	var s Explorer
	for _, text := range boards {
		b := boardtest.Board(t, text)
		for _, metric := range b.Variant().Metrics() {
			for _, s.Lettered = range []bool{true, false} {
				if !s.Load(b) || s.Explore(t.Context(), metric, math.MaxInt) != nil {
					t.Fatalf("%s could not be explored", b)
				}
				if all := boardtest.Reachable(b, math.MaxInt); s.Len() > all || s.Lettered && s.Len() < all {
					t.Errorf("%s has %d positions, not %d", b, all, s.Len())
				}
				for i := 0; i < s.Len(); i += 1 + s.Len()/8 {
					if at := graph.Arranged(b, s.Pieces(i)); s.Distance(i) != boardtest.Fewest(at, metric, nil) || i == 0 && at != b {
						t.Errorf("%s, from %s, does not take %d %s", at, b, s.Distance(i), metric)
					}
				}
			}
		}
	}
}

func TestASearchStopsAtItsBudgetOrACancel(t *testing.T) {
	b := boardtest.Board(t, boardtest.Published[8].Board) // 14 moves
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []struct {
		ctx              context.Context
		positions, moves int
		want             error
	}{
		{t.Context(), math.MaxInt, 14, nil}, {t.Context(), math.MaxInt, 13, search.ErrLimit}, {t.Context(), 100, 14, search.ErrLimit}, {cancelled, math.MaxInt, 14, context.Canceled},
	} {
		var bounds []int
		_, solvable, err := Solve(c.ctx, b, model.Slides, search.Budget{Positions: c.positions, Moves: c.moves, Proven: func(n int) { bounds = append(bounds, n) }})
		if !errors.Is(err, c.want) || solvable != (err == nil) || bounds[len(bounds)-1] != len(bounds) || len(bounds) > 14 {
			t.Errorf("%d positions and %d moves: got %v, after the bounds %v", c.positions, c.moves, err, bounds)
		}
		var s Explorer
		if s.Load(b); c.moves == 14 && !errors.Is(s.Explore(c.ctx, model.Slides, c.positions), c.want) {
			t.Errorf("exploring %d positions does not end with %v", c.positions, c.want)
		}
	}
}
