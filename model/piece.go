package model

import "fmt"

// What [Board.At] finds on a square with no lettered piece.
const (
	Vacant     = '.'
	WallLetter = '#'
)

// A Square is a place on a board, counted from 0 at the top left.
type Square struct{ Row, Col int }

// Step returns the square n steps away in direction d.
func (s Square) Step(d Direction, n int) Square {
	switch d {
	case Down:
		s.Row += n
	case Left:
		s.Col -= n
	case Right:
		s.Col += n
	case Up:
		s.Row -= n
	}
	return s
}

// String names the square as people count, from 1.
func (s Square) String() string { return fmt.Sprintf("row %d, column %d", s.Row+1, s.Col+1) }

// A Role is the part that a piece plays.
type Role int

// The roles.
const (
	Player Role = iota // must reach the goal: the pod, the car x
	Helper             // moves too: a bot, another vehicle
	Wall               // never moves
)

// A Piece is a straight run of squares with one letter.
type Piece struct {
	Letter   rune
	At       Square // the top or left end
	Length   int
	Vertical bool // false for a piece of one square
}

// Squares lists the squares that p covers, starting at p.At.
func (p Piece) Squares() []Square {
	squares := make([]Square, max(p.Length, 0))
	for i := range squares {
		squares[i] = p.At.Step(p.forward(), i)
	}
	return squares
}

// End is the bottom or right square of p.
func (p Piece) End() Square { return p.At.Step(p.forward(), p.Length-1) }

func (p Piece) forward() Direction {
	if p.Vertical {
		return Down
	}
	return Right
}
