package generator

import (
	"math"
	"math/rand/v2"

	"gridlock/internal/design/pacing"
	"gridlock/model"
)

// A slot is one puzzle of a crafted set, before it is found.
type slot struct {
	moves   int   // to aim at
	allowed Range // the counts that it may change to if moves cannot be met
	opening bool  // it is an opening level, with at most pacing.OpeningPieces
	costs
	failures int
	nearest  int // the highest count that fell short
	filled   bool
}

// triesPerSlot is how often a slot is tried before its requirements are relaxed.
const triesPerSlot = 5

// costs are the penalties, in bits of choice, for each piece and also for each truck across the
// exit's lane. Such trucks give so much choice that otherwise every easy level is about them.
type costs struct{ piece, truck float64 }

// costsAt varies the costs from slot to slot, so that a set mixes sparse and fuller boards.
func (r *Request) costsAt(i, moves int) costs {
	t := costs{[...]float64{0.4, 0.25, 0.4, 0.13}[i%4], [...]float64{25, 0, 8}[i%3] / float64(moves*moves)}
	if r.Game == model.Lunar { // one of so few bots adds far more choice
		t.piece *= 3
	}
	return t
}

func (t costs) cost(pieces, trucks int) float64 {
	return t.piece*float64(pieces) + t.truck*float64(trucks)
}

// slots spreads a crafted set evenly over its counts. record gives the most moves that so many helpers allow.
func (r *Request) slots(record func(helpers int) int) []slot {
	counts := r.aimedAt()
	counts.Max = max(counts.Min, min(counts.Max, record(r.Pieces.Max)))
	slots, opening := make([]slot, r.Count), 0
	openingRecord := record(pacing.OpeningPieces - r.Pods)
	if r.Opening && r.Pods+r.Pieces.Min <= pacing.OpeningPieces && counts.Min <= openingRecord {
		opening = min(pacing.OpeningLevels, r.Count)
	}
	for i := range opening {
		if i > 0 && counts.Min < openingRecord && counts.Max-counts.Min > 2*pacing.OpeningLevels {
			counts.Min++
		}
		slots[i] = slot{moves: counts.Min, allowed: Range{r.Moves.Min, counts.Max}, opening: true, costs: r.costsAt(i, counts.Min)}
	}
	rng, rest, width := rand.New(rand.NewPCG(r.Seed, math.MaxUint64)), r.Count-opening, counts.Max-counts.Min+1
	for i := range rest {
		s := slot{moves: counts.Min + i*width/rest, allowed: counts}
		if rest == 1 {
			s.moves += rng.IntN(width)
		} else if rest < width { // both ends are still met
			s.moves = counts.Min + i*(width-1)/(rest-1)
		}
		s.costs = r.costsAt(opening+i, s.moves)
		slots[opening+i] = s
	}
	return slots
}

// fail notes an attempt that gave no puzzle, and the count that it reached, which is the slot's
// own if it found only a twin. met is the count of some result so far, or 0.
func (s *slot) fail(reached, met int) {
	if reached < s.moves {
		s.piece *= 0.85 // lower the penalty for pieces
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
