package testset

import (
	"context"
	"errors"
	"slices"

	"gridlock/generator"
	"gridlock/internal/judge"
	"gridlock/model"
	"gridlock/solver"
)

// A Pair is a CodinGame test, which solvers see, and its hidden validator.
type Pair struct {
	Test, Validator judge.Case
	Generated       bool // the validator is not from the pack
}

// Pairs matches Lunar Lockout puzzles that take the same number of moves,
// simplest first. A puzzle with no match gets a generated validator.
func Pairs(ctx context.Context, puzzles []model.Puzzle) ([]Pair, []judge.Refusal, error) {
	cases, refusals, err := judge.Sift(ctx, puzzles, func(s solver.Solution) error {
		if s.Board.Game() != model.Lunar {
			return errors.New("CodinGame has no checker, so it can judge only Lunar Lockout; export a Kattis package instead")
		}
		return judge.Covers(s)
	})
	if err != nil || len(refusals) > 0 {
		return nil, refusals, err
	}
	var taken []model.Board
	for _, c := range cases {
		taken = append(taken, c.Board)
	}
	slices.SortStableFunc(cases, func(a, b judge.Case) int { return a.Solution.Count() - b.Solution.Count() })
	var pairs []Pair
	for len(cases) > 0 {
		test := cases[0]
		if len(cases) > 1 && cases[1].Solution.Count() == test.Solution.Count() && cases[1].Board != test.Board {
			pair := Pair{Test: test, Validator: cases[1]}
			if pair.Validator.Sample && !test.Sample {
				pair.Test, pair.Validator = pair.Validator, test
			}
			pairs, cases = append(pairs, pair), cases[2:]
			continue
		}
		twin, err := twinOf(ctx, test, taken)
		if err != nil {
			return nil, nil, err
		}
		pairs, cases, taken = append(pairs, Pair{test, twin, true}), cases[1:], append(taken, twin.Board)
	}
	return pairs, nil, nil
}

// twinOf generates a case as hard as c, or the nearest that is left.
func twinOf(ctx context.Context, c judge.Case, taken []model.Board) (judge.Case, error) {
	result, err := generator.Generate(ctx, generator.Request{Game: model.Lunar, Moves: generator.Exactly(c.Solution.Count()), Avoid: taken})
	s := append(result.Puzzles, result.NearestMiss)[0]
	if err == nil && !s.Solvable {
		err = errors.New("the pack holds every puzzle there is, so none is left for a validator")
	}
	return judge.Case{Puzzle: model.Puzzle{Name: c.Title() + " (validator)", Board: s.Board}, Index: c.Index, Solution: s}, err
}
