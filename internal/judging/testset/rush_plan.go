package testset

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"gridlock/generator"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/model"
	"gridlock/solver"
)

// A rushPlanner plans a stated problem of any lots.
type rushPlanner struct{ judge.Statement }

// The positions that a plain Python search gets through in about a second, and in the twenty that
// a contest allows it, on the judge's lot in steps.
const homeworkPositions, contestPositions = 12_000, 300_000

// positions allows fewer where each takes longer.
func (r rushPlanner) positions(lot model.Variant) int {
	most := contestPositions
	if r.Homework() {
		most = homeworkPositions
	}
	if most = most * 36 / max(lot.Rows*lot.Cols, 36); r.Metric() == model.Slides {
		most = most * 2 / 3
	}
	return min(most, cmp.Or(r.Stated().Positions, most))
}

func (r rushPlanner) promise() (positions int) {
	for _, lot := range r.Lots() {
		positions = max(positions, (r.positions(lot)+999)/1000*1000)
	}
	if !r.Headed() { // the judge's lot has few enough
		return 0
	}
	return positions
}

// on makes a recipe for the lot whose turn it is.
func (r rushPlanner) on(turn int, name, notes string, find func(context.Context, *lotMaker) model.Board) recipe {
	return func(ctx context.Context, rng *rand.Rand) model.Puzzle {
		lot := r.Lots()[turn%len(r.Lots())]
		m := &lotMaker{Statement: r.Statement, rng: rng, lot: lot, most: min(r.positions(lot), 3000)}
		return model.Puzzle{Name: name, Notes: notes, Board: find(ctx, m)}
	}
}

// inSlides gives a count of slides in the problem's metric.
func (r rushPlanner) inSlides(slides int) int {
	if r.Metric() == model.Steps {
		return slides * 9 / 5
	}
	return slides
}

const climbWork = 3_000_000

func taking(moves int) func(context.Context, *lotMaker) model.Board {
	return func(ctx context.Context, m *lotMaker) model.Board {
		return m.climb(ctx, m.solved(), takes(moves), float64(1+moves), climbWork)
	}
}

func dead(fixed func(*lotMaker) model.Board) func(context.Context, *lotMaker) model.Board {
	return func(ctx context.Context, m *lotMaker) model.Board {
		m.most = min(m.most, 300)
		return m.climb(ctx, fixed(m), isDead, m.nearlyAll(), climbWork/20)
	}
}

func (r rushPlanner) samples() []recipe {
	recipes := []recipe{
		r.on(0, "Sample", "A simple case to show with the statement.", r.simple),
		r.on(1, "Sample with no solution", "The answer is -1.", r.thinned(dead((*lotMaker).farOut))),
		r.on(2, "Sample that is already solved", "The answer is 0.", r.thinned(taking(0))),
	}
	if len(r.Lots()) > 1 {
		recipes = append(recipes, r.on(1, "Sample on another lot", "It fails a program that assumes the size or the exit.", r.simple))
	}
	return recipes
}

// simple shows, if it can, that a slide of several squares is one move.
func (r rushPlanner) simple(ctx context.Context, m *lotMaker) (b model.Board) {
	for range 8 {
		if b = r.thinned(taking(r.inSlides(4)))(ctx, m); b == (model.Board{}) || r.Metric() != model.Slides {
			break
		}
		if s, _ := solver.Solve(ctx, b, model.Slides); model.Steps.Count(s.Moves) > s.Count()+1 {
			break
		}
	}
	return b
}

// thinned takes away the vehicles that a reader need not see, as far as the positions stay few.
func (r rushPlanner) thinned(find func(context.Context, *lotMaker) model.Board) func(context.Context, *lotMaker) model.Board {
	const least = 5
	return func(ctx context.Context, m *lotMaker) model.Board {
		b := find(ctx, m)
		if b == (model.Board{}) {
			return b
		}
		count := func(b model.Board) int {
			s, _ := solver.Solve(ctx, b, r.Metric()) // only a cancel fails it
			return s.Count()
		}
		for want, pieces := count(b), b.Pieces(); len(pieces) > 0 && len(b.Pieces()) > least; pieces = pieces[1:] {
			if without := b.Without(pieces[0]); b.Role(pieces[0]) == model.Helper && judge.Reach(ctx, without, m.most) <= m.most && count(without) == want {
				b = without
			}
		}
		return m.lettered(b)
	}
}

