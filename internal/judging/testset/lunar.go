package testset

import (
	"context"
	"math/rand/v2"

	"gridlock/generator"
	"gridlock/internal/base/lists"
	"gridlock/internal/design/analysis"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/internal/search/lunar/retrograde"
	"gridlock/model"
	"gridlock/solver"
)

type lunarPlanner struct{ judge.Statement }

func generated(request generator.Request) finder {
	return func(ctx context.Context, rng *rand.Rand, avoid []model.Board) []model.Board {
		request := request // one finder may run on several goroutines
		request.Game, request.Seed, request.Avoid = model.Lunar, rng.Uint64(), avoid
		result, _ := generator.Generate(ctx, request) // our requests fail only by a cancel
		return lists.Map(result.Puzzles, func(s solver.Solution) model.Board { return s.Board })
	}
}

func (l lunarPlanner) samples() []recipe {
	return []recipe{{sampleCase, "Sample", sampleNotes, generated(generator.Request{Moves: generator.Exactly(3), Pieces: generator.Range{Min: 3, Max: 5}, Lean: true})}}
}

func (l lunarPlanner) fixed() []recipe {
	recipes := []recipe{
		{plainCase, "Longest", "No board takes more moves.", generated(generator.Request{Moves: generator.Exactly(14), Count: mistake.UsuallyWanted})},
		{plainCase, "One bot", "The smallest input: one bot and one move.", generated(generator.Request{Moves: generator.Exactly(1), Pieces: generator.Exactly(1)})},
	}
	if l.Problem == nil {
		return recipes
	}
	return append(recipes, recipe{largeCase, "Large", "Of 400 boards with long solutions, it reaches the most positions.", l.largest})
}

func (l lunarPlanner) largest(ctx context.Context, rng *rand.Rand, avoid []model.Board) []model.Board {
	best, most := []model.Board(nil), 0
	for _, b := range generated(generator.Request{Moves: generator.Range{Min: 9, Max: 13}, Count: 400})(ctx, rng, avoid) {
		if n := judge.CountPositions(ctx, b, analysis.TestCase); n > most {
			best, most = []model.Board{b}, n
		}
	}
	return best
}

func (l lunarPlanner) ramp(n int) []recipe {
	if l.Homework() { // so that the builder can choose those that catch a search that is not shortest
		n = min(20*n, MaxCases)
	}
	return []recipe{{find: generated(generator.Request{Moves: generator.Range{Min: 3, Max: 12}, Count: n})}}
}

// candidate scatters the tokens, with gaps in the bots' letters if the statement allows those.
func (l lunarPlanner) candidate(_ context.Context, rng *rand.Rand, _ []model.Board) []model.Board {
	b, absent := model.Lunar.Empty(), rng.IntN(3)
	letters := []rune(model.Lunar.Letters(model.Helper))
	if !l.Conventional {
		rng.Shuffle(len(letters), func(i, j int) { letters[i], letters[j] = letters[j], letters[i] })
	}
	squares := rng.Perm(retrograde.Squares)
	for i, letter := range append(letters[:len(letters)-absent], 'X') {
		b = retrograde.Place(b, letter, squares[i])
	}
	return []model.Board{b}
}
