package astar

import (
	"context"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/search"
	"gridlock/internal/search/graph"
	"gridlock/internal/search/rush/lanes"
	"gridlock/internal/search/rush/lot"
	"gridlock/model"
)

var lots = []string{
	"size=4x4 ..a./xxa./..../.bb.",
	"size=4x4 ..../..xx/..../....",
	"size=4x4 ..../xxaa/..../....",
	"size=4x4 ..../xx#./..../....",
	"size=4x4 ..../aaxx/..../....",
	"size=4x4 exit=right:2 ...x/...x/..../....",
	"size=4x4 exit=right:2 xx../..../..../....",
	"size=4x5 ...a./xx.a./...a./.....",
	"size=4x5 ...#./xx.a./...a./bbccc",
	"size=5x4 .#b./..b./xxa./..a./cc.#",
	"size=5x7 exit=down:4 #aaxbb#/cd.xeee/cd#.gg#/.d#iii./#jj..##",
	"size=4x9 .......a./xxxxx..a./....bbbbb/#........",
	"size=5x5 exit=right:3 #aa.b/#...b/.xxc./##.c#/#.dd#",
}

// eachRotation visits a lot with its exit on each side, in each metric.
func eachRotation(t *testing.T, text string, visit func(model.Board, model.Metric)) {
	b := boardtest.Board(t, text)
	for range 4 {
		b = b.Turned(model.TurnRight)
		visit(b, model.Steps)
		visit(b, model.Slides)
	}
}

// solve has a small database, so that the search has work to do.
func solve(ctx context.Context, b model.Board, metric model.Metric, budget search.Budget) ([]model.Move, bool, error) {
	var l lot.Lot
	if l.Load(b, budget.Ban); l.Goal < 0 {
		return nil, false, nil
	}
	return New(&l, metric).Solve(ctx, 1<<8, budget)
}

func wantCount(t *testing.T, b model.Board, metric model.Metric, ban search.Ban, want int) {
	t.Helper()
	var bounds []int
	budget := search.Budget{Positions: math.MaxInt, Moves: math.MaxInt, Ban: ban, Proven: func(n int) { bounds = append(bounds, n) }}
	moves, solvable, err := solve(t.Context(), b, metric, budget)
	if err != nil || solvable != (want >= 0) || solvable && (len(moves) != want || !boardtest.Play(b, moves...).Solved()) {
		t.Errorf("%s in %s: got %v, %v; want %d", b, metric, moves, err, want)
	}
	if want > 0 && slices.Max(bounds) > want {
		t.Errorf("%s takes %d %s, and the bounds were %v", b, want, metric, bounds)
	}
}

func TestSolutionsAreAsShortAsThoseOfThePlainSearch(t *testing.T) {
	for _, text := range lots {
		eachRotation(t, text, func(b model.Board, metric model.Metric) {
			wantCount(t, b, metric, search.Ban{}, boardtest.Count(b, metric))
			for _, way := range []model.Direction{model.Up, model.Right} {
				banned := func(m model.Move) bool { return m.Direction == way && (m.Piece == 'a' || m.Piece == 'x') }
				want := boardtest.Fewest(b, metric, func(_ model.Board, m model.Move) bool { return !banned(m) })
				wantCount(t, b, metric, search.Ban{Forbids: func(_ model.Square, m model.Move) bool { return banned(m) }}, want)
			}
		})
	}
}

// The offsets of a, b and c have more than 64 combinations.
func TestADatabaseOfSeveralCellsGivesTheExactDistance(t *testing.T) {
	eachRotation(t, "size=12x12 exit=right:2 ...a.b.c..../xx.a.b.c..../...a.b.c..../..dddddd..../"+strings.Repeat("............/", 7)+"............", func(b model.Board, metric model.Metric) {
		var s lanes.Explorer
		if !s.Load(b) || s.Explore(t.Context(), metric, math.MaxInt) != nil {
			t.Fatal("could not explore", b)
		}
		var l lot.Lot
		l.Load(b, search.Ban{})
		g := newDatabase(&l, []int{0, 1, 2, 3, 4}, metric == model.Slides)
		if err := g.measure(t.Context()); err != nil || g.distance() != s.Distance(0) {
			t.Errorf("%s takes %d %s, and its whole database says %d", b, s.Distance(0), metric, g.distance())
		}
	})
}

func TestTheHardestLotsTakeTheirKnownCounts(t *testing.T) {
	for _, row := range boardtest.Records() {
		for i, metric := range model.Rush.Metrics() {
			want, _ := strconv.Atoi(row[1+i])
			wantCount(t, boardtest.Board(t, row[0]), metric, search.Ban{}, want)
		}
	}
}

