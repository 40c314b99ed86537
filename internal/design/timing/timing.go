// Package timing estimates how long a person takes to solve a lot.
package timing

import (
	"context"
	"fmt"
	"math"

	"gridlock/internal/design/analysis"
	"gridlock/model"
)

// Estimate returns the seconds that a person takes to solve a board, or 0 if there is no estimate.
func Estimate(ctx context.Context, a analysis.Analysis) float64 {
	b, ok := standardized(a.Board)
	if !ok {
		return 0
	}
	return seconds(b, a.CountedIn(ctx, model.Slides, analysis.Verdict).Solution.Count())
}

// standardized rotates and flips a lot to put its exit in the standard place, and reports whether it can.
func standardized(b model.Board) (model.Board, bool) {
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

// Duration formats an estimate, rounded to suit its accuracy. It is empty for 0.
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
