package generator

import (
	"context"
	"math"
	"math/rand/v2"

	"gridlock/model"
)

// A climbing is what one attempt works with, whatever form its boards have.
type climbing struct {
	*Request
	tally *tally

	// Set for each attempt.
	rng    *rand.Rand
	target int
	effort
}

// An effort is the settings of one attempt, which were found by trial.
type effort struct {
	temperature float64 // the loss in moves that is accepted about one time in three
	floodLimit  int     // boards with more positions are not worth measuring
	work        int     // positions left to visit; unlike time, it is repeatable
}

// A candidate is a board, in some form, and its count, which is 0 for none.
type candidate[B any] struct {
	lot     B
	moves   int
	penalty int // for the ideas that it lacks
}

// A form makes and measures boards that are held in one way.
type form[B any] interface {
	// vary changes a candidate, or makes a first one. It reports false for one not worth measuring.
	vary(current candidate[B]) (B, bool)
	// measure picks the position that is nearest to the target, unless none can score as high as bar.
	measure(ctx context.Context, lot B, bar float64) candidate[B]
	// polish makes a board lean if that is asked for, and reports whether it then suits the request.
	polish(ctx context.Context, c candidate[B]) (candidate[B], bool)
	board(B) model.Board
}

// climb anneals towards the target, and returns the best board that suits the request.
func climb[B any](ctx context.Context, c *climbing, f form[B], mutationWork int) (best candidate[B]) {
	score := func(of candidate[B]) float64 {
		if of.moves == 0 {
			return math.MinInt32
		}
		return float64(c.target - Exactly(c.target).distance(of.moves) - of.penalty)
	}
	for current := best; c.work > 0 && best.moves != c.target && ctx.Err() == nil; c.work -= mutationWork {
		lot, ok := f.vary(current)
		if !ok {
			continue
		}
		// Drawing the bar first lets most boards be dropped half measured.
		bar := score(current) + c.temperature*math.Log(c.rng.Float64())
		next := f.measure(ctx, lot, bar)
		if len(c.Needs) > 0 && next.moves > 0 && score(next) >= bar {
			next.penalty = c.penalty(ctx, c.Request, f.board(next.lot))
		}
		if next.moves == 0 || score(next) < bar {
			continue
		}
		if current = next; score(next) <= score(best) {
			continue
		}
		polished, suits := f.polish(ctx, next)
		if suits && (len(c.Needs) == 0 || c.hasIdeas(ctx, f.board(polished.lot), polished.moves)) {
			best = polished
			c.tally.reached(best.moves)
		}
	}
	return best
}
