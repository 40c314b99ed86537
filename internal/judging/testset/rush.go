package testset

import (
	"context"
	"math/rand/v2"

	"gridlock/generator"
	"gridlock/internal/base/moves"
	"gridlock/internal/judging/judge"
	"gridlock/internal/search/rush/bitboard"
	"gridlock/model"
	"gridlock/solver"
)

type rushSetter judge.Statement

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
	huge, err := unsolvableLot(ctx, rng, 45_000, 70_000)
	return []model.Puzzle{
		{Name: "Already solved", Board: moves.Positions(easy, solved.Moves)[len(solved.Moves)], Notes: "x starts at the exit, so the answer is 0."},
		{Name: "Huge and unsolvable", Board: huge.Canonical(), Notes: "The answer is -1, and only tens of thousands of positions show it. This sets the time limit."},
	}, err
}

// unsolvableLot finds a board with so many positions, none solved, and with no
// plain reason for that which a program could test for instead of searching.
func unsolvableLot(ctx context.Context, rng *rand.Rand, least, most int) (model.Board, error) {
	var search bitboard.Search
	var best model.Board
	for size, stalled := 0, 0; size < least; stalled++ {
		b := addVehicles(rng, lotWith(playerOnItsRow(rng, 2)), 12+rng.IntN(3))
		if stalled > 300 {
			size = 0
		} else if pieces := best.Pieces(); size > 0 {
			b = addVehicles(rng, best.Without(pieces[rng.IntN(len(pieces))]), rng.IntN(3))
		}
		if len(b.Pieces()) < 2 || b.Finished() != nil {
			continue
		}
		lot := bitboard.FromBoard(b)
		if lot.Blocked() {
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

// candidate has what generated puzzles lack. It has a solution unless it was made to
// have none, or a program could score well by printing -1.
func (st rushSetter) candidate(ctx context.Context, rng *rand.Rand) model.Board {
	const oneDeadIn, mostPositions = 16, 10_000
	var search bitboard.Search
	draw, dead := st.liveLot, rng.IntN(oneDeadIn) == 0
	if dead {
		draw = st.deadLot
	}
	for {
		b := draw(rng)
		if st.Conventional {
			b = b.Canonical() // for its letters
		}
		if small, err := search.Flood(ctx, new(bitboard.FromBoard(b)), mostPositions); err != nil || small && (dead || search.Bound() >= 0) {
			return b
		}
	}
}

func (st rushSetter) liveLot(rng *rand.Rand) model.Board {
	if st.Conventional {
		return conventionalLot(rng)
	}
	b := lotWith(playerOnItsRow(rng, 2+rng.IntN(2)))
	for length := bitboard.Size; length > 3; length-- {
		if rng.IntN(2) == 0 {
			b = addVehicle(rng, b, length)
		}
	}
	return addVehicles(rng, b, 5+rng.IntN(6))
}

// conventionalLot is at times so full that its letters reach o.
func conventionalLot(rng *rand.Rand) model.Board {
	b := lotWith(playerOnItsRow(rng, 2))
	if rng.IntN(4) > 0 {
		return addVehicles(rng, b, 8+rng.IntN(5))
	}
	for range 40 {
		b = addVehicle(rng, b, 2)
	}
	return b
}

// deadLot has another car in the exit's lane, and x behind it or out of the lane.
func (st rushSetter) deadLot(rng *rand.Rand) model.Board {
	player := playerOnItsRow(rng, 2)
	switch {
	case st.Conventional:
	case rng.IntN(2) == 0:
		player.At.Row = []int{0, 1, 3, 4, 5}[rng.IntN(5)]
	default:
		player.At.Col, player.Vertical = bitboard.Size-1, true
	}
	b := lotWith(player)
	b, _ = b.With(model.Piece{Letter: 'a', At: model.Square{Row: bitboard.ExitRow, Col: 2 + rng.IntN(2)}, Length: 2}) // if it does not fit, do without
	return addVehicles(rng, b, 8+rng.IntN(3))
}

func playerOnItsRow(rng *rand.Rand, length int) model.Piece {
	return model.Piece{Letter: 'x', At: model.Square{Row: bitboard.ExitRow, Col: rng.IntN(bitboard.Size - length)}, Length: length}
}

func lotWith(player model.Piece) model.Board {
	b, _ := model.Rush.Empty().With(player) // the lot is empty
	return b
}

// addVehicles adds cars and trucks, as far as they fit.
func addVehicles(rng *rand.Rand, b model.Board, n int) model.Board {
	for range n {
		b = addVehicle(rng, b, 2+rng.IntN(4)/3)
	}
	return b
}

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
