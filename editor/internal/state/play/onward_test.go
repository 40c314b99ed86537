package play

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/model"
	"gridlock/solver"
)

func TestAHintMovesTheSamePieceAgainOnlyIfThatSavesARun(t *testing.T) {
	boardtest.Check(t, func(rt *rapid.T) {
		b, made := boardtest.Board(t, "...../.A.../..B.X/.CD../...E."), []model.Move{}
		for range rapid.IntRange(1, 3).Draw(rt, "moves") {
			if moves := b.Moves(model.Runs); len(moves) > 0 {
				made = append(made, rapid.SampledFrom(moves).Draw(rt, "move"))
				b = boardtest.Play(b, made[len(made)-1])
			}
		}
		s, _ := solver.Solve(t.Context(), b, model.Runs)
		total := func(rest []model.Move) int { return model.Runs.Count(slices.Concat(made, rest)) }
		if got := onward(t.Context(), analysis.Known(s).Keeping(analysis.InHand), s, made); !slices.Equal(got, s.Moves) && (total(got) != total(s.Moves)-1 || !boardtest.Play(b, got...).Solved()) {
			rt.Fatalf("after %v it gives %v for %v", made, got, s.Moves)
		}
	})
}
