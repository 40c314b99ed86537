package testset

import (
	"context"
	"math/rand/v2"

	"gridlock/generator"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/pergame"
	"gridlock/internal/judging/judge"
	"gridlock/model"
	"gridlock/solver"
)

// A kind is what a case was made for. It decides the case's place in a set, and its marking group.
type kind int

const (
	plainCase kind = iota // an edge case, or a step of the ramp
	sampleCase
	trapCase  // chosen for the mistakes that it catches
	largeCase // has many positions
)

// A recipe describes cases to build.
type recipe struct {
	kind        kind
	name, notes string
	find        finder
}

// A finder searches for boards. It may return the zero Board for one that it did not find, and may
// ignore avoid. After a cancel its result is meaningless.
type finder func(ctx context.Context, rng *rand.Rand, avoid []model.Board) []model.Board

// A planner lists the cases that one game's tests need. Its boards keep to the statement.
type planner interface {
	samples() []recipe
	// fixed lists the cases that every set should have, the most important first.
	fixed() []recipe
	// ramp makes n cases of rising difficulty.
	ramp(n int) []recipe
	// promisedPositions is the most positions that the statement should promise, or 0 for no promise.
	promisedPositions() int
	// candidate makes a random board to try against the mistakes that are not yet caught.
	candidate(ctx context.Context, rng *rand.Rand) model.Board
}

var planners = pergame.Table(map[model.Game]func(judge.Statement) planner{
	model.Lunar: func(st judge.Statement) planner { return lunarPlanner{st} },
	model.Rush:  func(st judge.Statement) planner { return rushPlanner{st} },
})

const sampleNotes = "A simple case to show with the statement."

// generated finds boards with the generator. A request with no Count settles for the nearest miss.
func generated(st judge.Statement, request generator.Request) finder {
	return func(ctx context.Context, rng *rand.Rand, avoid []model.Board) []model.Board {
		request.Game, request.Metric, request.Seed, request.Avoid = st.Game, st.Metric(), rng.Uint64(), avoid
		result, _ := generator.Generate(ctx, request) // our requests fail only by a cancel
		if request.Count == 0 {
			result.Puzzles = append(result.Puzzles, result.NearestMiss)
		}
		return lists.Map(result.Puzzles, func(s solver.Solution) model.Board { return s.Board })
	}
}
