// Package pairs proves that a Rush Hour lot has no solution, without visiting its positions.
//
// It computes which pairs of places (a vehicle at an offset) might occur together, as the h²
// heuristic does. Every pair in a reachable position is among them. So if no pair has x at the
// exit, the lot is unsolvable.
package pairs

import (
	"context"
	"math/bits"

	"gridlock/internal/search/rush/lot"
)

// A places has a bit for each offset of each vehicle.
type places [lot.MostVehicles]uint16

type table struct {
	*lot.Lot
	partners [][lot.MostPlaces]places // by vehicle and offset; a place is its own partner
	disjoint [][lot.MostPlaces]places // by vehicle and offset: the places that do not overlap it
}

// Unsolvable reports whether it can prove that a lot has no solution. False proves nothing.
func Unsolvable(ctx context.Context, l *lot.Lot) (bool, error) {
	t := newTable(l)
	for grew := true; grew; {
		grew = false
		for i := range l.Vehicles {
			v := &l.Vehicles[i]
			for offset := v.Low; offset < v.High; offset++ {
				grew = !v.Banned[0] && t.step(i, offset, offset+1) || grew
			}
			for offset := v.High; offset > v.Low; offset-- {
				grew = !v.Banned[1] && t.step(i, offset, offset-1) || grew
			}
			if t.partners[0][l.Goal][0] != 0 || ctx.Err() != nil {
				return false, ctx.Err()
			}
		}
	}
	return true, nil
}

func newTable(l *lot.Lot) *table {
	t := &table{l, make([][lot.MostPlaces]places, len(l.Vehicles)), make([][lot.MostPlaces]places, len(l.Vehicles))}
	for i, v := range l.Vehicles {
		for j, other := range l.Vehicles {
			t.partners[i][v.Start][j] = 1 << other.Start
			for offset := v.Low; offset <= v.High; offset++ {
				for at := other.Low; at <= other.High; at++ {
					if i == j || !v.Squares[offset].Meets(other.Squares[at]) {
						t.disjoint[i][offset][j] |= 1 << at
					}
				}
			}
		}
	}
	return t
}

// step tries a move of one square, and reports whether that made any new pair.
func (t *table) step(mover, from, to int) (grew bool) {
	others, known := t.partners[mover][from], &t.partners[mover][to]
	mayGrow := false
	for j := range t.Vehicles {
		if others[j] &= t.disjoint[mover][to][j]; others[j] == 0 {
			return false
		}
		mayGrow = mayGrow || j != mover && others[j]&^known[j] != 0
	}
	if mayGrow = mayGrow || known[mover] == 0; !mayGrow || !t.narrow(&others) {
		return false
	}
	others[mover] = 1 << to
	for j := range t.Vehicles {
		for fresh := others[j] &^ known[j]; fresh != 0; fresh &= fresh - 1 {
			t.partners[j][bits.TrailingZeros16(fresh)][mover] |= 1 << to
			grew = true
		}
		known[j] |= others[j]
	}
	return grew
}

// narrow enforces arc consistency: it drops each place that has no partner left among some
// vehicle's places. It reports whether every vehicle still has a place.
func (t *table) narrow(left *places) bool {
	n := len(t.Vehicles)
	for dropped := true; dropped; {
		dropped = false
		for i := range n {
			for rest := left[i]; rest != 0; rest &= rest - 1 {
				offset := bits.TrailingZeros16(rest)
				for j, partners := range t.partners[i][offset][:n] {
					if partners&left[j] == 0 {
						left[i], dropped = left[i]&^(1<<offset), true
						break
					}
				}
			}
			if left[i] == 0 {
				return false
			}
		}
	}
	return true
}
