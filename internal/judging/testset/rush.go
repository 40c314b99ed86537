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
	"gridlock/internal/judging/mistake"
	"gridlock/internal/search/rush/bitboard"
	"gridlock/model"
	"gridlock/solver"
)

type rushPlanner struct{ judge.Statement }

// The positions that a plain Python search visits in about a second, and in the twenty seconds
// that a contest allows it, on the judge's lot in steps.
const homeworkPositions, contestPositions = 12_000, 300_000

// maxPositions is lower for slides and for larger lots, where each position takes longer.
func (r rushPlanner) maxPositions(lot model.Variant) int {
	most := contestPositions
	if r.Homework() {
		most = homeworkPositions
	}
	if most = most * 36 / max(lot.Rows*lot.Cols, 36); r.Metric() == model.Slides {
		most = most * 2 / 3
	}
	return min(most, cmp.Or(r.Stated().Positions, most))
}

func (r rushPlanner) promisedPositions() (positions int) {
	if !r.HasHeader() { // the judge's lot needs no promise
		return 0
	}
	for _, lot := range r.Lots() {
		positions = max(positions, (r.maxPositions(lot)+999)/1000*1000)
	}
	return positions
}

// A lotSearch finds one board on a lotMaker's lot, or returns the zero Board.
type lotSearch func(context.Context, *lotMaker) model.Board

// onLot runs a search on the problem's lot of some index, which wraps around.
func (r rushPlanner) onLot(index int, search lotSearch) finder {
	return func(ctx context.Context, rng *rand.Rand, _ []model.Board) []model.Board {
		lot := r.Lots()[index%len(r.Lots())]
		return []model.Board{search(ctx, &lotMaker{Statement: r.Statement, rng: rng, lot: lot, most: min(r.maxPositions(lot), 3000)})}
	}
}

// fromSlides estimates the count, in the problem's metric, of a solution of so many slides.
func (r rushPlanner) fromSlides(slides int) int {
	if r.Metric() == model.Steps {
		return slides * 9 / 5
	}
	return slides
}

const annealWork = 3_000_000

func withCount(moves int) lotSearch {
	return func(ctx context.Context, m *lotMaker) model.Board {
		return m.anneal(ctx, m.atExit(), scoreCount(moves), float64(1+moves), annealWork)
	}
}

func unsolvable(fixed func(*lotMaker) model.Board) lotSearch {
	return func(ctx context.Context, m *lotMaker) model.Board {
		m.most = min(m.most, 300)
		return m.anneal(ctx, fixed(m), scoreUnsolvable, m.sizeGoal(), annealWork/20)
	}
}

func (r rushPlanner) large(fixed func(*lotMaker) model.Board, score objective) lotSearch {
	return func(ctx context.Context, m *lotMaker) model.Board {
		m.most = r.maxPositions(m.lot)
		return m.anneal(ctx, fixed(m), score, m.sizeGoal(), annealWork+20*m.most)
	}
}

func (r rushPlanner) samples() []recipe {
	recipes := []recipe{
		{sampleCase, "Sample", sampleNotes, r.onLot(0, r.simple)},
		{sampleCase, "Sample with no solution", "The answer is -1.", r.onLot(1, thinned(unsolvable((*lotMaker).farFromExit)))},
		{sampleCase, "Sample that is already solved", "The answer is 0.", r.onLot(2, thinned(withCount(0)))},
		{sampleCase, "Sample on another lot", "It fails a program that assumes the size or the exit.", r.onLot(1, r.simple)},
	}
	if r.Problem == nil {
		return recipes[:1]
	} else if len(r.Lots()) == 1 {
		return recipes[:3]
	}
	return recipes
}

// simple finds a short sample. In slides it tries for one that shows that a long slide is one move.
func (r rushPlanner) simple(ctx context.Context, m *lotMaker) (b model.Board) {
	for range 8 {
		if b = thinned(withCount(r.fromSlides(4)))(ctx, m); b == (model.Board{}) || r.Metric() != model.Slides {
			break
		}
		if s, _ := solver.Solve(ctx, b, model.Slides); model.Steps.Count(s.Moves) > s.Count()+1 {
			break
		}
	}
	return b
}

// thinned removes the vehicles that do not change a board's count, as long as its positions stay few.
func thinned(search lotSearch) lotSearch {
	const fewestPieces = 5
	return func(ctx context.Context, m *lotMaker) model.Board {
		b := search(ctx, m)
		if b == (model.Board{}) {
			return b
		}
		count := func(b model.Board) int {
			s, _ := solver.Solve(ctx, b, m.Metric()) // only a cancel fails it
			return s.Count()
		}
		for want, pieces := count(b), b.Pieces(); len(pieces) > 0 && len(b.Pieces()) > fewestPieces; pieces = pieces[1:] {
			if without := b.Without(pieces[0]); b.Role(pieces[0]) == model.Helper && judge.CountPositions(ctx, without, m.most) <= m.most && count(without) == want {
				b = without
			}
		}
		return m.lettered(b)
	}
}

