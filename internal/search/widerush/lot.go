// Package widerush searches Rush Hour lots of any size. Package rush is faster on
// the judge's, and package model states the same rules plainly.
//
// A position has the squares of the level vehicles in A, and those of the upright
// ones in B.
package widerush

import (
	"gridlock/internal/base/sides"
	"gridlock/internal/search/wide"
	"gridlock/model"
)

const (
	longestLane = sides.Largest
	mostPlaces  = longestLane - 1
)

// A vehicle is one of a lot's. Its offset is how far it stands from the top or left
// end of its lane.
type vehicle struct {
	model.Piece
	lane      int                      // rows from 0, columns from longestLane
	start     int                      // its offset
	low, high int                      // no move takes it outside these offsets
	squares   [mostPlaces]wide.Squares // by offset
}

// A lot is what no move changes. The player is its first vehicle.
type lot struct {
	board    model.Board
	floor    wide.Squares
	vehicles []vehicle
	start    wide.Position
	goal     int // the player's offset at the exit, or -1 if it can never get there
	exit     wide.Squares
	// A vehicle is known by the covered squares before it in its lane, since it can
	// pass no other. ending and starting give it by that count, with itself and without.
	ending, starting [2 * longestLane][16]mover
}

// A mover is what the inner loop needs of a vehicle.
type mover struct{ index, length uint8 }

// A spot is one square as a part of its row or of its column.
type spot struct {
	before wide.Squares // the lane's squares before it
	lane   uint8
	offset uint8
}

var spots, laneSquares = func() (spots [2][wide.Numbers]spot, squares [2 * longestLane][16]wide.Squares) {
	for lane := range 2 * longestLane {
		var before wide.Squares
		for offset := range longestLane {
			s := squareIn(lane, offset)
			spots[lane/longestLane][wide.Number(s)] = spot{before, uint8(lane), uint8(offset)}
			squares[lane][offset] = wide.Of(s)
			before = before.Or(wide.Of(s))
		}
	}
	return spots, squares
}()

func squareIn(lane, offset int) model.Square {
	if lane < longestLane {
		return model.Square{Row: lane, Col: offset}
	}
	return model.Square{Row: offset, Col: lane - longestLane}
}

func (l *lot) load(b model.Board) {
	rows, cols := b.Size()
	l.board, l.floor, l.start, l.vehicles = b, wide.Squares{}, wide.Position{}, append(l.vehicles[:0], vehicle{})
	for row := range rows {
		l.floor = l.floor.Or(spots[0][wide.Number(model.Square{Row: row, Col: cols - 1})].before).Or(laneSquares[row][cols-1])
	}
	for _, p := range b.Pieces() {
		switch p.Letter {
		case model.WallLetter:
			l.floor = l.floor.Without(wide.Of(p.At))
		case 'x':
			l.vehicles[0] = newVehicle(p)
		default:
			l.vehicles = append(l.vehicles, newVehicle(p))
		}
	}
	for i := range l.vehicles {
		v := &l.vehicles[i]
		l.start = v.toggled(l.start, v.squares[v.start])
	}
	for i := range l.vehicles {
		v := &l.vehicles[i]
		before := v.covered(l.start).And(spots[v.lane/longestLane][wide.Number(v.At)].before).Count()
		m := mover{uint8(i), uint8(v.Length)}
		l.starting[v.lane][before], l.ending[v.lane][before+v.Length] = m, m
	}
	l.findRanges()
	l.findGoal()
}

func newVehicle(p model.Piece) vehicle {
	v := vehicle{Piece: p, lane: p.At.Row, start: p.At.Col}
	if p.Vertical {
		v.lane, v.start = longestLane+p.At.Col, p.At.Row
	}
	for offset := 0; offset+p.Length <= longestLane; offset++ {
		for _, square := range laneSquares[v.lane][offset : offset+p.Length] {
			v.squares[offset] = v.squares[offset].Or(square)
		}
	}
	v.low, v.high = v.start, v.start
	return v
}

// covered gives the squares of all the vehicles that lie as v does.
func (v *vehicle) covered(p wide.Position) wide.Squares {
	if v.Vertical {
		return p.B
	}
	return p.A
}

func (v *vehicle) toggled(p wide.Position, squares wide.Squares) wide.Position {
	if v.Vertical {
		p.B = p.B.Xor(squares)
	} else {
		p.A = p.A.Xor(squares)
	}
	return p
}

// findRanges lets each vehicle's range grow into any square that no other covers
// from every place in its own range, as far as those in its lane leave it room.
func (l *lot) findRanges() {
	open := l.vacant(l.start)
	for grew := true; grew; {
		grew = false
		for i := range l.vehicles {
			v := &l.vehicles[i]
			least, most := l.room(v)
			free := open.Or(v.squares[v.low].And(v.squares[v.high]))
			for v.low > least && v.squares[v.low-1].Without(free).Empty() {
				v.low, grew = v.low-1, true
			}
			for v.high < most && v.squares[v.high+1].Without(free).Empty() {
				v.high, grew = v.high+1, true
			}
			open = free.Without(v.squares[v.low].And(v.squares[v.high]))
		}
	}
}

// room gives the offsets that v could have if its lane's other vehicles went as far
// out of its way as they are known to go.
func (l *lot) room(v *vehicle) (least, most int) {
	most = longestLane - v.Length
	for i := range l.vehicles {
		switch other := &l.vehicles[i]; {
		case other.lane != v.lane:
		case other.start < v.start:
			least = max(least, other.low+other.Length)
		case other.start > v.start:
			most = min(most, other.high-v.Length)
		}
	}
	return least, most
}

func (l *lot) findGoal() {
	player := &l.vehicles[0]
	l.goal, l.exit = -1, wide.Of(l.board.Goal()[0])
	for offset := player.low; offset <= player.high; offset++ {
		if player.Vertical == l.board.Variant().Exit.Vertical() && player.squares[offset].Meets(l.exit) {
			l.goal = offset
		}
	}
}

// solved needs a goal, which shows that the player is last in the exit's lane.
func (l *lot) solved(p wide.Position) bool { return l.vehicles[0].covered(p).Meets(l.exit) }

func (l *lot) vacant(p wide.Position) wide.Squares { return l.floor.Without(p.A.Or(p.B)) }
