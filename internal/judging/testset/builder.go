package testset

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/parallel"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/model"
	"gridlock/solver"
)

// A builder collects cases until they catch its target mistakes.
type builder struct {
	Request
	planner
	rng     *rand.Rand
	targets []target
	cases   []testCase    // chosen for the set
	pool    []testCase    // found, but not yet chosen
	seen    []model.Board // that no new case may repeat
}

// A target is a mistake that the set should catch.
type target struct {
	mistake.Mistake
	lacking int // how many more chosen cases should catch it
	pooled  int // how many cases that catch it have been put in the pool
}

// A testCase is a case with its kind, and the mistakes that it is known to be sure to catch.
type testCase struct {
	judge.Case
	kind    kind
	catches []int // indexes of targets
}

// newBuilder starts with no case that catches any of the mistakes.
func newBuilder(r Request, mistakes []mistake.Mistake, avoid []model.Board) *builder {
	targets := lists.Map(mistakes, func(m mistake.Mistake) target { return target{Mistake: m, lacking: m.Wanted()} })
	return &builder{Request: r, targets: targets, planner: planners[r.Game](r.Statement), rng: rand.New(rand.NewPCG(r.Seed, 0)), seen: avoid}
}

// Progress has a stage each for the samples, the fixed cases and the ramp. The rest are the search for traps.
const searchStages, stages = 7, 3 + searchStages

func (b *builder) report(stage int, doing string) {
	if b.Progress != nil {
		b.Progress(stage, stages, doing)
	}
}

func (c testCase) sameBoard(d testCase) bool { return c.Board == d.Board }
func (c testCase) puzzle() model.Puzzle      { return c.Puzzle }
func (c testCase) judgeCase() judge.Case     { return c.Case }

// needsSearch reports whether the pool has too few cases that catch the mistake.
func (t target) needsSearch() bool { return t.pooled < t.lacking }

func (b *builder) mistakes(targets []int) []mistake.Mistake {
	return lists.Map(targets, func(i int) mistake.Mistake { return b.targets[i].Mistake })
}

// buildCases follows recipes in parallel, and returns the cases whose boards are new.
func (b *builder) buildCases(ctx context.Context, recipes []recipe) (fresh []testCase) {
	found, seed := make([][]testCase, len(recipes)), b.rng.Uint64()
	parallel.Each(ctx, len(recipes), func(n int) {
		i := len(recipes) - 1 - n // the last are the slowest
		r := recipes[i]
		for _, board := range r.find(ctx, rand.New(rand.NewPCG(seed, uint64(i))), b.seen) {
			if c, ok := b.solve(ctx, model.Puzzle{Name: r.name, Notes: r.notes, Board: board, Sample: r.kind == sampleCase}); ok {
				found[i] = append(found[i], testCase{Case: c, kind: r.kind})
			}
		}
	})
	return b.keepNew(slices.Concat(found...))
}

// solve makes a case of a puzzle, and reports whether the statement covers it.
func (b *builder) solve(ctx context.Context, p model.Puzzle) (judge.Case, bool) {
	s, err := solver.Solve(ctx, p.Board, b.Metric())
	most := b.Stated().Positions
	return b.Case(p, -1, s), err == nil && b.Covers(s) == nil && (most == 0 || judge.CountPositions(ctx, p.Board, most) <= most)
}

func (b *builder) keepNew(cases []testCase) (fresh []testCase) {
	for _, c := range cases {
		if !slices.Contains(b.seen, c.Board) {
			fresh, b.seen = append(fresh, c), append(b.seen, c.Board)
		}
	}
	return fresh
}

// caughtBy lists those of some targets that a case is sure to catch.
func (b *builder) caughtBy(ctx context.Context, c judge.Case, targets []int) (caught []int) {
	// A lot whose vehicles drive off the board can have millions of positions.
	for i, trial := range mistake.Try(ctx, b.mistakes(targets), c.Solution, analysis.Candidate) {
		if trial.Sure {
			caught = append(caught, targets[i])
		}
	}
	return caught
}

func (b *builder) tryAll(ctx context.Context, c judge.Case) testCase {
	return testCase{Case: c, catches: b.caughtBy(ctx, c, lists.Where(b.targets, func(target) bool { return true }))}
}

// buildFixed builds the planner's fixed cases, and finds the mistakes that each catches.
func (b *builder) buildFixed(ctx context.Context) []testCase {
	b.report(1, "Finding the longest, the largest and the edge cases")
	cases := b.buildCases(ctx, b.fixed())
	parallel.Each(ctx, len(cases), func(i int) {
		// Running every wrong solver on a large case would take too long.
		targets := lists.Where(b.targets, func(t target) bool { return cases[i].kind != largeCase || t.OnlySlow })
		cases[i].catches = b.caughtBy(ctx, cases[i].Case, targets)
	})
	return cases
}

