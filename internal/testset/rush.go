package testset

import (
	"context"
	"math/rand/v2"
	"strings"

	"gridlock/generator"
	"gridlock/internal/packed/rush"
	"gridlock/model"
	"gridlock/solver"
)

type rushSetter struct{}

func (rushSetter) ramp() (sample, hardest int) { return 8, 70 }

func (rushSetter) edgeCases(ctx context.Context, rng *rand.Rand) ([]model.Puzzle, error) {
	easy, err := generate(ctx, generator.Request{Game: model.Rush, Moves: generator.Exactly(10), Seed: rng.Uint64()})
	if err != nil {
		return nil, err
	}
	solved, err := solver.Solve(ctx, easy, "")
	if err != nil {
		return nil, err
	}
	for _, m := range solved.Moves {
		easy, _ = easy.Apply(m) // the solver's moves are legal
	}
	small, err := unsolvableLot(ctx, rng, 10, 1000)
	if err != nil {
		return nil, err
	}
	huge, err := unsolvableLot(ctx, rng, 45_000, 70_000)
	return []model.Puzzle{
		{Name: "Already solved", Board: easy, Notes: "x starts at the exit, so the answer is 0."},
		{Name: "No solution", Board: small, Notes: "A small board whose answer is -1."},
		{Name: "Huge and unsolvable", Board: huge, Notes: "The answer is -1, and only tens of thousands of positions show it. This sets the time limit."},
	}, err
}

// unsolvableLot finds a board with so many positions, none solved, and with no
// plain reason for that which a program could test for instead of searching.
func unsolvableLot(ctx context.Context, rng *rand.Rand, least, most int) (model.Board, error) {
	var search rush.Search
	var best model.Board
	for size, stalled := 0, 0; size < least; stalled++ {
		b := randomLot(rng, 2, 12+rng.IntN(3))
		if stalled > 300 {
			size = 0
		} else if pieces := best.Pieces(); size > 0 {
			b = addVehicles(rng, best.Without(pieces[rng.IntN(len(pieces)-1)]), rng.IntN(3))
		}
		lot := rush.FromBoard(b)
		if len(b.Pieces()) < 2 || lot.Blocked() {
			continue
		}
		complete, err := search.Flood(ctx, &lot, most)
		if err != nil {
			return b, err
		}
		if complete && search.Bound() < 0 && search.Len() > size {
			best, size, stalled = b, search.Len(), 0
		}
	}
	return best, nil
}

// candidate has the things that generated puzzles lack: long vehicles, a long
// x, and letters from the whole alphabet.
func (rushSetter) candidate(rng *rand.Rand) model.Board {
	b := randomLot(rng, 2+rng.IntN(5)/4, 0)
	if rng.IntN(3) == 0 {
		b, _ = b.With(randomVehicle(rng, b, 4)) // if it does not fit, do without
	}
	if rng.IntN(10) == 0 {
		b, _ = b.With(model.Piece{Letter: 'z', At: model.Square{Row: rush.ExitRow, Col: rush.Size - 2}, Length: 2})
	}
	return addVehicles(rng, b, 8+rng.IntN(5))
}

func randomLot(rng *rand.Rand, playerLength, vehicles int) model.Board {
	at := model.Square{Row: rush.ExitRow, Col: rng.IntN(rush.Size - playerLength)}
	b, _ := model.Rush.Empty().With(model.Piece{Letter: 'x', At: at, Length: playerLength}) // the lot is empty
	return addVehicles(rng, b, vehicles)
}

func addVehicles(rng *rand.Rand, b model.Board, n int) model.Board {
	for tries := 20 * n; n > 0 && tries > 0; tries-- {
		if with, err := b.With(randomVehicle(rng, b, 2+rng.IntN(4)/3)); err == nil {
			b, n = with, n-1
		}
	}
	return b
}

func randomVehicle(rng *rand.Rand, b model.Board, length int) model.Piece {
	letters := b.Game().Letters(model.Helper)
	letters = letters[:strings.IndexByte(letters, 'w')] // so that x sorts last
	at := model.Square{Row: rng.IntN(rush.Size), Col: rng.IntN(rush.Size)}
	return model.Piece{Letter: rune(letters[rng.IntN(len(letters))]), At: at, Length: length, Vertical: at.Row == rush.ExitRow || rng.IntN(2) == 0}
}
