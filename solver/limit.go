package solver

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"gridlock/internal/search"
	"gridlock/internal/search/prove"
	"gridlock/model"
)

// DefaultPositions keeps a search under 1 GB.
const DefaultPositions = 8_000_000

// A Limit bounds the searches of a large board, which can have billions of
// positions. The judge's boards have few, and in steps or slides are always decided.
type Limit struct {
	// Positions is how many positions one search may store; 0 for DefaultPositions.
	// The SAT search stores none, so its work is limited in proportion.
	Positions int
	Moves     int // the search stops once any solution is known to be longer; 0 for no limit
	// OnBound, if set, is called whenever the lower bound on the move count rises.
	OnBound func(atLeast int)
	// OnSolution, if set, is called with solutions that are not yet proven to be shortest,
	// each shorter than the last.
	OnSolution func(Solution)
}

var noLimit = Limit{Positions: math.MaxInt32}

// An UndecidedError reports that a search reached its limit. If Best is nil, it is
// unknown whether the board has a solution.
type UndecidedError struct {
	AtLeast int       // no solution is shorter
	Best    *Solution // the shortest solution found, or nil
}

func (e *UndecidedError) Error() string {
	if e.Best != nil {
		return fmt.Sprintf("the search reached its limit; the shortest solution takes %d to %d moves", e.AtLeast, e.Best.Count())
	}
	return fmt.Sprintf("the search reached its limit; a solution would take at least %d moves", e.AtLeast)
}

// Solve is like [Solve], but fails with an [*UndecidedError] at the limit. The limit never
// changes the count, but on a large lot it may change which shortest solution is found.
func (l Limit) Solve(ctx context.Context, b model.Board, metric model.Metric) (Solution, error) {
	if err := cmp.Or(b.Finished(), ctx.Err()); err != nil {
		return Solution{}, err
	}
	metric, err := model.ParseMetric(string(metric))
	if err != nil {
		return Solution{}, err
	}
	metric = b.Game().Metric(metric)
	budget := search.Budget{Positions: l.positions(), Moves: l.Moves, Proven: l.OnBound}
	if l.OnSolution != nil {
		budget.Found = func(moves []model.Move) { l.OnSolution(Solution{b, metric, true, moves}) }
	}
	r, err := prove.Solve(ctx, b, metric, budget)
	s := Solution{b, metric, r.Solvable, r.Moves}
	switch {
	case err != nil:
		return Solution{}, err
	case r.Decided:
		return s, nil
	case r.Solvable:
		return Solution{}, &UndecidedError{r.AtLeast, &s}
	}
	return Solution{}, &UndecidedError{AtLeast: r.AtLeast}
}

func (l Limit) decided(s Solution) *prove.Board {
	return &prove.Board{Board: s.Board, Metric: s.Metric, Solvable: s.Solvable, Moves: s.Moves, Positions: l.positions()}
}

func (l Limit) positions() int { return min(cmp.Or(l.Positions, DefaultPositions), noLimit.Positions) }
