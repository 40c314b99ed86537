package model

import (
	"slices"
	"strings"
)

// A Symmetry flips or turns a board.
type Symmetry int

// Each symmetry is some of these three, applied in this order.
const (
	transpose Symmetry = 1 << iota
	flipCols
	flipRows
)

// The symmetries that an editor offers.
const (
	FlipLeftRight = flipCols
	FlipUpDown    = flipRows
	TurnRight     = transpose | flipCols
	TurnLeft      = transpose | flipRows
)

// Transform returns b flipped or turned. It returns b and false if that would
// not leave the goal where it is.
func (b Board) Transform(sym Symmetry) (Board, bool) {
	if !slices.Contains(b.game.book().symmetries, sym) {
		return b, false
	}
	rows, cols := b.Size()
	cells := make([]byte, len(b.cells))
	for i := range cells {
		s := b.square(i)
		if sym&transpose != 0 {
			s.Row, s.Col = s.Col, s.Row
		}
		if sym&flipCols != 0 {
			s.Col = cols - 1 - s.Col
		}
		if sym&flipRows != 0 {
			s.Row = rows - 1 - s.Row
		}
		cells[b.index(s)] = b.cells[i]
	}
	b.cells = string(cells)
	return b, true
}

// Canonical returns one board for all that are the same puzzle as b: those that
// differ only by the helpers' letters or by a symmetry of the game.
func (b Board) Canonical() Board {
	best := b.relettered()
	for _, sym := range b.game.book().symmetries {
		turned, _ := b.Transform(sym)
		if turned = turned.relettered(); turned.cells < best.cells {
			best = turned
		}
	}
	return best
}

// relettered gives the helpers their letters in reading order.
func (b Board) relettered() Board {
	helpers := b.game.Letters(Helper)
	unused := helpers
	var renamed [128]byte
	cells := []byte(b.cells)
	for i, letter := range cells {
		if letter == Vacant || strings.IndexByte(helpers, letter) < 0 {
			continue
		}
		if renamed[letter] == 0 {
			renamed[letter], unused = unused[0], unused[1:]
		}
		cells[i] = renamed[letter]
	}
	b.cells = string(cells)
	return b
}
