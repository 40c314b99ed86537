// Package anneal is the one search for boards, for the generator and for test sets.
//
// An attempt has two phases of simulated annealing. The first climbs to a move count. The second
// adds the objective's other terms, and improves the board at that count.
package anneal

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"sync/atomic"

	"gridlock/internal/search/graph"
	"gridlock/internal/search/lunar/bfs"
	"gridlock/internal/search/rush/bitboard"
	"gridlock/internal/search/rush/lanes"
	"gridlock/model"
)

// A Space is the boards that a search may try.
type Space struct {
	Keep         model.Board // has the size and exit, and the pieces that every result holds
	Metric       model.Metric
	Players      int // these three count the kept pieces too
	Walls        int
	Fewest, Most int // helpers
	Longest      int // the longest vehicle to add; 0 for a truck
	Positions    int // the most that a result may reach; 0 for any number
}

// An Objective is what an attempt looks for. Only Moves is needed.
type Objective struct {
	Moves   int  // to aim at, or -1 for a board with no solution
	Settle  int  // the lowest count that is still worth the second phase; 0 for Moves
	Hurried bool // the first phase gives up sooner

	Lean    bool // every helper that the search adds must be needed
	Crafted bool // rewards the choice of moves
	Costs   Costs
	Large   bool // rewards the positions that a plain search visits, up to the Space's limit
	// Lacks, if set, tells how far a board is from any other requirements. It is 0 if it meets them.
	Lacks func(context.Context, model.Board) int
}

// Costs are in bits of choice: one for each piece, and one more for each truck across the exit's lane.
type Costs struct{ Piece, Truck float64 }

// An Annealer makes one attempt after another, and reuses its memory. The zero value is ready.
type Annealer struct {
	Tried *atomic.Int64 // if set, counts the boards that are measured

	layouts bitboard.Search
	lots    lanes.Explorer
	decks   bfs.Explorer
}

// An attempt is one search. Its result depends only on its space, its objective and its random numbers.
type attempt struct {
	*Annealer
	Space
	Objective
	effort
	site
	rng      *rand.Rand
	refining bool // it is in the second phase
	work     int  // in positions; unlike time, it is repeatable
	measured map[uint64]*candidate
	graph    func() (graph.Graph, int) // of the candidate that was measured last, and its position there; nil if it was solved
}

// A candidate is a board, and the terms of its score that are known so far.
type candidate struct {
	pieces   []model.Piece
	moves    int
	solution []model.Move // only if it was solved, and not explored
	lacks    int
	merit    float64 // in bits; an upper bound until it is complete
	complete bool    // every term is known
	// unfit is 0 for a board that was measured. Otherwise it tells how far the board is from that: by its
	// missing helpers, or if it has too many positions, by its legal moves.
	unfit int
}

// Attempt returns the best board that one search finds, or the zero Board, and its count. A board that
// lacks a requirement has a count of 0, unless it is below Settle and so only a miss.
func (a *Annealer) Attempt(ctx context.Context, space Space, objective Objective, rng *rand.Rand) (model.Board, int) {
	t := &attempt{Annealer: a, Space: space, Objective: objective, site: newSite(space.Keep, space.Longest), rng: rng}
	t.effort = t.climbingEffort()
	best := t.anneal(ctx, nil)
	if best == nil || best.unfit > 0 {
		return model.Board{}, 0
	}
	isMiss := best.moves < cmp.Or(t.Settle, t.Moves)
	if t.Lean || t.Crafted || t.Large || t.Costs != (Costs{}) || t.Lacks != nil {
		t.refining, t.Moves = true, best.moves
		t.effort = t.refiningEffort()
		if best = t.addTerms(ctx, t.again(ctx, best), math.Inf(-1)); !isMiss {
			best = t.anneal(ctx, best)
		}
	}
	if !best.complete || best.lacks > 0 && !isMiss {
		best.moves = 0
	}
	return t.lettered(best.pieces), best.moves
}

// anneal runs one phase. It ends when nothing can be better, or when the work runs out.
func (t *attempt) anneal(ctx context.Context, best *candidate) *candidate {
	const mutationWork = 20
	t.work, t.measured = 0, map[uint64]*candidate{}
	for current := best; t.work < t.patience && !t.isPerfect(best) && ctx.Err() == nil; t.work += mutationWork {
		pieces, ok := t.mutate(current)
		if !ok || current != nil && t.offDensity(pieces) > t.offDensity(current.pieces) {
			continue
		}
		// Drawing the acceptance threshold first lets the expensive terms be skipped for most boards.
		threshold := t.score(current) + t.temperature*math.Log(t.rng.Float64())
		key := Hash(pieces, t.method != byLayout)
		next, known := t.measured[key]
		if !known || next != nil && !next.complete && t.score(next) >= threshold {
			next = t.evaluate(ctx, pieces, current, threshold)
			t.measured[key] = next
		}
		if next == nil || !next.complete || t.score(next) < threshold || ctx.Err() != nil {
			continue
		}
		if current = next; t.isBetter(next, best) {
			if best = next; !t.refining {
				t.work = 0
			}
		}
	}
	return best
}

// The score's unit is one move.
const (
	movesPerBit  = 6
	movesPerLack = 4
	unmeasured   = -1000
)

func (t *attempt) score(c *candidate) float64 {
	switch {
	case c == nil:
		return math.Inf(-1)
	case c.unfit > 0:
		return unmeasured - 10*t.temperature*float64(c.unfit)
	}
	return movesPerBit*c.merit - float64(t.distance(c)+movesPerLack*c.lacks)
}

func (t *attempt) distance(c *candidate) int { return max(t.Moves-c.moves, c.moves-t.Moves) }

// isBetter ranks results: by their requirements first, and only then by their merit.
func (t *attempt) isBetter(c, than *candidate) bool {
	return than == nil || cmp.Or(than.unfit-c.unfit, min(than.lacks, 1)-min(c.lacks, 1), t.distance(than)-t.distance(c), cmp.Compare(t.score(c), t.score(than))) > 0
}

func (t *attempt) isPerfect(c *candidate) bool {
	return t.score(c) >= 0 && !(t.refining && t.Crafted)
}