func (r rushPlanner) fixed() []recipe {
	solved := func(lot int) recipe {
		return recipe{plainCase, "Already solved", "x starts at the exit, so the answer is 0.", r.onLot(lot, withCount(0))}
	}
	// This is past any depth limit that a program would have, and only the generator finds it.
	moves := map[model.Metric]int{model.Steps: 70, model.Slides: 36}[r.Metric()]
	longest := recipe{plainCase, "Longest", fmt.Sprintf("The hardest of the series: %s, in the expert tier.", phrase.Moves(model.Rush, r.Metric(), moves)),
		generated(r.Statement, generator.Request{Moves: generator.Exactly(moves), Count: mistake.Wanted})}
	jammed := knownLot("Large and jammed", "The answer is -1, and only a search of every position shows it.", "a..bb./acc.../xx...d/ee.fgd/hh.fgd/ii.fjj") // 91,307 positions
	if r.Problem == nil {
		return []recipe{longest, solved(0), solved(0), jammed, jammed}
	}
	recipes := []recipe{
		solved(0), solved(1),
		{plainCase, "One move", "Nothing is in the way of x.", r.onLot(1, withCount(1))},
		{plainCase, "Shut in", "Another car stands between x and the exit.", r.onLot(0, unsolvable((*lotMaker).shutIn))},
		{plainCase, "Jammed", "The exit's lane can never be cleared.", r.onLot(1, unsolvable((*lotMaker).farFromExit))},
	}
	if !r.Homework() && slices.Contains(r.Lots(), model.Rush.Variant()) {
		recipes = append(recipes, longest)
	}
	if !r.Homework() && !r.HasHeader() {
		largest := "abcxxd/abceed/ff..../gg.hi./.jjhi./..kk.." // 541,934 positions
		if r.Conventional {
			largest = "aa..../..bb../cxx.dd/cefgg./.efhhi/jj...i" // 209,459
		}
		return append(recipes, jammed,
			knownLot("Large, solvable", "A search visits more positions than on any other solvable board that we found.", "..aab./..ccbd/..xxbd/...eff/g..ehh/g.iijj"),
			knownLot("Large, with no solution", "The answer is -1. It has the most positions of any such board that we found.", largest))
	}
	roomiest := slices.Index(r.Lots(), slices.MaxFunc(r.Lots(), func(v, w model.Variant) int { return min(v.Rows*v.Cols, 50) - min(w.Rows*w.Cols, 50) }))
	for i := range 2 {
		recipes = append(recipes, recipe{largeCase, "Large, solvable", "It needs the longest search that was found.", r.onLot(roomiest+i, r.large((*lotMaker).atExit, scoreSearchSize))})
	}
	noSolution := recipe{largeCase, "Large, with no solution", "The answer is -1, and a plain search visits every position first.", r.onLot(roomiest, r.large((*lotMaker).shutIn, scoreUnsolvable))}
	if !r.Homework() {
		recipes = append(recipes, noSolution)
	}
	return append(recipes, noSolution)
}

// knownLot is for a lot that took minutes of annealing to find, which is too long for a test set.
// One with no solution starts from a random position, so that each seed gives another input.
func knownLot(name, notes, text string) recipe {
	return recipe{largeCase, name, notes, func(ctx context.Context, rng *rand.Rand, _ []model.Board) []model.Board {
		b, _ := model.ParseBoard(text) // a test reads each
		var search bitboard.Search
		if whole, _ := search.Flood(ctx, new(bitboard.FromBoard(b)), bitboard.Unlimited); whole && search.Bound() < 0 {
			b = new(search.Lot(rng.IntN(search.Len()))).Board().Canonical()
		}
		return []model.Board{b}
	}}
}

func (r rushPlanner) ramp(n int) (recipes []recipe) {
	if r.Problem == nil { // it has no limit on positions, so the faster generator will do
		return []recipe{{find: generated(r.Statement, generator.Request{Moves: generator.Range{Min: 2, Max: 60}, Count: n})}}
	}
	for i := range n {
		least, most := 5, 34
		if lot := r.Lots()[i%len(r.Lots())]; lot.Rows*lot.Cols <= 30 { // every count past its longest would give the same board
			least, most = 2, lot.Rows*lot.Cols-10
		} else if r.Homework() {
			most = 24
		}
		recipes = append(recipes, recipe{find: r.onLot(i, withCount(r.fromSlides(least+(most-least)*i/max(n-1, 1))))})
	}
	return recipes
}

// candidate seldom gives a lot with no solution, or a program could score well by printing -1.
func (r rushPlanner) candidate(ctx context.Context, rng *rand.Rand) model.Board {
	solvable := rng.IntN(16) > 0
	if !r.HasHeader() && (!r.Conventional || rng.IntN(4) > 0) {
		return randomLot(ctx, rng, r.Conventional, solvable)
	}
	return r.onLot(rng.IntN(len(r.Lots())), func(ctx context.Context, m *lotMaker) model.Board {
		const work = 60_000
		m.most, m.unconventional = min(m.most, 600), !r.Conventional
		m.carsOnly = !r.HasHeader() // so that the letters reach o
		if !solvable {
			return m.anneal(ctx, m.shutIn(), scoreUnsolvable, 1, work)
		}
		return m.anneal(ctx, m.atExit(), scoreCount(r.fromSlides(12)), float64(r.fromSlides(12)), work)
	})(ctx, rng, nil)[0]
}
