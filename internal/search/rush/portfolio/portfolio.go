// Package portfolio solves a Rush Hour lot of any size with three complementary methods.
//
// A* suits a lot with few positions, however long its solution. With many positions, SAT (satplan)
// suits a solvable lot, and pairs an unsolvable one. The methods are scheduled by counted work,
// so a result does not depend on timing or on the number of processors.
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

// A turn is one run of A*. Each has a larger pattern database and position limit than the last,
// so an easy lot is solved cheaply.
type turn struct {
	cells, positions int
	due              int // the SAT work after which it runs, if SAT has found no solution
}

var turns = []turn{
	{1 << 14, 1 << 13, 0},
	{1 << 17, 1 << 16, 300_000},
	{1 << 20, 1 << 19, 2_000_000},
	{1 << 23, math.MaxInt, 20_000_000},
}

const (
	// workPerPosition converts a limit in positions to a limit on SAT work.
	workPerPosition = 50
	// delayFactor multiplies each turn's due once SAT has found a solution.
	delayFactor = 8
	// mostRounds bounds SAT's memory. A proof of more rounds would take too long anyway.
	mostRounds = 300
)

var errDecided = errors.New("the lot is decided")

type scheduler struct {
	search.Budget
	astar     *astar.Search
	turnsLeft []turn
	work      int
	atLeast   int
	best      []model.Move
}

// Solve finds a shortest solution of a finished board.
func Solve(ctx context.Context, b model.Board, metric model.Metric, budget search.Budget) (moves []model.Move, solvable bool, err error) {
	var l lot.Lot
	if l.Load(b, budget.Ban); l.Goal < 0 || l.Goal == l.Vehicles[0].Start {
		return nil, l.Goal >= 0, nil
	}
	s := scheduler{Budget: budget, astar: astar.New(&l, metric), turnsLeft: turns}
	err = s.takeTurn(ctx)
	if err == nil {
		err = s.run(ctx, &l, metric)
	}
	if err != errDecided {
		return nil, false, err
	}
	return s.best, s.best != nil, nil
}

// run returns errDecided on success, and otherwise the error that stopped it.
func (s *scheduler) run(ctx context.Context, l *lot.Lot, metric model.Metric) error {
	if unsolvable, err := pairs.Unsolvable(ctx, l); err != nil {
		return err
	} else if unsolvable {
		return errDecided
	}
	r := satplan.Search{Lot: l, Metric: metric, Most: min(s.Moves, mostRounds), Proven: s.prove, Found: s.offer}
	r.Spend = func(work int) error { return s.spend(ctx, work) }
	if err := r.Run(); err != nil {
		return err
	}
	return s.finishWithAStar(ctx)
}

// finishWithAStar runs A*'s remaining turns. It returns ErrLimit if they do not decide the lot.
func (s *scheduler) finishWithAStar(ctx context.Context) (err error) {
	for len(s.turnsLeft) > 0 && err == nil {
		err = s.takeTurn(ctx)
	}
	return cmp.Or(err, search.ErrLimit)
}

// spend counts SAT work, and runs the A* turns that are due.
func (s *scheduler) spend(ctx context.Context, work int) error {
	if s.work += work; s.work/workPerPosition > s.Positions {
		return s.finishWithAStar(ctx)
	}
	for len(s.turnsLeft) > 0 && (s.work >= s.turnsLeft[0].due*delayFactor || s.best == nil && s.work >= s.turnsLeft[0].due) {
		if err := s.takeTurn(ctx); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (s *scheduler) takeTurn(ctx context.Context) error {
	t, budget := s.turnsLeft[0], s.Budget
	if s.turnsLeft = s.turnsLeft[1:]; t.positions >= s.Positions {
		s.turnsLeft = nil
	}
	budget.Positions, budget.Proven = min(t.positions, s.Positions), func(n int) { s.atLeast = max(s.atLeast, n); s.Proven(n) }
	if s.best != nil {
		budget.Moves = min(budget.Moves, len(s.best)-1)
	}
	moves, _, err := s.astar.Solve(ctx, t.cells, budget)
	if len(s.turnsLeft) == 0 {
		s.astar = nil // free it: it uses by far the most memory
	}
	if err == nil {
		s.best = moves
		return errDecided
	} else if errors.Is(err, search.ErrLimit) {
		return s.prove(s.atLeast)
	}
	return err
}

func (s *scheduler) prove(atLeast int) error {
	s.atLeast = max(s.atLeast, atLeast)
	if s.best != nil && s.atLeast >= len(s.best) {
		return errDecided
	}
	return s.Prove(s.atLeast)
}

func (s *scheduler) offer(moves []model.Move) error {
	if s.best = moves; len(moves) > s.atLeast {
		s.Found(moves)
	}
	return s.prove(s.atLeast)
}
