// Package moves replays and merges lists of moves.
package moves

import (
	"slices"

	"gridlock/model"
)

// Positions lists a board and the position after each move. It stops before an illegal move.
func Positions(b model.Board, moves []model.Move) []model.Board {
	positions := append(make([]model.Board, 0, len(moves)+1), b)
	for _, m := range moves {
		var err error
		if b, err = b.Apply(m); err != nil {
			break
		}
		positions = append(positions, b)
	}
	return positions
}

// Solve reports whether the moves are legal and end on a solved position.
func Solve(b model.Board, moves []model.Move) bool {
	positions := Positions(b, moves)
	return len(positions) > len(moves) && positions[len(moves)].Solved()
}

// Slides merges moves in a row that take one piece the same way.
func Slides(moves []model.Move) (slides []model.Move) {
	for _, m := range moves {
		if n := len(slides) - 1; n >= 0 && slides[n].Piece == m.Piece && slides[n].Direction == m.Direction {
			slides[n].Distance += m.Distance
		} else {
			slides = append(slides, m)
		}
	}
	return slides
}

// Use reports whether any of the moves takes a piece.
func Use(moves []model.Move, piece rune) bool {
	return slices.ContainsFunc(moves, func(m model.Move) bool { return m.Piece == piece })
}
