package stress

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/parallel"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/model"
)

// Cases lists the different cases that the programs fail.
func Cases(programs []*Program) (cases []judge.Case) {
	for _, p := range programs {
		if p.Failure != nil && !slices.Contains(judge.Boards(cases), p.Failure.Board) {
			cases = append(cases, p.Failure.Case)
		}
	}
	return cases
}

// choose runs the programs that failed on each other's boards, and makes cases of the fewest that
// catch them all. Students may see a case's name and notes, so those name no program.
func (s Search) choose(ctx context.Context, programs []*Program) []model.Puzzle {
	programs = lists.Filter(programs, func(p *Program) bool { return p.Failure != nil && p.failedTest == "" })
	found, caughtBy := Cases(programs), make([][]int, len(programs))
	parallel.Each(context.WithoutCancel(ctx), len(programs), func(i int) {
		p := programs[i]
		caughtBy[i] = lists.Where(found, func(c judge.Case) bool {
			return c.Board == p.Failure.Board || ctx.Err() == nil && p.try(ctx, c) != nil
		})
	})
	return lists.Map(fewest(ctx, caughtBy, map[string][]int{}), func(i int) model.Puzzle {
		caught := lists.Filter(caughtBy, func(boards []int) bool { return slices.Contains(boards, i) })
		notes := fmt.Sprintf("Found by stress testing with seed %d. It catches %s that the earlier cases missed.", s.Seed, phrase.Count(len(caught), "program"))
		return model.Puzzle{Name: "Found by stress", Notes: notes, Board: found[i].Board, Chapter: s.chapterFor(found[i])}
	})
}

// fewest returns the fewest numbers that include one from each set. After a cancel it settles for more.
func fewest(ctx context.Context, sets [][]int, known map[string][]int) []int {
	key := fmt.Sprint(sets)
	if len(sets) == 0 || known[key] != nil {
		return known[key]
	}
	for _, n := range slices.MinFunc(sets, func(a, b []int) int { return len(a) - len(b) }) {
		rest := fewest(ctx, lists.Filter(sets, func(set []int) bool { return !slices.Contains(set, n) }), known)
		if known[key] == nil || 1+len(rest) < len(known[key]) {
			known[key] = append([]int{n}, rest...)
		}
		if ctx.Err() != nil {
			break
		}
	}
	return known[key]
}

// chapterFor is the chapter of the secret test with the nearest count, among those that earn points.
// Counts are compared unsigned, so that a board with no solution goes with others of its kind.
func (s Search) chapterFor(c judge.Case) string {
	earning := lists.Filter(s.Cases, func(t judge.Case) bool { return !t.Sample && s.Statement.Stated().Weights[t.Chapter] > 0 })
	if earning == nil {
		return ""
	}
	n := uint(c.Solution.Count())
	gap := func(t judge.Case) uint { return max(n, uint(t.Solution.Count())) - min(n, uint(t.Solution.Count())) }
	return slices.MinFunc(earning, func(a, b judge.Case) int { return cmp.Compare(gap(a), gap(b)) }).Chapter
}
