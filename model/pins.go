package model

import (
	"cmp"
	"fmt"
	"slices"
)

// pinName is a piece's letter, or a wall's row and column from 1.
func pinName(p Piece) string {
	if p.Letter == WallLetter {
		return fmt.Sprintf("%d,%d", p.At.Row+1, p.At.Col+1)
	}
	return string(p.Letter)
}

// pins names the pinned pieces that are on the puzzle's board.
func (p Puzzle) pins() (names []string) {
	for _, pin := range p.Pinned.Pieces() {
		if piece, _ := p.Board.PieceAt(pin.At); piece == pin {
			names = append(names, pinName(pin))
		}
	}
	return names
}

// pinnedOf returns the pieces that it finds, even with an error.
func pinnedOf(b Board, names []string) (pinned Board, err error) {
	for _, name := range names {
		pieces := b.Pieces()
		i := slices.IndexFunc(pieces, func(p Piece) bool { return pinName(p) == name })
		if i < 0 {
			err = fmt.Errorf("the pin %q is not a letter on the board, nor a wall's row and column", name)
			continue
		}
		pinned = cmp.Or(pinned, b.Cleared()).painted(pieces[i].Squares(), pieces[i].Letter)
	}
	return pinned, err
}
