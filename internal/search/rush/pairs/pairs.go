// Package pairs proves that a Rush Hour lot has no solution, without visiting its positions.
//
// It keeps, for each vehicle at each offset, the places of the other vehicles that it might
// ever be seen with. Every reachable position has only such pairs, so if x at the exit is in
// none, the lot is dead.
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
	apart    [][lot.MostPlaces]places // those that share no square with it
}

// Dead reports whether a lot is proven to have no solution. False proves nothing.
func Dead(ctx context.Context, l *lot.Lot) (bool, error) {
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
						t.apart[i][offset][j] |= 1 << at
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
	news := false
	for j := range t.Vehicles {
		if others[j] &= t.apart[mover][to][j]; others[j] == 0 {
			return false
		}
		news = news || j != mover && others[j]&^known[j] != 0
	}
	if news = news || known[mover] == 0; !news || !t.narrow(&others) {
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

// narrow drops each place that has no partner left for some vehicle, and reports whether
// every vehicle keeps one.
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
