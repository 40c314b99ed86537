package widerush

import (
	"context"
	"errors"
	"slices"

	"gridlock/internal/search/wide"
	"gridlock/model"
)

// A round's effort is the cells that its guide may have, and twice the positions
// that its search may meet. The last round has the largest guide and the whole
// budget.
const (
	firstEffort = 1 << 14
	lastEffort  = 1 << 23
)

// Solve finds a shortest solution by A*. It starts with a guide of a few vehicles
// and a short search, and makes both larger until one search comes to an end, so
// that an easy lot never pays for a hard one. The budget decides only when it gives
// up, and never which solution it finds.
func Solve(ctx context.Context, b model.Board, metric model.Metric, budget wide.Budget) (moves []model.Move, solvable bool, err error) {
	var l lot
	l.load(b)
	if l.goal < 0 {
		return nil, false, nil
	}
	s := search{lot: &l, budget: budget}
	for i := 0; budget.Ban != nil && i < len(l.vehicles); i++ {
		at := l.vehicles[i].At
		s.banned[i] = [2]bool{budget.Ban(at, l.written(uint8(i), 1)), budget.Ban(at, l.written(uint8(i), -1))}
	}
	kept := []int{0}
	for effort := firstEffort; ; effort *= 8 {
		kept, err = s.improveGuide(ctx, kept, metric == model.Slides, effort)
		if err != nil || s.guide.distance() < 0 {
			return nil, false, err
		}
		s.budget.Positions = budget.Positions
		if effort < lastEffort {
			s.budget.Positions = min(effort/2, budget.Positions)
		}
		moves, solvable, err = s.run(ctx)
		if !errors.Is(err, wide.ErrLimit) || s.budget.Positions == budget.Positions || s.proven > budget.Moves {
			return moves, solvable, err
		}
	}
}

// improveGuide adds the vehicles that are most in the way, while there is room.
func (s *search) improveGuide(ctx context.Context, kept []int, slides bool, room int) ([]int, error) {
	if s.guide == nil {
		s.guide = newGuide(s.lot, kept, slides)
		if err := s.guide.measure(ctx); err != nil {
			return kept, err
		}
	}
	for s.guide.distance() >= 0 {
		if err := s.prove(s.guide.distance()); err != nil {
			return kept, err
		}
		next, needed := s.guide.mostInTheWay()
		larger := newGuide(s.lot, append(slices.Clip(kept), next), slides)
		if !needed || larger.size() > room {
			break
		}
		s.guide, kept = larger, append(kept, next)
		if err := larger.measure(ctx); err != nil {
			return kept, err
		}
	}
	return kept, nil
}
