package generator

import (
	"math"
	"math/rand/v2"

	"gridlock/internal/design/pacing"
)

// A slot is one puzzle of a crafted set, before it is found.
type slot struct {
	moves    int   // to aim at
	allowed  Range // where that may go if it cannot be met
	teaches  bool  // it has pacing.OpeningPieces at most
	thrift   float64
	failures int
	filled   bool
}

// persistence is how often a slot is tried before it gives something up.
const persistence = 5

// thrifts are what one more piece costs, in bits of choice. Slots take them in turn, so that
// a set mixes sparse and fuller boards.
var thrifts = [...]float64{0.3, 0.15, 0.3, 0}

// slots spreads a crafted set evenly over its counts, of which most is the highest worth trying.
func (r *Request) slots(most int) []slot {
	counts := Range{r.Moves.Min, max(r.Moves.Min, min(r.Moves.Max, most))}
	slots, opening := make([]slot, r.Count), 0
	for ; r.Opening && r.Pods+r.Pieces.Min <= pacing.OpeningPieces && opening < min(pacing.OpeningLevels, r.Count); opening++ {
		if opening > 0 && counts.Max-counts.Min > 2*pacing.OpeningLevels {
			counts.Min++
		}
		slots[opening] = slot{moves: counts.Min, allowed: Range{r.Moves.Min, counts.Max}, teaches: true}
	}
	rng, rest, width := rand.New(rand.NewPCG(r.Seed, math.MaxUint64)), r.Count-opening, counts.Max-counts.Min+1
	for i := range rest {
		s := slot{moves: counts.Min + i*width/rest, allowed: counts, thrift: thrifts[i%len(thrifts)]}
		if rest == 1 {
			s.moves += rng.IntN(width)
		} else if rest < width { // both ends are still met
			s.moves = counts.Min + i*(width-1)/(rest-1)
		}
		slots[opening+i] = s
	}
	return slots
}

// fail notes an attempt that gave no puzzle, and the count that it reached. That is the
// slot's own if it found only a twin.
func (s *slot) fail(reached int) {
	switch s.failures++; {
	case s.failures%persistence != 0:
	case reached == s.moves: // low counts have few puzzles
		s.moves = s.allowed.Min + (s.moves+1-s.allowed.Min)%(s.allowed.Max+1-s.allowed.Min)
		s.teaches = s.teaches && s.failures < pacing.OpeningLevels*persistence
	case s.moves > s.allowed.Min:
		s.moves = max(min(reached, s.moves-1), s.allowed.Min)
	default:
		s.teaches = false
	}
}

// pieces narrows a request's number of helpers to what the slot allows.
func (s slot) pieces(r *Request) Range {
	if s.teaches {
		return Range{r.Pieces.Min, min(r.Pieces.Max, pacing.OpeningPieces-r.Pods)}
	}
	return r.Pieces
}

// merit weighs a board's choice against its pieces, in bits.
func (s slot) merit(choice float64, pieces int) float64 { return choice - s.thrift*float64(pieces) }
