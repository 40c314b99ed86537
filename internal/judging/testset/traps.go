package testset

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"gridlock/generator"
	"gridlock/internal/base/parallel"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/model"
	"gridlock/solver"
)

// A builder gathers cases until they catch the mistakes it was given.
type builder struct {
	Request
	setter
	candidate func(context.Context, *rand.Rand) model.Board
	rng       *rand.Rand
	mistakes  []mistake.Mistake
	lacking   []int  // for each mistake, how many more cases should catch it
	catchers  []int  // and how many traps have been found for it
	pool      []trap // those not yet taken
	cases     []judge.Case
	taken     []model.Board
}

func newBuilder(r Request, mistakes []mistake.Mistake) *builder {
	b := &builder{Request: r, setter: setters[r.Game](r.Statement), rng: rand.New(rand.NewPCG(r.Seed, 0)), mistakes: mistakes}
	b.candidate, b.lacking, b.catchers = planners[r.Game](r.Statement).candidate, make([]int, len(mistakes)), make([]int, len(mistakes))
	return b
}

// Progress counts the sample, finding the fixed cases, trying them, the search in parts, and the ramp.
const (
	searchParts = 6
	stages      = 3 + searchParts + 1
)

func (b *builder) report(stage int, doing string) {
	if b.Progress != nil {
		b.Progress(stage, stages, doing)
	}
}

func (b *builder) puzzles() []model.Puzzle {
	puzzles := make([]model.Puzzle, len(b.cases))
	for i, c := range b.cases {
		puzzles[i] = c.Puzzle
	}
	return puzzles
}

// A trap is a case that may be chosen, and the mistakes that it is sure to catch.
type trap struct {
	judge.Case
	catches []int // in the builder's list
}

// addTraps gathers more traps than it needs, and takes the fewest that will do.
func (b *builder) addTraps(ctx context.Context, limit int, withFixed bool) error {
	fixed, err := b.fixedCases(ctx)
	if err != nil {
		return err
	}
	if len(b.cases)+len(fixed) < limit {
		b.gather(ctx)
	}
	for _, kind := range fixed {
		if withFixed && len(b.cases) < limit {
			b.take(kind[0])
		}
	}
	b.takeBest(ctx, limit)
	return ctx.Err()
}

// takeBest takes the traps that are worth most, until there are so many cases.
func (b *builder) takeBest(ctx context.Context, limit int) {
	for len(b.cases) < limit && len(b.pool) > 0 && ctx.Err() == nil {
		best := slices.MaxFunc(b.pool, func(s, t trap) int { return slices.Compare(b.worth(s), b.worth(t)) })
		if slices.Max(b.worth(best)) == 0 {
			break
		}
		b.take(best)
	}
}

// worth counts the mistakes that a trap would be the first to catch, and then the second.
func (b *builder) worth(t trap) []int {
	counts := make([]int, mistake.Wanted)
	for _, m := range t.catches {
		if b.lacking[m] > 0 {
			counts[mistake.Wanted-b.lacking[m]]++
		}
	}
	return counts
}

// take adds a case, and notes in it the mistakes that needed it.
func (b *builder) take(t trap) {
	var kinds []string
	rarest := -1
	for _, m := range t.catches {
		if b.lacking[m] > 0 {
			b.lacking[m]--
			kinds = append(kinds, b.mistakes[m].Kind)
			if rarest < 0 || b.catchers[m] < b.catchers[rarest] {
				rarest = m
			}
		}
	}
	if t.Name == "" {
		t.Name, t.Notes = trapPrefix+strings.ReplaceAll(b.mistakes[rarest].ID, "-", " "), "Chosen for mistakes that too few other cases catch."
	}
	slices.Sort(kinds)
	for _, kind := range slices.Compact(kinds) {
		t.Notes += "\nCatches: " + kind
	}
	b.cases, b.pool = append(b.cases, t.Case), slices.DeleteFunc(b.pool, func(other trap) bool { return other.Board == t.Board })
}

