package widerush

import (
	"math/bits"
	"slices"

	"gridlock/internal/search/wide"
	"gridlock/model"
)

// A move takes a vehicle so many squares right or down, or back if that is negative.
type move struct {
	to      wide.Position
	vehicle uint8
	by      int8
}

// moves appends those from p. It finds every square that a vehicle could enter with
// four shifts, so a vehicle that cannot move costs nothing.
func (l *lot) moves(moves []move, p wide.Position, slides bool) []move {
	vacant := l.vacant(p)
	moves = slices.Grow(moves, 4*longestLane*longestLane) // a square can be reached from four sides
	var runway wide.Squares
	if slides {
		runway = vacant
	}
	moves = l.enter(moves, p, 0, 1, p.A.Right().And(vacant), runway)
	moves = l.enter(moves, p, 0, -1, p.A.Left().And(vacant), runway)
	moves = l.enter(moves, p, 1, 1, p.B.Down().And(vacant), runway)
	return l.enter(moves, p, 1, -1, p.B.Up().And(vacant), runway)
}

// enter appends the moves that begin by entering some squares, along one axis and
// in one sense, and that may go on along the runway.
func (l *lot) enter(moves []move, p wide.Position, axis, sense int, entered, runway wide.Squares) []move {
	covered, movers := p.A, &l.starting
	if axis == 1 {
		covered = p.B
	}
	if sense > 0 {
		movers = &l.ending
	}
	for word, base := entered.Low, 0; ; word, base = entered.High, 64 {
		for ; word != 0; word &= word - 1 {
			at := &spots[axis&1][(base+bits.TrailingZeros64(word))%wide.Numbers]
			m, lane := movers[at.lane][covered.And(at.before).Count()%16], &laneSquares[at.lane]
			moved, front, length := covered, int(at.offset), sense*int(m.length)
			for by := sense; ; by += sense {
				moved = moved.Xor(lane[front&15]).Xor(lane[(front-length)&15])
				// Set in place: a move built aside and copied in takes twice as long.
				moves = moves[:len(moves)+1]
				next := &moves[len(moves)-1]
				next.vehicle, next.by = m.index, int8(by)
				if axis == 0 {
					next.to.A, next.to.B = moved, p.B
				} else {
					next.to.A, next.to.B = p.A, moved
				}
				front += sense
				if !runway.Meets(lane[front&15]) {
					break
				}
			}
		}
		if base > 0 {
			return moves
		}
	}
}

func (l *lot) written(vehicle uint8, by int) model.Move {
	v := &l.vehicles[vehicle]
	back, forward := model.Left, model.Right
	if v.Vertical {
		back, forward = model.Up, model.Down
	}
	if by < 0 {
		return model.Move{Piece: v.Letter, Direction: back, Distance: -by}
	}
	return model.Move{Piece: v.Letter, Direction: forward, Distance: by}
}

// pieces lists the vehicles where p has them.
func (l *lot) pieces(p wide.Position) []model.Piece {
	pieces := make([]model.Piece, len(l.vehicles))
	for axis, covered := range [...]wide.Squares{p.A, p.B} {
		for rest := covered; !rest.Empty(); {
			at := &spots[axis][rest.First()]
			i := l.starting[at.lane][covered.And(at.before).Count()].index
			pieces[i] = l.vehicles[i].Piece
			pieces[i].At = wide.SquareAt(rest.First())
			rest = rest.Without(l.vehicles[i].squares[at.offset])
		}
	}
	return pieces
}
