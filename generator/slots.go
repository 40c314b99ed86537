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
	allowed Range // where that may go if it cannot be met
	teaches bool  // it has pacing.OpeningPieces at most
	taste
	failures int
	nearest  int // of the counts that fell short
	filled   bool
}

// persistence is how often a slot is tried before it gives something up.
const persistence = 5

// A taste is what one more piece costs, in bits of choice, and what a truck across the exit's lane
// costs on top. Such trucks give so much choice that otherwise every easy level is about them.
type taste struct{ piece, truck float64 }

// tasteAt gives the slots their tastes in turn, so that a set mixes sparse and fuller boards.
func (r *Request) tasteAt(i, moves int) taste {
	t := taste{[...]float64{0.4, 0.25, 0.4, 0.13}[i%4], [...]float64{25, 0, 8}[i%3] / float64(moves*moves)}
	if r.Game == model.Lunar { // one of so few bots adds far more choice
		t.piece *= 3
	}
	return t
}

func (t taste) cost(pieces, trucks int) float64 {
	return t.piece*float64(pieces) + t.truck*float64(trucks)
}

// slots spreads a crafted set evenly over its counts. record gives the most moves that so many helpers allow.
func (r *Request) slots(record func(helpers int) int) []slot {
	counts := r.aimedAt()
	counts.Max = max(counts.Min, min(counts.Max, record(r.Pieces.Max)))
	slots, opening := make([]slot, r.Count), 0
	teachable := record(pacing.OpeningPieces - r.Pods)
	if r.Opening && r.Pods+r.Pieces.Min <= pacing.OpeningPieces && counts.Min <= teachable {
		opening = min(pacing.OpeningLevels, r.Count)
	}
	for i := range opening {
		if i > 0 && counts.Min < teachable && counts.Max-counts.Min > 2*pacing.OpeningLevels {
			counts.Min++
		}
		slots[i] = slot{moves: counts.Min, allowed: Range{r.Moves.Min, counts.Max}, teaches: true, taste: r.tasteAt(i, counts.Min)}
	}
	rng, rest, width := rand.New(rand.NewPCG(r.Seed, math.MaxUint64)), r.Count-opening, counts.Max-counts.Min+1
	for i := range rest {
		s := slot{moves: counts.Min + i*width/rest, allowed: counts}
		if rest == 1 {
			s.moves += rng.IntN(width)
		} else if rest < width { // both ends are still met
			s.moves = counts.Min + i*(width-1)/(rest-1)
		}
		s.taste = r.tasteAt(opening+i, s.moves)
		slots[opening+i] = s
	}
	return slots
}

// fail notes an attempt that gave no puzzle, and the count that it reached, which is the slot's
// own if it found only a twin. met is a count that the set has, or 0.
func (s *slot) fail(reached, met int) {
	if reached < s.moves {
		s.piece *= 0.85 // thrift may be what holds it back
		s.nearest = max(s.nearest, reached)
	}
	if s.failures++; s.failures%persistence != 0 {
		return
	}
	switch {
	case reached == s.moves: // low counts have few puzzles
		s.moves = s.allowed.Min + (s.moves+1-s.allowed.Min)%(s.allowed.Max+1-s.allowed.Min)
		s.teaches = s.teaches && s.failures < pacing.OpeningLevels*persistence
	case s.moves > s.allowed.Min:
		s.moves = max(s.nearest, s.moves-max(s.moves/8, 1), s.allowed.Min)
	case s.teaches:
		s.teaches = false
	default: // what else is asked for may need more moves
		s.moves = max(met, s.moves)
	}
	s.nearest = 0
}

// pieces narrows a request's number of helpers to what the slot allows.
func (s slot) pieces(r *Request) Range {
	if s.teaches {
		return Range{r.Pieces.Min, min(r.Pieces.Max, pacing.OpeningPieces-r.Pods)}
	}
	return r.Pieces
}
