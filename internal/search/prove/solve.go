// Package prove chooses the search that suits a board, and proves facts about the board.
// Package solver is its public API.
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

// isSmall reports whether b is a standard board, counted in steps or slides. No limit applies to such a search.
func isSmall(b model.Board, metric model.Metric) bool { return b.Standard() && metric != model.Runs }

type Result struct {
	Decided  bool
	Solvable bool         // a solution was found, which is a shortest one if Decided
	Moves    []model.Move // that solution
	AtLeast  int          // a lower bound on the move count, if not Decided
}

// Solve searches a finished board in one of its game's metrics. The budget's callbacks may be nil,
// and a Moves of 0 means no limit. It fails only if ctx is cancelled.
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

// checked replays a solution by the model's rules, and panics rather than let a wrong solution be shown.
func checked(b model.Board, solution []model.Move) []model.Move {
	if !moves.Solve(b, solution) {
		panic(fmt.Sprintf("prove: %v does not solve %v", solution, b))
	}
	return solution
}

// Explore builds the graph of a finished board. It fails with [search.ErrLimit] if that would take
// more memory than a search of the given number of positions.
func Explore(ctx context.Context, b model.Board, metric model.Metric, positions int) (graph.Graph, error) {
	if isSmall(b, metric) {
		if positions = math.MaxInt32; b.Game() == model.Rush {
			return bitboard.Explore(ctx, b, metric)
		}
	}
	e := engines[b.Game()].explorer()
	e.Load(b)
	// Growing the edge lists copies them, so allow only half the limit.
	if err := e.Explore(ctx, metric, positions/2); err != nil {
		return nil, err
	}
	return e, nil
}
