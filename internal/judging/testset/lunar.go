package testset

import (
	"context"
	"math/rand/v2"

	"gridlock/generator"
	"gridlock/internal/judging/judge"
	"gridlock/internal/search/lunar/retrograde"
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
	squares := rng.Perm(retrograde.Squares)
	for i, letter := range append(letters[:len(letters)-absent], 'X') {
		b = retrograde.Place(b, letter, squares[i])
	}
	return b
}

func (lunarSetter) drawn(name, notes string, request generator.Request) recipe {
	return func(ctx context.Context, rng *rand.Rand) model.Puzzle {
		request.Game, request.Seed = model.Lunar, rng.Uint64()
		b, _ := generate(ctx, request) // only a cancel fails it
		return model.Puzzle{Name: name, Notes: notes, Board: b}
	}
}

func (st lunarSetter) samples() []recipe {
	return []recipe{st.drawn("Sample", "A simple case to show with the statement.", generator.Request{Moves: generator.Exactly(3), Pieces: generator.Range{Min: 3, Max: 5}, Lean: true})}
}

func (st lunarSetter) fixed() []recipe {
	_, hardest := st.ramp()
	longest := generator.Request{Moves: generator.Exactly(hardest)}
	return []recipe{
		st.drawn("One bot", "The smallest input: one bot and one move.", generator.Request{Moves: generator.Exactly(1), Pieces: generator.Exactly(1)}),
		st.drawn("Longest", "No board takes more moves.", longest), st.drawn("Longest", "No board takes more moves.", longest),
		largestDeck,
	}
}

// largestDeck is the one of many long ones that can reach most positions.
func largestDeck(ctx context.Context, rng *rand.Rand) model.Puzzle {
	p, most := model.Puzzle{Name: largePrefix, Notes: "It has the most positions of 400 long boards."}, 0
	result, _ := generator.Generate(ctx, generator.Request{Game: model.Lunar, Moves: generator.Range{Min: 9, Max: 13}, Count: 400, Seed: rng.Uint64()}) // only a cancel fails it
	for _, s := range result.Puzzles {
		if n := judge.Reach(ctx, s.Board, judge.Searchable); n > most {
			p.Board, most = s.Board, n
		}
	}
	return p
}

func (st lunarSetter) step(i, n int) recipe {
	const least, most = 3, 12
	return st.drawn("", "", generator.Request{Moves: generator.Exactly(least + (most-least)*i/max(n-1, 1))})
}

func (lunarSetter) promise() int { return 0 }
