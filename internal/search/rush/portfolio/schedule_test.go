package portfolio

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/search"
	"gridlock/internal/search/rush/astar"
	"gridlock/internal/search/rush/lot"
	"gridlock/internal/search/rush/satplan"
	"gridlock/model"
)

// schedulerFor has two turns of A*, each too small to decide the example.
func schedulerFor(t *testing.T, positions int) *scheduler {
	var l lot.Lot
	l.Load(boardtest.Board(t, boardtest.RushExample), search.Ban{})
	budget := search.Budget{Positions: positions, Moves: math.MaxInt, Proven: func(int) {}, Found: func([]model.Move) {}}
	return &scheduler{Budget: budget, astar: astar.New(&l, model.Steps), turnsLeft: []turn{{1, 1, 100}, {1, 2, 1000}}}
}

func TestATurnOfAStarWaitsUntilItIsDueAndLongerOnceSATHasASolution(t *testing.T) {
	for _, c := range []struct {
		work, turnsLeft int
		solved          bool
	}{{99, 2, false}, {100, 1, false}, {1000, 0, false}, {100*delayFactor - 1, 2, true}, {100 * delayFactor, 1, true}} {
		s := schedulerFor(t, math.MaxInt)
		if c.solved {
			s.best = make([]model.Move, 99)
		}
		if err := s.spend(t.Context(), c.work); err != nil || len(s.turnsLeft) != c.turnsLeft || (s.astar == nil) != (c.turnsLeft == 0) {
			t.Errorf("%+v: %d turns are left, %v", c, len(s.turnsLeft), err)
		}
	}
}

func TestSATMayWorkInProportionToTheLimitOnPositions(t *testing.T) {
	for work, want := range map[int]error{workPerPosition: nil, 2 * workPerPosition: search.ErrLimit} {
		if err := schedulerFor(t, 1).spend(t.Context(), work); err != want {
			t.Errorf("after %d work: got %v, want %v", work, err, want)
		}
	}
}

func TestTheTurnThatReachesTheLimitOnPositionsIsTheLast(t *testing.T) {
	for positions, want := range map[int]int{1: 0, 2: 1} {
		if s := schedulerFor(t, positions); s.takeTurn(t.Context()) != nil || len(s.turnsLeft) != want {
			t.Errorf("within %d positions, %d turns are left", positions, len(s.turnsLeft))
		}
	}
}

func TestASolutionAtTheLowerBoundDecidesALotAndALongerOneIsReported(t *testing.T) {
	for length, want := range map[int]error{16: errDecided, 17: nil} {
		s, reported := schedulerFor(t, math.MaxInt), false
		s.atLeast, s.Found = 16, func([]model.Move) { reported = true }
		if err := s.offer(make([]model.Move, length)); err != want || reported != (want == nil) {
			t.Errorf("%d moves: got %v, and reported is %v", length, err, reported)
		}
	}
}

func TestAStarLooksOnlyForASolutionShorterThanSATs(t *testing.T) {
	for known, kept := range map[int]bool{16: true, 17: false} {
		s, best := schedulerFor(t, math.MaxInt), make([]model.Move, known)
		s.best, s.turnsLeft = best, []turn{{1, math.MaxInt, 0}}
		if err := s.takeTurn(t.Context()); err != errDecided || len(s.best) != 16 || slices.Equal(s.best, best) != kept {
			t.Errorf("knowing %d moves: got %v, %v", known, s.best, err)
		}
	}
}

// Counted work decides which lots are solved within a limit, on every machine alike. A change to
// the encoding or the search must alter these numbers too, so that it is a decision.
func TestSATFindsItsPinnedSolutionsAfterItsPinnedWork(t *testing.T) {
	var l lot.Lot
	l.Load(boardtest.Board(t, boardtest.RushExample), search.Ban{})
	for metric, want := range map[model.Metric]string{model.Steps: "16 after 4800; proven after 23200", model.Slides: "8 after 4800; proven after 10400"} {
		var found []string
		work := 0
		s := satplan.Search{Lot: &l, Metric: metric, Most: mostRounds, Proven: func(int) error { return nil }}
		s.Spend = func(n int) error { work += n; return nil }
		s.Found = func(moves []model.Move) error {
			found = append(found, fmt.Sprint(len(moves), " after ", work))
			return nil
		}
		err := s.Run()
		if got := fmt.Sprint(strings.Join(found, ", "), "; proven after ", work); err != nil || got != want {
			t.Errorf("in %s: got %q, %v", metric, got, err)
		}
	}
}
