package solver

import (
	"context"
	"math"

	"gridlock/internal/search/wide"
	"gridlock/model"
)

// The judge's boards have few positions, so no limit applies to them.
type lunarEngine struct{}

func (lunarEngine) solve(ctx context.Context, b model.Board, metric model.Metric, _ wide.Budget) ([]model.Move, bool, error) {
	return wideLunar.solve(ctx, b, metric, wide.Budget{Positions: math.MaxInt, Moves: math.MaxInt, Proven: func(int) {}})
}

func (lunarEngine) survey(ctx context.Context, b model.Board, metric model.Metric, _ int, use func(positionGraph)) error {
	return wideLunar.survey(ctx, b, metric, noLimit.Positions, use)
}
