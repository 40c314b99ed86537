// Package testset builds sets of test cases that catch the classic mistakes.
package testset

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"gridlock/generator"
	"gridlock/internal/judge"
	"gridlock/internal/mistake"
	"gridlock/internal/parallel"
	"gridlock/internal/phrase"
	"gridlock/model"
	"gridlock/solver"
)

// The default and largest sizes of a test set.
const (
	DefaultCases = 20
	MaxCases     = 1000
)

// solvableFirst is how many candidates must have a solution before any may lack
// one, or a program could score by printing -1.
const solvableFirst = 60

// A setter knows what one game's tests need.
type setter interface {
	// edgeCases lists the cases that every test set should have.
	edgeCases(ctx context.Context, rng *rand.Rand) ([]model.Puzzle, error)
	// ramp gives the move counts of a set's sample and of its hardest case.
	ramp() (sample, hardest int)
	// candidate makes a board to try against a mistake that is not yet caught.
	candidate(rng *rand.Rand) model.Board
}

var setters = map[model.Game]setter{
	model.Lunar: lunarSetter{},
	model.Rush:  rushSetter{},
}

// A builder gathers cases until they catch the mistakes it was given.
type builder struct {
	setter
	game   model.Game
	rng    *rand.Rand
	missed []mistake.Mistake
	cases  []judge.Case
	taken  []model.Board
}

func newBuilder(g model.Game, seed uint64, missed []mistake.Mistake) *builder {
	return &builder{setter: setters[g], game: g, rng: rand.New(rand.NewPCG(seed, 0)), missed: slices.Clone(missed)}
}

// Build makes count cases: a sample, then a ramp of difficulty with the edge
// cases and the cases that catch each mistake. If count is too small for those,
// it also returns the mistakes that go uncaught. If ctx ends, it returns the
// cases so far with the error.
func Build(ctx context.Context, g model.Game, count int, seed uint64) ([]model.Puzzle, []mistake.Mistake, error) {
	if count < 1 || count > MaxCases {
		return nil, nil, errors.New("the number of cases must be from 1 to 1,000")
	}
	b := newBuilder(g, seed, mistake.All(g))
	sample, hardest := b.ramp()
	first, err := generate(ctx, generator.Request{Game: g, Moves: generator.Exactly(sample), Pieces: generator.Range{Min: 3, Max: 6}, Lean: true, Seed: b.rng.Uint64()})
	if err == nil {
		err = b.add(ctx, model.Puzzle{Name: "Sample", Board: first, Sample: true, Notes: "A simple case to show with the statement."})
	}
	if err == nil {
		err = b.catchAll(ctx, count, true)
	}
	if err == nil && len(b.cases) < count {
		err = b.addRamp(ctx, count-len(b.cases), generator.Range{Min: 2, Max: hardest - 1})
	}
	if len(b.cases) > 0 {
		slices.SortStableFunc(b.cases[1:], func(c, d judge.Case) int { return rampOrder(c) - rampOrder(d) })
	}
	return b.puzzles(), b.missed, err
}

// rampOrder sorts cases by moves, those with no solution last.
func rampOrder(c judge.Case) int {
	if !c.Solution.Solvable {
		return MaxCases
	}
	return c.Solution.Count()
}

// CatchMissed finds cases that catch the missed mistakes.
func CatchMissed(ctx context.Context, g model.Game, missed []mistake.Mistake, seed uint64) ([]model.Puzzle, error) {
	b := newBuilder(g, seed, missed)
	err := b.catchAll(ctx, MaxCases, false)
	return b.puzzles(), err
}

func (b *builder) puzzles() []model.Puzzle {
	puzzles := make([]model.Puzzle, len(b.cases))
	for i, c := range b.cases {
		puzzles[i] = c.Puzzle
	}
	return puzzles
}

// catchAll adds the hardest case and the edge cases, always or only where they
// catch something, and then searches for the rest.
func (b *builder) catchAll(ctx context.Context, limit int, always bool) error {
	_, moves := b.ramp()
	hardest, err := generate(ctx, generator.Request{Game: b.game, Moves: generator.Exactly(moves), Seed: b.rng.Uint64()})
	if err != nil {
		return err
	}
	fixed, err := b.edgeCases(ctx, b.rng)
	if err != nil {
		return err
	}
	top := model.Puzzle{Name: "Longest", Board: hardest, Notes: fmt.Sprintf("The top of the ramp: %s, in the expert tier.", phrase.Moves(b.game, "", moves))}
	for _, p := range append([]model.Puzzle{top}, fixed...) {
		if len(b.cases) < limit && (always || len(b.catches(ctx, p.Board)) > 0) {
			if err := b.add(ctx, p); err != nil {
				return err
			}
		}
	}
	for tried := 0; len(b.missed) > 0 && len(b.cases) < limit && ctx.Err() == nil; tried++ {
		board := b.candidate(b.rng)
		if s, _ := solver.Solve(ctx, board, ""); !s.Solvable && tried < solvableFirst {
			continue
		}
		if caught := b.catches(ctx, board); len(caught) > 0 {
			if err := b.add(ctx, model.Puzzle{Name: "Trap: " + strings.ReplaceAll(caught[0].ID, "-", " "), Board: board, Notes: "Chosen for a mistake that the other cases let through."}); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

// catches lists the missed mistakes that a board would catch.
func (b *builder) catches(ctx context.Context, board model.Board) []mistake.Mistake {
	s, err := solver.Solve(ctx, board, "")
	if err != nil || judge.Covers(s) != nil {
		return nil
	}
	caught := make([]bool, len(b.missed))
	parallel.Each(ctx, len(b.missed), func(i int) { caught[i] = b.missed[i].CaughtBy(ctx, s) })
	var mistakes []mistake.Mistake
	for i, m := range b.missed {
		if caught[i] && ctx.Err() == nil {
			mistakes = append(mistakes, m)
		}
	}
	return mistakes
}

// add appends a case, and notes in it the mistakes that it is the first to catch.
func (b *builder) add(ctx context.Context, p model.Puzzle) error {
	s, err := solver.Solve(ctx, p.Board, "")
	if err != nil {
		return err
	}
	var notes strings.Builder
	for _, m := range b.catches(ctx, p.Board) {
		notes.WriteString("\nCatches: " + m.Description)
		b.missed = slices.DeleteFunc(b.missed, func(other mistake.Mistake) bool { return other.ID == m.ID })
	}
	p.Notes += notes.String()
	b.cases, b.taken = append(b.cases, judge.Case{Puzzle: p, Solution: s}), append(b.taken, p.Board)
	return nil
}

func (b *builder) addRamp(ctx context.Context, count int, moves generator.Range) error {
	result, err := generator.Generate(ctx, generator.Request{Game: b.game, Moves: moves, Count: count, Seed: b.rng.Uint64(), Avoid: b.taken})
	for _, s := range result.Puzzles {
		length := phrase.Moves(b.game, "", s.Count())
		notes := fmt.Sprintf("A case on the ramp: %s, in the %s tier.", length, b.game.Tier(s.Count()))
		b.cases = append(b.cases, judge.Case{Puzzle: model.Puzzle{Name: "Ramp, " + length, Board: s.Board, Notes: notes}, Solution: s})
	}
	return err
}

func generate(ctx context.Context, request generator.Request) (model.Board, error) {
	result, err := generator.Generate(ctx, request)
	if err != nil {
		return model.Board{}, err
	}
	return result.Puzzles[0].Board, nil
}
