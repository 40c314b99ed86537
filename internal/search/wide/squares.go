// Package wide has what the searches of boards of any size share: squares as bits,
// a set of positions, and the graph of all that a board can reach.
package wide

import (
	"math/bits"

	"gridlock/internal/base/sides"
	"gridlock/model"
)

// A square is numbered row*Stride+column, and rows from the seventh on start at 64.
// No row is split between two words, and the spare column keeps a shift by one
// from wrapping into the next row.
const (
	Stride  = sides.Largest + 1
	Numbers = 128 // every square's is less

	lowRows = 6
	lowMask = 1<<(lowRows*Stride) - 1
)

// Number is the number of a square.
func Number(s model.Square) int {
	if s.Row < lowRows {
		return s.Row*Stride + s.Col
	}
	return 64 + (s.Row-lowRows)*Stride + s.Col
}

// SquareAt is the square with a number.
func SquareAt(n int) model.Square {
	return model.Square{Row: n/64*lowRows + n%64/Stride, Col: n % 64 % Stride}
}

// Squares is a set of them.
type Squares struct{ Low, High uint64 }

// Bit is the set of one numbered square.
func Bit(n int) Squares { return Squares{1 << uint(n), 1 << uint(n-64)} }

// Of is the set of some squares.
func Of(squares ...model.Square) (set Squares) {
	for _, s := range squares {
		set = set.Or(Bit(Number(s)))
	}
	return set
}

// Or, And, Without and Xor combine two sets.

func (s Squares) Or(t Squares) Squares      { return Squares{s.Low | t.Low, s.High | t.High} }
func (s Squares) And(t Squares) Squares     { return Squares{s.Low & t.Low, s.High & t.High} }
func (s Squares) Without(t Squares) Squares { return Squares{s.Low &^ t.Low, s.High &^ t.High} }
func (s Squares) Xor(t Squares) Squares     { return Squares{s.Low ^ t.Low, s.High ^ t.High} }

// Meets reports whether two sets share a square.
func (s Squares) Meets(t Squares) bool { return s.Low&t.Low|s.High&t.High != 0 }

// Empty reports whether there is no square.
func (s Squares) Empty() bool { return s.Low|s.High == 0 }

// Count is the number of squares.
func (s Squares) Count() int { return bits.OnesCount64(s.Low) + bits.OnesCount64(s.High) }

// First is the lowest number in a set that is not empty.
func (s Squares) First() int {
	if s.Low != 0 {
		return bits.TrailingZeros64(s.Low)
	}
	return 64 + bits.TrailingZeros64(s.High)
}

// Last is the highest.
func (s Squares) Last() int {
	if s.High != 0 {
		return 63 + bits.Len64(s.High)
	}
	return bits.Len64(s.Low) - 1
}

// Left, Right, Up and Down move every square by one. What leaves the board may
// stay in the set, so callers mask it.

func (s Squares) Left() Squares  { return Squares{s.Low >> 1, s.High >> 1} }
func (s Squares) Right() Squares { return Squares{s.Low << 1, s.High << 1} }

func (s Squares) Up() Squares {
	return Squares{(s.Low>>Stride | s.High<<((lowRows-1)*Stride)) & lowMask, s.High >> Stride}
}

func (s Squares) Down() Squares {
	return Squares{s.Low << Stride & lowMask, s.High<<Stride | s.Low>>((lowRows-1)*Stride)}
}
