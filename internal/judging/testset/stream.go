package testset

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"gridlock/internal/judging/judge"
	"gridlock/model"
)

// Stream gives different cases that the statement allows, until ctx ends. A seed always gives the same cases.
func Stream(ctx context.Context, st judge.Statement, seed uint64) iter.Seq[judge.Case] {
	const candidates, rampLength = 32, 8
	return func(yield func(judge.Case) bool) {
		b, most := newBuilder(Request{Statement: st, Seed: seed}, nil, nil), st.Stated().Positions
		candidate := recipe{find: func(ctx context.Context, rng *rand.Rand, _ []model.Board) []model.Board {
			return []model.Board{b.candidate(ctx, rng)}
		}}
		for round := 0; ctx.Err() == nil; round++ {
			recipes, ramp := slices.Repeat([]recipe{candidate}, candidates), b.ramp(rampLength)
			for _, c := range b.buildCases(ctx, append(recipes, ramp[round%len(ramp)])) {
				allowed := most == 0 || judge.CountPositions(ctx, c.Board, most) <= most
				if ctx.Err() != nil || allowed && !yield(c.Case) {
					return
				}
			}
		}
	}
}
