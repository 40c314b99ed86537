// Package lot represents a Rush Hour lot for the searches: vehicles in lanes, each with the
// range of offsets that it might reach.
package lot

import (
	"gridlock/internal/base/sides"
	"gridlock/internal/search"
	"gridlock/model"
)

// The limits of any lot.
const (
	MostVehicles = 51
	MostPlaces   = sides.Largest - 1 // of one vehicle
	Lanes        = 2 * sides.Largest // rows from 0, and then columns
)

// The lengths of the usual vehicles.
const CarLength, TruckLength = 2, 3

// A Vehicle's offset is how far it stands from the top or left end of its lane.
type Vehicle struct {
	model.Piece
	Lane      int
	Start     int
	Low, High int                  // no move takes it outside these offsets
	Banned    [2]bool              // whether it may not move forward, and backward
	Squares   *[MostPlaces]Squares // by offset
}

// Places is the number of offsets from Low to High.
func (v *Vehicle) Places() int { return v.High - v.Low + 1 }

// Move returns v's move by a number of squares: right or down if positive, left or up if negative.
func (v *Vehicle) Move(by int) model.Move {
	back, forward := model.Left, model.Right
	if v.Vertical {
		back, forward = model.Up, model.Down
	}
	if by < 0 {
		return model.Move{Piece: v.Letter, Direction: back, Distance: -by}
	}
	return model.Move{Piece: v.Letter, Direction: forward, Distance: by}
}

// A Lot holds the parts of a board that no move changes. The player is its first vehicle.
type Lot struct {
	Vehicles  []Vehicle
	Floor     Squares
	Goal      int  // the player's offset at the exit, or -1 if it can never get there
	BansEarly bool // the player moves toward the exit only when its way is clear
}

// SquareIn returns the square at an offset in a lane.
func SquareIn(lane, offset int) model.Square {
	if lane < sides.Largest {
		return model.Square{Row: lane, Col: offset}
	}
	return model.Square{Row: offset, Col: lane - sides.Largest}
}

// LaneOf returns a piece's lane, and its offset there.
func LaneOf(p model.Piece) (lane, offset int) {
	if p.Vertical {
		return sides.Largest + p.At.Col, p.At.Row
	}
	return p.At.Row, p.At.Col
}

// spans gives a vehicle's squares by its lane, length and offset.
var spans = func() (spans [Lanes][sides.Largest + 1][MostPlaces]Squares) {
	for lane := range Lanes {
		for length := 2; length <= sides.Largest; length++ {
			for offset := 0; offset+length <= sides.Largest; offset++ {
				for n := range length {
					spans[lane][length][offset] = spans[lane][length][offset].Or(Of(SquareIn(lane, offset+n)))
				}
			}
		}
	}
	return spans
}()

// Load takes a finished board, and any ban on its moves.
func (l *Lot) Load(b model.Board, ban search.Ban) {
	rows, cols := b.Size()
	l.Floor, l.Vehicles = Squares{}, append(l.Vehicles[:0], Vehicle{})
	for row := range rows {
		l.Floor = l.Floor.Or(spans[row][cols][0])
	}
	for _, p := range b.Pieces() {
		switch b.Role(p) {
		case model.Wall:
			l.Floor = l.Floor.Without(Of(p.At))
		case model.Player:
			l.Vehicles[0] = newVehicle(p, ban)
		case model.Helper:
			l.Vehicles = append(l.Vehicles, newVehicle(p, ban))
		}
	}
	l.findRanges()
	player, exit := &l.Vehicles[0], Of(b.Goal()[0])
	l.Goal, l.BansEarly = -1, ban.Early
	for offset := player.Low; offset <= player.High; offset++ {
		if player.Vertical == b.Variant().Exit.Vertical() && player.Squares[offset].Meets(exit) {
			l.Goal = offset
		}
	}
}

func newVehicle(p model.Piece, ban search.Ban) Vehicle {
	v := Vehicle{Piece: p}
	v.Lane, v.Start = LaneOf(p)
	v.Low, v.High, v.Squares = v.Start, v.Start, &spans[v.Lane][p.Length]
	if ban.Forbids != nil {
		v.Banned = [2]bool{ban.Forbids(p.At, v.Move(1)), ban.Forbids(p.At, v.Move(-1))}
	}
	return v
}

// findRanges grows each vehicle's range until nothing changes. A range cannot include a square
// that another vehicle always covers, or pass another vehicle in the same lane.
func (l *Lot) findRanges() {
	open := l.Floor
	for _, v := range l.Vehicles {
		open = open.Without(v.Squares[v.Start])
	}
	for grew := true; grew; {
		grew = false
		for i := range l.Vehicles {
			v := &l.Vehicles[i]
			least, most := l.room(v)
			free := open.Or(v.Squares[v.Low].And(v.Squares[v.High]))
			for v.Low > least && v.Squares[v.Low-1].Without(free).Empty() {
				v.Low, grew = v.Low-1, true
			}
			for v.High < most && v.Squares[v.High+1].Without(free).Empty() {
				v.High, grew = v.High+1, true
			}
			open = free.Without(v.Squares[v.Low].And(v.Squares[v.High]))
		}
	}
}

// room returns v's lowest and highest offsets if the other vehicles in its lane move as far
// away as their current ranges allow.
func (l *Lot) room(v *Vehicle) (least, most int) {
	most = sides.Largest - v.Length
	for i := range l.Vehicles {
		switch other := &l.Vehicles[i]; {
		case other.Lane != v.Lane:
		case other.Start < v.Start:
			least = max(least, other.Low+other.Length)
		case other.Start > v.Start:
			most = min(most, other.High-v.Length)
		}
	}
	return least, most
}
