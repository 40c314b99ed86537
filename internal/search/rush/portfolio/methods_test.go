package portfolio

import (
	"errors"
	"flag"
	"math"
	"math/rand/v2"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/search"
	"gridlock/internal/search/graph"
	"gridlock/internal/search/rush/astar"
	"gridlock/internal/search/rush/lanes"
	"gridlock/internal/search/rush/lot"
	"gridlock/internal/search/rush/pairs"
	"gridlock/internal/search/rush/satplan"
	"gridlock/model"
)

// A sample is a lot with its count by the plain search.
type sample struct {
	board  model.Board
	metric model.Metric
	ban    search.Ban
	count  int
}

var checkedLots = flag.Int("lots", 1500, "how many lots to hold to the plain search")

// eachSample tries lots with walls, long vehicles and every exit, in both metrics. Every second
// lot starts from its hardest position, and some have a move banned.
func eachSample(t *testing.T, try func(sample, *lot.Lot)) {
	const few = 400 // positions, for the plain search
	rng, wanted := rand.New(rand.NewPCG(1, 24)), *checkedLots
	if testing.Short() {
		wanted = 300
	}
	var survey lanes.Explorer
	for n := 0; n < wanted; {
		s := sample{board: boardtest.AnyLot(rng), metric: model.Rush.Metrics()[rng.IntN(2)]}
		if s.board.Finished() != nil || !survey.Load(s.board) || survey.Explore(t.Context(), s.metric, few) != nil {
			continue
		} else if solvable := survey.ByDistance(); len(solvable) > 0 && n%2 == 0 {
			s.board = graph.Arranged(s.board, survey.Pieces(int(solvable[len(solvable)-1])))
		}
		piece, way := rune("xabc"[rng.IntN(4)]), model.Direction(rng.IntN(8))
		s.ban = search.Ban{Early: n%3 == 0, Forbids: func(_ model.Square, m model.Move) bool { return m.Piece == piece && m.Direction == way }}
		allowed := func(b model.Board, m model.Move) bool {
			return !s.ban.Forbids(model.Square{}, m) && !(s.ban.Early && boardtest.IsEarly(b, m))
		}
		if s.count = boardtest.Fewest(s.board, s.metric, allowed); s.count != 0 {
			var l lot.Lot
			l.Load(s.board, s.ban)
			try(s, &l)
			n++
		}
	}
}

func (s sample) check(t *testing.T, method string, moves []model.Move) {
	t.Helper()
	for _, m := range moves {
		if s.ban.Forbids(model.Square{}, m) || s.metric == model.Steps && m.Distance != 1 {
			t.Fatalf("%s: %s makes the move %v", s.board, method, m)
		}
	}
	if len(moves) != max(s.count, 0) || moves != nil && !boardtest.Play(s.board, moves...).Solved() {
		t.Fatalf("%s in %s: %s gives %v, and the count is %d", s.board, s.metric, method, moves, s.count)
	}
}

func (s sample) budget(t *testing.T) search.Budget {
	return search.Budget{Positions: math.MaxInt32, Moves: math.MaxInt, Ban: s.ban, Found: func([]model.Move) {}, Proven: func(n int) {
		if s.count > 0 && n > s.count {
			t.Fatalf("%s in %s takes %d, and at least %d is claimed", s.board, s.metric, s.count, n)
		}
	}}
}

func TestEachMethodAgreesWithThePlainSearch(t *testing.T) {
	const most = 12 // the moves that SAT tries on an unsolvable lot
	var missed, proved, long int
	eachSample(t, func(s sample, l *lot.Lot) {
		moves, _, _ := astar.New(l, s.metric).Solve(t.Context(), 64, s.budget(t))
		s.check(t, "A*", moves)
		moves, _, _ = Solve(t.Context(), s.board, s.metric, s.budget(t))
		s.check(t, "the portfolio", moves)

		moves, proven := nil, 0
		r := satplan.Search{Lot: l, Metric: s.metric, Most: max(most, 2*s.count), Spend: func(int) error { return nil }}
		r.Proven = func(n int) error { proven = max(proven, n); return s.budget(t).Prove(n) }
		r.Found = func(found []model.Move) error { moves = found; return nil }
		if err := r.Run(); err != nil || s.count > 0 && proven != s.count || s.count < 0 && proven != most+1 {
			t.Fatalf("%s in %s takes %d; satisfiability proves %d, %v", s.board, s.metric, s.count, proven, err)
		}
		s.check(t, "satisfiability", moves)

		unsolvable, _ := pairs.Unsolvable(t.Context(), l)
		switch {
		case unsolvable && s.count > 0:
			t.Fatalf("%s is reported unsolvable, but takes %d", s.board, s.count)
		case unsolvable:
			proved++
		case s.count < 0 && !s.ban.Early: // pairs ignores the Early ban
			missed++
		case s.count >= 10:
			long++
		}
	})
	t.Logf("pairs proved %d lots unsolvable and missed %d; %d took ten moves or more", proved, missed, long)
	if proved < 10*max(missed, 1) || long < 5 {
		t.Error("pairs missed too many lots, or too few samples were long")
	}
}

// A*'s first turn is skipped, so that the other methods get to solve small lots.
func TestTheMethodsTogetherAgreeWithThePlainSearch(t *testing.T) {
	eachSample(t, func(s sample, l *lot.Lot) {
		whole := scheduler{Budget: s.budget(t), astar: astar.New(l, s.metric), turnsLeft: []turn{{64, math.MaxInt, 2000}}}
		whole.Moves = 6
		switch err := whole.run(t.Context(), l, s.metric); {
		case err == errDecided:
			s.check(t, "the portfolio", whole.best)
		case !errors.Is(err, search.ErrLimit) || whole.atLeast <= whole.Moves:
			t.Fatalf("%s in %s: %v, with at least %d", s.board, s.metric, err, whole.atLeast)
		}
	})
}

func TestPairsProvesLotsUnsolvableThatNeedArcConsistency(t *testing.T) {
	for _, text := range []string{"ab.cdd/ab.c.e/fgxx.e/fg.hhi/..jj.i/......", ".aa..b/cc.ddb/.xxefg/.h.efg/.hii../...jj."} {
		b := boardtest.Board(t, text)
		var l lot.Lot
		l.Load(b, search.Ban{})
		_, solvable, _ := astar.New(&l, model.Slides).Solve(t.Context(), 64, sample{}.budget(t))
		if unsolvable, err := pairs.Unsolvable(t.Context(), &l); !unsolvable || err != nil || solvable {
			t.Errorf("%s: got %v, %v", text, unsolvable, err)
		}
	}
}

func TestSATObeysTheBanOnAnEarlyStartTowardEveryExit(t *testing.T) {
	b := boardtest.Board(t, "....../..a.../xxa..b/..a..b/.....b/...ccc")
	for range 4 {
		b = b.Turned(model.TurnLeft)
		for _, early := range []bool{false, true} {
			var l lot.Lot
			l.Load(b, search.Ban{Early: early})
			count, proceed := -1, func(int) error { return nil }
			s := satplan.Search{Lot: &l, Metric: model.Slides, Most: 10, Spend: proceed, Proven: proceed, Found: func(moves []model.Move) error { count = len(moves); return nil }}
			want := boardtest.Fewest(b, model.Slides, func(b model.Board, m model.Move) bool { return !early || !boardtest.IsEarly(b, m) })
			if err := s.Run(); err != nil || count != want {
				t.Errorf("%s, with the ban %v: got %d, %v; want %d", b, early, count, err, want)
			}
		}
	}
}
