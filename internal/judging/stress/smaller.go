package stress

import (
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/moves"
	"gridlock/internal/judging/judge"
	"gridlock/model"
	"gridlock/solver"
)

// smaller lists the boards that one change makes smaller or plainer. The statement may not cover them.
func smaller(st judge.Statement, s solver.Solution) (boards []model.Board) {
	b := s.Board
	for _, lot := range st.Lots() {
		if rows, cols := b.Size(); lot.Rows*lot.Cols < rows*cols {
			boards = append(boards, movedTo(lot, b))
		}
	}
	boards = append(boards, lists.Map(b.Pieces(), b.Without)...)
	path := moves.Positions(b, s.Moves)
	for n := len(s.Moves); n > 0; n /= 2 {
		boards = append(boards, path[n])
	}
	if len(s.Moves) > 0 { // a slide may be too much, so try one square of it
		boards = append(boards, moves.Positions(b, []model.Move{{Piece: s.Moves[0].Piece, Direction: s.Moves[0].Direction}})[1])
	}
	for _, p := range lists.Filter(b.Pieces(), func(p model.Piece) bool { return p.Length > 2 }) {
		for _, at := range p.Squares()[:2] {
			shorter, _ := b.Without(p).Place(model.Piece{Letter: p.Letter, At: at, Length: p.Length - 1, Vertical: p.Vertical}) // it fits where p was
			boards = append(boards, shorter)
		}
	}
	if st.Conventional {
		boards = lists.Map(boards, withoutGaps)
	}
	return slices.DeleteFunc(append(boards, b.Canonical(), withoutGaps(b)), func(b model.Board) bool { return b.Finished() != nil })
}

// movedTo puts on another lot those of a board's pieces that fit, as far from the exit as they were.
func movedTo(lot model.Variant, b model.Board) model.Board {
	for b.Variant().Exit.Side != lot.Exit.Side {
		b = b.Turned(model.TurnRight)
	}
	moved, _ := lot.Empty() // the problem has been checked
	from, to := b.Goal()[0], moved.Goal()[0]
	for _, p := range b.Pieces() {
		p.At = model.Square{Row: p.At.Row + to.Row - from.Row, Col: p.At.Col + to.Col - from.Col}
		if with, err := moved.Place(p); err == nil {
			moved = with
		}
	}
	return moved
}

// withoutGaps gives the helpers the first letters, in the order that they had.
func withoutGaps(b model.Board) model.Board {
	letters := []rune(b.Variant().Letters(model.Helper))
	for i, letter := range letters {
		if p, has := b.Piece(letter); has {
			if p.Letter, _ = b.Without(p).FreeLetter(model.Helper); slices.Index(letters, p.Letter) < i {
				b, _ = b.Without(p).Place(p) // only its letter is new
			}
		}
	}
	return b
}
