// Package timing estimates how long a person takes to solve a lot.
package timing

import (
	"context"
	"fmt"
	"math"

	"gridlock/internal/design/analysis"
	"gridlock/model"
)

// Estimate is the seconds that a person takes over a board, or 0 where there is no
// estimate.
func Estimate(ctx context.Context, a analysis.Analysis) float64 {
	b, ok := asTheJudgeHasIt(a.Board)
	if !ok {
		return 0
	}
	return seconds(b, a.CountedIn(ctx, model.Slides, analysis.Verdict).Solution.Count())
}

// asTheJudgeHasIt flips and turns a lot until its exit is the judge's, if it can be.
func asTheJudgeHasIt(b model.Board) (model.Board, bool) {
	if b.Game() != model.Rush || b.Variant().Size() != model.Rush.Variant().Size() {
		return b, false
	}
	for b.Variant().Exit.Side != model.Right {
		b = b.Turned(model.TurnRight)
	}
	if b.Variant() != model.Rush.Variant() {
		b = b.Turned(model.FlipUpDown)
	}
	return b, b.Standard()
}

// Duration states a time no more exactly than it is known.
func Duration(seconds float64) string {
	switch {
	case seconds == 0:
		return ""
	case seconds < 12.5:
		return fmt.Sprintf("%.0f s", max(seconds, 1))
	case seconds < 87.5:
		return fmt.Sprintf("%.0f s", math.Round(seconds/5)*5)
	}
	return fmt.Sprintf("%.0f min", max(seconds/60, 2))
}
