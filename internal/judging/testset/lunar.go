package testset

import (
	"context"
	"math/rand/v2"

	"gridlock/generator"
	"gridlock/internal/judging/judge"
	"gridlock/internal/search/lunar"
	"gridlock/model"
)

type lunarSetter judge.Statement

func (lunarSetter) ramp() (sample, hardest int) { return 3, 14 }

func (lunarSetter) edgeCases(ctx context.Context, rng *rand.Rand) ([]model.Puzzle, error) {
	smallest, err := generate(ctx, generator.Request{Game: model.Lunar, Moves: generator.Exactly(1), Pieces: generator.Exactly(1), Seed: rng.Uint64()})
	return []model.Puzzle{{Name: "One bot", Board: smallest, Notes: "The smallest input: one bot and one move."}}, err
}

// candidate scatters the tokens, with gaps in the bots' letters if those are allowed.
func (st lunarSetter) candidate(_ context.Context, rng *rand.Rand) model.Board {
	b, absent := model.Lunar.Empty(), rng.IntN(3)
	letters := []rune(model.Lunar.Letters(model.Helper))
	if !st.Conventional {
		rng.Shuffle(len(letters), func(i, j int) { letters[i], letters[j] = letters[j], letters[i] })
	}
	squares := rng.Perm(lunar.Squares)
	for i, letter := range append(letters[:len(letters)-absent], 'X') {
		b = lunar.Place(b, letter, squares[i])
	}
	return b
}
