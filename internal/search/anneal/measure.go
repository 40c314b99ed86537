package anneal

import (
	"context"
	"slices"
	"sort"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/moves"
	"gridlock/internal/search"
	"gridlock/internal/search/graph"
	"gridlock/internal/search/prove"
	"gridlock/internal/search/rush/bitboard"
	"gridlock/model"
)

// A method is a way to find the count of some pieces.
type method int

const (
	byLayout    method = iota // measures every puzzle of a layout of the judge's lot
	byExploring               // measures every position that a board can reach
	bySolving                 // measures only the board, for a lot with too many positions
)

// solveWork is what solving a large lot costs, in positions.
const solveWork = 6_000

// measure returns the position of some pieces whose count is nearest to the one wanted, or nil. It may
// return nil for one whose count alone scores below threshold.
func (t *attempt) measure(ctx context.Context, pieces []model.Piece, threshold float64) *candidate {
	if missing := t.Fewest - t.count(pieces, model.Helper); missing > 0 {
		return &candidate{pieces: pieces, unfit: 100 * missing, complete: true}
	} else if t.Tried != nil {
		t.Tried.Add(1)
	}
	t.graph = nil
	switch t.method {
	case byLayout:
		return t.measureLayout(ctx, pieces)
	case byExploring:
		return t.explore(ctx, pieces, threshold)
	}
	return t.solve(ctx, pieces, threshold)
}

func (t *attempt) board(pieces []model.Piece) model.Board {
	return graph.Arranged(t.Keep.Cleared(), pieces)
}

// start returns a position as a candidate, if it can be a result: no pod has left, and the kept
// pieces are on their squares. The position's pieces come without the walls, which are among all.
func (t *attempt) start(position, all []model.Piece, moves int) *candidate {
	walls := lists.Filter(all, func(p model.Piece) bool { return p.Letter == model.WallLetter })
	position = append(position, walls...)
	if len(position) < len(all) || slices.ContainsFunc(t.kept, func(p model.Piece) bool { return !slices.Contains(position, p) }) {
		return nil
	}
	return &candidate{pieces: position, moves: moves, complete: true}
}

// farthest finds the start with the highest count among n positions in order of distance. It tries
// those of one count from a random one on.
func (t *attempt) farthest(n int, distance func(int) int, start func(int) *candidate) (*candidate, int) {
	for to := sort.Search(n, func(i int) bool { return distance(i) > t.Moves }); to > 0 && distance(to-1) >= min(t.Moves, 1); {
		from := sort.Search(to, func(i int) bool { return distance(i) >= distance(to-1) })
		for tried, first := 0, t.rng.IntN(to-from); tried < to-from; tried++ {
			i := from + (first+tried)%(to-from)
			if c := start(i); c != nil {
				return c, i
			}
		}
		to = from
	}
	return nil, 0
}

func (t *attempt) measureLayout(ctx context.Context, pieces []model.Piece) *candidate {
	s, slides := &t.layouts, t.Metric == model.Slides
	whole := s.MeasureLayout(ctx, new(bitboard.FromPieces(pieces)), slides, t.Moves, t.perMove, t.limit)
	if t.work += s.Len() + 100; !whole {
		return nil
	}
	kept := bitboard.FromPieces(t.kept)
	c, i := t.farthest(s.Len(), s.Distance, func(i int) *candidate {
		if !s.Covers(i, &kept) { // a quick test
			return nil
		}
		return t.start(s.Pieces(i), pieces, s.Distance(i))
	})
	t.graph = func() (graph.Graph, int) { return s.Graph(slides), i }
	return c
}

func (t *attempt) explore(ctx context.Context, pieces []model.Piece, threshold float64) *candidate {
	var g graph.Explorer = &t.lots
	t.lots.Widest = t.widest
	if t.Game == model.Lunar {
		g = &t.decks
	}
	b := t.board(pieces)
	if t.work += 2 * len(pieces) * len(pieces); !g.Load(b) && t.Moves >= 0 {
		return nil
	}
	err := g.Explore(ctx, t.Metric, t.limit)
	if t.work += g.Weight(); err != nil || t.Positions > 0 && g.Len() > t.Positions {
		if threshold > unmeasured {
			return nil
		}
		return &candidate{pieces: pieces, unfit: 1 + len(b.Moves(model.Steps)), complete: true}
	}
	order := g.ByDistance()
	c, i := t.farthest(len(order), func(i int) int { return g.Distance(int(order[i])) }, func(i int) *candidate {
		return t.start(g.Pieces(int(order[i])), pieces, g.Distance(int(order[i])))
	})
	if c != nil {
		i = int(order[i])
	} else if own := g.Distance(0); own != 0 && (own < 0) == (t.Moves < 0) {
		c = &candidate{pieces: pieces, moves: own, complete: true}
	}
	t.graph = func() (graph.Graph, int) { return g, i }
	return c
}

// solve measures only the board, and the positions along its solution.
func (t *attempt) solve(ctx context.Context, pieces []model.Piece, threshold float64) *candidate {
	t.work += solveWork
	b := t.board(pieces)
	r := t.prove(ctx, b, t.Moves+t.Moves/4+1, float64(t.Moves)+threshold)
	if !r.Decided || len(r.Moves) == 0 {
		return nil
	}
	made := 0
	for t.Metric.Count(r.Moves[made:]) > t.Moves {
		made++
	}
	c := t.start(moves.Positions(b, r.Moves[:made])[made].Pieces(), nil, t.Metric.Count(r.Moves[made:]))
	if c == nil {
		c, made = &candidate{pieces: pieces, moves: t.Metric.Count(r.Moves), complete: true}, 0
	}
	c.solution = r.Moves[made:]
	return c
}

// prove solves a board, but stops undecided once its count is known to be above most or below least.
func (t *attempt) prove(ctx context.Context, b model.Board, most int, least float64) prove.Result {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var shorter []model.Move
	r, _ := prove.Solve(ctx, b, t.Metric, search.Budget{Positions: t.solveLimit, Moves: most, Found: func(solution []model.Move) { // the attempt watches ctx
		if shorter == nil && float64(t.Metric.Count(solution)) < least {
			shorter = solution
			stop()
		}
	}})
	if shorter != nil {
		return prove.Result{Solvable: true, Moves: shorter}
	}
	return r
}
