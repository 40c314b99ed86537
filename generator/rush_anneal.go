package generator

import (
	"context"
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/internal/search/graph"
	"gridlock/internal/search/rush/bitboard"
	"gridlock/model"
)

// An annealer makes attempts on the judge's lot.
//
// It judges a lot by all the positions that it can reach, measured back from
// the solved ones. That gives a board for every count up to the largest, so the
// search only has to climb until the target is among them.
type annealer struct {
	attemptState
	search     bitboard.Search
	kept       bitboard.Lot // these vehicles come first in every lot
	playerKept bool
	fixed      int // vehicles that are never removed: the kept ones and the player
}

type packedCandidate = candidate[bitboard.Lot]

func effortFor(metric model.Metric, target, attempt int) (e effort) {
	switch {
	case metric == model.Slides:
		e = effort{2, 5_500, 2_500_000, refinementFor(target)}
	case target <= 60:
		e = effort{4.5, 6_000, 2_000_000, refinementFor(target * 3 / 5)}
	case target <= 80:
		e = effort{4.5, 12_000, 4_000_000, 6_000_000}
	default:
		e = effort{4.5, 26_000, 10_000_000, 6_000_000}
	}
	if attempt%4 == 3 { // some requests have answers only among roomy lots
		e.exploreLimit = max(e.exploreLimit, 40_000)
	}
	return e
}

// refinementFor gives the easiest levels little work, or they would all converge on the same few boards.
func refinementFor(slides int) int { return min(max(250_000*(slides-4), 20_000), 2_700_000) }

func newAnnealer(r *Request, t *counters) attempter {
	return &annealer{attemptState: attemptState{Request: r, counters: t}, kept: bitboard.FromBoard(r.Keep), playerKept: r.Keep.Finished() == nil, fixed: r.kept(model.Helper) + 1}
}

func (a *annealer) record(helpers int) int {
	if a.Walls > 0 {
		helpers = bitboard.MaxVehicles
	}
	return bitboard.Record(a.Metric, helpers)
}

func (a *annealer) attempt(ctx context.Context, b task) outcome {
	a.begin(b, Range{a.Moves.Min, max(a.Moves.Min, min(a.Moves.Max, a.record(bitboard.MaxVehicles)))})
	a.effort = effortFor(a.Metric, a.target, b.number)

	const mutationWork = 30
	var best packedCandidate
	if a.Crafted {
		a.work, a.exploreLimit = 3*a.work, a.exploreLimit*3/4 // each step is more expensive, and a restart loses more
		best = craft(ctx, &a.attemptState, a, mutationWork, best)
	} else {
		best = climb(ctx, &a.attemptState, a, mutationWork)
	}
	return outcome{b, a.board(best.lot), best.moves}
}

func (a *annealer) vary(current packedCandidate) (bitboard.Lot, bool) {
	lot, change := current.lot, a.mutate
	if current.moves == 0 {
		change = a.scatter
	}
	changed := change(&lot)
	return lot, changed && !lot.Blocked()
}

func (a *annealer) measure(ctx context.Context, lot bitboard.Lot, threshold float64) (none packedCandidate) {
	a.counters.tried.Add(1)
	s := &a.search
	complete, _ := s.Flood(ctx, &lot, a.exploreLimit) // the attempt watches ctx
	a.work -= s.Len()
	if !complete || float64(s.Bound()) < max(threshold, 1) {
		return none
	}
	a.work -= s.Len()
	if solvable, _ := s.Measure(ctx, a.Metric == model.Slides); !solvable {
		return none
	}
	hardest := s.Distance(s.Len() - 1)
	nearest := min(a.target, hardest)
	for offset := range hardest {
		for _, moves := range [...]int{nearest - offset, nearest + offset} {
			if chosen, ok := a.choose(moves); ok && moves > 0 {
				return packedCandidate{lot: chosen, moves: moves}
			}
		}
	}
	return none
}

// choose picks a position that takes so many moves and has the kept vehicles on their
// squares. Of a few such positions, it prefers the one with x farthest from the exit, unless
// it must be lean: where x has far to go, the others may have nothing to do.
func (a *annealer) choose(moves int) (chosen bitboard.Lot, ok bool) {
	from, to := a.search.AtDistance(moves)
	if from == to {
		return chosen, false
	}
	wanted := 1
	if moves == a.target && !a.removesIdle() {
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

func (a *annealer) atHome(lot *bitboard.Lot) bool {
	return !slices.ContainsFunc(a.kept.Vehicles[:a.kept.Count], func(v bitboard.Vehicle) bool {
		return !slices.Contains(lot.Vehicles[:a.fixed], v)
	})
}

// finalize needs one pass: a removal never makes a lot harder, so a vehicle that was needed
// stays needed.
func (a *annealer) finalize(ctx context.Context, o packedCandidate) (packedCandidate, bool) {
	var needed [bitboard.MaxVehicles]bool
	if a.Crafted {
		needed = a.movers(ctx, o.lot)
	}
	for i := o.lot.Count - 1; i > 0 && (a.Lean || a.Crafted && i >= a.fixed); i-- {
		if needed[i] {
			continue
		}
		without := o.lot
		without.Remove(i)
		moves, _, err := a.search.Solve(ctx, &without, a.Metric == model.Slides)
		a.work -= a.search.Len()
		if err != nil || len(moves) == o.moves && i < a.fixed {
			return o, false
		}
		if len(moves) == o.moves {
			o.lot = without
		}
	}
	return o, a.fits(&o.lot)
}

// movers marks the vehicles that a shortest solution moves. Without any of them it would be shorter.
func (a *annealer) movers(ctx context.Context, lot bitboard.Lot) (moved [bitboard.MaxVehicles]bool) {
	for i := range lot.Count {
		lot.Vehicles[i].Letter = byte(i)
	}
	moves, _, _ := a.search.Solve(ctx, &lot, a.Metric == model.Slides) // the attempt watches ctx
	a.work -= a.search.Len()
	for _, m := range moves {
		moved[m.Piece] = true
	}
	return moved
}

func (a *annealer) countPieces(lot bitboard.Lot) (pieces, trucks int) {
	for _, v := range lot.Vehicles[:lot.Count] {
		if v.Vertical && v.Length >= truckLength {
			trucks++
		}
	}
	return lot.Count, trucks
}

func (a *annealer) choice(ctx context.Context, lot bitboard.Lot) float64 {
	s := &a.search
	if complete, _ := s.Flood(ctx, &lot, 4*a.exploreLimit); !complete {
		a.work -= s.Len()
		return 0
	}
	a.work -= 4 * s.Len()
	if solvable, _ := s.Measure(ctx, true); !solvable { // the attempt watches ctx
		return 0
	}
	g := s.Graph(true)
	return graph.Choice(g.Start(), g.Distance, g.Neighbours)
}

// board gives the new vehicles their letters, in reading order.
func (a *annealer) board(lot bitboard.Lot) model.Board {
	vehicles := lot.Vehicles[:lot.Count]
	letters := lists.Filter([]rune(a.Variant.Letters(model.Helper)), func(letter rune) bool { _, kept := a.Keep.Piece(letter); return !kept })
	slices.SortFunc(vehicles, func(v, w bitboard.Vehicle) int { return int(v.Square) - int(w.Square) })
	for i := range vehicles {
		if vehicles[i].Letter == 0 {
			vehicles[i].Letter, letters = byte(letters[0]), letters[1:]
		}
	}
	return lot.Board()
}
