package anneal

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/search/graph"
	"gridlock/internal/search/prove"
	"gridlock/model"
)

const emptyLot, emptyDeck = "....../....../....../....../....../......", "...../...../...../...../....."

func spaceOf(t *testing.T, keep string) Space {
	return Space{Keep: boardtest.Board(t, keep), Metric: model.Slides, Players: 1, Most: 25}
}

func find(t *testing.T, space Space, objective Objective) (b model.Board, moves int) {
	var a Annealer
	for rng, try := rand.New(rand.NewPCG(1, 1)), 0; try < 3 && moves != objective.Moves; try++ {
		b, moves = a.Attempt(t.Context(), space, objective, rng)
	}
	return b, moves
}

func TestEachMethodFindsABoardWithTheCountAndTheKeptPieces(t *testing.T) {
	for _, keep := range []string{emptyLot, "#....q/.....q/xx...q/....../.aa.../......", "size=5x5 exit=up:2 ...qq/...../...../...../.....", "size=10x10 qq......../" + strings.Repeat("........../", 8) + "..........", "X..../...../...../...D./....."} {
		space := spaceOf(t, keep)
		space.Walls, space.Most = 1, min(space.Most, len(space.Keep.Variant().Letters(model.Helper)))
		b, moves := find(t, space, Objective{Moves: 4})
		if moves != 4 || strings.Count(b.String(), "#") != 1 || slices.ContainsFunc(space.Keep.Pieces(), func(p model.Piece) bool { return !slices.Contains(b.Pieces(), p) }) {
			t.Errorf("%s gives %s, of %d moves", keep, b, moves)
		} else if b.Variant().Rows < 10 && boardtest.Fewest(b, model.Slides, nil) != 4 {
			t.Errorf("%s does not take 4 moves", b)
		}
	}
}

func TestALeanBoardNeedsEveryHelper(t *testing.T) {
	for _, keep := range []string{emptyLot, emptyDeck, "size=5x5 game=rush " + emptyDeck} {
		space := spaceOf(t, keep)
		space.Most = 8
		b, moves := find(t, space, Objective{Moves: 5, Lean: true})
		for _, p := range b.Pieces() {
			if moves != 5 || b.Role(p) == model.Helper && boardtest.Count(b.Without(p), model.Slides) == moves {
				t.Errorf("%s takes %d, and does not need %c", b, moves, p.Letter)
			}
		}
	}
}

func TestABoardThatLacksSomethingHasNoCount(t *testing.T) {
	for lacking, want := range []int{3, 0} {
		objective := Objective{Moves: 3, Hurried: true, Lacks: func(context.Context, model.Board) int { return lacking }}
		if _, moves := find(t, spaceOf(t, emptyLot), objective); moves != want {
			t.Errorf("lacking %d gives %d", lacking, moves)
		}
	}
}

func TestTheSecondPhaseFollowsWhatIsLacking(t *testing.T) {
	helpers := func(_ context.Context, b model.Board) int { return max(len(b.Pieces())-4, 0) }
	if b, moves := find(t, spaceOf(t, emptyLot), Objective{Moves: 3, Lacks: helpers}); moves != 3 || len(b.Pieces()) > 4 {
		t.Errorf("got %s, of %d moves", b, moves)
	}
}

func TestALargeBoardNearlyReachesTheLimitOnPositions(t *testing.T) {
	for _, wanted := range []int{-1, 6} {
		space := spaceOf(t, "....../....../xx..../....../....../......")
		space.Positions = 300
		b, moves := find(t, space, Objective{Moves: wanted, Large: true})
		if positions := boardtest.Reachable(b, 1000); moves != wanted || boardtest.Count(b, model.Slides) != wanted || positions < 240 || positions > 300 {
			t.Errorf("%s takes %d, and has %d positions", b, moves, positions)
		}
	}
}

func TestCraftingRaisesChoiceAndCostsLowerPieces(t *testing.T) {
	measure := func(o Objective) (choice float64, pieces int) {
		o.Moves = 5
		b, _ := find(t, spaceOf(t, emptyLot), o)
		g, _ := prove.Explore(t.Context(), b, model.Slides, math.MaxInt)
		return graph.Choice(g.Start(), g.Distance, g.Neighbours), len(b.Pieces())
	}
	plainChoice, plainPieces := measure(Objective{})
	craftedChoice, _ := measure(Objective{Crafted: true})
	_, fewPieces := measure(Objective{Costs: Costs{Piece: 0.5}})
	if craftedChoice < plainChoice+0.5 || fewPieces > 5 || plainPieces < 9 {
		t.Errorf("choice goes from %.2f to %.2f, and pieces from %d to %d", plainChoice, craftedChoice, plainPieces, fewPieces)
	}
}

