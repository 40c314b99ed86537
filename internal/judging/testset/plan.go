package testset

import (
	"context"
	"math/rand/v2"

	"gridlock/internal/base/pergame"
	"gridlock/internal/judging/judge"
	"gridlock/model"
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

// A finder searches for boards. It may ignore avoid.
// After a cancel its result is meaningless.
type finder func(ctx context.Context, rng *rand.Rand, avoid []model.Board) []model.Board

// A planner lists the cases that one game's tests need. Its boards keep to the statement.
type planner interface {
	samples() []recipe
	// fixed lists the cases that every set should have, the most important first. Those with no
	// name are taken only as traps.
	fixed() []recipe
	// ramp makes n cases of rising difficulty.
	ramp(n int) []recipe
	// candidate is a finder of a random board to try against the mistakes that are not yet caught.
	candidate(ctx context.Context, rng *rand.Rand, avoid []model.Board) []model.Board
}

var planners = pergame.Table(map[model.Game]func(judge.Statement) planner{
	model.Lunar: func(st judge.Statement) planner { return lunarPlanner{st} },
	model.Rush:  func(st judge.Statement) planner { return rushPlanner{st} },
})

const sampleNotes = "A simple case to show with the statement."
