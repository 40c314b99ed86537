package solver

import (
	"context"
	"sync"

	"gridlock/internal/search/rush"
	"gridlock/internal/search/wide"
	"gridlock/model"
)

var rushSearches = sync.Pool{New: func() any { return new(rush.Search) }}

type rushEngine struct{}

func (rushEngine) solve(ctx context.Context, b model.Board, metric model.Metric, _ wide.Budget) ([]model.Move, bool, error) {
	search := rushSearches.Get().(*rush.Search)
	defer rushSearches.Put(search)
	lot := rush.FromBoard(b)
	return search.Solve(ctx, &lot, metric == model.Slides)
}

func (rushEngine) survey(ctx context.Context, b model.Board, metric model.Metric, _ int, use func(positionGraph)) error {
	search := rushSearches.Get().(*rush.Search)
	defer rushSearches.Put(search)
	lot := rush.FromBoard(b)
	if _, err := search.Flood(ctx, &lot, rush.Unlimited); err != nil {
		return err
	}
	positions := rushGraph{Search: search, slides: metric == model.Slides}
	if _, err := search.Measure(ctx, positions.slides); err != nil {
		return err
	}
	use(positions)
	return nil
}

type rushGraph struct {
	*rush.Search
	slides bool
}

func (a rushGraph) neighbours(buf []int, i int) []int { return a.Neighbours(buf, i, a.slides) }

func (a rushGraph) board(i int) model.Board {
	lot := a.Lot(i)
	return lot.Board()
}
