package pacing

import (
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/timing"
	"gridlock/model"
	"gridlock/solver"
)

func TestChaptersShareEvenlyAndCountFromOne(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		puzzles := make([]model.Puzzle, rapid.IntRange(1, 40).Draw(t, "puzzles"))
		n := rapid.IntRange(1, len(puzzles)).Draw(t, "chapters")
		Number(puzzles, n, model.Pack{Puzzles: []model.Puzzle{{Chapter: "Earlier"}}})
		chapters := ChaptersOf(puzzles)
		for i, c := range chapters {
			size := c.To - c.From
			if len(chapters) != n || size < len(puzzles)/n || size > len(puzzles)/n+1 || puzzles[c.To-1].Name != strconv.Itoa(i+2)+"-"+strconv.Itoa(size) {
				t.Fatalf("got %v, and the last of %v is %q", chapters, c, puzzles[c.To-1].Name)
			}
		}
	})
}

func TestLevelsAreSortedByCountAndThenByTime(t *testing.T) {
	var solutions []solver.Solution
	boards := 30
	if testing.Short() {
		boards = 8
	}
	for _, row := range boardtest.Shared(t, "rush-human.txt")[:boards] {
		s, _ := solver.Solve(t.Context(), boardtest.Board(t, row[0]), model.Slides)
		solutions = slices.Insert(solutions, 0, s)
	}
	ramp, _ := Arrange(solutions, 2, false)
	for i, s := range ramp[1:] {
		if before := ramp[i]; s.Count() < before.Count() || s.Count() == before.Count() && timing.Estimate(t.Context(), analysis.Known(s)) < timing.Estimate(t.Context(), analysis.Known(before)) {
			t.Errorf("%s follows %s", s.Board, before.Board)
		}
	}
}
