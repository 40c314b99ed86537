package lanes

import (
	"math/bits"
	"slices"

	"gridlock/internal/base/sides"
	"gridlock/internal/search"
	"gridlock/internal/search/rush/lot"
)

// A Move shifts a vehicle By squares: right or down if positive, left or up if negative.
type Move struct {
	To      search.Position
	Vehicle uint8
	By      int8
}

// An origin is a position whose moves are being listed.
type origin struct {
	search.Position
	layouts  unpacked
	passable [4]uint64 // the squares that a slide may continue into; the fourth word is zero, for squares off the lot
}

// Moves appends the moves from p. Four shifts find every square that a vehicle can enter,
// so a blocked vehicle costs nothing.
func (l *Lanes) Moves(moves []Move, p *search.Position, slides bool) []Move {
	from := origin{Position: *p}
	from.layouts.set(p)
	horizontal, vertical := l.covered(&from.layouts, 0), l.covered(&from.layouts, 1)
	vacant := l.Floor.Without(horizontal.Or(vertical))
	moves = slices.Grow(moves, 4*sides.Largest*sides.Largest) // a square can be reached from four sides
	if slides {
		from.passable[0], from.passable[1], from.passable[2] = vacant.Top, vacant.Middle, vacant.Bottom
	}
	moves = l.enter(moves, &from, 0, 0, horizontal.Right().And(vacant))
	moves = l.enter(moves, &from, 0, 1, horizontal.Left().And(vacant))
	moves = l.enter(moves, &from, 1, 0, vertical.Down().And(vacant))
	return l.enter(moves, &from, 1, 1, vertical.Up().And(vacant))
}

// enter appends the moves that begin by entering some squares, along one axis, forward or back.
func (l *Lanes) enter(moves []Move, from *origin, axis, way uint8, entered lot.Squares) []Move {
	sign := 1 - 2*way
	stride := sign * (1 + axis*(lot.Stride-1))
	for base := uint8(0); !entered.Empty(); base, entered = base+64, (lot.Squares{Top: entered.Middle, Middle: entered.Bottom}) {
		for word := entered.Top; word != 0; word &= word - 1 {
			square := base + uint8(bits.TrailingZeros64(word))
			lane, front := square/lot.Stride, square%lot.Stride
			if axis == 1 {
				lane, front = sides.Largest+front, lane
			}
			layouts, first, unit := l.layouts[lane], from.layouts[lane%32], &units[lane]
			for by, now := sign, first; ; by += sign {
				s := layouts[now].entering[way&1][front]
				// Set the fields in place. Building a Move and copying it takes twice as long.
				moves = moves[:len(moves)+1]
				next, change := &moves[len(moves)-1], uint64(first^s.layout)
				next.To.A, next.To.B, next.To.C = from.A^change*unit.A, from.B^change*unit.B, from.C^change*unit.C
				next.Vehicle, next.By = s.vehicle, int8(by)
				if now, front, square = s.layout, front+sign, square+stride; from.passable[square/64]>>(square%64)&1 == 0 {
					break
				}
			}
		}
	}
	return moves
}

// units has the lowest bit of each lane's byte.
var units = func() (units [lot.Lanes]search.Position) {
	for lane := range uint(lot.Lanes) {
		units[lane] = search.Position{A: 1 << (8 * lane), B: 1 << (8*lane - 64), C: 1 << (8*lane - 128)}
	}
	return units
}()
