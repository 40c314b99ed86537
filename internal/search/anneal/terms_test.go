package anneal

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func attemptIn(t *testing.T, keep string, objective Objective) *attempt {
	space := spaceOf(t, keep)
	a := &attempt{Annealer: new(Annealer), Space: space, Objective: objective, site: newSite(space.Keep, 0), rng: rand.New(rand.NewPCG(1, 1))}
	a.effort = a.climbingEffort()
	return a
}

func piecesOf(t *testing.T, text string) []model.Piece { return boardtest.Board(t, text).Pieces() }

func TestOnlyATruckAcrossTheExitsLaneCostsMoreThanAPiece(t *testing.T) {
	a := attemptIn(t, emptyLot, Objective{Costs: Costs{Piece: 1, Truck: 10}})
	if got := a.cost(piecesOf(t, "aaa.bc/....bc/xx...c/....../ddd.../......")); got != 15 {
		t.Errorf("five pieces, with one such truck, cost %g", got)
	}
}

func TestResultsRankByRequirementsThenCountThenMerit(t *testing.T) {
	a := attemptIn(t, emptyLot, Objective{Moves: 10})
	ranked := []*candidate{{unfit: 2}, {unfit: 1}, {moves: 9, lacks: 1}, {moves: 10, lacks: 2}, {moves: 10, lacks: 1}, {moves: 2, merit: 9}, {moves: 10}, {moves: 10, merit: 1}}
	for i, c := range ranked {
		for j, than := range ranked {
			if a.isBetter(c, than) != (i > j) {
				t.Errorf("%+v is better than %+v: %v", c, than, i <= j)
			}
		}
	}
}

func TestAnExpensiveTermIsSkippedOnlyBelowTheThreshold(t *testing.T) {
	pieces := piecesOf(t, "....a./....a./xx..a./....../....../......")
	const score = -2 * movesPerBit
	for _, c := range []struct {
		threshold float64
		complete  bool
	}{{score, true}, {score + 1, false}} {
		asked := false
		a := attemptIn(t, emptyLot, Objective{Moves: 2, Costs: Costs{Piece: 1}, Lacks: func(context.Context, model.Board) int { asked = true; return 0 }})
		a.refining = true
		if got := a.addTerms(t.Context(), &candidate{pieces: pieces, moves: 2}, c.threshold); got.complete != c.complete || asked != c.complete {
			t.Errorf("at %g: got %+v, and Lacks was called: %v", c.threshold, got, asked)
		}
		a.Tried = new(atomic.Int64)
		if got := a.evaluate(t.Context(), pieces, nil, c.threshold); got.complete != c.complete || (a.Tried.Load() > 0) != c.complete {
			t.Errorf("at %g: got %+v, after measuring %d boards", c.threshold, got, a.Tried.Load())
		}
	}
}

func TestOnlyAddedHelpersThatTheCountDoesNotNeedAreRemoved(t *testing.T) {
	for _, c := range []struct{ keep, board, want string }{
		{"qq..../....../....../....../....../......", "qq..a./....a./xx..a./....../#...../bb....", "qq..a./....a./xx..a./....../#...../......"},
		{emptyDeck, "..X../...../...../..A../B...C", "..X../...../...../..A../....."},
	} {
		b, a := boardtest.Board(t, c.board), attemptIn(t, c.keep, Objective{})
		solution, _ := boardtest.Solve(b, model.Slides)
		if got, decided := a.withoutIdle(t.Context(), &candidate{pieces: b.Pieces(), moves: len(solution)}, solution); !decided || !slices.Equal(got, piecesOf(t, c.want)) {
			t.Errorf("%s: got %v, decided %v", c.board, got, decided)
		}
	}
}

func TestABoardIsNotLeanIfASearchForIdlePiecesGivesUp(t *testing.T) {
	a := attemptIn(t, "game=lunar #..../...../...../...../.....", Objective{Moves: 1, Lean: true})
	a.solveLimit = 0
	if got := a.addTerms(t.Context(), &candidate{pieces: piecesOf(t, "game=lunar #.X../...../...../..A../....."), moves: 1}, math.Inf(-1)); got.lacks != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestASolvedLotStartsAlongItsSolutionUnlessAKeptPieceWouldMove(t *testing.T) {
	for keep, want := range map[string]int{"size=4x4 game=rush ..../..../..../....": 1, "size=4x4 ..q./..q./..../....": 2} {
		a := attemptIn(t, keep, Objective{Moves: 1})
		c := a.solve(t.Context(), piecesOf(t, "size=4x4 ..q./xxq./..../...."), math.Inf(-1))
		if c == nil || c.moves != want || len(c.solution) != want || !boardtest.Play(a.board(c.pieces), c.solution...).Solved() {
			t.Errorf("keeping %s: got %+v", keep, c)
		}
	}
}

func TestProvingStopsAtASolutionThatIsTooShort(t *testing.T) {
	a := attemptIn(t, boardtest.Crowded, Objective{})
	if r := a.prove(t.Context(), a.Keep, 0, math.Inf(1)); r.Decided || !r.Solvable || r.AtLeast != 0 || !boardtest.Play(a.Keep, r.Moves...).Solved() {
		t.Errorf("got %+v", r)
	}
}
