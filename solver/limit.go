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
	// Positions is how many one search may meet; 0 for DefaultPositions. A method that meets
	// none may do work in proportion.
	Positions int
	Moves     int // it gives up once a solution is known to be longer; 0 for any length
	// OnBound, if set, hears each time that the fewest moves there could be rises.
	OnBound func(atLeast int)
	// OnSolution, if set, hears of solutions that are not yet proven to be shortest, each
	// shorter than the last.
	OnSolution func(Solution)
}

var noLimit = Limit{Positions: math.MaxInt32}

// An UndecidedError is the verdict of a search that reached its limit. Without Best, the
// board may have a solution, or none.
type UndecidedError struct {
	AtLeast int       // no solution is shorter
	Best    *Solution // the shortest that was found, if any was
}

func (e *UndecidedError) Error() string {
	if e.Best != nil {
		return fmt.Sprintf("the search reached its limit; the shortest solution takes %d to %d moves", e.AtLeast, e.Best.Count())
	}
	return fmt.Sprintf("the search reached its limit; a solution would take at least %d moves", e.AtLeast)
}

// Solve is like [Solve], but fails with an [*UndecidedError] at the limit. Short of that,
// the limit makes no difference to the count, nor to the moves except on a lot that A* does
// not decide within 65,536 positions or that has a side over 9.
func (l Limit) Solve(ctx context.Context, b model.Board, metric model.Metric) (Solution, error) {
	return l.solve(ctx, b, metric, wide.Ban{})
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
	open := UndecidedError{}
	budget := wide.Budget{Ban: ban, Positions: l.positions(), Moves: cmp.Or(l.Moves, math.MaxInt)}
	budget.Proven = func(n int) {
		if n > open.AtLeast && l.OnBound != nil {
			l.OnBound(n)
		}
		open.AtLeast = max(open.AtLeast, n)
	}
	budget.Found = func(moves []model.Move) {
		if open.Best = new(replayed(Solution{b, metric, true, moves})); l.OnSolution != nil {
			l.OnSolution(*open.Best)
		}
	}
	e := engineFor(b, metric)
	if !ban.None() {
		e = engines[b.Game()].wide
	}
	moves, solvable, err := e.solve(ctx, b, metric, budget)
	if errors.Is(err, wide.ErrLimit) {
		return Solution{}, &UndecidedError{max(open.AtLeast, 1), open.Best}
	} else if err != nil {
		return Solution{}, err
	}
	s := Solution{b, metric, solvable, moves}
	if solvable && !b.Standard() {
		s = replayed(s)
	}
	return s, nil
}

// replayed holds a search to the model's rules, so that its fault is never shown as a fact.
func replayed(s Solution) Solution {
	b, err := s.Board, error(nil)
	for i := 0; i < len(s.Moves) && err == nil; i++ {
		b, err = b.Apply(s.Moves[i])
	}
	if err != nil || !b.Solved() {
		panic(fmt.Sprintf("solver: %v does not solve %v", s.Notation(), s.Board))
	}
	return s
}

func (l Limit) positions() int { return min(cmp.Or(l.Positions, DefaultPositions), noLimit.Positions) }
