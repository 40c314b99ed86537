package widerush

import (
	"context"
	"slices"

	"gridlock/internal/search/lot"
	"gridlock/internal/search/wide"
	"gridlock/model"
)

// New prepares to search a lot whose goal is in the player's range.
func New(l *lot.Lot, metric model.Metric) *Search {
	s := &Search{slides: metric == model.Slides, kept: []int{0}}
	s.load(l)
	return s
}

// Solve looks for a shortest solution, with a guide of up to so many cells. A later call
// with more goes on from that guide. The budget decides only when it gives up, and never
// which solution it finds.
func (s *Search) Solve(ctx context.Context, cells int, budget wide.Budget) (moves []model.Move, solvable bool, err error) {
	s.budget = budget
	if err := s.improveGuide(ctx, cells); err != nil || s.guide.distance() < 0 {
		return nil, false, err
	}
	return s.run(ctx)
}

// improveGuide adds the vehicles that are most in the way, while there is room.
func (s *Search) improveGuide(ctx context.Context, room int) error {
	if s.guide == nil {
		s.guide = newGuide(s.Lot, s.kept, s.slides)
		if err := s.guide.measure(ctx); err != nil {
			return err
		}
	}
	for s.guide.distance() >= 0 {
		if err := s.budget.Prove(s.guide.distance()); err != nil {
			return err
		}
		next, needed := s.guide.mostInTheWay()
		larger := newGuide(s.Lot, append(slices.Clip(s.kept), next), s.slides)
		if !needed || larger.size() > room {
			break
		}
		s.guide, s.kept = larger, append(s.kept, next)
		if err := larger.measure(ctx); err != nil {
			return err
		}
	}
	return nil
}