func (r rushPlanner) fixed() []recipe {
	recipes := []recipe{
		r.on(0, "Already solved", "x starts at the exit, so the answer is 0.", taking(0)),
		r.on(1, "Already solved", "x starts at the exit, so the answer is 0.", taking(0)),
		r.on(1, "One move", "Nothing is in the way of x.", taking(1)),
		r.on(0, "Shut in", "Another car stands between x and the exit.", dead((*lotMaker).shutIn)),
		r.on(1, "Jammed", "The lane is blocked for good.", dead((*lotMaker).farOut)),
	}
	if !r.Homework() && slices.Contains(r.Lots(), model.Rush.Variant()) {
		recipes = append(recipes, r.longest, r.longest)
	}
	if !r.Homework() && !r.Headed() {
		return append(recipes, largestKnown(r.Conventional)...)
	}
	const solvable, unsolvable = "The longest search for a solution that was found.", "The answer is -1, and a plain search meets every position first."
	roomiest := slices.Index(r.Lots(), slices.MaxFunc(r.Lots(), func(v, w model.Variant) int { return min(v.Rows*v.Cols, 50) - min(w.Rows*w.Cols, 50) }))
	for turn := range 2 {
		recipes = append(recipes, r.on(roomiest+turn, largePrefix+", solvable", solvable, r.large((*lotMaker).solved, searchesFar)))
	}
	largeDead := r.on(roomiest, largePrefix+", with no solution", unsolvable, r.large((*lotMaker).shutIn, isDead))
	if !r.Homework() {
		recipes = append(recipes, largeDead)
	}
	return append(recipes, largeDead)
}

func (r rushPlanner) large(fixed func(*lotMaker) model.Board, towards aim) func(context.Context, *lotMaker) model.Board {
	return func(ctx context.Context, m *lotMaker) model.Board {
		m.most = r.positions(m.lot)
		return m.climb(ctx, fixed(m), towards, m.nearlyAll(), climbWork+20*m.most)
	}
}

// longest is past any depth that a program would stop at, which takes the generator to find.
func (r rushPlanner) longest(ctx context.Context, rng *rand.Rand) model.Puzzle {
	moves := map[model.Metric]int{model.Steps: 70, model.Slides: 36}[r.Metric()]
	b, _ := generate(ctx, generator.Request{Game: model.Rush, Metric: r.Metric(), Moves: generator.Exactly(moves), Seed: rng.Uint64(), Jobs: 1}) // only a cancel fails it
	return model.Puzzle{Name: "Longest", Board: b, Notes: fmt.Sprintf("The top of the ramp: %s, in the expert tier.", phrase.Moves(model.Rush, r.Metric(), moves))}
}

func (r rushPlanner) step(i, n int) recipe {
	least, most := 5, 34
	if r.Homework() {
		most = 24
	}
	// Aimed past its longest, every step of a small lot would be the same board.
	if lot := r.Lots()[i%len(r.Lots())]; lot.Rows*lot.Cols <= 30 {
		least, most = 2, lot.Rows*lot.Cols-10
	}
	return r.on(i, "", "", taking(r.inSlides(least+(most-least)*i/max(n-1, 1))))
}

// candidate is a quick try at a lot of some length.
func (r rushPlanner) candidate(ctx context.Context, rng *rand.Rand) model.Board {
	if !r.Headed() && (!r.Conventional || rng.IntN(4) > 0) {
		return rushSetter(r.Statement).candidate(ctx, rng)
	}
	return r.on(rng.IntN(len(r.Lots())), "", "", func(ctx context.Context, m *lotMaker) model.Board {
		const oneDeadIn, work = 16, 60_000
		m.carsOnly = !r.Headed() // so that the letters reach o
		if m.most, m.unusual = min(m.most, 600), !r.Conventional; rng.IntN(oneDeadIn) == 0 {
			return m.climb(ctx, m.shutIn(), isDead, 1, work)
		}
		return m.climb(ctx, m.solved(), takes(r.inSlides(12)), float64(r.inSlides(12)), work)
	})(ctx, rng).Board
}
