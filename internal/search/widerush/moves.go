package widerush

import (
	"math/bits"
	"slices"

	"gridlock/internal/base/sides"
	"gridlock/internal/search/lot"
	"gridlock/internal/search/wide"
)

// A move takes a vehicle so many squares right or down, or back if that is negative.
type move struct {
	to      wide.Position
	vehicle uint8
	by      int8
}

// moves appends those from p. It finds every square that a vehicle could enter with
// four shifts, so a vehicle that cannot move costs nothing. The generator's seeds depend on the order.
func (l *lanes) moves(moves []move, p *wide.Position, slides bool) []move {
	level, upright := l.covered(p, 0), l.covered(p, 1)
	vacant := l.Floor.Without(level.Or(upright))
	moves = slices.Grow(moves, 4*sides.Largest*sides.Largest) // a square can be reached from four sides
	var runway [4]uint64                                      // the fourth word is all that lies outside
	if slides {
		runway = [4]uint64{vacant.Top, vacant.Middle, vacant.Bottom}
	}
	moves = l.enter(moves, p, 1, level.Right().And(vacant), &runway)
	moves = l.enter(moves, p, -1, level.Left().And(vacant), &runway)
	moves = l.enter(moves, p, lot.Stride, upright.Down().And(vacant), &runway)
	return l.enter(moves, p, -lot.Stride, upright.Up().And(vacant), &runway)
}

// enter appends the moves that begin by entering some squares and may go on along the
// runway. Each square's number is stride more than the last.
func (l *lanes) enter(moves []move, p *wide.Position, stride int, entered lot.Squares, runway *[4]uint64) []move {
	sense, way := 1, 0
	if stride < 0 {
		sense, way = -1, 1
	}
	for n, word := range [...]uint64{entered.Top, entered.Middle, entered.Bottom} {
		for ; word != 0; word &= word - 1 {
			square := uint8(64*n + bits.TrailingZeros64(word))
			lane, front := square/lot.Stride, int(square%lot.Stride)
			if stride != sense {
				lane, front = sides.Largest+uint8(front), int(lane)
			}
			layouts, first := l.layouts[lane], layoutOf(p, lane)
			for by, now := sense, first; ; by += sense {
				s := layouts[now].entering[way][front]
				// Set in place: a move built aside and copied in takes twice as long.
				moves = moves[:len(moves)+1]
				next := &moves[len(moves)-1]
				next.to, next.vehicle, next.by = *p, s.vehicle, int8(by)
				next.to[lane/8] ^= uint64(first^s.layout) << (lane % 8 * 8)
				if now, front, square = s.layout, front+sense, square+uint8(stride); runway[square/64]>>(square%64)&1 == 0 {
					break
				}
			}
		}
	}
	return moves
}