// buildRamp builds n cases, sorted by their counts. A small lot may give the same board twice, so it
// retries until few are new.
func (b *builder) buildRamp(ctx context.Context, n int) (ramp []testCase) {
	const mostRounds = 10
	b.report(2, "Building the ramp")
	for round := 0; round < mostRounds && len(ramp) < n; round++ {
		missing := n - len(ramp)
		fresh := b.buildCases(ctx, b.ramp(missing))
		if ramp = append(ramp, fresh...); len(fresh) <= missing/4 {
			break
		}
	}
	slices.SortStableFunc(ramp, func(c, d testCase) int { return judge.ByMoves(c.Case, d.Case) })
	targets := lists.Where(b.targets, func(t target) bool {
		return t.MissesShortest() && b.Homework() || t.needsSearch() && b.Game == model.Rush
	})
	parallel.Each(ctx, len(ramp), func(i int) { ramp[i].catches = b.caughtBy(ctx, ramp[i].Case, targets) })
	if b.Game == model.Rush { // its candidates are short, and some mistakes need long solutions
		b.addToPool(ramp...)
	}
	return ramp
}

// takeRamp fills the set up to count, evenly from the ramp's cases that were not chosen as traps. Of
// those with one count, it prefers the one on which the most searches miss the shortest solution.
func (b *builder) takeRamp(ramp []testCase, count int) {
	isTaken := func(c testCase) bool { return slices.ContainsFunc(b.cases, c.sameBoard) }
	misled := func(c testCase) int { return lists.Count(b.mistakes(c.catches), mistake.Mistake.MissesShortest) }
	ramp = slices.DeleteFunc(ramp, isTaken)
	for i, n := 0, min(count-len(b.cases), len(ramp)); i < n; i++ {
		moves := ramp[i*(len(ramp)-1)/max(n-1, 1)].Solution.Count()
		alike := lists.Filter(ramp, func(c testCase) bool { return c.Solution.Count() == moves && !isTaken(c) })
		c := slices.MaxFunc(alike, func(c, d testCase) int { return misled(c) - misled(d) })
		c.Name, c.Notes = "Ramp, "+phrase.Moves(b.Game, b.Metric(), moves), "One of a series of cases of rising difficulty."
		b.cases = append(b.cases, c)
	}
}

func (b *builder) addToPool(cases ...testCase) {
	for _, c := range cases {
		b.pool = append(b.pool, c)
		for _, i := range c.catches {
			b.targets[i].pooled++
		}
	}
}

// addTraps fills the pool, then takes its most useful cases until the set has limit cases or lacks nothing.
func (b *builder) addTraps(ctx context.Context, limit int) {
	if len(b.cases) < limit {
		b.searchForTraps(ctx)
	}
	for len(b.cases) < limit && len(b.pool) > 0 && ctx.Err() == nil {
		best := slices.MaxFunc(b.pool, func(c, d testCase) int { return slices.Compare(b.usefulness(c), b.usefulness(d)) })
		if slices.Max(b.usefulness(best)) == 0 {
			break
		}
		b.take(best)
	}
}

// searchForTraps adds random cases to the pool until it has enough for every mistake.
func (b *builder) searchForTraps(ctx context.Context) {
	const batch = 32
	mostBatches := 3000       // several times what the rarest mistake has needed
	if b.Game == model.Rush { // candidates are expensive, and a small lot may have no trap at all
		mostBatches = 30 * 36 / max(b.Smallest().Rows*b.Smallest().Cols, 36)
	}
	for range mostBatches {
		targets := lists.Where(b.targets, func(t target) bool { return t.needsSearch() && !t.OnlySlow }) // that takes a large case
		if targets == nil || ctx.Err() != nil {
			return
		}
		b.report(stages-min(len(targets), searchStages), "Searching for traps: "+phrase.Count(len(targets), "mistake")+" to go")
		traps, seed := make([]testCase, batch), b.rng.Uint64()
		parallel.Each(ctx, batch, func(i int) {
			for _, board := range b.candidate(ctx, rand.New(rand.NewPCG(seed, uint64(i))), nil) {
				if c, ok := b.solve(ctx, model.Puzzle{Board: board}); ok && b.caughtBy(ctx, c, targets) != nil {
					traps[i] = b.tryAll(ctx, c)
				}
			}
		})
		b.addToPool(b.keepNew(lists.Filter(traps, func(c testCase) bool { return c.catches != nil }))...)
	}
}

// usefulness counts the mistakes that a case would be the first to catch, and then those it would be the second to.
func (b *builder) usefulness(c testCase) []int {
	counts := make([]int, mistake.UsuallyWanted)
	for _, i := range c.catches {
		if lacking := b.targets[i].lacking; lacking > 0 {
			counts[b.targets[i].Wanted()-lacking]++
		}
	}
	return counts
}

// take adds a case to the set, and lists in its notes the mistakes that needed it. A case with no
// name becomes a trap, named for the mistake that the fewest other cases catch.
func (b *builder) take(c testCase) {
	var caught []string
	var rarest *target
	for _, i := range c.catches {
		if t := &b.targets[i]; t.lacking > 0 {
			t.lacking--
			caught = append(caught, t.Kind)
			if rarest == nil || t.pooled < rarest.pooled {
				rarest = t
			}
		}
	}
	if c.Name == "" {
		c.kind, c.Name, c.Notes = trapCase, "Trap: "+strings.ReplaceAll(rarest.ID, "-", " "), "Chosen for mistakes that too few other cases catch."
	}
	slices.Sort(caught)
	for _, description := range slices.Compact(caught) {
		c.Notes += "\nCatches: " + description
	}
	b.cases = append(b.cases, c)
	b.pool = slices.DeleteFunc(b.pool, c.sameBoard)
}
