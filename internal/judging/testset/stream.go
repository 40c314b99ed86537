package testset

import (
	"context"
	"iter"
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/internal/judging/judge"
)

// Stream gives different cases that the statement allows, until ctx ends. It starts with those at the
// statement's bounds. A seed always gives the same cases.
func Stream(ctx context.Context, st judge.Statement, seed uint64) iter.Seq[judge.Case] {
	const candidates, rampLength = 16, 8
	return func(yield func(judge.Case) bool) {
		b := newBuilder(Request{Statement: st, Seed: seed}, nil, nil)
		recipes := lists.Filter(b.fixed(), func(r recipe) bool { return r.kind != largeCase })
		ramp := b.ramp(rampLength)
		for round := 0; ctx.Err() == nil; round++ {
			for _, c := range b.buildCases(ctx, recipes) {
				if ctx.Err() != nil || !yield(c.Case) {
					return
				}
			}
			recipes = append(slices.Repeat([]recipe{{find: b.candidate}}, candidates), ramp[round%len(ramp)], ramp[(round+rampLength/2)%len(ramp)])
		}
	}
}
