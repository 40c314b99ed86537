// Package lanes packs a position of a Rush Hour lot of any size into a byte for each lane, lists
// its moves, and explores breadth first. Package bitboard is faster on the judge's lot.
package lanes

import (
	"encoding/binary"
	"slices"

	"gridlock/internal/base/sides"
	"gridlock/internal/search"
	"gridlock/internal/search/rush/lot"
	"gridlock/model"
)

// Lanes lists the layouts of each lane: the ways, at most 84, in which its vehicles can stand.
// A position has one byte per lane, the index of its layout. The start position is zero.
type Lanes struct {
	*lot.Lot
	layouts [lot.Lanes][]layout
	used    [2][]uint8 // the rows that have a vehicle, and the columns
}

type layout struct {
	covered lot.Squares
	// entering gives, by direction (forward, backward) and offset, the step that enters that square.
	entering [2][sides.Largest]step
	offsets  [sides.Largest / 2]uint8 // of the lane's vehicles, in the lot's order
}

type step struct{ vehicle, layout uint8 }

// Load computes the layouts of a lot, and keeps the pointer.
func (l *Lanes) Load(of *lot.Lot) {
	l.Lot, l.used = of, [2][]uint8{l.used[0][:0], l.used[1][:0]}
	for lane := range l.layouts {
		var members [sides.Largest / 2]uint8
		var first layout
		n := 0
		for i := range l.Vehicles {
			if v := &l.Vehicles[i]; v.Lane == lane {
				members[n], first.offsets[n], first.covered = uint8(i), uint8(v.Start), first.covered.Or(v.Squares[v.Start])
				n++
			}
		}
		if n > 0 {
			l.used[lane/sides.Largest] = append(l.used[lane/sides.Largest], uint8(lane))
			l.layouts[lane] = l.allLayouts(append(l.layouts[lane][:0], first), members[:n])
		}
	}
}

// allLayouts appends every layout that is reachable from a lane's first layout.
func (l *Lanes) allLayouts(layouts []layout, members []uint8) []layout {
	for from := 0; from < len(layouts); from++ {
		for n, index := range members {
			v, at := &l.Vehicles[index], int(layouts[from].offsets[n])
			others := layouts[from].covered.Without(v.Squares[at])
			for way, to := range [...]int{at + 1, at - 1} {
				if to < v.Low || to > v.High || v.Squares[to].Meets(others) {
					continue
				}
				offsets, next := layouts[from].offsets, len(layouts)-1
				offsets[n] = uint8(to)
				for next >= 0 && layouts[next].offsets != offsets {
					next--
				}
				if next < 0 {
					next, layouts = len(layouts), append(layouts, layout{covered: others.Or(v.Squares[to]), offsets: offsets})
				}
				layouts[from].entering[way][to+(1-way)*(v.Length-1)] = step{index, uint8(next)}
			}
		}
	}
	return layouts
}

// An unpacked position is an array indexed by lane.
type unpacked [32]uint8

func (u *unpacked) set(p *search.Position) {
	binary.LittleEndian.PutUint64(u[:], p.A)
	binary.LittleEndian.PutUint64(u[8:], p.B)
	binary.LittleEndian.PutUint64(u[16:], p.C)
}

func (l *Lanes) covered(u *unpacked, axis int) (all lot.Squares) {
	for _, lane := range l.used[axis] {
		all = all.Or(l.layouts[lane][u[lane%32]].covered)
	}
	return all
}

// solved relies on the player being the first of its lane's vehicles.
func (l *Lanes) solved(p *search.Position) bool {
	var u unpacked
	u.set(p)
	lane := l.Vehicles[0].Lane
	return int(l.layouts[lane][u[lane]].offsets[0]) == l.Goal
}

// IsEarly reports whether a move takes the player toward the exit while something is in its way.
func (l *Lanes) IsEarly(p *search.Position, m *Move) bool {
	player := &l.Vehicles[0]
	if m.Vehicle != 0 || (m.By > 0) != (l.Goal > player.Start) {
		return false
	}
	var u unpacked
	u.set(p)
	at := int(l.layouts[player.Lane][u[player.Lane]].offsets[0])
	others := l.covered(&u, 0).Or(l.covered(&u, 1)).Without(player.Squares[at])
	return slices.ContainsFunc(player.Squares[min(at, l.Goal):max(at, l.Goal)+1], others.Meets)
}

// pieces returns the vehicles as they stand in p.
func (l *Lanes) pieces(p *search.Position) []model.Piece {
	var listed [lot.Lanes]int
	var u unpacked
	u.set(p)
	pieces := slices.Grow([]model.Piece(nil), len(l.Vehicles))
	for _, v := range l.Vehicles {
		v.At = lot.SquareIn(v.Lane, int(l.layouts[v.Lane][u[v.Lane]].offsets[listed[v.Lane]]))
		pieces = append(pieces, v.Piece)
		listed[v.Lane]++
	}
	return pieces
}

// pack is the reverse of pieces. A lane with a vehicle out of its range gets 255, which no position has.
func (l *Lanes) pack(b model.Board) search.Position {
	var offsets [lot.Lanes][]uint8
	for _, v := range l.Vehicles {
		p, _ := b.Piece(v.Letter)
		_, offset := lot.LaneOf(p)
		offsets[v.Lane] = append(offsets[v.Lane], uint8(offset))
	}
	var u unpacked
	for _, lane := range slices.Concat(l.used[:]...) {
		u[lane] = uint8(slices.IndexFunc(l.layouts[lane], func(at layout) bool { return slices.Equal(at.offsets[:len(offsets[lane])], offsets[lane]) }))
	}
	return search.Position{A: binary.LittleEndian.Uint64(u[:]), B: binary.LittleEndian.Uint64(u[8:]), C: binary.LittleEndian.Uint64(u[16:])}
}
