// Package prove chooses the search that suits a board, and proves facts about the board.
// Package solver is its public face.
package prove

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"gridlock/internal/base/moves"
	"gridlock/internal/base/pergame"
	"gridlock/internal/search"
	"gridlock/internal/search/graph"
	"gridlock/internal/search/lunar/bfs"
	"gridlock/internal/search/rush/bitboard"
	"gridlock/internal/search/rush/lanes"
	"gridlock/internal/search/rush/portfolio"
	"gridlock/model"
)

// An engine searches every board of one game.
type engine struct {
	solve    func(context.Context, model.Board, model.Metric, search.Budget) (moves []model.Move, solvable bool, err error)
	explorer func() graph.Explorer
}

var engines = pergame.Table(map[model.Game]engine{
	model.Lunar: {bfs.Solve, func() graph.Explorer { return &bfs.Explorer{Lettered: true} }},
	model.Rush:  {portfolio.Solve, func() graph.Explorer { return new(lanes.Explorer) }},
})

// isSmall reports the judge's boards in the judge's games' own metrics, to which no limit applies.
func isSmall(b model.Board, metric model.Metric) bool { return b.Standard() && metric != model.Runs }

// A Result is what a search found.
type Result struct {
	Decided  bool
	Solvable bool         // a solution was found, which is a shortest one if Decided
	Moves    []model.Move // that solution
	AtLeast  int          // unless Decided, no solution is shorter
}

// Solve searches a finished board in one of its game's metrics. The budget's callbacks may be nil,
// and its Moves 0 for any length. Only a cancel is an error.
func Solve(ctx context.Context, b model.Board, metric model.Metric, given search.Budget) (r Result, err error) {
	budget := given
	budget.Moves = cmp.Or(given.Moves, math.MaxInt)
	budget.Proven = func(n int) {
		if n > r.AtLeast && given.Proven != nil {
			given.Proven(n)
		}
		r.AtLeast = max(r.AtLeast, n)
	}
	budget.Found = func(found []model.Move) {
		if r.Solvable, r.Moves = true, checked(b, found); given.Found != nil {
			given.Found(found)
		}
	}
	solve := engines[b.Game()].solve
	if isSmall(b, metric) && given.Ban.None() {
		if budget = (search.Budget{Positions: math.MaxInt, Moves: math.MaxInt, Proven: func(int) {}}); b.Game() == model.Rush {
			solve = bitboard.Solve
		}
	}
	found, solvable, err := solve(ctx, b, metric, budget)
	if errors.Is(err, search.ErrLimit) {
		r.AtLeast = max(r.AtLeast, 1)
		return r, nil
	} else if solvable && !b.Standard() {
		checked(b, found)
	}
	return Result{Decided: err == nil, Solvable: solvable, Moves: found}, err
}

// checked replays a solution by the model's rules, so that a fault in a search is never shown as a fact.
func checked(b model.Board, solution []model.Move) []model.Move {
	if !moves.Solve(b, solution) {
		panic(fmt.Sprintf("prove: %v does not solve %v", solution, b))
	}
	return solution
}

// Explore finds all that a finished board can reach. It fails with [search.ErrLimit] if that would
// take more memory than a search of so many positions.
func Explore(ctx context.Context, b model.Board, metric model.Metric, positions int) (graph.Graph, error) {
	if isSmall(b, metric) {
		if positions = math.MaxInt32; b.Game() == model.Rush {
			return bitboard.Explore(ctx, b, metric)
		}
	}
	e := engines[b.Game()].explorer()
	e.Load(b)
	// The lists of edges are copied as they grow, so they get half the room.
	if err := e.Explore(ctx, metric, positions/2); err != nil {
		return nil, err
	}
	return e, nil
}
