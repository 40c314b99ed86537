package judge

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"gridlock/generator"
	"gridlock/internal/packed/rush"
	"gridlock/internal/phrase"
	"gridlock/model"
	"gridlock/solver"
)

type rushProblem struct{}

func (rushProblem) covers(s solver.Solution) error {
	if strings.ContainsRune(s.Board.String(), model.WallLetter) {
		return errors.New("it has walls, which the statement does not have")
	}
	return nil
}

func (rushProblem) check(s solver.Solution, answer []string) error {
	answer = slices.DeleteFunc(answer, func(line string) bool { return line == "" })
	count, err := strconv.Atoi(answer[0])
	moves := answer[1:]
	switch {
	case err != nil || strconv.Itoa(count) != answer[0] || count < -1:
		return fmt.Errorf("line 1, %s: it must be the number of moves, or -1", excerpt(answer[0]))
	case count == -1 && s.Solvable:
		return fmt.Errorf("the answer is -1, but the board is solvable in %s", phrase.Count(s.Count(), "move"))
	case count == -1 && len(moves) > 0:
		return errors.New("there is more output after -1")
	case count == -1:
		return nil
	case !s.Solvable:
		return errors.New("the board has no solution, so the answer is -1")
	}
	final, err := replay(s.Board, moves, "a r")
	switch {
	case err != nil:
		return err
	case count != len(moves):
		return fmt.Errorf("line 1 says %d, but the answer lists %s", count, phrase.Count(len(moves), "move"))
	case !final.Solved():
		return errors.New("after the last move x is not at the exit")
	case count > s.Count():
		return fmt.Errorf("the answer takes %d moves, but the shortest takes %d", count, s.Count())
	}
	return nil
}

func (rushProblem) ramp() (sample, hardest int) { return 8, 70 }

func (p rushProblem) edgeCases(ctx context.Context, rng *rand.Rand) ([]model.Puzzle, error) {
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
func (rushProblem) candidate(rng *rand.Rand) model.Board {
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
	b, _ := model.Rush.Empty().With(model.Piece{Letter: rushPlayer, At: at, Length: playerLength}) // the lot is empty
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
