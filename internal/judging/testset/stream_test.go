package testset

import (
	"slices"
	"testing"

	"gridlock/internal/judging/judge"
	"gridlock/model"
)

func TestStreamRepeatsDifferentAllowedCasesForASeed(t *testing.T) {
	lot, _ := model.ParseLot("4x5")
	for _, st := range []judge.Statement{
		{Game: model.Lunar},
		{Game: model.Rush, Problem: &model.Problem{Purpose: model.Homework, Game: model.Rush, Metric: model.Slides, Lots: []model.Variant{lot}, Walls: 2, Positions: 100}},
	} {
		first := func(seed uint64) (boards []model.Board) {
			for c := range Stream(t.Context(), st, seed) {
				if s, err := st.Solve(t.Context(), c.Board); err != nil || s.Count() != c.Solution.Count() || slices.Contains(boards, c.Board) {
					t.Errorf("%v is a repeat, is not allowed, or has the wrong count: %v", c.Board, err)
				}
				if boards = append(boards, c.Board); len(boards) == 5 {
					break
				}
			}
			return boards
		}
		if boards := first(1); !slices.Equal(boards, first(1)) || slices.Equal(boards, first(2)) {
			t.Errorf("%s: the seed does not decide the boards", st.Game)
		}
	}
}
