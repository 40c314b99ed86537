package testset

import (
	"context"
	"math/rand/v2"
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/internal/search/anneal"
	"gridlock/model"
)

type rushPlanner struct{ judge.Statement }

// promisedPositions is the most that a statement should promise, or 0 for the judge's boards, which need no promise.
func promisedPositions(st judge.Statement) (positions int) {
	for _, lot := range st.Lots() {
		if st.HasHeader() {
			positions = max(positions, (st.MostPositions(lot)+999)/1000*1000)
		}
	}
	return positions
}

// fromSlides estimates the count, in the problem's metric, of a solution of so many slides.
func (r rushPlanner) fromSlides(slides int) int {
	if r.Metric() == model.Steps {
		return slides * 9 / 5
	}
	return slides
}

func takes(moves int) anneal.Objective { return anneal.Objective{Moves: moves} }

func (r rushPlanner) samples() []recipe {
	simple := func(lot, moves int, features ...feature) finder {
		someVehicles := func(s *anneal.Space, _ *rand.Rand) { s.Fewest = 4 }
		return r.in(alongLane, r.lot(lot)).search(anneal.Objective{Moves: moves, Costs: anneal.Costs{Piece: 0.2}}, append(features, someVehicles)...)
	}
	// With x far from the exit, a sample shows whether a long slide is one move.
	recipes := []recipe{
		{sampleCase, "Sample", sampleNotes, simple(0, r.fromSlides(4), farFromExit)},
		{sampleCase, "Sample with no solution", "The answer is -1.", simple(1, -1, farFromExit)},
		{sampleCase, "Sample that is already solved", "The answer is 0.", simple(2, 0)},
		{sampleCase, "Sample on another lot", "It fails a program that assumes the size or the exit.", simple(1, r.fromSlides(4), farFromExit)},
	}
	if r.Problem == nil {
		return recipes[:1]
	} else if len(r.Lots()) == 1 {
		return recipes[:3]
	}
	return recipes
}

// A record is a lot that exhaustive searches have shown to be the longest, in one metric or both.
type record struct {
	lot                             string
	steps, slides, walls, positions int
}

var records = []record{
	{"ibb#../i..ldd/jxxl../j.keem/ffk..m/gghhhm", 103, 60, 1, 2332},
	{"bbbcde/fggcde/f.xxde/hhi.../.ji.kk/.jllmm", 93, 49, 0, 24_132},
	{"bcdde./bcf.eg/b.fxxg/hhhi.g/..jikk/lljmm.", 83, 51, 0, 4780},
}

func (r rushPlanner) countOf(rec record) int {
	return map[model.Metric]int{model.Steps: rec.steps, model.Slides: rec.slides}[r.Metric()]
}

// allowedRecords lists those that the problem allows, the longest first.
func (r rushPlanner) allowedRecords() []record {
	lot := model.Rush.Variant()
	allowed := lists.Filter(records, func(rec record) bool {
		return slices.Contains(r.Lots(), lot) && rec.walls <= r.Stated().Walls && rec.positions <= r.MostPositions(lot)
	})
	slices.SortFunc(allowed, func(a, b record) int { return r.countOf(b) - r.countOf(a) })
	return allowed
}

func (r rushPlanner) fixed() (recipes []recipe) {
	for i, rec := range r.allowedRecords() {
		for made := range mistake.UsuallyWanted {
			recipes = append(recipes, recipe{find: r.knownLot(rec.lot, made)})
			if i == 0 {
				recipes[made].name, recipes[made].notes = "Longest", "It is on the lot with the longest solution that suits the problem."
			}
		}
	}
	for _, lot := range rareTraps {
		recipes = append(recipes, recipe{find: r.knownLot(lot, 0)})
	}
	solved := func(lot int, features ...feature) recipe {
		return recipe{plainCase, "Already solved", "x starts at the exit, so the answer is 0.", r.onLot(lot, takes(0), features...)}
	}
	large := func(name, notes, lot string) recipe { return recipe{largeCase, name, notes, r.knownLot(lot, 0)} }
	jammed := large("Large and jammed", "The answer is -1, and only a search of every position shows it.", "a..bb./acc.../xx...d/ee.fgd/hh.fgd/ii.fjj") // 91,307 positions
	unusual := []feature{carBehind}
	if !r.Conventional {
		unusual = append(unusual, inExitLane('x', 3, judge.LaneLength(r.Lots()[0])-3))
	}
	recipes = append(recipes, solved(0, unusual...), solved(1, packed),
		recipe{plainCase, "Most vehicles", "The lot is nearly full.", r.onLot(0, takes(r.fromSlides(9)), carBehind, packed)})
	if r.Problem == nil {
		return append(recipes, jammed)
	}
	longest := slices.MaxFunc(r.Lots(), func(v, w model.Variant) int { return judge.LaneLength(v) - judge.LaneLength(w) })
	longSlide := map[model.Metric]int{model.Steps: judge.LaneLength(longest) - 2, model.Slides: 1}[r.Metric()]
	recipes = append(recipes,
		recipe{plainCase, "Longest slide", "Nothing is in the way of x, which crosses the whole lot.", r.in(alongLane, longest).search(takes(longSlide), farFromExit)},
		recipe{plainCase, "Shut in", "Another car stands between x and the exit.", r.onLot(0, anneal.Objective{Moves: -1, Large: true}, shutIn, fewPositions)},
		recipe{plainCase, "Jammed", "The exit's lane can never be cleared.", r.onLot(1, anneal.Objective{Moves: -1, Large: true}, farFromExit, fewPositions)})
	if !r.Homework() && !r.HasHeader() {
		largest := "abcxxd/abceed/ff..../gg.hi./.jjhi./..kk.." // 541,934 positions
		if r.Conventional {
			largest = "aa..../..bb../cxx.dd/cefgg./.efhhi/jj...i" // 209,459
		}
		return append(recipes, jammed,
			large("Large, solvable", "A search visits more positions than on any other solvable board that we found.", "..aab./..ccbd/..xxbd/...eff/g..ehh/g.iijj"),
			large("Large, with no solution", "The answer is -1. It has the most positions of any such board that we found.", largest))
	}
	roomiest := slices.Index(r.Lots(), slices.MaxFunc(r.Lots(), func(v, w model.Variant) int { return min(v.Rows*v.Cols, 50) - min(w.Rows*w.Cols, 50) }))
	for i := range 2 {
		recipes = append(recipes, recipe{largeCase, "Large, solvable", "It needs the longest search that was found.", r.in(nearExit, r.lot(roomiest+i)).search(anneal.Objective{Moves: r.fromSlides(12), Large: true})})
	}
	noSolution := recipe{largeCase, "Large, with no solution", "The answer is -1, and a plain search visits every position first.", r.in(nearExit, r.lot(roomiest)).search(anneal.Objective{Moves: -1, Large: true}, shutIn)}
	if !r.Homework() {
		recipes = append(recipes, noSolution)
	}
	return append(recipes, noSolution)
}

