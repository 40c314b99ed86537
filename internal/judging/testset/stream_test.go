package testset

import (
	"slices"
	"testing"

	"gridlock/internal/judging/judge"
	"gridlock/model"
)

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
