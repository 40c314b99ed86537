package lot

import (
	"math/bits"

	"gridlock/model"
)

// A square is numbered row*Stride+column. The spare columns keep a shift by one from
// wrapping into the next row.
const (
	Stride  = 16
	Numbers = 3 * 64 // greater than every square's number
)

// Squares is a bit set of squares, with four rows in each word.
type Squares struct{ Top, Middle, Bottom uint64 }

func Number(s model.Square) int { return s.Row*Stride + s.Col }

// Of returns the set that has only s.
func Of(s model.Square) Squares {
	n := Number(s)
	return Squares{1 << uint(n), 1 << uint(n-64), 1 << uint(n-128)}
}

func (s Squares) Or(t Squares) Squares {
	return Squares{s.Top | t.Top, s.Middle | t.Middle, s.Bottom | t.Bottom}
}

func (s Squares) And(t Squares) Squares {
	return Squares{s.Top & t.Top, s.Middle & t.Middle, s.Bottom & t.Bottom}
}

func (s Squares) Without(t Squares) Squares {
	return Squares{s.Top &^ t.Top, s.Middle &^ t.Middle, s.Bottom &^ t.Bottom}
}

// Meets reports whether two sets share a square.
func (s Squares) Meets(t Squares) bool { return !s.And(t).Empty() }

func (s Squares) Empty() bool { return s.Top|s.Middle|s.Bottom == 0 }

func (s Squares) Count() int {
	return bits.OnesCount64(s.Top) + bits.OnesCount64(s.Middle) + bits.OnesCount64(s.Bottom)
}

// Left, Right, Up and Down shift every square by one. Squares shifted off the lot may stay in the
// set, so callers must mask the result.

func (s Squares) Left() Squares  { return Squares{s.Top >> 1, s.Middle >> 1, s.Bottom >> 1} }
func (s Squares) Right() Squares { return Squares{s.Top << 1, s.Middle << 1, s.Bottom << 1} }

func (s Squares) Up() Squares {
	return Squares{s.Top>>Stride | s.Middle<<(64-Stride), s.Middle>>Stride | s.Bottom<<(64-Stride), s.Bottom >> Stride}
}

func (s Squares) Down() Squares {
	return Squares{s.Top << Stride, s.Middle<<Stride | s.Top>>(64-Stride), s.Bottom<<Stride | s.Middle>>(64-Stride)}
}

// Nth returns the square that has n of the set's squares before it.
func (s Squares) Nth(n int) model.Square {
	base := 0
	for ; n >= bits.OnesCount64(s.Top); s, base = (Squares{s.Middle, s.Bottom, 0}), base+64 {
		n -= bits.OnesCount64(s.Top)
	}
	for range n {
		s.Top &= s.Top - 1
	}
	number := base + bits.TrailingZeros64(s.Top)
	return model.Square{Row: number / Stride, Col: number % Stride}
}

// Under returns the squares that a piece covers.
func Under(p model.Piece) Squares {
	if p.Length == 1 {
		return Of(p.At)
	}
	lane, offset := LaneOf(p)
	return spans[lane][p.Length][offset]
}
