package testset

import (
	"context"
	"errors"
	"iter"
	"math/rand/v2"
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/parallel"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/internal/search/lunar/retrograde"
	"gridlock/model"
)

// A Pair is a CodinGame test, which solvers see, and its hidden validator.
type Pair struct {
	Test, Validator judge.Case
	Generated       bool // the validator is not from the pack
	Unequal         bool // no validator was found that catches just what the test does
}

// Pairs gives each Lunar Lockout puzzle a partner that takes as many moves and catches the
// same mistakes: another puzzle of the pack, or else a variation of itself. Samples come first,
// and then the simplest.
func Pairs(ctx context.Context, pack model.Pack) ([]Pair, []judge.Refusal, error) {
	st := judge.Statement{Game: model.Lunar, Conventional: pack.Conventional}
	cases, refusals, err := st.Sift(ctx, pack.Puzzles)
	for i, r := range refusals {
		if pack.Puzzles[r.Index].Board.Game() != st.Game {
			refusals[i].Reason = errors.New("CodinGame has no checker, so it can judge only Lunar Lockout; export a Kattis package instead")
		}
	}
	if err != nil || len(refusals) > 0 {
		return nil, refusals, err
	}
	b := newBuilder(Request{Statement: st}, mistake.All(st), judge.Boards(cases))
	unpaired := make([]testCase, len(cases))
	parallel.Each(ctx, len(cases), func(i int) { unpaired[i] = b.tryAll(ctx, cases[i]) })
	rank := func(c testCase) int {
		if c.Sample {
			return 0
		}
		return c.Solution.Count()
	}
	slices.SortStableFunc(unpaired, func(c, d testCase) int { return rank(c) - rank(d) })
	var pairs []Pair
	var tests []testCase
	for len(unpaired) > 0 {
		test, pair := unpaired[0], Pair{Test: unpaired[0].Case, Generated: true}
		unpaired = unpaired[1:]
		if i := slices.IndexFunc(unpaired, test.validatedBy); i >= 0 {
			pair.Validator, pair.Generated = unpaired[i].Case, false
			unpaired = slices.Delete(unpaired, i, i+1)
		}
		pairs, tests = append(pairs, pair), append(tests, test)
	}
	parallel.Each(ctx, len(pairs), func(i int) {
		if pairs[i].Generated {
			validator := b.variationOf(ctx, tests[i])
			pairs[i].Validator, pairs[i].Unequal = validator.Case, !tests[i].validatedBy(validator)
		}
	})
	return pairs, nil, ctx.Err()
}

func (c testCase) validatedBy(v testCase) bool {
	return !v.Sample && v.Board != c.Board && v.Solution.Count() == c.Solution.Count() && slices.Equal(v.catches, c.catches)
}

// difference counts the mistakes that only one of two cases catches. One that v misses
// weighs more, since the validators must pass an audit alone.
func (c testCase) difference(v testCase) int {
	only := func(a, b []int) int { return lists.Count(a, func(m int) bool { return !slices.Contains(b, m) }) }
	return 100*only(c.catches, v.catches) + only(v.catches, c.catches)
}

// variationOf finds the variation whose catches are closest to the test's, or else returns the test itself.
func (b *builder) variationOf(ctx context.Context, test testCase) testCase {
	best, least := test, -1
	for board := range variations(test.Board) {
		if c, ok := b.solve(ctx, model.Puzzle{Board: board}); ok && c.Solution.Count() == test.Solution.Count() && !slices.Contains(b.seen, board) {
			if v := b.tryAll(ctx, c); least < 0 || test.difference(v) < least {
				best, least = v, test.difference(v)
			}
		}
		if least == 0 || ctx.Err() != nil {
			break
		}
	}
	best.Name, best.Index = test.Title()+" (validator)", test.Index
	return best
}

// variations yields a board's turns and flips: as they are, then with bots' letters
// swapped, and then with a bot moved too.
func variations(b model.Board) iter.Seq[model.Board] {
	const rounds, beforeMoving = 150, 30
	return func(yield func(model.Board) bool) {
		rng, seen := rand.New(rand.NewPCG(0, 0)), map[model.Board]bool{}
		for round := range rounds {
			pieces := b.Pieces()
			bots := pieces[:len(pieces)-1] // X sorts last
			for range min(round, 1+round/8) {
				i, j := rng.IntN(len(bots)), rng.IntN(len(bots))
				bots[i].At, bots[j].At = bots[j].At, bots[i].At
			}
			if to := retrograde.SquareAt(rng.IntN(retrograde.Squares)); round >= beforeMoving && round%2 == 0 && b.At(to) == model.Vacant {
				bots[rng.IntN(len(bots))].At = to
			}
			varied := b.Cleared()
			for _, p := range pieces {
				varied, _ = varied.With(p) // the squares differ
			}
			for turn := range 8 {
				varied = varied.Turned(model.TurnRight)
				if turn == 4 {
					varied = varied.Turned(model.FlipLeftRight)
				}
				if !seen[varied] && !yield(varied) {
					return
				}
				seen[varied] = true
			}
		}
	}
}
