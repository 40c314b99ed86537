package generator

import (
	"context"
	"math"
)

// movesPerBit is how far from its count a search will stray for a bit of merit.
const movesPerBit = 8

// craft anneals as climb does, but goes on past the first lean board of the right count, and
// returns the one with the most merit. Pieces cost from the start, so economy shapes the whole search.
func craft[B any](ctx context.Context, c *climbing, f form[B], mutationWork int) (best candidate[B]) {
	worth := func(of candidate[B]) float64 { return score(c, of) + movesPerBit*of.merit }
	var current candidate[B]
	for choice := 0.0; c.work > 0 && ctx.Err() == nil; c.work -= mutationWork {
		lot, ok := f.vary(current)
		if !ok {
			continue
		}
		const mostGained = 0.5 // in merit, by one change, but for rare luck
		bar := worth(current) + c.temperature*math.Log(c.rng.Float64())
		next := measure(ctx, c, f, lot, bar-movesPerBit*(current.merit+mostGained))
		if next.moves == 0 {
			continue
		}
		// Choice is dear, and means little until the board is lean, so on the way it is taken as it last was.
		suits, itsChoice := false, choice
		if next.moves == c.target && next.penalty == 0 || !c.refining && score(c, next) > score(c, best) {
			var lean candidate[B]
			lean, suits = finish(ctx, c, f, next)
			if next.moves == c.target && suits {
				next, itsChoice = lean, f.choice(ctx, lean.lot)
			} else if suits {
				best, suits = lean, false
			}
		}
		if next.merit = c.slot.merit(itsChoice, f.pieces(next.lot)); worth(next) >= bar {
			current, choice = next, itsChoice
		}
		if suits && best.moves != c.target {
			best, c.work, c.refining = next, c.refinement, true
		} else if suits && next.merit > best.merit {
			best = next
		}
	}
	return best
}