func TestAnAttemptDoesNotDependOnEarlierOnes(t *testing.T) {
	var used, fresh Annealer
	space, objective := spaceOf(t, emptyLot), Objective{Moves: 9, Lean: true}
	used.Attempt(t.Context(), space, Objective{Moves: 12}, rand.New(rand.NewPCG(2, 2)))
	first, _ := used.Attempt(t.Context(), space, objective, rand.New(rand.NewPCG(1, 1)))
	if second, _ := fresh.Attempt(t.Context(), space, objective, rand.New(rand.NewPCG(1, 1))); first != second || first.Finished() != nil {
		t.Errorf("got %s and %s", first, second)
	}
}

func TestChoiceIsEstimatedFromOneSolution(t *testing.T) {
	b := boardtest.Board(t, "....a./....a./xx..a./....../....../......")
	solution, _ := boardtest.Solve(b, model.Slides)
	// First a has 3 slides and x 2, and then a has 3 and x 4. One is right each time.
	if got, want := estimateChoice(b, solution), (math.Log2(5)+math.Log2(7))/2; math.Abs(got-want) > 1e-9 {
		t.Errorf("got %g, want %g", got, want)
	}
}

func TestAHashTellsRolesAndLayoutsApartButNotLetters(t *testing.T) {
	const lot = "size=4x6 aa.bbb/xx..../....../......"
	for _, c := range []struct {
		a, b               string
		placed, sameLayout bool
	}{
		{lot, "size=4x6 qq.aaa/xx..../....../......", true, true},
		{lot, "size=4x6 .aabbb/..xx../....../......", false, true},
		{lot, "size=4x6 bbb.aa/xx..../....../......", false, false},
		{"game=lunar W.A../...../...../...../.....", "game=lunar X.B../...../...../...../.....", true, true},
		{"game=lunar X.A../...../...../...../.....", "game=lunar A.X../...../...../...../.....", false, false},
		{"game=lunar X.A.#/...../...../...../.....", "game=lunar X.#.A/...../...../...../.....", false, false},
	} {
		a, b := piecesOf(t, c.a), piecesOf(t, c.b)
		if placed, layout := Hash(a, true) == Hash(b, true), Hash(a, false) == Hash(b, false); placed != c.placed || layout != c.sameLayout {
			t.Errorf("%s and %s: the same places %v, and the same layout %v", c.a, c.b, placed, layout)
		}
	}
}

func TestNewPiecesAreLetteredInReadingOrder(t *testing.T) {
	a := attemptIn(t, "....../....../....../....../....../bb....", Objective{})
	if got := a.lettered(piecesOf(t, "zz..q./....q./xx..../.cc.../....../bb....")); got != boardtest.Board(t, "aa..c./....c./xx..../.dd.../....../bb....") {
		t.Errorf("got %s", got)
	}
}

func TestALongSolutionOnTheJudgesLotIsSoughtAmongNearlyFullLots(t *testing.T) {
	lotWith := func(vacant int) []model.Piece { return []model.Piece{{Length: 36 - vacant}} }
	for _, c := range []struct {
		metric                     model.Metric
		moves, walls, vacant, want int
	}{
		{model.Slides, 34, 0, 20, 0}, {model.Slides, 35, 0, 20, 10}, {model.Steps, 62, 0, 20, 0}, {model.Steps, 63, 0, 20, 10},
		{model.Slides, 35, 0, 6, 0}, {model.Slides, 35, 1, 6, 1},
	} {
		a := attemptIn(t, emptyLot, Objective{Moves: c.moves})
		a.Metric, a.Walls = c.metric, c.walls
		if a.effort = a.climbingEffort(); a.offDensity(lotWith(c.vacant)) != c.want {
			t.Errorf("%+v: it is %d squares off", c, a.offDensity(lotWith(c.vacant)))
		}
	}
}

func TestPositionsAreExploredOnlyOnALotThatHasFewEnough(t *testing.T) {
	for size, want := range map[string][2]method{"7x7": {byExploring, byExploring}, "9x9": {byExploring, bySolving}, "9x10": {bySolving, bySolving}} {
		v, _ := model.ParseLot(size)
		empty, _ := v.Empty()
		a := attemptIn(t, empty.String(), Objective{Moves: 10, Crafted: true})
		if got := [2]method{a.method, a.refiningEffort().method}; got != want {
			t.Errorf("%s: the phases use the methods %v, want %v", size, got, want)
		}
	}
}

func TestABoardWithTheMostPositionsAllowedIsMeasured(t *testing.T) {
	for positions, fit := range map[int]bool{5: true, 4: false} {
		a := attemptIn(t, emptyLot, Objective{Moves: 1})
		a.Positions = positions
		if c := a.explore(t.Context(), piecesOf(t, boardtest.EmptyLots[1]), math.Inf(-1)); (c.unfit == 0) != fit {
			t.Errorf("a lot of 5 positions, within %d: got %+v", positions, c)
		}
	}
}
