package generator

import (
	"cmp"
	"context"
	"math"
)

const (
	// movesPerBit is how many moves of the count a search trades for one bit of merit.
	movesPerBit = 6
	// mostGained is the most choice that one change adds, with rare exceptions.
	mostGained = 0.2
	// craftCooling makes up for the noise that merit adds to a score.
	craftCooling = 0.75
	// What each missing idea subtracts from a score, and what testing for an idea costs, in positions.
	ideaPenalty, craftedIdeaWork = 4, 3000
)

// craft anneals as climb does, but among lean boards, and for merit as well as the count. So few pieces
// and much choice guide the whole search. It goes on for a while after it has first met the count.
// It starts from the best so far, which may be none.
func craft[B any](ctx context.Context, c *attemptState, f form[B], mutationWork int, best candidate[B]) candidate[B] {
	worth := func(of candidate[B]) float64 { return score(c, of) + movesPerBit*of.merit() }
	if best.moves == c.target {
		best.cost, best.choice, c.work = c.slot.cost(f.countPieces(best.lot)), f.choice(ctx, best.lot), c.refinement
	}
	for current := best; c.work > 0 && ctx.Err() == nil; c.work -= mutationWork {
		lot, ok := f.vary(current)
		if !ok {
			continue
		}
		threshold := worth(current) + craftCooling*c.temperature*math.Log(c.rng.Float64())
		leastScore := threshold - movesPerBit*current.merit()
		next := f.measure(ctx, lot, leastScore)
		if next.moves == 0 || score(c, next) < leastScore {
			continue
		}
		lean, suits := f.finalize(ctx, next)
		if suits { // otherwise the search only passes through it
			next = lean
		}
		// Each test is more expensive than the last, and can only lower the board's estimated worth.
		if next.cost, next.choice = c.slot.cost(f.countPieces(next.lot)), current.choice+mostGained; worth(next) < threshold {
			continue
		}
		if next.choice = f.choice(ctx, next.lot); worth(next) < threshold {
			continue
		}
		if len(c.Needs) > 0 {
			lacking := c.lacking(ctx, f.board(next.lot))
			next.penalty, suits, c.work = ideaPenalty*lacking, suits && lacking == 0, c.work-len(c.Needs)*craftedIdeaWork
		}
		if worth(next) >= threshold {
			current = next
		}
		if !suits || cmp.Or(cmp.Compare(score(c, next), score(c, best)), cmp.Compare(next.merit(), best.merit())) <= 0 {
			continue
		}
		if c.counters.reached(next.moves); best.moves != c.target && next.moves == c.target {
			c.work = c.refinement
		}
		best = next
	}
	return best
}

// merit is the choice less the cost of the pieces, in bits.
func (c candidate[B]) merit() float64 { return c.choice - c.cost }
