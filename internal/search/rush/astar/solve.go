package astar

import (
	"context"
	"slices"

	"gridlock/internal/search"
	"gridlock/internal/search/rush/lot"
	"gridlock/model"
)

// New prepares to search a lot whose goal is in the player's range.
func New(l *lot.Lot, metric model.Metric) *Search {
	s := &Search{slides: metric == model.Slides, kept: []int{0}}
	s.Load(l)
	return s
}

// Solve looks for a shortest solution, with a database of at most the given number of cells. A later
// call with more cells extends that database. The budget never affects which solution is found.
func (s *Search) Solve(ctx context.Context, cells int, budget search.Budget) (moves []model.Move, solvable bool, err error) {
	s.budget = budget
	if err := s.growDatabase(ctx, cells); err != nil || s.database.distance() < 0 {
		return nil, false, err
	}
	return s.run(ctx)
}

// growDatabase adds the vehicles that are most in the way, while the database fits in maxCells.
func (s *Search) growDatabase(ctx context.Context, maxCells int) error {
	if s.database == nil {
		s.database = newDatabase(s.Lot, s.kept, s.slides)
		if err := s.database.measure(ctx); err != nil {
			return err
		}
	}
	for s.database.distance() >= 0 {
		if err := s.budget.Prove(s.database.distance()); err != nil {
			return err
		}
		next, needed := s.database.mostInTheWay()
		larger := newDatabase(s.Lot, append(slices.Clip(s.kept), next), s.slides)
		if !needed || larger.size() > maxCells {
			break
		}
		s.database, s.kept = larger, append(s.kept, next)
		if err := larger.measure(ctx); err != nil {
			return err
		}
	}
	return nil
}
