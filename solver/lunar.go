package solver

import (
	"context"

	"gridlock/internal/packed/lunar"
	"gridlock/internal/packed/wide"
	"gridlock/model"
)

type lunarEngine struct{}

func (lunarEngine) solve(ctx context.Context, b model.Board, _ model.Metric, _ wide.Budget) ([]model.Move, bool, error) {
	return lunar.Solve(ctx, b)
}

func (lunarEngine) survey(ctx context.Context, b model.Board, metric model.Metric, _ int, use func(atlas)) error {
	return wideLunar.survey(ctx, b, metric, noLimit.Positions, use)
}
