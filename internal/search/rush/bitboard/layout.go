package bitboard

import (
	"context"
	"math/bits"
)

// A placement is one way in which the vehicles of a lane can stand.
type placement struct {
	squares uint64
	key     uint32
	shift   uint8  // of the last vehicle, from its lowest offset
	fits    uint64 // of a row: a byte for each column, with a bit for each placement that the row leaves room for
}

// MeasureLayout searches backward from the exit over a lot's layout: its walls, and the lengths in
// each lane. Vehicles of different lanes may overlap in lot, and the player must be last in its lane.
//
// It finds the positions that take from 1 to most moves, in order of Distance. It gives up, and
// reports false, if there are more than limit, or more than perMove for each move so far.
func (s *Search) MeasureLayout(ctx context.Context, lot *Lot, slides bool, most, perMove, limit int) bool {
	s.load(lot)
	s.listPlacements()
	s.spare = s.spare[:0]
	s.placeRows(0, position{depth: 1}, 1<<64-1, perMove)
	for _, p := range s.spare { // in slides, the player may start from farther back
		for square := ExitRow*Stride + Size - 2 - lot.Vehicles[0].Length; slides && s.vacant(&p)>>square&1 != 0; square-- {
			back := &s.steps[0][square+leftShift]
			p.squares[0], p.key = p.squares[0]^back.toggle, p.key+back.delta
			s.spare = append(s.spare, p)
		}
	}
	if s.found = s.found[:0]; len(s.spare) > perMove {
		return false
	}
	// No shortest solution passes through a solved position, so the step to the exit is left out.
	exit := &s.steps[0][bits.TrailingZeros64(exitSquare)]
	defer func(saved step) { *exit = saved }(*exit)
	*exit = step{}
	s.begin(s.spare...)
	for from, to, depth := 0, len(s.found), 1; from < to && depth < most; from, to, depth = to, len(s.found), depth+1 {
		if len(s.found) > min(perMove*depth, limit) || s.deepen(ctx, from, to, slides) != nil {
			return false
		}
	}
	return true
}

// listPlacements lists the placements of each lane, with the player one step from a free exit.
func (s *Search) listPlacements() {
	for lane := range s.placements {
		s.placements[lane] = append(s.placements[lane][:0], placement{})
	}
	for _, i := range s.order[:s.lot.Count] {
		v, span := s.lot.Vehicles[i], s.spans[i]
		before := s.placements[v.lane()]
		all := before
		for _, p := range before {
			for shift := p.shift; shift <= span.slack; shift++ {
				if squares := v.at(span.first + shift).Squares(); squares&(exitSquare|^s.floor) == 0 && (i > 0 || squares&(exitSquare>>1) != 0) {
					all = append(all, placement{squares: p.squares | squares, key: p.key + uint32(shift)*span.delta, shift: shift})
				}
			}
		}
		s.placements[v.lane()] = append(all[:0], all[len(before):]...)
	}
	for _, row := range s.placements[:Size] {
		for i := range row {
			for col, column := range s.placements[Size:] {
				for j := range column {
					if column[j].squares&row[i].squares == 0 {
						row[i].fits |= 1 << (8*col + j)
					}
				}
			}
		}
	}
}

// placeRows appends to spare the positions that complete p from one row on, until there are more than limit.
func (s *Search) placeRows(row int, p position, fits uint64, limit int) {
	const lowBits, highBits = 0x010101010101, 0x808080808080
	for _, next := range s.placements[row] {
		q, left := position{[2]uint64{p.squares[0] | next.squares}, p.key + next.key, p.depth}, fits&next.fits
		switch columnFull := (left-lowBits)&^left&highBits != 0; { // some byte is zero
		case columnFull || len(s.spare) > limit:
		case row < Size-1:
			s.placeRows(row+1, q, left, limit)
		default:
			s.placeColumns(0, q.squares[0], 0, q.key, left)
		}
	}
}

func (s *Search) placeColumns(col int, horizontal, vertical uint64, key uint32, fits uint64) {
	if col == Size {
		s.spare = append(s.spare, position{[2]uint64{horizontal, vertical}, key, 1})
		return
	}
	for options := uint8(fits); options != 0; options &= options - 1 {
		next := &s.placements[Size+col][bits.TrailingZeros8(options)]
		s.placeColumns(col+1, horizontal, vertical|next.squares, key+next.key, fits>>8)
	}
}
