package generator

import (
	"cmp"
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
	slot slot // if Crafted
}

// begin takes up a brief. Unless that has a count, the attempts are spread over some.
func (c *climbing) begin(b brief, moves Range) {
	c.Request, c.slot = b.Request, b.slot
	c.rng = rand.New(rand.NewPCG(c.Seed, uint64(b.number)))
	c.target = cmp.Or(b.slot.moves, spread(moves, c.Count, b.number, c.rng.IntN))
}

// An effort is the settings of one attempt, which were found by trial.
type effort struct {
	temperature float64 // the loss in moves that is accepted about one time in three
	floodLimit  int     // boards with more positions are not worth measuring
	work        int     // positions left to visit; unlike time, it is repeatable
	refinement  int     // the work that a crafted board is given once it has its count
}

// A candidate is a board, in some form, and its count, which is 0 for none.
type candidate[B any] struct {
	lot     B
	moves   int
	penalty int // for the ideas that it lacks
	// If Crafted, in bits.
	choice, cost float64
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
	// bulk counts the pieces, and the trucks that lie across the exit's lane.
	bulk(B) (pieces, trucks int)
	// choice is a solvable board's, or an estimate.
	choice(ctx context.Context, lot B) float64
}

// climb anneals towards the target, and returns the best board that suits the request.
func climb[B any](ctx context.Context, c *climbing, f form[B], mutationWork int) (best candidate[B]) {
	for current := best; c.work > 0 && best.moves != c.target && ctx.Err() == nil; c.work -= mutationWork {
		lot, ok := f.vary(current)
		if !ok {
			continue
		}
		// Drawing the bar first lets most boards be dropped half measured.
		next := measure(ctx, c, f, lot, score(c, current)+c.temperature*math.Log(c.rng.Float64()))
		if next.moves == 0 {
			continue
		}
		if current = next; score(c, next) <= score(c, best) {
			continue
		}
		if finished, suits := finish(ctx, c, f, next); suits {
			best = finished
		}
	}
	return best
}

func score[B any](c *climbing, of candidate[B]) float64 {
	if of.moves == 0 {
		return math.MinInt32
	}
	return float64(c.target - Exactly(c.target).distance(of.moves) - of.penalty)
}

// measure gives no candidate for a board that scores below the bar.
func measure[B any](ctx context.Context, c *climbing, f form[B], lot B, bar float64) (none candidate[B]) {
	next := f.measure(ctx, lot, bar)
	if len(c.Needs) > 0 && next.moves > 0 && score(c, next) >= bar {
		next.penalty = c.penalty(ctx, c.Request, f.board(next.lot))
	}
	if score(c, next) < bar {
		return none
	}
	return next
}

// finish polishes a candidate, and reports whether it is then all that was asked for, but for its count.
func finish[B any](ctx context.Context, c *climbing, f form[B], rough candidate[B]) (candidate[B], bool) {
	polished, suits := f.polish(ctx, rough)
	if suits = suits && (len(c.Needs) == 0 || c.hasIdeas(ctx, f.board(polished.lot), polished.moves)); suits {
		c.tally.reached(polished.moves)
	}
	return polished, suits
}
