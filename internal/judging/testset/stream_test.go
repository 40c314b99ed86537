package testset

import (
	"slices"
	"testing"

	"gridlock/internal/judging/judge"
	"gridlock/model"
)

func TestAStreamHasLotsWithFewVehiclesAndWithMany(t *testing.T) {
	var pieces []int
	for c := range Stream(t.Context(), judge.Statement{Game: model.Rush, Conventional: true}, 1) {
		if pieces = append(pieces, len(c.Board.Pieces())); len(pieces) == 50 {
			break
		}
	}
	if slices.Min(pieces) > 4 || slices.Max(pieces) < 16 {
		t.Errorf("the lots have %v vehicles", pieces)
	}
}

// Under the race detector, this also shows that recipes which run at once share nothing.
func TestASeedGivesTheSameStream(t *testing.T) {
	first := func(seed uint64) (boards []model.Board) {
		for c := range Stream(t.Context(), judge.Statement{Game: model.Lunar}, seed) {
			if boards = append(boards, c.Board); len(boards) == 60 {
				break
			}
		}
		return boards
	}
	if once := first(1); !slices.Equal(once, first(1)) || slices.Equal(once, first(2)) {
		t.Error("the boards do not follow from the seed")
	}
}
