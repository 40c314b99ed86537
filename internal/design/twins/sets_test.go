package twins

import (
	"slices"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func TestTwinsAreCountedAndThinnedWithinASet(t *testing.T) {
	var boards []model.Board
	for _, text := range []string{
		"..X../...../...../..A../.....", boardtest.RushExample, "...../...../.B..X/...../.....", "..X../...../...../..C../.....",
		model.Rush.Empty().String(), model.Rush.Empty().String(), // an unfinished board is like nothing
	} {
		boards = append(boards, boardtest.Board(t, text))
	}
	all := Likenesses(t.Context(), boards)
	if counts, of, thinned := Count(t.Context(), all), Of(all, 2), Thin(all); !slices.Equal(counts, []int{2, 0, 2, 2, 0, 0}) || !slices.Equal(of, []int{0, 3}) || !slices.Equal(thinned, []int{2, 3}) {
		t.Errorf("the counts are %v, the third's twins %v, and thinning drops %v", counts, of, thinned)
	}
	// Beside a lot that was too large to solve, no other lot is sure to have none.
	all[4].undecided = true
	if counts := Count(t.Context(), all); !slices.Equal(counts, []int{2, -1, 2, 2, -1, -1}) || all[0].Resembles(nil) != Unlike {
		t.Errorf("the counts are %v", counts)
	}
}
