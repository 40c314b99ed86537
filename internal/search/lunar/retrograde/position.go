// Package retrograde computes the move count of every standard Lunar Lockout board, by searching
// backward from the solved ones. The generator draws from it. Package model states the same rules plainly.
package retrograde

import (
	"math/bits"

	"gridlock/model"
)

// The grid's geometry. A square is numbered row*Size+column.
const (
	Size    = 5
	Squares = Size * Size
	MaxBots = 5
	centre  = Squares / 2
)

var (
	strides = [...]int{model.Down: Size, model.Left: -1, model.Right: 1, model.Up: -Size}
	rays    = castRays()
)

// castRays gives, for each square and direction, the squares that lie that way.
func castRays() (rays [Squares][len(strides)]uint32) {
	for square := range Squares {
		for d := range strides {
			for s := SquareAt(square).Step(model.Direction(d), 1); min(s.Row, s.Col) >= 0 && max(s.Row, s.Col) < Size; s = s.Step(model.Direction(d), 1) {
				rays[square][d] |= 1 << Number(s)
			}
		}
	}
	return rays
}

func SquareAt(number int) model.Square { return model.Square{Row: number / Size, Col: number % Size} }

func Number(s model.Square) int { return s.Row*Size + s.Col }

// slide returns the square where a token stops, or from if it cannot move.
func slide(occupied uint32, from, d int) int {
	blockers := occupied & rays[from][d]
	switch {
	case blockers == 0:
		return from
	case strides[d] > 0:
		return bits.TrailingZeros32(blockers) - strides[d]
	}
	return bits.Len32(blockers) - 1 - strides[d]
}

// A Shape is a position whose bots are not told apart. Its low 25 bits are the occupied
// squares, and the higher bits are the number of the pod's square.
type Shape uint32

// ShapeOf takes a bit for each token's square, the pod's included, and the number of the pod's square.
func ShapeOf(occupied uint32, pod int) Shape { return Shape(occupied | uint32(pod)<<Squares) }

func (s Shape) occupied() uint32 { return uint32(s) & (1<<Squares - 1) }

// Pod is the number of the pod's square.
func (s Shape) Pod() int { return int(s >> Squares) }

// Bots has a bit for each bot's square.
func (s Shape) Bots() uint32 { return s.occupied() &^ (1 << s.Pod()) }

// Without returns s with no bot on a square.
func (s Shape) Without(square int) Shape { return s &^ (1 << square) }

func (s Shape) moved(from, to int) Shape {
	pod := s.Pod()
	if from == pod {
		pod = to
	}
	return ShapeOf(s.occupied()&^(1<<from)|1<<to, pod)
}

// Place puts a token on a square that is known to be empty.
func Place(b model.Board, letter rune, square int) model.Board {
	b, err := b.With(model.Piece{Letter: letter, At: SquareAt(square), Length: 1})
	if err != nil {
		panic("retrograde: corrupt position: " + err.Error())
	}
	return b
}
