package twins

import (
	"hash/maphash"
	"slices"

	"gridlock/model"
)

// Solutions with fewer slides than these have too little in them to be remembered.
const fewestInRush, fewestInLunar = 8, 4

// Overlaps reports whether 0.6 or more of the shorter solution's slides are in the other too, in any order.
// Two such levels turn on the same trick, even if they are not twins.
func (l *Likeness) Overlaps(other *Likeness) bool {
	if l == nil || other == nil || l.variant != other.variant || other.slides == nil {
		return false
	}
	b := other.slides[0]
	return slices.ContainsFunc(l.slides, func(a []uint64) bool {
		return len(a) <= len(b) && 10*inBoth(a, b) >= 6*len(a) || len(b) <= len(a) && 10*inBoth(b, a) >= 6*len(b)
	})
}

// turnedSlides writes each slide of Lunar Lockout as a role and two squares, for the eight turns and flips of the board.
func turnedSlides(positions []model.Board, solution []model.Move) [][]uint64 {
	type slide struct {
		role     model.Role
		from, to model.Square
	}
	turns := make([][]uint64, 8)
	for i, m := range solution {
		p, _ := positions[i].Piece(m.Piece)
		s, last := slide{positions[i].Role(p), p.At, p.At.Step(m.Direction, m.Distance)}, positions[i].Variant().Rows-1
		for turn := range turns {
			turns[turn] = append(turns[turn], maphash.Comparable(traitSeed, s))
			for _, at := range []*model.Square{&s.from, &s.to} {
				if turn%2 == 0 { // two flips, taken in turn, give all eight
					at.Row, at.Col = at.Col, at.Row
				} else {
					at.Col = last - at.Col
				}
			}
		}
	}
	return turns
}
