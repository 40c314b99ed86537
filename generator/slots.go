package generator

import (
	"math"
	"math/rand/v2"
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/internal/design/pacing"
	"gridlock/internal/design/twins"
	"gridlock/internal/search/anneal"
	"gridlock/model"
	"gridlock/solver"
)

// A slot is one puzzle of a crafted set, before it is found.
type slot struct {
	moves    int   // to aim at
	allowed  Range // the counts that it may change to if moves cannot be met
	opening  bool  // it is an opening level, with at most pacing.OpeningPieces
	costs    anneal.Costs
	failures int
	nearest  int // the highest count that fell short

	puzzle   solver.Solution // once it is filled
	likeness *twins.Likeness
}

func (s slot) isFilled() bool { return s.likeness != nil }

// triesPerSlot is how often a slot is tried before its requirements are relaxed.
const triesPerSlot = 5

// costsAt varies the costs from slot to slot, so that a set mixes sparse and fuller boards. Trucks across
// the exit's lane give so much choice that without a cost every easy level would be about them.
func (r *Request) costsAt(i, moves int) anneal.Costs {
	costs := anneal.Costs{Piece: [...]float64{0.4, 0.25, 0.4, 0.13}[i%4], Truck: [...]float64{25, 0, 8}[i%3] / float64(moves*moves)}
	if r.Game == model.Lunar { // one of so few bots adds far more choice
		costs.Piece *= 3
	}
	return costs
}

// plan gives a crafted set its slots, in playing order. record gives the most moves that so many helpers allow.
func (r *Request) plan(record func(helpers int) int) []slot {
	aim, mostOpening := r.aimedAt(record), 0
	if r.Opening && r.Pods+r.Pieces.Min <= pacing.OpeningPieces {
		mostOpening = record(pacing.OpeningPieces - r.Pods)
	}
	counts := pacing.Counts(r.Count, r.Chapters, aim.Min, aim.Max, mostOpening)
	if r.Count == 1 && mostOpening == 0 {
		counts[0] += rand.New(rand.NewPCG(r.Seed, math.MaxUint64)).IntN(aim.Max - aim.Min + 1)
	}
	slots := make([]slot, r.Count)
	for i, moves := range counts {
		slots[i] = slot{moves: moves, allowed: aim, opening: i < pacing.OpeningLevels && moves <= mostOpening, costs: r.costsAt(i, moves)}
	}
	return slots
}

// fillingOrder starts at both ends of the range, whose counts have the fewest puzzles. A slot that
// must then take a count nearer to the middle still suits its place.
func fillingOrder(slots []slot) []int {
	rank := func(i int) []int {
		if s := slots[i]; s.moves-s.allowed.Min > s.allowed.Max-s.moves {
			return []int{s.allowed.Max - s.moves, len(slots), -i}
		}
		return []int{slots[i].moves - slots[i].allowed.Min, i}
	}
	order := lists.Where(slots, func(slot) bool { return true })
	slices.SortFunc(order, func(i, j int) int { return slices.Compare(rank(i), rank(j)) })
	return order
}

// fail notes an attempt that gave no puzzle, and the count that it reached, which is the slot's
// own if it found only a twin. met is the count of some result so far, or 0.
func (s *slot) fail(reached, met int) {
	if reached < s.moves {
		s.costs.Piece *= 0.85 // lower the penalty for pieces
		s.nearest = max(s.nearest, reached)
	}
	if s.failures++; s.failures%triesPerSlot != 0 {
		return
	}
	switch {
	case reached == s.moves: // low counts have few puzzles
		s.moves = s.allowed.Min + (s.moves+1-s.allowed.Min)%(s.allowed.Max+1-s.allowed.Min)
		s.opening = s.opening && s.failures < pacing.OpeningLevels*triesPerSlot
	case s.moves > s.allowed.Min:
		s.moves = max(s.nearest, s.moves-max(s.moves/8, 1), s.allowed.Min)
	case s.opening:
		s.opening = false
	default: // the rest of the request may need more moves
		s.moves = max(met, s.moves)
	}
	s.nearest = 0
}
