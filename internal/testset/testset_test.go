package testset

import (
	"slices"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/judge"
	"gridlock/internal/mistake"
	"gridlock/model"
	"gridlock/solver"
)

func solved(t *testing.T, text string) solver.Solution {
	s, err := solver.Solve(t.Context(), boardtest.Board(t, text), "")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func missedBy(t *testing.T, puzzles []model.Puzzle) []mistake.Mistake {
	t.Helper()
	cases, refusals, err := judge.Cases(t.Context(), puzzles)
	if err != nil || len(refusals) > 0 {
		t.Fatal(err, refusals)
	}
	findings, err := mistake.Audit(t.Context(), judge.MainGame(puzzles), cases)
	if err != nil {
		t.Fatal(err)
	}
	return mistake.Missed(findings)
}

func published(t *testing.T) (puzzles []model.Puzzle) {
	for _, c := range boardtest.Published {
		puzzles = append(puzzles, boardtest.Puzzles(t, c.Board)...)
	}
	return puzzles
}

func TestWhatThePublishedCasesMiss(t *testing.T) {
	missed := missedBy(t, published(t))
	orders, others := 0, ""
	for _, m := range missed {
		if strings.HasPrefix(m.ID, "order-") {
			orders++
		} else {
			others += m.ID + " "
		}
	}
	// No case has two best moves for one token, so every wrong order passes.
	if orders != 23 || others != "pod-cannot-cross stops-at-gap " {
		t.Errorf("they miss %d orders and %s", orders, others)
	}
	more, err := CatchMissed(t.Context(), model.Lunar, missed, 1)
	if still := missedBy(t, append(published(t), more...)); err != nil || len(still) > 0 {
		t.Errorf("%d more cases still miss %v: %v", len(more), still, err)
	}
}

func TestATestSetCatchesEverything(t *testing.T) {
	for game, edges := range map[model.Game][]int{model.Lunar: {1, 14}, model.Rush: {-1, 0, 70}} {
		puzzles, missed, err := Build(t.Context(), game, DefaultCases, 1)
		if err != nil || len(missed) > 0 || len(puzzles) != DefaultCases || !puzzles[0].Sample {
			t.Fatalf("%s: got %d cases, missing %v: %v", game, len(puzzles), missed, err)
		}
		if missed := missedBy(t, puzzles); len(missed) > 0 {
			t.Errorf("%s: an audit finds %v missed", game, missed)
		}
		var counts []int
		for _, p := range puzzles {
			if counts = append(counts, solved(t, p.Board.String()).Count()); p.Notes == "" {
				t.Errorf("%s has no note", p.Name)
			}
		}
		ramp := slices.DeleteFunc(slices.Clone(counts[1:]), func(n int) bool { return n < 0 })
		if !slices.IsSorted(ramp) || slices.ContainsFunc(edges, func(n int) bool { return !slices.Contains(counts, n) }) {
			t.Errorf("%s: the counts are %v", game, counts)
		}
	}
}

func TestPairsAreAlikeButDiffer(t *testing.T) {
	// The published counts are 1, 1, 3, 3, 4, 5, 6, 6, 10, 10, 14 and 14.
	for generated, puzzles := range map[int][]model.Puzzle{2: published(t), 3: published(t)[1:]} {
		pairs, _, err := Pairs(t.Context(), puzzles)
		if err != nil || len(pairs) != 7 || pairs[0].Test.Solution.Count() != 1 {
			t.Fatalf("got %d pairs: %v", len(pairs), err)
		}
		for _, p := range pairs {
			if p.Generated {
				generated--
			}
			if p.Test.Board == p.Validator.Board || p.Test.Solution.Count() != p.Validator.Solution.Count() {
				t.Errorf("%s is paired with %s", p.Test.Board, p.Validator.Board)
			}
		}
		if generated != 0 {
			t.Errorf("%d puzzles got the wrong number of generated validators", len(puzzles))
		}
	}
}
