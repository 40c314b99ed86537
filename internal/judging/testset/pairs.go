package testset

import (
	"context"
	"errors"
	"iter"
	"math/rand/v2"
	"slices"

	"gridlock/internal/base/parallel"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/internal/search/lunar/retrograde"
	"gridlock/model"
	"gridlock/solver"
)

// A Pair is a CodinGame test, which solvers see, and its hidden validator.
type Pair struct {
	Test, Validator judge.Case
	Generated       bool // the validator is not from the pack
	Unequal         bool // no validator was found that catches just what the test does
}

// Pairs gives each Lunar Lockout puzzle a partner that takes as many moves and catches the
// same mistakes: another of the pack, or else a variation of itself. Samples come first,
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
	m := matcher{Statement: st, mistakes: mistake.All(st), taken: judge.Boards(cases)}
	traps := make([]trap, len(cases))
	parallel.Each(ctx, len(cases), func(i int) { traps[i] = trap{cases[i], sureCatches(mistake.Try(ctx, m.mistakes, cases[i].Solution))} })
	rank := func(t trap) int {
		if t.Sample {
			return 0
		}
		return t.Solution.Count()
	}
	slices.SortStableFunc(traps, func(s, t trap) int { return rank(s) - rank(t) })
	var pairs []Pair
	var tests []trap
	for len(traps) > 0 {
		test, pair := traps[0], Pair{Test: traps[0].Case, Generated: true}
		traps = traps[1:]
		if i := slices.IndexFunc(traps, test.validatedBy); i >= 0 {
			pair.Validator, pair.Generated = traps[i].Case, false
			traps = slices.Delete(traps, i, i+1)
		}
		pairs, tests = append(pairs, pair), append(tests, test)
	}
	parallel.Each(ctx, len(pairs), func(i int) {
		if pairs[i].Generated {
			validator := m.variationOf(ctx, tests[i])
			pairs[i].Validator, pairs[i].Unequal = validator.Case, !tests[i].validatedBy(validator)
		}
	})
	return pairs, nil, ctx.Err()
}

func (t trap) validatedBy(v trap) bool {
	return !v.Sample && v.Board != t.Board && v.Solution.Count() == t.Solution.Count() && slices.Equal(v.catches, t.catches)
}

// unlike counts the mistakes that only one of two traps catches. One that v lets
// through weighs more, since the validators must pass an audit alone.
func (t trap) unlike(v trap) int {
	only := func(a, b []int) int {
		return len(slices.DeleteFunc(slices.Clone(a), func(m int) bool { return slices.Contains(b, m) }))
	}
	return 100*only(t.catches, v.catches) + only(v.catches, t.catches)
}

// A matcher makes validators.
type matcher struct {
	judge.Statement
	mistakes []mistake.Mistake
	taken    []model.Board
}

// variationOf finds the most alike. With none left, it gives the test itself.
func (m matcher) variationOf(ctx context.Context, test trap) trap {
	best, least := test, -1
	for b := range variations(test.Board) {
		if least == 0 || ctx.Err() != nil {
			break
		}
		s, err := solver.Solve(ctx, b, "")
		if err != nil || s.Count() != test.Solution.Count() || m.Covers(s) != nil || slices.Contains(m.taken, b) {
			continue
		}
		v := trap{judge.Case{Puzzle: model.Puzzle{Board: b}, Index: test.Index, Solution: s}, sureCatches(mistake.Try(ctx, m.mistakes, s))}
		if unlike := test.unlike(v); least < 0 || unlike < least {
			best, least = v, unlike
		}
	}
	best.Name = test.Title() + " (validator)"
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
