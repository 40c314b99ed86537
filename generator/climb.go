package generator

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"

	"gridlock/model"
)

// An attemptState is the state of one attempt, whatever form its boards have.
type attemptState struct {
	*Request
	counters *counters

	// Set for each attempt.
	rng    *rand.Rand
	target int
	effort
	slot slot // if Crafted
}

// begin starts a task. If the task has no count to aim at, the attempts are spread over moves.
func (c *attemptState) begin(b task, moves Range) {
	c.Request, c.slot = b.Request, b.slot
	c.rng = rand.New(rand.NewPCG(c.Seed, uint64(b.number)))
	c.target = cmp.Or(b.slot.moves, spread(moves, c.Count, b.number, c.rng.IntN))
}

// An effort is the settings of one attempt, which were found by trial.
type effort struct {
	temperature  float64 // the loss in moves that is accepted about one time in three
	exploreLimit int     // boards with more positions are not worth measuring
	work         int     // positions left to visit; unlike time, it is repeatable
	refinement   int     // the work that a crafted board is given once it has its count
}

// A candidate is a board in some form, and its count. A count of 0 means no candidate.
type candidate[B any] struct {
	lot     B
	moves   int
	penalty int // for the needed ideas that it lacks
	// If Crafted, in bits.
	choice, cost float64
}

// A form makes and measures boards in one representation.
type form[B any] interface {
	// vary changes a candidate, or makes a first one. It reports false for one not worth measuring.
	vary(current candidate[B]) (B, bool)
	// measure picks the position that is nearest to the target, unless none can score as high as threshold.
	measure(ctx context.Context, lot B, threshold float64) candidate[B]
	// finalize makes a board lean if that is asked for, and reports whether it then suits the request.
	finalize(ctx context.Context, c candidate[B]) (candidate[B], bool)
	board(B) model.Board
	// countPieces counts the pieces, and the trucks that lie across the exit's lane.
	countPieces(B) (pieces, trucks int)
	// choice measures or estimates a solvable board's choice, in bits.
	choice(ctx context.Context, lot B) float64
}

// climb anneals towards the target, and returns the best board that suits the request.
func climb[B any](ctx context.Context, c *attemptState, f form[B], mutationWork int) (best candidate[B]) {
	for current := best; c.work > 0 && best.moves != c.target && ctx.Err() == nil; c.work -= mutationWork {
		lot, ok := f.vary(current)
		if !ok {
			continue
		}
		// Drawing the acceptance threshold first lets measure drop most boards early.
		threshold := score(c, current) + c.temperature*math.Log(c.rng.Float64())
		next := f.measure(ctx, lot, threshold)
		if len(c.Needs) > 0 && next.moves > 0 && score(c, next) >= threshold {
			next.penalty = int(1.5*c.temperature) * c.lacking(ctx, f.board(next.lot))
			c.work -= ideaWork
		}
		if next.moves == 0 || score(c, next) < threshold {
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

func score[B any](c *attemptState, of candidate[B]) float64 {
	if of.moves == 0 {
		return math.MinInt32
	}
	return float64(c.target - Exactly(c.target).distance(of.moves) - of.penalty)
}

// finish finalizes a candidate, and reports whether it then meets the request, apart from its count.
func finish[B any](ctx context.Context, c *attemptState, f form[B], rough candidate[B]) (candidate[B], bool) {
	final, suits := f.finalize(ctx, rough)
	if suits = suits && (len(c.Needs) == 0 || c.hasIdeas(ctx, f.board(final.lot), final.moves)); suits {
		c.counters.reached(final.moves)
	}
	return final, suits
}
