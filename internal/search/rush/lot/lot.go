// Package lot has a Rush Hour lot as its searches take it: vehicles in lanes, each with the
// offsets that it might ever have.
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

// A Vehicle's offset is how far it stands from the top or left end of its lane.
type Vehicle struct {
	model.Piece
	Lane      int
	Start     int
	Low, High int                  // no move takes it outside these offsets
	Banned    [2]bool              // forward, and back
	Squares   *[MostPlaces]Squares // by offset
}

// Places is the number of offsets from Low to High.
func (v *Vehicle) Places() int { return v.High - v.Low + 1 }

// Move takes v so many squares right or down, or back if that is negative.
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

// A Lot is what no move changes. The player is its first vehicle.
type Lot struct {
	Vehicles []Vehicle
	Floor    Squares
	Goal     int  // the player's offset at the exit, or -1 if it can never get there
	Dashes   bool // the player moves toward the exit only when its way is clear
}

// SquareIn is the one at an offset of a lane.
func SquareIn(lane, offset int) model.Square {
	if lane < sides.Largest {
		return model.Square{Row: lane, Col: offset}
	}
	return model.Square{Row: offset, Col: lane - sides.Largest}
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
	l.Goal, l.Dashes = -1, ban.Early
	for offset := player.Low; offset <= player.High; offset++ {
		if player.Vertical == b.Variant().Exit.Vertical() && player.Squares[offset].Meets(exit) {
			l.Goal = offset
		}
	}
}

func newVehicle(p model.Piece, ban search.Ban) Vehicle {
	v := Vehicle{Piece: p, Lane: p.At.Row, Start: p.At.Col}
	if p.Vertical {
		v.Lane, v.Start = sides.Largest+p.At.Col, p.At.Row
	}
	v.Low, v.High, v.Squares = v.Start, v.Start, &spans[v.Lane][p.Length]
	if ban.Forbids != nil {
		v.Banned = [2]bool{ban.Forbids(p.At, v.Move(1)), ban.Forbids(p.At, v.Move(-1))}
	}
	return v
}

// findRanges lets each vehicle's range grow into any square that no other covers
// from every place in its own range, as far as those in its lane leave it room.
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

// room gives the offsets that v could have if its lane's other vehicles went as far
// out of its way as they are known to go.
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
