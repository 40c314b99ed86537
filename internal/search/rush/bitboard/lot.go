// Package bitboard holds positions of the judge's Rush Hour lot as bitboards and searches them fast.
// The solver and the generator share it; package model states the same rules
// plainly.
//
// A square is the bit row*8+column of a word. The two spare columns keep a
// shift by one from wrapping into the next row.
package bitboard

import (
	"math/bits"

	"gridlock/model"
)

// The lot's geometry.
const (
	Size        = 6
	Stride      = 8
	ExitRow     = 2
	MaxVehicles = Size * Size / 2

	allSquares uint64 = 0x3F3F3F3F3F3F
	exitLane   uint64 = 0x3F << (ExitRow * Stride)
	exitSquare uint64 = 1 << (ExitRow*Stride + Size - 1)
)

// A Vehicle is a car or truck in one place.
type Vehicle struct {
	Square   uint8 // of its top or left end
	Length   uint8
	Vertical bool
	Letter   byte
}

// step is the difference between neighbouring squares of v.
func (v Vehicle) step() uint8 {
	if v.Vertical {
		return Stride
	}
	return 1
}

// lane numbers the rows from 0 and the columns from Size.
func (v Vehicle) lane() uint8 {
	if v.Vertical {
		return Size + v.Square%Stride
	}
	return v.Square / Stride
}

// offset is the distance of v from the start of its lane.
func (v Vehicle) offset() uint8 {
	if v.Vertical {
		return v.Square / Stride
	}
	return v.Square % Stride
}

func (v Vehicle) at(offset uint8) Vehicle {
	v.Square += (offset - v.offset()) * v.step()
	return v
}

func (v Vehicle) Squares() uint64 {
	if v.Vertical {
		return 0x010101010101 >> ((Size - v.Length) * Stride) << v.Square
	}
	return (1<<v.Length - 1) << v.Square
}

// Piece converts v to the model's type.
func (v Vehicle) Piece() model.Piece {
	return model.Piece{Letter: rune(v.Letter), At: squareAt(int(v.Square)), Length: int(v.Length), Vertical: v.Vertical}
}

func squareAt(bit int) model.Square { return model.Square{Row: bit / Stride, Col: bit % Stride} }

// A Lot is a board in a form that is cheap to copy and change. Where there is a
// player's car, it is the first vehicle.
type Lot struct {
	Vehicles [MaxVehicles]Vehicle
	Count    int
	Walls    uint64
}

// FromBoard packs a Rush Hour board.
func FromBoard(b model.Board) Lot { return FromPieces(b.Pieces()) }

// FromPieces packs vehicles and walls.
func FromPieces(pieces []model.Piece) (lot Lot) {
	for _, p := range pieces {
		square := uint8(p.At.Row*Stride + p.At.Col)
		if p.Letter == model.WallLetter {
			lot.Walls |= 1 << square
			continue
		}
		lot.Vehicles[lot.Count] = Vehicle{square, uint8(p.Length), p.Vertical, byte(p.Letter)}
		if p.Letter == 'x' {
			lot.Vehicles[0], lot.Vehicles[lot.Count] = lot.Vehicles[lot.Count], lot.Vehicles[0]
		}
		lot.Count++
	}
	return lot
}

// Blocked is a quick test that the player can never reach the exit. It may miss an
// unsolvable lot, but is never true for a solvable one.
//
// Each vehicle starts with a range of just its own place. A range grows into
// any square that no other vehicle covers from every place in its range:
//
//	. . . a . .      a cannot move up, and b and c always block it from below,
//	. . . a . .      so the third row's fourth square is always covered.
//	x x . a . .
//	b b b c c c
func (l *Lot) Blocked() bool {
	player := l.Vehicles[0]
	if player.lane() != ExitRow {
		return true
	}
	var low, high [MaxVehicles]uint64 // each vehicle at the two ends of its range
	open := allSquares &^ l.Walls
	for i, v := range l.Vehicles[:l.Count] {
		if i > 0 && v.lane() == ExitRow && v.Square > player.Square {
			return true
		}
		low[i], high[i] = v.Squares(), v.Squares()
		open &^= low[i]
	}
	for grew := true; grew && high[0]&exitSquare == 0; {
		grew = false
		for i, v := range l.Vehicles[:l.Count] {
			step, free := v.step(), open|low[i]&high[i]
			// A shift off the low end of the word loses a bit instead of hitting an edge.
			for next := low[i] >> step; next&^free == 0 && next<<step == low[i]; next >>= step {
				low[i], grew = next, true
			}
			for next := high[i] << step; next&^free == 0; next <<= step {
				high[i], grew = next, true
			}
			open = free &^ (low[i] & high[i])
		}
	}
	return high[0]&exitSquare == 0
}

// inLaneOrder lists the vehicles' indexes by axis and then by square, which is their order within each lane.
func (l *Lot) inLaneOrder(order *[MaxVehicles]uint8) []uint8 {
	var index [2][64]uint8
	var starts [2]uint64
	for i, v := range l.Vehicles[:l.Count] {
		index[axisOf(v)][v.Square] = uint8(i)
		starts[axisOf(v)] |= 1 << v.Square
	}
	n := 0
	for axis, starts := range starts {
		for ; starts != 0; n, starts = n+1, starts&(starts-1) {
			order[n] = index[axis][bits.TrailingZeros64(starts)]
		}
	}
	return order[:l.Count]
}
