// Package portfolio decides a Rush Hour lot of any size, by three methods that cover each other.
//
// A* suits few positions, however long the solution. Satisfiability (satplan) suits
// many positions and a solution, and pairs many positions and none. They take turns by the
// work that they have done, so a result depends on no clock and no number of processors.
package portfolio

import (
	"cmp"
	"context"
	"errors"
	"math"

	"gridlock/internal/search"
	"gridlock/internal/search/rush/astar"
	"gridlock/internal/search/rush/lot"
	"gridlock/internal/search/rush/pairs"
	"gridlock/internal/search/rush/satplan"
	"gridlock/model"
)

// A turn is one of A*'s. Each has a larger pattern database and a longer search than the last, so that
// an easy lot never pays for a hard one.
type turn struct {
	cells, positions int
	due              int // after so much of satisfiability's work, if that has found no solution
}

var turns = []turn{
	{1 << 14, 1 << 13, 0},
	{1 << 17, 1 << 16, 300_000},
	{1 << 20, 1 << 19, 2_000_000},
	{1 << 23, math.MaxInt, 20_000_000},
}

const (
	// workPerPosition turns a limit in positions into one for satisfiability.
	workPerPosition = 50
	// patience is how many times later A*'s turns come once satisfiability has found a solution.
	patience = 8
	// mostRounds bounds satisfiability's memory. It proves nothing so long in any time that matters.
	mostRounds = 300
)

var errDecided = errors.New("the lot is decided")

type solving struct {
	search.Budget
	astar   *astar.Search
	toCome  []turn
	work    int
	atLeast int
	best    []model.Move
}

// Solve finds a shortest solution of a finished board.
func Solve(ctx context.Context, b model.Board, metric model.Metric, budget search.Budget) (moves []model.Move, solvable bool, err error) {
	var l lot.Lot
	if l.Load(b, budget.Ban); l.Goal < 0 || l.Goal == l.Vehicles[0].Start {
		return nil, l.Goal >= 0, nil
	}
	s := solving{Budget: budget, astar: astar.New(&l, metric), toCome: turns}
	err = s.takeTurn(ctx)
	if err == nil {
		err = s.run(ctx, &l, metric)
	}
	if err != errDecided {
		return nil, false, err
	}
	return s.best, s.best != nil, nil
}

// run ends with errDecided, or with the reason why not.
func (s *solving) run(ctx context.Context, l *lot.Lot, metric model.Metric) error {
	if dead, err := pairs.Dead(ctx, l); err != nil {
		return err
	} else if dead {
		return errDecided
	}
	r := satplan.Search{Lot: l, Metric: metric, Most: min(s.Moves, mostRounds), Proven: s.prove, Found: s.offer}
	r.Spend = func(work int) error { return s.spend(ctx, work) }
	if err := r.Run(); err != nil {
		return err
	}
	return s.giveUp(ctx)
}

// giveUp lets A* have the turns that it is owed.
func (s *solving) giveUp(ctx context.Context) (err error) {
	for len(s.toCome) > 0 && err == nil {
		err = s.takeTurn(ctx)
	}
	return cmp.Or(err, search.ErrLimit)
}

// spend counts satisfiability's work, and gives A* the turns that fall due.
func (s *solving) spend(ctx context.Context, work int) error {
	if s.work += work; s.work/workPerPosition > s.Positions {
		return s.giveUp(ctx)
	}
	for len(s.toCome) > 0 && (s.work >= s.toCome[0].due*patience || s.best == nil && s.work >= s.toCome[0].due) {
		if err := s.takeTurn(ctx); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (s *solving) takeTurn(ctx context.Context) error {
	t, budget := s.toCome[0], s.Budget
	if s.toCome = s.toCome[1:]; t.positions >= s.Positions {
		s.toCome = nil
	}
	budget.Positions, budget.Proven = min(t.positions, s.Positions), func(n int) { s.atLeast = max(s.atLeast, n); s.Proven(n) }
	if s.best != nil {
		budget.Moves = min(budget.Moves, len(s.best)-1)
	}
	moves, _, err := s.astar.Solve(ctx, t.cells, budget)
	if len(s.toCome) == 0 {
		s.astar = nil // its memory is the most by far
	}
	if err == nil {
		s.best = moves
		return errDecided
	} else if errors.Is(err, search.ErrLimit) {
		return s.prove(s.atLeast)
	}
	return err
}

func (s *solving) prove(atLeast int) error {
	s.atLeast = max(s.atLeast, atLeast)
	if s.best != nil && s.atLeast >= len(s.best) {
		return errDecided
	}
	return s.Prove(s.atLeast)
}

func (s *solving) offer(moves []model.Move) error {
	if s.best = moves; len(moves) > s.atLeast {
		s.Found(moves)
	}
	return s.prove(s.atLeast)
}
