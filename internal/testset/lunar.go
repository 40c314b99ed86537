package testset

import (
	"context"
	"math/rand/v2"

	"gridlock/generator"
	"gridlock/internal/packed/lunar"
	"gridlock/model"
)

type lunarSetter struct{}

func (lunarSetter) ramp() (sample, hardest int) { return 3, 14 }

func (lunarSetter) edgeCases(ctx context.Context, rng *rand.Rand) ([]model.Puzzle, error) {
	smallest, err := generate(ctx, generator.Request{Game: model.Lunar, Moves: generator.Exactly(1), Pieces: generator.Exactly(1), Seed: rng.Uint64()})
	return []model.Puzzle{{Name: "One bot", Board: smallest, Notes: "The smallest input: one bot and one move."}}, err
}

// candidate scatters the tokens, and leaves gaps in the bots' letters.
func (lunarSetter) candidate(rng *rand.Rand) model.Board {
	b, absent := model.Lunar.Empty(), rng.IntN(3)
	letters := []rune(model.Lunar.Letters(model.Helper))
	rng.Shuffle(len(letters), func(i, j int) { letters[i], letters[j] = letters[j], letters[i] })
	squares := rng.Perm(lunar.Squares)
	for i, letter := range append(letters[absent:], 'X') {
		b = lunar.Place(b, letter, squares[i])
	}
	return b
}