// fixedCases gives the longest case and each edge case several times over, since some
// mistakes are caught by nothing else.
func (b *builder) fixedCases(ctx context.Context) (kinds [][mistake.Wanted]trap, err error) {
	b.report(1, "Finding the longest and the edge cases")
	_, moves := b.ramp()
	longest, err := generator.Generate(ctx, generator.Request{Game: b.Game, Moves: generator.Exactly(moves), Count: mistake.Wanted, Seed: b.rng.Uint64()})
	if err != nil {
		return nil, err
	}
	rounds, faults, seed := make([][]model.Puzzle, mistake.Wanted), make([]error, mistake.Wanted), b.rng.Uint64()
	parallel.Each(ctx, len(rounds), func(i int) {
		top := model.Puzzle{Name: "Longest", Board: longest.Puzzles[i].Board, Notes: fmt.Sprintf("The top of the ramp: %s, in the expert tier.", phrase.Moves(b.Game, "", moves))}
		rounds[i], faults[i] = b.edgeCases(ctx, rand.New(rand.NewPCG(seed, uint64(i))))
		rounds[i] = slices.Insert(rounds[i], 0, top)
	})
	if err := cmp.Or(ctx.Err(), errors.Join(faults...)); err != nil {
		return nil, err
	}
	b.report(2, "Trying the wrong solvers")
	kinds = make([][mistake.Wanted]trap, len(rounds[0]))
	for k := range kinds {
		wanted := b.wanted() // which spares the huge cases, the last, most of the mistakes
		parallel.Each(ctx, len(rounds), func(i int) { kinds[k][i] = b.try(ctx, rounds[i][k], wanted) })
		for _, t := range kinds[k] {
			b.offer(t)
		}
	}
	return kinds, ctx.Err()
}

// offer puts a trap in the pool, unless its board has been seen.
func (b *builder) offer(t trap) {
	if !slices.Contains(b.taken, t.Board) {
		b.taken = append(b.taken, t.Board)
		b.addToPool(t)
	}
}

func (b *builder) addToPool(t trap) {
	b.pool = append(b.pool, t)
	for _, m := range t.catches {
		b.catchers[m]++
	}
}

// wanted lists the mistakes that the pool has too few traps for.
func (b *builder) wanted() (wanted []int) {
	for m := range b.mistakes {
		if b.catchers[m] < b.lacking[m] {
			wanted = append(wanted, m)
		}
	}
	return wanted
}

// gather adds to the pool until it could make up for all that is lacking.
func (b *builder) gather(ctx context.Context) {
	const batch = 32
	all, mostBatches := b.all(), 3000 // several times what the rarest mistake has needed
	if b.Headed() {                   // where a candidate is dear, and a small lot may have no trap at all
		mostBatches = 10
	} else if b.Problem != nil && b.Game == model.Rush {
		mostBatches = 200
	}
	for range mostBatches {
		wanted := b.wanted()
		if wanted == nil || ctx.Err() != nil {
			return
		}
		b.report(stages-1-min(len(wanted), searchParts), "Searching for traps: "+phrase.Count(len(wanted), "mistake")+" to go")
		traps, seed := make([]trap, batch), b.rng.Uint64()
		parallel.Each(ctx, batch, func(i int) {
			p := model.Puzzle{Board: b.candidate(ctx, rand.New(rand.NewPCG(seed, uint64(i))))}
			if p.Board != (model.Board{}) && b.try(ctx, p, wanted).catches != nil {
				traps[i] = b.try(ctx, p, all)
			}
		})
		for _, t := range traps {
			if t.catches != nil {
				b.offer(t)
			}
		}
	}
}

func (b *builder) all() []int {
	all := make([]int, len(b.mistakes))
	for m := range all {
		all[m] = m
	}
	return all
}

// try finds which of some mistakes a puzzle catches.
func (b *builder) try(ctx context.Context, p model.Puzzle, among []int) trap {
	s, err := solver.Solve(ctx, p.Board, b.Metric())
	t := trap{Case: judge.Case{Puzzle: p, Solution: s}}
	if err != nil || b.Covers(s) != nil {
		return t
	}
	mistakes := make([]mistake.Mistake, len(among))
	for i, m := range among {
		mistakes[i] = b.mistakes[m]
	}
	// A lot whose vehicles drive off the board can have millions of positions.
	for _, i := range sureCatches(mistake.TryWithin(ctx, mistakes, s, analysis.Candidate)) {
		t.catches = append(t.catches, among[i])
	}
	return t
}

func sureCatches(trials []mistake.Trial) (caught []int) {
	for i, trial := range trials {
		if trial.Sure {
			caught = append(caught, i)
		}
	}
	return caught
}
