package testset

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gridlock/internal/base/lists"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/internal/search/anneal"
	"gridlock/internal/search/rush/lanes"
	"gridlock/model"
	"gridlock/solver"
)

func TestTheRecordsAreAsLongAndAsLargeAsStated(t *testing.T) {
	for _, want := range records {
		b := boardtest.Board(t, want.lot)
		steps, _ := solver.Solve(t.Context(), b, model.Steps)
		slides, _ := solver.Solve(t.Context(), b, model.Slides)
		if got := (record{want.lot, steps.Count(), slides.Count(), strings.Count(want.lot, "#"), judge.CountPositions(t.Context(), b, analysis.TestCase)}); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestTheLongestCaseIsTheLongestThatTheProblemAllows(t *testing.T) {
	for want, p := range map[int]model.Problem{
		93: {Purpose: model.Contest}, 83: {Purpose: model.Homework}, 51: {Purpose: model.Contest, Metric: model.Slides}, 103: {Purpose: model.Homework, Walls: 1},
	} {
		p.Game = model.Rush
		b := newBuilder(Request{Statement: stated(p)}, nil, nil)
		if cases := b.buildCases(t.Context(), b.fixed()[:2]); len(cases) != 2 || cases[0].Solution.Count() != want || cases[1].Solution.Count() != want-1 {
			t.Errorf("%+v: got %v", p, cases)
		}
	}
}

func TestAFeatureReachesItsBoundOnEverySideOfALot(t *testing.T) {
	for _, lot := range []string{"6x6", "5x6 left:2", "6x5 up:3", "6x5 down:1"} {
		r := rushPlanner{stated(model.Problem{Purpose: model.Homework, Game: model.Rush, Walls: 2}, lot)}
		find := func(moves int, f feature) (model.Board, int) {
			b := r.onLot(0, takes(moves), f, fewPositions)(t.Context(), rand.New(rand.NewPCG(1, 1)), nil)[0]
			return b, boardtest.Count(b, model.Steps)
		}
		inLane := func(b model.Board) int {
			return len(lists.Filter(b.Pieces(), func(p model.Piece) bool { return p.Length > 1 && judge.InExitLane(p, b.Variant().Exit) }))
		}
		if b, moves := find(4, farFromExit); moves != 4 || slices.ContainsFunc(b.Moves(model.Steps), func(m model.Move) bool { return m.Piece == 'x' && m.Direction != b.Variant().Exit.Side }) {
			t.Errorf("x does not cross all of %s", b)
		}
		if b, moves := find(3, carBehind); moves != 3 || inLane(b) != 2 {
			t.Errorf("%s has no car behind x", b)
		}
		if b, moves := find(3, wallBehind); moves != 3 || b.At(b.Goal()[0].Step(b.Variant().Exit.Side, 1-judge.LaneLength(b.Variant()))) != model.WallLetter {
			t.Errorf("%s has no wall behind x", b)
		}
		if b, moves := find(-1, shutIn); moves != -1 || inLane(b) != 2 {
			t.Errorf("%s has no car before x", b)
		}
		if b, moves := find(-1, walledIn); moves != -1 || b.At(b.Goal()[0]) != model.WallLetter {
			t.Errorf("%s has no wall at the exit", b)
		}
		if b, moves := find(2, packed); moves < 1 || strings.Count(strings.Join(b.Rows(), ""), ".") != 2 || len(b.Pieces()) != len(strings.Join(b.Rows(), ""))/2-1 {
			t.Errorf("%s is not packed", b)
		}
	}
}

func TestAStepOfTheRampCatchesAnOverestimate(t *testing.T) {
	st := stated(model.Problem{Purpose: model.Homework, Game: model.Rush, Metric: model.Slides})
	aStar := lists.Filter(mistake.All(st), func(m mistake.Mistake) bool { return m.ID == "overestimates-distance" })
	b := rushPlanner{st}.in(wholeLot, st.Smallest()).misleading(9, fewPositions)(t.Context(), rand.New(rand.NewPCG(1, 1)), nil)[0]
	if s, _ := solver.Solve(t.Context(), b, model.Slides); s.Count() < 6 || s.Count() > 12 || !mistake.Try(t.Context(), aStar, s, 0)[0].Sure {
		t.Errorf("%s takes %d, and does not catch it", b, s.Count())
	}
	var g lanes.Explorer
	if g.Load(b); g.Explore(t.Context(), model.Slides, analysis.TestCase) != nil {
		t.Fatal("it has too many positions")
	}
	admissible := func(i int32) int { return squaresAhead(b, g.Pieces(int(i))).blockers }
	if !slices.Equal(highestF(&g, admissible, false), highestF(&g, admissible, true)) {
		t.Errorf("%s is said to mislead an admissible estimate", b)
	}
}

func TestTwoWallsStandAcrossTheExitsLane(t *testing.T) {
	for _, lot := range []string{"6x6", "6x5 up:3"} {
		empty, _ := stated(model.Problem{}, lot).Smallest().Empty()
		seen, rng := map[model.Board]bool{}, rand.New(rand.NewPCG(1, 1))
		for range 8 {
			space := anneal.Space{Keep: empty}
			walledIn(&space, rng)
			if seen[space.Keep] = true; strings.Count(space.Keep.String(), "#") != 2 || space.Keep.At(empty.Goal()[0].Step(empty.Variant().Exit.Side, -1)) != model.Vacant {
				t.Errorf("got %s", space.Keep)
			}
		}
		if len(seen) != 2 {
			t.Errorf("%s: the second wall is not on either side: %v", lot, seen)
		}
	}
}

func TestALotIsPackedWithCarsOnlyIfThereAreEnoughLetters(t *testing.T) {
	for most, longest := range map[int]int{16: 2, 15: 0} {
		space := anneal.Space{Keep: model.Rush.Empty(), Most: most}
		if packed(&space, nil); space.Fewest != most || space.Longest != longest {
			t.Errorf("got %+v", space)
		}
	}
}

func TestAnUnconventionalProblemHasASolvedCaseWithALongPlayer(t *testing.T) {
	for conventional, length := range map[bool]int{false: 3, true: 2} {
		recipes := rushPlanner{judge.Statement{Game: model.Rush, Conventional: conventional}}.fixed()
		r := recipes[slices.IndexFunc(recipes, func(r recipe) bool { return r.name == "Already solved" })]
		b := r.find(t.Context(), rand.New(rand.NewPCG(1, 1)), nil)[0]
		if x, _ := b.Piece('x'); !b.Solved() || x.Length != length {
			t.Errorf("conventional is %v, and the case is %s", conventional, b)
		}
	}
}

func TestARecordIsAllowedUpToThePromisedPositions(t *testing.T) {
	for positions, want := range map[int]int{4780: 1, 4779: 0} {
		if got := (rushPlanner{stated(model.Problem{Game: model.Rush, Positions: positions})}).allowedRecords(); len(got) != want {
			t.Errorf("%d positions allow %v", positions, got)
		}
	}
}

func TestALotWithNoSolutionMisleadsNoSearch(t *testing.T) {
	b := boardtest.Board(t, "....../....../xx..aa/....../....../......")
	if start, lacking := mostMisleading(t.Context(), new(lanes.Explorer), b, model.Slides); start != b || lacking != len(overestimates[model.Slides]) {
		t.Errorf("got %s, which lacks %d", start, lacking)
	}
}

func TestTheLongestSlideCrossesTheLongestLane(t *testing.T) {
	recipes := rushPlanner{stated(model.Problem{Game: model.Rush}, "4x5", "4x7", "4x4")}.fixed()
	r := recipes[slices.IndexFunc(recipes, func(r recipe) bool { return r.name == "Longest slide" })]
	if b := r.find(t.Context(), rand.New(rand.NewPCG(1, 1)), nil)[0]; b.Variant().Cols != 7 || boardtest.Count(b, model.Steps) != 5 {
		t.Errorf("got %s", b)
	}
}
