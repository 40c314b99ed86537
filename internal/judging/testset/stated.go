package testset

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"gridlock/generator"
	"gridlock/internal/base/parallel"
	"gridlock/internal/base/pergame"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/model"
	"gridlock/solver"
)

// The usual and the least number of cases for a stated problem.
const (
	StatedCases = 30
	LeastStated = 20
)

var errTooFew = errors.New("too few different cases were found for this problem; allow a larger lot")

// A recipe finds one case, or gives the zero board. After a cancel that means nothing.
type recipe func(context.Context, *rand.Rand) model.Puzzle

// A planner knows what the tests of a stated problem need. Its boards keep to the statement.
type planner interface {
	// samples has one for each kind of answer.
	samples() []recipe
	// fixed has the cases that every set should have, the largest last.
	fixed() []recipe
	// step is one of n that ramp up.
	step(i, n int) recipe
	// promise is the most positions that the statement should promise, or 0.
	promise() int
	// candidate makes a board to try against the mistakes that are not yet caught.
	candidate(ctx context.Context, rng *rand.Rand) model.Board
}

var planners = pergame.Table(map[model.Game]func(judge.Statement) planner{
	model.Lunar: func(st judge.Statement) planner { return lunarSetter(st) },
	model.Rush:  func(st judge.Statement) planner { return rushPlanner{st} },
})

const (
	largePrefix = "Large"
	trapPrefix  = "Trap: "
	leastRamp   = 6
)

// buildStated makes the samples and the fixed cases, then traps for what those miss, and a ramp of the rest.
func buildStated(ctx context.Context, r Request, count int) (Set, error) {
	if err := r.Problem.Check(); err != nil {
		return Set{}, err
	} else if count < LeastStated {
		return Set{}, fmt.Errorf("a problem needs at least %d cases, to have some of every kind", LeastStated)
	}
	b, plan := newBuilder(r, mistake.All(r.Statement)), planners[r.Game](r.Statement)
	for i := range b.lacking {
		b.lacking[i] = mistake.Wanted
	}
	b.report(0, "Finding the samples")
	for _, t := range b.cook(ctx, plan.samples()) {
		t.Sample = true
		b.cases = append(b.cases, t.Case)
	}
	samples := len(b.cases)
	if samples == 0 {
		return Set{}, cmp.Or(ctx.Err(), errTooFew)
	}
	b.report(1, "Finding the longest, the largest and the edge cases")
	fixed := b.cook(ctx, plan.fixed())
	b.report(2, "Trying the wrong solvers")
	small := len(slices.DeleteFunc(slices.Clone(fixed), func(t trap) bool { return isLarge(t.Case) }))
	b.takeEach(ctx, fixed[:small], b.all())
	slow := slices.IndexFunc(b.mistakes, mistake.Mistake.OfSpeed) // the only one worth the time that a large case takes
	b.takeEach(ctx, fixed[small:], slices.DeleteFunc([]int{slow}, func(m int) bool { return m < 0 }))
	if slow >= 0 {
		b.catchers[slow] = mistake.Wanted // no candidate could
	}
	// Some mistakes show only on long solutions, so the ramp may be drawn on for traps.
	ramp := b.cookRamp(ctx, plan, count-len(b.cases))
	wanted := b.wanted()
	parallel.Each(ctx, len(ramp), func(i int) { ramp[i] = b.try(ctx, ramp[i].Puzzle, wanted) })
	for _, t := range ramp {
		b.addToPool(t)
	}
	b.gather(ctx)
	b.takeBest(ctx, count-leastRamp)
	b.report(stages-1, "Filling in the ramp")
	b.takeRamp(ramp, count)
	if err := ctx.Err(); err != nil {
		return Set{}, err
	} else if len(b.cases) < LeastStated {
		return Set{}, errTooFew
	}
	set := Set{Pack: b.statedPack(ctx, samples, plan.promise())}
	return set, b.countMissed(ctx, &set)
}

