package testset

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"gridlock/internal/base/lists"
	"gridlock/internal/judging/judge"
	"gridlock/model"
)

// A change that alters a seed's cases must alter testdata/seeds.txt too, so that it is a decision.
func TestSeedsGiveTheirPinnedSets(t *testing.T) {
	var got strings.Builder
	for _, c := range []struct {
		judge.Statement
		count int
	}{
		{judge.Statement{Game: model.Lunar}, 8},
		{stated(model.Problem{Purpose: model.Homework, Game: model.Lunar}), LeastStated},
	} {
		set := build(t, c.Statement, c.count)
		p := judge.StatementOf(set.Pack).Stated()
		fmt.Fprintf(&got, "%s, %d missed and %d thin; %v, %d MiB, %d positions, %v\n", set.Title, set.Missed, set.Thin, p.TimeLimit, p.MemoryMiB, p.Positions, p.Weights)
		for _, p := range set.Puzzles {
			fmt.Fprintf(&got, "\t%s | %s | %s | catches %d\n", p.Board, p.Chapter, p.Name, strings.Count(p.Notes, "Catches: "))
		}
	}
	small := stated(model.Problem{Purpose: model.Homework, Game: model.Rush, Metric: model.Slides, Walls: 1, Positions: 200}, "5x5 left:2", "5x5 down:2")
	b := newBuilder(Request{Statement: small}, nil, nil)
	fmt.Fprintln(&got, "Rush Hour on small lots") // a whole set takes seconds, most of them for the large solvable cases
	quick := lists.Filter(b.fixed(), func(r recipe) bool { return r.name != "Large, solvable" })
	for _, c := range b.buildCases(t.Context(), slices.Concat(b.samples(), quick, b.ramp(12)[:4])) {
		fmt.Fprintf(&got, "\t%s | %s | takes %d\n", c.Board, c.Name, c.Solution.Count())
	}
	fmt.Fprintln(&got, "Candidates for traps")
	for _, st := range []judge.Statement{{Game: model.Rush}, {Game: model.Rush, Conventional: true}, small} {
		for range 5 {
			fmt.Fprintf(&got, "\t%s\n", rushPlanner{st}.candidate(t.Context(), b.rng, nil))
		}
	}
	if want, _ := os.ReadFile("testdata/seeds.txt"); got.String() != strings.ReplaceAll(string(want), "\r", "") {
		t.Errorf("testdata/seeds.txt differs from:\n%s", &got)
	}
}