func (r rushPlanner) ramp(n int) (recipes []recipe) {
	for i := range n {
		lot := r.lot(i)
		least, most := 5, 26
		if lot.Rows*lot.Cols <= 30 { // every count past its longest would give the same board
			least, most = 2, lot.Rows*lot.Cols-10
		} else if r.Homework() {
			most = 20
		}
		features := []feature{wallBehind}[:min(r.Stated().Walls, i%3/2)] // for every third, if walls are allowed
		moves := r.fromSlides(least + (most-least)*i/max(n-1, 1))
		find := r.in(nearExit, lot).misleading(moves, features...)
		if lot.Rows*lot.Cols > quickLot && i/len(r.Lots())%8 == 1 { // some should have vehicles that move in every corner
			find = r.onLot(i, takes(moves), features...)
		}
		recipes = append(recipes, recipe{find: find})
	}
	return recipes
}

// rareTraps catch the searches that fail on only about one lot in 200: an A* that overestimates a little or closes
// a position early, a stop once the exit's lane is clear, a key with too few bits, and a 17th vehicle that never moves.
var rareTraps = []string{
	"a....b/a.cddb/xxce../f.ce../fggh../...hii", "aaa.bb/..c.../xxc.d./effgd./e..gd./hhhg..", "..abbb/..ac../.xxcd./eeffdg/.hhh.g/.....g",
	".....a/....ba/..xxba/ccddb./efghhh/efg...", "..ecaa/..ec.f/xxg..f/..g..d/bbb..d/......", "..aabb/...c.d/.xxc.d/effg../e.hgii/e.hjjj",
	"ab..../ab.ccc/axx.de/f..gde/f..ghh/iiijj.", "abccdd/abeeff/ghixxj/ghikkj/lmm.no/lpp.no",
}

// candidate mixes the features that the statement allows. It seldom asks for a lot with no solution, or a
// program could score well by printing -1.
func (r rushPlanner) candidate(ctx context.Context, rng *rand.Rand, avoid []model.Board) []model.Board {
	oneIn := func(n int) bool { return rng.IntN(n) == 0 }
	moves, features := r.fromSlides(2+rng.IntN(11)), []feature{fewPositions}
	switch unusual := !r.Conventional; {
	case oneIn(16):
		moves, features = -1, append(features, shutIn)
	case r.Stated().Walls >= 2 && oneIn(16):
		moves, features = -1, append(features, walledIn, sparse) // so that only the walls are in the way
	case unusual && !r.HasHeader() && oneIn(8):
		moves, features = -1, append(features, strayPlayer)
	case unusual && oneIn(4):
		features = append(features, inExitLane('x', 3+rng.IntN(5)/4, 0), longVehicles)
	case r.Stated().Walls > 0 && oneIn(5):
		features = append(features, wallBehind)
	case oneIn(4):
		features = append(features, carBehind)
	case oneIn(3):
		features = append(features, farFromExit)
	}
	switch {
	case moves < 0:
	case oneIn(4):
		features = append(features, packed)
	case oneIn(5):
		moves, features = r.fromSlides(1+rng.IntN(4)), append(features, sparse)
	case len(features) == 1 && oneIn(2):
		features = append(features, fewerWalls)
	case !r.Conventional && oneIn(2):
		features = append(features, longVehicles)
	}
	p := nearExit
	if r.HasHeader() && oneIn(3) {
		p = []part{alongLane, alongLane, wholeLot}[rng.IntN(3)]
	}
	return r.in(p, r.lot(rng.IntN(len(r.Lots())))).search(anneal.Objective{Moves: moves, Hurried: true}, features...)(ctx, rng, avoid)
}
