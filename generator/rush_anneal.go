package generator

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"gridlock/internal/packed/rush"
	"gridlock/model"
)

// An annealer makes attempts on the judge's lot.
//
// It judges a lot by all the positions that it can reach, measured back from
// the solved ones. That gives a board for every count up to the largest, so the
// search only has to climb until the target is among them.
type annealer struct {
	*Request
	tally      *tally
	search     rush.Search
	kept       rush.Lot // these vehicles come first in every lot
	playerKept bool
	fixed      int // vehicles that are never removed: the kept ones and the player

	// Set for each attempt.
	rng    *rand.Rand
	target int
	effort
}

// An effort is the settings of one attempt, which were found by trial.
type effort struct {
	temperature float64 // the loss in moves that is accepted about one time in three
	floodLimit  int     // lots with more positions are not worth measuring
	work        int     // positions left to visit; unlike time, it is repeatable
}

func effortFor(metric model.Metric, target, attempt int) effort {
	var e effort
	switch {
	case metric == model.Slides:
		e = effort{2, 5_500, 2_500_000}
	case target <= 60:
		e = effort{4.5, 6_000, 2_000_000}
	case target <= 80:
		e = effort{4.5, 12_000, 4_000_000}
	default:
		e = effort{4.5, 26_000, 10_000_000}
	}
	if attempt%4 == 3 { // some requests have answers only among roomy lots
		e.floodLimit = max(e.floodLimit, 40_000)
	}
	return e
}

func newAnnealer(r *Request, t *tally) attempter {
	return &annealer{Request: r, tally: t, kept: rush.FromBoard(r.Keep), playerKept: r.Keep.Finished() == nil, fixed: r.kept(model.Helper) + 1}
}

func (a *annealer) attempt(ctx context.Context, number int) outcome {
	a.rng = rand.New(rand.NewPCG(a.Seed, uint64(number)))
	top := max(a.Moves.Min, min(a.Moves.Max, rush.Record(a.Metric, rush.MaxVehicles)))
	a.target = spread(Range{a.Moves.Min, top}, a.Count, number, a.rng.IntN)
	a.effort = effortFor(a.Metric, a.target, number)

	var current, best candidate
	for ; a.work > 0 && ctx.Err() == nil; a.work -= 30 {
		lot, change := current.lot, a.mutate
		if current.moves == 0 {
			change = a.scatter
		}
		if !change(&lot) || lot.Blocked() {
			continue
		}
		// Drawing the bar first lets most lots be dropped half measured.
		bar := float64(a.score(current)) + a.temperature*math.Log(a.rng.Float64())
		next := a.measure(ctx, &lot, bar)
		if len(a.Needs) > 0 && float64(a.score(next)) >= bar && next.moves > 0 {
			next.penalty = a.penalty(ctx, a.Request, a.board(next.lot))
		}
		if next.moves == 0 || float64(a.score(next)) < bar {
			continue
		}
		current = next
		if a.score(next) > a.score(best) && a.makeLean(ctx, &next) && (len(a.Needs) == 0 || a.hasIdeas(ctx, a.board(next.lot), next.moves)) {
			best = next
			a.tally.reached(best.moves)
		}
		if best.moves == a.target {
			break
		}
	}
	return outcome{attempt: number, board: a.board(best.lot), moves: best.moves}
}

func (a *annealer) score(c candidate) int { return scoreOf(c.moves, a.target) - c.penalty }

// scoreOf grows towards the target. For no count it is below any board's.
func scoreOf(moves, target int) int {
	if moves == 0 {
		return math.MinInt32
	}
	return target - Exactly(target).distance(moves)
}

// measure picks the position of lot that is nearest to the target, unless none
// can score as high as bar.
func (a *annealer) measure(ctx context.Context, lot *rush.Lot, bar float64) candidate {
	a.tally.tried.Add(1)
	s := &a.search
	complete, _ := s.Flood(ctx, lot, a.floodLimit) // the attempt watches ctx
	a.work -= s.Len()
	if !complete || float64(s.Bound()) < max(bar, 1) {
		return candidate{}
	}
	a.work -= s.Len()
	if solvable, _ := s.Measure(ctx, a.Metric == model.Slides); !solvable {
		return candidate{}
	}
	hardest := s.Distance(s.Len() - 1)
	nearest := min(a.target, hardest)
	for offset := range hardest {
		for _, moves := range [...]int{nearest - offset, nearest + offset} {
			if chosen, ok := a.choose(moves); ok && moves > 0 {
				return candidate{lot: chosen, moves: moves}
			}
		}
	}
	return candidate{}
}

// choose picks a position that takes so many moves and has the kept vehicles at
// home. Of a few such, it prefers the one with x farthest from the exit, unless
// it must be lean: where x has far to go, the others may have nothing to do.
func (a *annealer) choose(moves int) (chosen rush.Lot, ok bool) {
	from, to := a.search.AtDistance(moves)
	if from == to {
		return chosen, false
	}
	wanted := 1
	if moves == a.target && !a.Lean {
		wanted = 8
	}
	var home uint64
	for _, v := range a.kept.Vehicles[:a.kept.Count] {
		home |= v.Squares()
	}
	for n, first := 0, a.rng.IntN(to-from); n < to-from && wanted > 0; n++ {
		i := from + (first+n)%(to-from)
		if !a.search.Covers(i, home) {
			continue
		}
		if lot := a.search.Lot(i); a.atHome(&lot) {
			if !ok || lot.Vehicles[0].Square < chosen.Vehicles[0].Square {
				chosen = lot
			}
			ok, wanted = true, wanted-1
		}
	}
	return chosen, ok
}

func (a *annealer) atHome(lot *rush.Lot) bool {
	return !slices.ContainsFunc(a.kept.Vehicles[:a.kept.Count], func(v rush.Vehicle) bool {
		return !slices.Contains(lot.Vehicles[:a.fixed], v)
	})
}

// makeLean removes the vehicles that do not change the count, if that is asked
// for, and reports whether what is left still suits the request. One pass is
// enough: a removal never makes a board harder, so a vehicle that was needed
// stays needed.
func (a *annealer) makeLean(ctx context.Context, o *candidate) bool {
	for i := o.lot.Count - 1; i > 0 && a.Lean; i-- {
		without := o.lot
		without.Remove(i)
		moves, _, err := a.search.Solve(ctx, &without, a.Metric == model.Slides)
		a.work -= a.search.Len()
		if err != nil || len(moves) == o.moves && i < a.fixed {
			return false
		}
		if len(moves) == o.moves {
			o.lot = without
		}
	}
	return a.fits(&o.lot)
}

// A candidate is a lot and its count, which is 0 for none.
type candidate struct {
	lot     rush.Lot
	moves   int
	penalty int
}

// board gives the new vehicles their letters, in reading order.
func (a *annealer) board(lot rush.Lot) model.Board {
	vehicles, letters := lot.Vehicles[:lot.Count], a.freeLetters()
	slices.SortFunc(vehicles, func(v, w rush.Vehicle) int { return int(v.Square) - int(w.Square) })
	for i := range vehicles {
		if vehicles[i].Letter == 0 {
			vehicles[i].Letter, letters = byte(letters[0]), letters[1:]
		}
	}
	return lot.Board()
}