// Samples makes them for a pack that has none, unlike some boards.
func Samples(ctx context.Context, st judge.Statement, avoid []model.Board) (samples []judge.Case, err error) {
	if st.Problem == nil {
		b, err := generate(ctx, generator.Request{Game: st.Game, Moves: generator.Exactly(4), Avoid: avoid})
		s, _ := solver.Solve(ctx, b, "")
		return []judge.Case{st.Case(model.Puzzle{Name: "sample", Board: b, Sample: true}, -1, s)}, err
	}
	b := newBuilder(Request{Statement: st}, nil)
	b.taken = slices.Clone(avoid)
	for try := 0; samples == nil && ctx.Err() == nil; try++ {
		if try == 3 {
			return nil, errTooFew
		}
		for _, t := range b.cook(ctx, planners[st.Game](st).samples()) {
			t.Name, t.Sample = "sample "+strconv.Itoa(len(samples)+1), true
			samples = append(samples, st.Case(t.Puzzle, -1, t.Solution))
		}
	}
	return samples, ctx.Err()
}

func isLarge(c judge.Case) bool { return strings.HasPrefix(c.Name, largePrefix) }

// cook follows recipes side by side, and drops a board that it has had.
func (b *builder) cook(ctx context.Context, recipes []recipe) (fresh []trap) {
	traps, seed := make([]trap, len(recipes)), b.rng.Uint64()
	parallel.Each(ctx, len(recipes), func(n int) {
		i := len(recipes) - 1 - n // the slowest first
		if p := recipes[i](ctx, rand.New(rand.NewPCG(seed, uint64(i)))); ctx.Err() == nil && p.Board != (model.Board{}) {
			traps[i] = b.try(ctx, p, nil)
		}
	})
	for _, t := range traps {
		if t.Board != (model.Board{}) && ctx.Err() == nil && !slices.Contains(b.taken, t.Board) {
			fresh, b.taken = append(fresh, t), append(b.taken, t.Board)
		}
	}
	return fresh
}

func (b *builder) takeEach(ctx context.Context, traps []trap, among []int) {
	parallel.Each(ctx, len(traps), func(i int) { traps[i] = b.try(ctx, traps[i].Puzzle, among) })
	for _, t := range traps {
		b.take(t)
	}
}

// cookRamp tries again where a small lot has given the same board twice, until few are new.
func (b *builder) cookRamp(ctx context.Context, plan planner, n int) (ramp []trap) {
	for range 10 {
		steps := make([]recipe, n-len(ramp))
		for i := range steps {
			steps[i] = plan.step(i, len(steps))
		}
		fresh := b.cook(ctx, steps)
		if ramp = append(ramp, fresh...); len(fresh) <= len(steps)/4 {
			break
		}
	}
	slices.SortStableFunc(ramp, func(s, t trap) int { return judge.ByMoves(s.Case, t.Case) })
	return ramp
}

// takeRamp picks evenly among the steps that are not traps, until there are so many cases.
func (b *builder) takeRamp(ramp []trap, count int) {
	ramp = slices.DeleteFunc(ramp, func(t trap) bool { return slices.Contains(judge.Boards(b.cases), t.Board) })
	for i, n := 0, min(count-len(b.cases), len(ramp)); i < n; i++ {
		t := ramp[i*(len(ramp)-1)/max(n-1, 1)]
		t.Name, t.Notes = "Ramp, "+phrase.Moves(b.Game, b.Metric(), t.Solution.Count()), "A case on the ramp."
		b.cases = append(b.cases, t.Case)
	}
}

func (b *builder) statedPack(ctx context.Context, samples, positions int) model.Pack {
	const homeworkTime, contestMemory = 5 * time.Second, 1024
	problem, secrets := *b.Problem, b.cases[samples:]
	problem.Positions = cmp.Or(problem.Positions, positions)
	rank := func(c judge.Case) int { return map[bool]int{true: 1}[isLarge(c)] }
	slices.SortStableFunc(secrets, func(c, d judge.Case) int { return cmp.Or(rank(c)-rank(d), judge.ByMoves(c, d)) })
	if b.Homework() {
		problem.Weights, problem.Secret, problem.TimeLimit = putInGroups(secrets), true, cmp.Or(problem.TimeLimit, homeworkTime)
		for i := range samples {
			b.cases[i].Chapter = "Samples"
		}
	} else {
		problem.TimeLimit, problem.MemoryMiB = b.TimeLimit(ctx, b.cases), cmp.Or(problem.MemoryMiB, contestMemory)
	}
	return model.Pack{Title: b.Game.Title(), Metrics: map[model.Game]model.Metric{b.Game: b.Metric()}, Conventional: b.Conventional, Problem: &problem, Puzzles: b.puzzles()}
}
