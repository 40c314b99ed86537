package testset

import (
	"context"
	"math/rand/v2"

	"gridlock/generator"
	"gridlock/internal/design/analysis"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/internal/search/lunar/retrograde"
	"gridlock/model"
)

type lunarPlanner struct{ judge.Statement }

func (l lunarPlanner) samples() []recipe {
	return []recipe{{sampleCase, "Sample", sampleNotes, generated(l.Statement, generator.Request{Moves: generator.Exactly(3), Pieces: generator.Range{Min: 3, Max: 5}, Lean: true})}}
}

func (l lunarPlanner) fixed() []recipe {
	recipes := []recipe{
		{plainCase, "Longest", "No board takes more moves.", generated(l.Statement, generator.Request{Moves: generator.Exactly(14), Count: mistake.Wanted})},
		{plainCase, "One bot", "The smallest input: one bot and one move.", generated(l.Statement, generator.Request{Moves: generator.Exactly(1), Pieces: generator.Exactly(1)})},
	}
	if l.Problem == nil {
		return recipes
	}
	return append(recipes, recipe{largeCase, "Large", "Of 400 boards with long solutions, it reaches the most positions.", l.largest})
}

func (l lunarPlanner) largest(ctx context.Context, rng *rand.Rand, avoid []model.Board) []model.Board {
	best, most := model.Board{}, 0
	for _, b := range generated(l.Statement, generator.Request{Moves: generator.Range{Min: 9, Max: 13}, Count: 400})(ctx, rng, avoid) {
		if n := judge.CountPositions(ctx, b, analysis.TestCase); n > most {
			best, most = b, n
		}
	}
	return []model.Board{best}
}

func (l lunarPlanner) ramp(n int) []recipe {
	return []recipe{{find: generated(l.Statement, generator.Request{Moves: generator.Range{Min: 3, Max: 12}, Count: n})}}
}

func (lunarPlanner) promisedPositions() int { return 0 }

// candidate scatters the tokens, with gaps in the bots' letters if the statement allows those.
func (l lunarPlanner) candidate(_ context.Context, rng *rand.Rand) model.Board {
	b, absent := model.Lunar.Empty(), rng.IntN(3)
	letters := []rune(model.Lunar.Letters(model.Helper))
	if !l.Conventional {
		rng.Shuffle(len(letters), func(i, j int) { letters[i], letters[j] = letters[j], letters[i] })
	}
	squares := rng.Perm(retrograde.Squares)
	for i, letter := range append(letters[:len(letters)-absent], 'X') {
		b = retrograde.Place(b, letter, squares[i])
	}
	return b
}