func TestExploreMeasuresEveryReachablePosition(t *testing.T) {
	var s lanes.Explorer
	for _, text := range lots {
		eachRotation(t, text, func(b model.Board, metric model.Metric) {
			want := boardtest.Distances(b, metric)
			if maySolve := s.Load(b); !maySolve && want[b] >= 0 || s.Explore(t.Context(), metric, math.MaxInt) != nil || s.Len() != len(want) {
				t.Fatalf("%s has %d positions, not %d; it may have a solution: %v", b, len(want), s.Len(), maySolve)
			}
			for i := range s.Len() {
				if at := graph.Arranged(b, s.Pieces(i)); s.Distance(i) != want[at] || len(s.Neighbours(nil, i)) != len(at.Moves(metric)) {
					t.Fatalf("%s takes %d %s, not %d, or has not %d moves", at, want[at], metric, s.Distance(i), len(s.Neighbours(nil, i)))
				}
			}
		})
	}
}

func TestLoadRejectsAnObviouslyUnsolvableLot(t *testing.T) {
	for _, text := range []string{"..../xxaa/..../....", "..../xx#./..../....", "...x/...x/..../....", "xx../..../..../...."} {
		eachRotation(t, "size=4x4 exit=right:2 "+text, func(b model.Board, _ model.Metric) {
			if new(lanes.Explorer).Load(b) {
				t.Errorf("Load accepted %s", b)
			}
		})
	}
}

func TestASearchStopsAtItsBudgetOrACancel(t *testing.T) {
	b := boardtest.Board(t, boardtest.RushExample) // 16 steps, among 1,247 positions
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	solve := func(ctx context.Context, moves int) error {
		_, _, err := solve(ctx, b, model.Steps, search.Budget{Positions: math.MaxInt, Moves: moves, Proven: func(int) {}})
		return err
	}
	var s lanes.Explorer
	s.Load(b)
	got := []error{solve(t.Context(), 16), solve(t.Context(), 15), solve(cancelled, 16), s.Explore(t.Context(), model.Steps, 1000), s.Explore(cancelled, model.Steps, 5000), s.Explore(t.Context(), model.Steps, 5000)}
	if !slices.EqualFunc(got, []error{nil, search.ErrLimit, context.Canceled, search.ErrLimit, context.Canceled, nil}, errors.Is) {
		t.Errorf("got %v", got)
	}
}

func TestExploreStopsWhenTooManyPositionsAreWaiting(t *testing.T) {
	for widest, want := range map[int]error{20: search.ErrLimit, 300: nil} {
		s := lanes.Explorer{Widest: widest}
		if s.Load(boardtest.Board(t, boardtest.RushExample)); !errors.Is(s.Explore(t.Context(), model.Steps, math.MaxInt), want) {
			t.Errorf("with at most %d waiting, it does not end with %v", widest, want)
		}
	}
}

func TestADatabaseFillsItsWordsAsFarAsThreeVehiclesCan(t *testing.T) {
	// x has 4 places, and the others 2, 4, 3, 4 and 4.
	var l lot.Lot
	l.Load(boardtest.Board(t, "size=6x5 exit=right:3 aaaa./bb.../xx.../ccc../dd.../ee..."), search.Ban{})
	for _, c := range []struct {
		kept  []int
		cells int
	}{{[]int{0}, 4}, {[]int{0, 1}, 4}, {[]int{0, 1, 2, 3}, 4}, {[]int{0, 1, 2, 3, 4, 5}, 4 * 2 * 3}} {
		if got := newDatabase(&l, c.kept, false).size(); got != c.cells {
			t.Errorf("the vehicles %v take %d cells, want %d", c.kept, got, c.cells)
		}
	}
}

func TestADatabaseGrowsToItsLimitAndNoFurther(t *testing.T) {
	var l lot.Lot
	l.Load(boardtest.Board(t, boardtest.RushExample), search.Ban{})
	sizeWithin := func(cells int) int {
		s := New(&l, model.Steps)
		if _, _, err := s.Solve(t.Context(), cells, search.Budget{Positions: math.MaxInt, Moves: math.MaxInt, Proven: func(int) {}}); err != nil {
			t.Fatal(err)
		}
		return s.database.size()
	}
	if whole := sizeWithin(math.MaxInt); sizeWithin(whole) != whole || sizeWithin(whole-1) >= whole {
		t.Errorf("it can use %d cells; with that limit it uses %d, and with one fewer %d", whole, sizeWithin(whole), sizeWithin(whole-1))
	}
}
