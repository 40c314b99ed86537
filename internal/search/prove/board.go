package prove

import (
	"context"
	"errors"
	"math/big"
	"sync"

	"gridlock/internal/search"
	"gridlock/internal/search/graph"
	"gridlock/model"
)

// A Board is a board with its proven result. It explores its positions at most once per metric,
// and caches the graph. Its methods are safe for concurrent use.
type Board struct {
	Board     model.Board
	Metric    model.Metric
	Solvable  bool
	Moves     []model.Move // a shortest solution
	Positions int          // the limit for each search

	exploring sync.Mutex
	graphs    map[model.Metric]graph.Graph // nil for a graph that is too large
	shortest  *graph.Shortest
}

// Count is the number of moves, or -1 if there is no solution.
func (b *Board) Count() int {
	if !b.Solvable {
		return -1
	}
	return b.Metric.Count(b.Moves)
}

// Graph returns nil if there are too many positions. It fails only if ctx is cancelled.
func (b *Board) Graph(ctx context.Context, metric model.Metric) (graph.Graph, error) {
	b.exploring.Lock()
	defer b.exploring.Unlock()
	if g, tried := b.graphs[metric]; tried {
		return g, nil
	}
	g, err := Explore(ctx, b.Board, metric, b.Positions)
	if err != nil && !errors.Is(err, search.ErrLimit) {
		return nil, err
	} else if b.graphs == nil {
		b.graphs = map[model.Metric]graph.Graph{}
	}
	if b.graphs[metric] = g; g != nil && metric == b.Metric && b.Solvable {
		b.shortest = graph.ShortestIn(g)
	}
	return g, nil
}

// Explored returns the cached graph in the board's own metric and its shortest solutions,
// or nil for either. It starts no search.
func (b *Board) Explored() (graph.Graph, *graph.Shortest) {
	b.exploring.Lock()
	defer b.exploring.Unlock()
	return b.graphs[b.Metric], b.shortest
}

// A Survey describes the positions that a board can reach. [solver.Analysis] documents the fields.
type Survey struct {
	TooMany           bool
	Positions         int
	ByDistance        []int
	ShortestSolutions *big.Int
	Idle, MaybeIdle   []rune
	Hardest           model.Board
	HardestMoves      int
	Choice            float64
}

// Survey explores the board. It fails only if ctx is cancelled.
func (b *Board) Survey(ctx context.Context) (Survey, error) {
	g, err := b.Graph(ctx, b.Metric)
	if err != nil {
		return Survey{}, err
	}
	s := Survey{TooMany: g == nil, Choice: -1}
	if g != nil {
		s.Positions, s.ShortestSolutions = g.Len(), new(big.Int)
	}
	if _, shortest := b.Explored(); shortest != nil {
		var farthest int
		s.ByDistance, farthest = graph.Histogram(g)
		s.Hardest, s.HardestMoves, s.ShortestSolutions = graph.Arranged(b.Board, g.Pieces(farthest)), len(s.ByDistance)-1, shortest.Count()
	}
	if g != nil && b.Count() > 0 {
		if slides, _ := b.Graph(ctx, model.Slides); slides != nil {
			s.Choice = graph.Choice(slides.Start(), slides.Distance, slides.Neighbours)
		}
	}
	for _, group := range idleGroups[b.Board.Game()](b) {
		b.findIdle(ctx, group, &s)
	}
	return s, ctx.Err()
}
