// Package testset builds sets of test cases that catch the classic mistakes.
package testset

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"gridlock/generator"
	"gridlock/internal/base/pergame"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/model"
)

// The default and largest sizes of a test set.
const (
	DefaultCases = 20
	MaxCases     = 1000
)

// A setter knows what the tests of one game's published problem need. Its boards keep to the statement.
type setter interface {
	// edgeCases lists the cases that every test set should have.
	edgeCases(ctx context.Context, rng *rand.Rand) ([]model.Puzzle, error)
	// ramp gives the move counts of a set's sample and of its hardest case.
	ramp() (sample, hardest int)
}

var setters = pergame.Table(map[model.Game]func(judge.Statement) setter{
	model.Lunar: func(st judge.Statement) setter { return lunarSetter(st) },
	model.Rush:  func(st judge.Statement) setter { return rushSetter(st) },
})

// A Request asks for cases.
type Request struct {
	judge.Statement
	Seed uint64
	// Progress, if set, hears how far the work has come.
	Progress func(done, total int, doing string)
}

// A Set is a pack of cases, and how many mistakes it was too small for.
type Set struct {
	model.Pack
	Missed int // that no case catches
	Thin   int // that too few secret cases catch
}

// Build makes count cases: a sample, then a ramp of difficulty with the edge cases and
// the traps, which catch each mistake twice as far as count allows. If ctx ends, it
// returns the cases so far with the error.
func Build(ctx context.Context, r Request, count int) (Set, error) {
	if count < 1 || count > MaxCases {
		return Set{}, errors.New("the number of cases must be from 1 to 1,000")
	}
	if r.Problem != nil {
		return buildStated(ctx, r, count)
	}
	b := newBuilder(r, mistake.All(r.Statement))
	for i := range b.lacking {
		b.lacking[i] = mistake.Wanted
	}
	sample, hardest := b.ramp()
	b.report(0, "Finding a sample")
	first, err := generate(ctx, generator.Request{Game: r.Game, Moves: generator.Exactly(sample), Pieces: generator.Range{Min: 3, Max: 6}, Lean: true, Seed: b.rng.Uint64()})
	if err != nil {
		return Set{}, err
	}
	shown := b.try(ctx, model.Puzzle{Name: "Sample", Board: first, Sample: true, Notes: "A simple case to show with the statement."}, b.all())
	b.cases, b.taken = []judge.Case{shown.Case}, []model.Board{first}
	err = b.addTraps(ctx, count, true)
	if err == nil && len(b.cases) < count {
		b.report(stages-1, "Filling in the ramp")
		err = b.addRamp(ctx, count-len(b.cases), generator.Range{Min: 2, Max: hardest - 1})
	}
	slices.SortStableFunc(b.cases[1:], judge.ByMoves)
	set := Set{Pack: model.Pack{Title: r.Game.Title(), Conventional: r.Conventional, Puzzles: b.puzzles()}}
	if err == nil {
		err = b.countMissed(ctx, &set)
	}
	return set, err
}

// countMissed audits a set that seems to lack something. The builder tries a case only on the
// mistakes that it still wants, and so may know too little.
func (b *builder) countMissed(ctx context.Context, set *Set) error {
	var doubtful []mistake.Mistake
	for m, lacking := range b.lacking {
		if lacking > 0 {
			doubtful = append(doubtful, b.mistakes[m])
		}
	}
	findings, err := mistake.Find(ctx, doubtful, b.cases)
	set.Missed, set.Thin = len(mistake.Missed(findings)), len(mistake.Thin(findings))
	return err
}

// Strengthen finds the cases that an audit of some boards lacks.
func Strengthen(ctx context.Context, r Request, findings []mistake.Finding, audited []judge.Case) ([]model.Puzzle, error) {
	findings = slices.Concat(mistake.Missed(findings), mistake.Thin(findings))
	mistakes := make([]mistake.Mistake, len(findings))
	b := newBuilder(r, mistakes)
	for i, f := range findings {
		mistakes[i], b.lacking[i] = f.Mistake, f.Lacking()
	}
	b.taken = judge.Boards(audited)
	if r.Problem == nil {
		err := b.addTraps(ctx, MaxCases, false)
		return b.puzzles(), err
	}
	plan := planners[r.Game](r.Statement)
	for _, t := range b.cook(ctx, slices.Concat(plan.fixed(), plan.fixed())) {
		b.addToPool(b.try(ctx, t.Puzzle, b.wanted()))
	}
	b.gather(ctx)
	b.takeBest(ctx, MaxCases)
	for i, c := range b.cases {
		if name := groups[groupOf(c)].name; r.Problem.Weights[name] > 0 {
			b.cases[i].Chapter = name
		}
	}
	return b.puzzles(), ctx.Err()
}

func (b *builder) addRamp(ctx context.Context, count int, moves generator.Range) error {
	result, err := generator.Generate(ctx, generator.Request{Game: b.Game, Moves: moves, Count: count, Seed: b.rng.Uint64(), Avoid: b.taken})
	for _, s := range result.Puzzles {
		length := phrase.Moves(b.Game, "", s.Count())
		notes := fmt.Sprintf("A case on the ramp: %s, in the %s tier.", length, b.Game.Tier(s.Count()))
		b.cases = append(b.cases, judge.Case{Puzzle: model.Puzzle{Name: "Ramp, " + length, Board: s.Board, Notes: notes}, Solution: s})
	}
	return err
}

func generate(ctx context.Context, request generator.Request) (model.Board, error) {
	result, err := generator.Generate(ctx, request)
	if err != nil {
		return model.Board{}, err
	}
	return append(result.Puzzles, result.NearestMiss)[0].Board, nil
}
