package moves

import (
	"slices"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func right(piece rune, distance int) model.Move {
	return model.Move{Piece: piece, Direction: model.Right, Distance: distance}
}

func TestPositionsStopBeforeAnIllegalMove(t *testing.T) {
	start := boardtest.Board(t, boardtest.EmptyLots[2])
	got := Positions(start, []model.Move{right('x', 1), right('q', 1), right('x', 1)})
	if want := []model.Board{start, boardtest.Board(t, boardtest.EmptyLots[1])}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOnlyLegalMovesThatEndOnTheGoalSolveABoard(t *testing.T) {
	b := boardtest.Board(t, boardtest.EmptyLots[2])
	if !Solve(b, []model.Move{right('x', 2)}) || Solve(b, []model.Move{right('x', 1)}) || Solve(b, []model.Move{right('x', 2), right('x', 1)}) {
		t.Error("x solves the board by going exactly 2 squares")
	}
}

func TestSlidesMergeOnlyOnePiecesMovesInOneDirection(t *testing.T) {
	back := model.Move{Piece: 'a', Direction: model.Left, Distance: 1}
	got := Slides([]model.Move{right('x', 1), right('x', 2), right('a', 1), back})
	if want := []model.Move{right('x', 3), right('a', 1), back}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestUseFindsOnlyAPieceThatMoves(t *testing.T) {
	if moves := []model.Move{right('x', 1)}; !Use(moves, 'x') || Use(moves, 'a') {
		t.Error("x moves, and a does not")
	}
}
