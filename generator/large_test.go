package generator_test

import (
	"testing"

	"gridlock/generator"
	"gridlock/model"
	"gridlock/solver"
)

func TestALargeLotHasItsCountAndAnyNumberOfJobsGivesIt(t *testing.T) {
	if testing.Short() {
		t.Skip("it searches for seconds")
	}
	for _, exit := range []string{"right:6", "up:3"} {
		v, _ := model.ParseVariant(model.Rush, "12x12", exit)
		var boards []model.Board
		for jobs := 1; jobs <= 2; jobs++ {
			r, err := generator.Generate(t.Context(), generator.Request{Game: model.Rush, Variant: v, Metric: model.Slides, Moves: generator.Exactly(7), Seed: 1, Count: 1, Jobs: jobs})
			if err != nil {
				t.Fatal(err)
			}
			boards = append(boards, r.Puzzles[0].Board)
		}
		if s, _ := solver.Solve(t.Context(), boards[0], model.Slides); s.Count() != 7 || boards[0] != boards[1] || len(boards[0].Pieces()) <= 26 {
			t.Errorf("%v takes %d, and two jobs give %v", boards[0], s.Count(), boards[1])
		}
	}
}
