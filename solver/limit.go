package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"gridlock/internal/search/wide"
	"gridlock/model"
)

// DefaultPositions keeps a search under 1 GB.
const DefaultPositions = 8_000_000

// A Limit bounds the searches of a large board, which can have billions of
// positions. The judge's boards have few, and in steps or slides are always decided.
type Limit struct {
	Positions int // that one search may meet; 0 for DefaultPositions
	Moves     int // it gives up once a solution is known to be longer; 0 for any length
	// OnBound, if set, hears each time that the fewest moves there could be rises.
	OnBound func(atLeast int)
}

var noLimit = Limit{Positions: math.MaxInt32}

// An UndecidedError is the verdict of a search that reached its limit. The board
// may have a solution, or none.
type UndecidedError struct {
	AtLeast int // no solution is shorter
}

func (e *UndecidedError) Error() string {
	return fmt.Sprintf("the search reached its limit; a solution would take at least %d moves", e.AtLeast)
}

// Solve is like [Solve], but fails with an [*UndecidedError] at the limit. Short
// of that, the limit makes no difference to the solution.
func (l Limit) Solve(ctx context.Context, b model.Board, metric model.Metric) (Solution, error) {
	return l.solve(ctx, b, metric, nil)
}

func (l Limit) solve(ctx context.Context, b model.Board, metric model.Metric, ban wide.Ban) (Solution, error) {
	if err := cmp.Or(b.Finished(), ctx.Err()); err != nil {
		return Solution{}, err
	}
	metric, err := model.ParseMetric(string(metric))
	if err != nil {
		return Solution{}, err
	}
	metric = b.Game().Metric(metric)
	atLeast := 1
	budget := wide.Budget{Ban: ban, Positions: l.positions(), Moves: cmp.Or(l.Moves, math.MaxInt), Proven: func(n int) {
		atLeast = n
		if l.OnBound != nil {
			l.OnBound(n)
		}
	}}
	e := engineFor(b, metric)
	if ban != nil {
		e = engines[b.Game()].wide
	}
	moves, solvable, err := e.solve(ctx, b, metric, budget)
	if errors.Is(err, wide.ErrLimit) {
		return Solution{}, &UndecidedError{atLeast}
	} else if err != nil {
		return Solution{}, err
	}
	return Solution{Board: b, Metric: metric, Solvable: solvable, Moves: moves}, nil
}

func (l Limit) positions() int { return min(cmp.Or(l.Positions, DefaultPositions), noLimit.Positions) }
