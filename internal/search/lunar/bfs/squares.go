package bfs

import (
	"math/bits"

	"gridlock/model"
)

// A square is numbered row*stride+column, and rows from the seventh on start at 64.
// No row is split between two words, and the spare column keeps a shift by one
// from wrapping into the next row.
const (
	stride  = 10
	numbers = 128 // greater than every square's number

	lowRows = 6
)

func numberOf(s model.Square) int {
	if s.Row < lowRows {
		return s.Row*stride + s.Col
	}
	return 64 + (s.Row-lowRows)*stride + s.Col
}

func squareAt(n int) model.Square {
	return model.Square{Row: n/64*lowRows + n%64/stride, Col: n % 64 % stride}
}

type squares struct{ low, high uint64 }

func bit(n int) squares { return squares{1 << uint(n), 1 << uint(n-64)} }

func (s squares) or(t squares) squares      { return squares{s.low | t.low, s.high | t.high} }
func (s squares) and(t squares) squares     { return squares{s.low & t.low, s.high & t.high} }
func (s squares) without(t squares) squares { return squares{s.low &^ t.low, s.high &^ t.high} }
func (s squares) xor(t squares) squares     { return squares{s.low ^ t.low, s.high ^ t.high} }

func (s squares) meets(t squares) bool { return s.low&t.low|s.high&t.high != 0 }

func (s squares) empty() bool { return s.low|s.high == 0 }

// first is the lowest number in a set that is not empty.
func (s squares) first() int {
	if s.low != 0 {
		return bits.TrailingZeros64(s.low)
	}
	return 64 + bits.TrailingZeros64(s.high)
}

func (s squares) last() int {
	if s.high != 0 {
		return 63 + bits.Len64(s.high)
	}
	return bits.Len64(s.low) - 1
}
