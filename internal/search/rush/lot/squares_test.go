package lot

import (
	"testing"

	"gridlock/internal/base/sides"
	"gridlock/model"
)

func TestSetOperationsAgreeWithSingleSquares(t *testing.T) {
	var all []model.Square
	for i := range sides.Largest * sides.Largest {
		all = append(all, model.Square{Row: i / sides.Largest, Col: i % sides.Largest})
	}
	union := func(some []model.Square) (set Squares) {
		for _, s := range some {
			set = set.Or(Of(s))
		}
		return set
	}
	board := union(all)
	for i, s := range all {
		one, upTo, from := Of(s), union(all[:i+1]), union(all[i:])
		if upTo.Count() != i+1 || one.Empty() {
			t.Errorf("%s is not the last of %d", s, i+1)
		}
		if board.Nth(i) != s || from.Nth(0) != s {
			t.Errorf("square %d is %s, not %s", i, board.Nth(i), s)
		}
		if upTo.And(from) != one || !upTo.Meets(from) || upTo.Without(one).Meets(from) || !one.Without(board).Empty() {
			t.Errorf("the squares up to %s and from it do not intersect in that square alone", s)
		}
		for d, moved := range map[model.Direction]Squares{model.Left: one.Left(), model.Right: one.Right(), model.Up: one.Up(), model.Down: one.Down()} {
			var want Squares
			if next := s.Step(d, 1); min(next.Row, next.Col) >= 0 && max(next.Row, next.Col) < sides.Largest {
				want = Of(next)
			}
			if moved.And(board) != want {
				t.Errorf("%s goes wrong when moved %s", s, d)
			}
		}
	}
}

func TestAPieceIsOverItsOwnSquares(t *testing.T) {
	for _, p := range []model.Piece{{At: model.Square{Row: 11, Col: 11}, Length: 1}, {At: model.Square{Row: 4, Col: 9}, Length: 3}, {At: model.Square{Row: 3, Col: 2}, Length: 6, Vertical: true}} {
		var want Squares
		for _, s := range p.Squares() {
			want = want.Or(Of(s))
		}
		if Under(p) != want {
			t.Errorf("%+v is over %x", p, Under(p))
		}
	}
}
