package testset

import (
	"context"
	"math/rand/v2"

	"gridlock/internal/design/analysis"
	"gridlock/internal/search/rush/bitboard"
	"gridlock/model"
)

// randomLot fills the judge's lot at random, with what generated puzzles lack: long vehicles,
// skipped letters, and x in odd places.
func randomLot(ctx context.Context, rng *rand.Rand, conventional, solvable bool) model.Board {
	var search bitboard.Search
	for {
		b := scatterVehicles(rng, conventional, solvable)
		if conventional {
			b = b.Canonical() // for its letters
		}
		if small, err := search.Flood(ctx, new(bitboard.FromBoard(b)), analysis.Trap); err != nil || small && (!solvable || search.Bound() >= 0) {
			return b
		}
	}
}

// scatterVehicles prevents a solution with another car in the exit's lane, or with x out of that lane.
func scatterVehicles(rng *rand.Rand, conventional, solvable bool) model.Board {
	x := model.Piece{Letter: 'x', At: model.Square{Row: bitboard.ExitRow}, Length: 2}
	if solvable && !conventional {
		x.Length += rng.IntN(2)
	}
	switch x.At.Col = rng.IntN(bitboard.Size - x.Length); {
	case solvable || conventional:
	case rng.IntN(2) == 0:
		x.At.Row = []int{0, 1, 3, 4, 5}[rng.IntN(5)]
	default:
		x.At.Col, x.Vertical = bitboard.Size-1, true
	}
	b, _ := model.Rush.Empty().With(x) // the lot is empty
	vehicles := 8 + rng.IntN(5)
	if !solvable {
		b, _ = b.With(model.Piece{Letter: 'a', At: model.Square{Row: bitboard.ExitRow, Col: 2 + rng.IntN(2)}, Length: 2}) // it is left out if it does not fit
	} else if !conventional {
		vehicles = 5 + rng.IntN(6)
		for length := bitboard.Size; length > 3; length-- {
			if rng.IntN(2) == 0 {
				b = addVehicle(rng, b, length)
			}
		}
	}
	for range vehicles {
		b = addVehicle(rng, b, 2+rng.IntN(4)/3)
	}
	return b
}

// addVehicle leaves the lot as it is if a few random places do not fit.
func addVehicle(rng *rand.Rand, b model.Board, length int) model.Board {
	letters := b.Game().Letters(model.Helper)
	for range 20 {
		at := model.Square{Row: rng.IntN(bitboard.Size), Col: rng.IntN(bitboard.Size)}
		v := model.Piece{Letter: rune(letters[rng.IntN(len(letters))]), At: at, Length: length, Vertical: at.Row == bitboard.ExitRow || rng.IntN(2) == 0}
		if with, err := b.With(v); err == nil {
			return with
		}
	}
	return b
}
