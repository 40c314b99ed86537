package explain

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/base/moves"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/model"
	"gridlock/solver"
)

const (
	nineteenSlides = "hhia../..ia.b/.xxa.b/gge..b/f.ecc./f.ddd."
	manyDeadEnds   = "...../A.C../B..../...D./.X..."
)

func analysed(t testing.TB, text string, metric model.Metric) analysis.Analysis {
	return analysis.Of(t.Context(), boardtest.Board(t, text), metric, solver.Limit{}).Keeping(analysis.InHand)
}

var checkedBoards = flag.Int("boards", 400, "how many boards to hold to each plain search")

// eachBoard has seeded boards of both games, with walls, other sizes and several pods, in every
// metric. Every other one starts from its hardest position, since random ones are mostly easy.
func eachBoard(t *testing.T, wanted func(analysis.Analysis) bool, check func(a analysis.Analysis, rng *rand.Rand)) {
	boards, rng := *checkedBoards, rand.New(rand.NewPCG(1, 36))
	if testing.Short() {
		boards = 50
	}
	for i, n := 0, 0; n < boards; i++ {
		if a := seeded(i); wanted(a) {
			check(a.Keeping(analysis.InHand), rng)
			n++
		}
	}
}

// The tests share their boards, since drawing them takes longer than checking them.
var (
	drawn    []analysis.Analysis
	nextSeed int
	source   = rapid.OneOf(boardtest.AnyBoards(), boardtest.Boards())
)

func seeded(i int) analysis.Analysis {
	const few = 300 // positions, for the plain searches
	for ctx := context.Background(); len(drawn) <= i; nextSeed++ {
		b := source.Example(nextSeed)
		if boardtest.Reachable(b, few) > few {
			continue
		}
		metric := b.Variant().Metrics()[nextSeed/2%len(b.Variant().Metrics())]
		if survey, _ := solver.Analyze(ctx, b, metric); survey.Solvable && nextSeed%2 == 0 {
			b = survey.Hardest
		}
		drawn = append(drawn, analysis.Of(ctx, b, metric, solver.Limit{}))
	}
	return drawn[i]
}

func solvable(a analysis.Analysis) bool { return a.Status == analysis.Solvable }

// plainPlans follows every shortest solution by the model's rules. A run takes the first of its shortest routes.
func plainPlans(b model.Board, metric model.Metric, known map[model.Board]map[string]bool) map[string]bool {
	if b.Solved() {
		return map[string]bool{"": true}
	} else if known[b] != nil {
		return known[b]
	}
	plans, left := map[string]bool{}, boardtest.Fewest(b, metric, nil)
	routes := map[model.Board][]model.Move{b: nil}
	for queue := []model.Board{b}; len(queue) > 0; queue = queue[1:] {
		route := routes[queue[0]]
		for _, m := range queue[0].Moves(metric) {
			next := boardtest.Play(queue[0], m)
			if _, seen := routes[next]; seen || route != nil && (metric != model.Runs || m.Piece != route[0].Piece || queue[0].Solved()) {
				continue
			}
			routes[next], queue = append(slices.Clone(route), m), append(queue, next)
			if boardtest.Fewest(next, metric, nil) == left-1 {
				for rest := range plainPlans(next, metric, known) {
					plans[plainPlan(routes[next], rest)] = true
				}
			}
		}
	}
	known[b] = plans
	return plans
}

func plainPlan(first []model.Move, rest string) string {
	var ways []string
	for _, m := range first {
		ways = append(ways, Way(m))
	}
	ways = append(ways, strings.Fields(rest)...)
	slices.SortStableFunc(ways, func(a, b string) int { return int(a[0]) - int(b[0]) })
	return strings.Join(slices.Compact(ways), " ")
}

func TestPlansAreThoseOfAPlainSearch(t *testing.T) {
	several := 0
	eachBoard(t, solvable, func(a analysis.Analysis, _ *rand.Rand) {
		got, want := PlansOf(t.Context(), a), plainPlans(a.Board, a.Metric, map[model.Board]map[string]bool{})
		if got.Count != min(len(want), MostPlans) || len(got.Solutions) != min(got.Count, plansShown) {
			t.Fatalf("%s in %s has %d plans and %d solutions, want %v", a.Board, a.Metric, got.Count, len(got.Solutions), want)
		}
		for _, s := range got.Solutions {
			if plan := plainPlan(s.Moves, ""); !want[plan] || s.Count() != a.Moves || !moves.Solve(a.Board, s.Moves) {
				t.Fatalf("%s in %s: %v is not a new plan's solution", a.Board, a.Metric, s.Moves)
			} else {
				delete(want, plan)
			}
		}
		several += min(got.Count-1, 1)
	})
	if several < 5 {
		t.Errorf("only %d boards had several plans", several)
	}
}

func TestPlansAreCountedUpToAHundred(t *testing.T) {
	// Seven cars stand in x's way, and each may go up or down.
	a := analysed(t, "size=5x9 exit=right:3 ........./..abcdefg/xxabcdefg/........./.........", model.Slides)
	if got := PlansOf(t.Context(), a); got.String() != "100 or more plans" || len(got.Solutions) != plansShown {
		t.Errorf("got %v", got)
	}
}

func TestWhatDiffersBetweenPlansIsMarked(t *testing.T) {
	plans := PlansOf(t.Context(), analysed(t, "....../..a.../xxa.b./....b./....b./......", model.Slides))
	got := fmt.Sprint(plans, plans.Differs(0, 'a'), plans.Differs(0, 'b'), plans.Differs(1, 'a'), plans.Differs(1, 'x'))
	if got != "2 plans true false true false" {
		t.Error(got)
	}
}

func TestTheReadableOrderIsAShortestSolutionWithTrueReasons(t *testing.T) {
	eachBoard(t, solvable, func(a analysis.Analysis, _ *rand.Rand) {
		ordered, steps := InOrder(a.Solution), Steps(a.Solution)
		if ordered.Count() != a.Moves || !moves.Solve(a.Board, ordered.Moves) || steps[0].Purpose == "" {
			t.Fatalf("%s in %s: %v", a.Board, a.Metric, ordered.Moves)
		}
		for i, s := range steps {
			if s.For < 0 {
				if after := boardtest.Play(s.Before, s.Move); !after.Solved() && len(after.Pieces()) == len(s.Before.Pieces()) {
					t.Fatalf("%s in %s: step %d of %v has no reason", a.Board, a.Metric, i, ordered.Moves)
				}
				continue
			}
			// With the piece put back on a square that it left, the later move is not legal as it was played.
			later := steps[s.For]
			piece, _ := s.Before.Piece(s.Piece)
			needed := later.Piece == s.Piece
			for n := 0; n < s.Distance && !needed; n, piece.At = n+1, piece.At.Step(s.Direction, 1) {
				moved, _ := later.Before.Piece(s.Piece)
				base := later.Before.Without(moved)
				for _, square := range piece.Squares() { // others may have come there since
					if base.At(square) != later.Piece {
						base = base.Without(model.Piece{At: square})
					}
				}
				back, blocked := base.Place(piece)
				_, illegal := back.Apply(later.Move)
				needed = blocked != nil || illegal != nil
			}
			if s.For <= i || !needed {
				t.Fatalf("%s in %s: step %d of %v %s, which does not need it", a.Board, a.Metric, i, ordered.Moves, Reason(steps, i))
			}
		}
	})
}

func told(s solver.Solution) (text string) {
	steps := Steps(s)
	for i, step := range steps {
		if step.Purpose != "" {
			text += step.Purpose + "\n"
		}
		text += "  " + Way(step.Move) + " " + Reason(steps, i) + "\n"
	}
	return text
}

func TestASolutionIsToldByPurpose(t *testing.T) {
	for board, want := range map[string]string{
		manyDeadEnds: `Place A to stop X
  A→ lines up A↓
  A↓ lines up A→
  A→ lines up A↑
  A↑ lines up A←
  A← stops X↑
  X↑ lines up X→
  X→ lines up X↑
  X↑ reaches the port
`,
		boardtest.RushExample: `Get o out of x's way
  c← makes way for o↓
  o↓ makes way for x→
Get q out of x's way
  a→ makes way for p↑
  p↑ makes way for b↑
  b↑ makes way for r←
  r← makes way for q↓
  q↓ makes way for x→
  x→ reaches the exit
`,
		boardtest.EmptyLots[2]: "Move x\n  x→ reaches the exit\n",
	} {
		if got := told(analysed(t, board, model.Slides).Solution); got != want {
			t.Errorf("%s:\n%s", board, got)
		}
	}
}

func TestALongSolutionIsToldInSeveralGroups(t *testing.T) {
	var purposes []string
	for i, step := range Steps(analysed(t, nineteenSlides, model.Slides).Solution) {
		if step.Purpose != "" {
			purposes = append(purposes, fmt.Sprint(i, " ", step.Purpose))
		}
	}
	if want := []string{"0 Get i out of x's way", "5 Move f up", "10 Get b out of x's way", "15 Get a out of x's way", "17 Get e out of x's way"}; !slices.Equal(purposes, want) {
		t.Errorf("got %q", purposes)
	}
}

func TestWorthIsThatOfAPlainSearch(t *testing.T) {
	eachBoard(t, analysis.Analysis.Decided, func(a analysis.Analysis, rng *rand.Rand) {
		position := a.Board
		if legal := position.Moves(a.Metric); legal != nil && rng.IntN(2) == 0 {
			position = boardtest.Play(position, legal[rng.IntN(len(legal))])
		}
		options, known := Options(t.Context(), a, position)
		if !known || len(options) != len(position.Moves(a.Metric)) {
			t.Fatalf("%s has %v", position, options)
		}
		for _, o := range options {
			if want := plainWorth(position, o.Move, a.Metric); o.Worth != want {
				t.Fatalf("%s in %s: %v is worth %d, not %d", position, a.Metric, o.Move, want, o.Worth)
			}
		}
	})
}

func plainWorth(b model.Board, first model.Move, metric model.Metric) int {
	worth, seen := -1, map[model.Board]bool{}
	var end func(model.Board)
	end = func(b model.Board) {
		seen[b] = true
		if rest := boardtest.Fewest(b, metric, nil); rest >= 0 && (worth < 0 || rest+1 < worth) {
			worth = rest + 1
		}
		for _, m := range b.Moves(metric) {
			if next := boardtest.Play(b, m); metric == model.Runs && m.Piece == first.Piece && !seen[next] {
				end(next)
			}
		}
	}
	end(boardtest.Play(b, first))
	return worth
}

func TestBlockersAloneLeaveNoSolutionAndNoneCanBeSpared(t *testing.T) {
	blocked := 0
	eachBoard(t, func(a analysis.Analysis) bool { return a.Status == analysis.NoSolution }, func(a analysis.Analysis, _ *rand.Rand) {
		d, reach := DeadlockOf(t.Context(), a), map[model.Square]bool{}
		for position := range boardtest.Distances(a.Board, "") {
			if len(position.Pieces()) < len(a.Board.Pieces()) {
				reach[position.Goal()[0]] = true // a pod has left by the port
			}
			for _, p := range position.Pieces() {
				for _, s := range p.Squares() {
					if position.Role(p) == model.Player {
						reach[s] = true
					}
				}
			}
		}
		if !d.Exact || len(d.Reach) != len(reach) || slices.ContainsFunc(d.Reach, func(s model.Square) bool { return !reach[s] }) {
			t.Fatalf("%s reaches %v, not %v", a.Board, reach, d.Reach)
		}
		if a.Game == model.Lunar {
			return
		}
		alone := a.Board
		for _, p := range alone.Pieces() {
			if alone.Role(p) == model.Helper && !slices.Contains(d.Blockers, p) {
				alone = alone.Without(p)
			}
		}
		if boardtest.Count(alone, "") >= 0 || !d.Minimal || slices.ContainsFunc(d.Blockers, func(p model.Piece) bool { return boardtest.Count(alone.Without(p), "") < 0 }) {
			t.Fatalf("%s: %v", a.Board, d.Blockers)
		}
		blocked += min(len(d.Blockers), 1)
	})
	if blocked < 5 {
		t.Errorf("only %d lots had blockers", blocked)
	}
}

func TestADeadlockIsPutInWords(t *testing.T) {
	for board, want := range map[string]string{
		"dd.a../...a../xx.a../bbbccc/....../......":             "x is blocked by a, b and c; x gets as far as C3",
		"exit=left:3 ....../....../#...xx/....../....../......": "a wall blocks x; x gets as far as B3",
		"xx..../....../....../....../....../......":             "x must lie along row 3, where the exit is",
		"size=4x4 exit=down:2 ..../xx../..../....":              "x must lie along column B, where the exit is",
		"X...A/...../...../...../.....":                         "no pod can ever stop on the port; a pod can reach only 2 squares",
		"game=lunar Y..../...../X..A./...../.....":              "the pods cannot all stop on the port; a pod can reach only 4 squares",
	} {
		if d := DeadlockOf(t.Context(), analysed(t, board, "")); d.String() != want {
			t.Errorf("%s: %s", board, d)
		}
	}
}

func TestTheCountWithoutATrickIsThatOfAPlainSearch(t *testing.T) {
	seen := map[string]bool{}
	eachBoard(t, solvable, func(a analysis.Analysis, rng *rand.Rand) {
		m := a.Solution.Moves[rng.IntN(len(a.Solution.Moves))]
		trick := model.Trick{Piece: m.Piece, Direction: m.Direction ^ model.Direction(3*(rng.IntN(4)/3))}
		v := TrickOf(t.Context(), a, trick, analysis.OneOfMany)
		want := boardtest.Fewest(a.Board, a.Metric, func(_ model.Board, m model.Move) bool { return !trick.Is(m) })
		if s := v.Without.Solution; s.Count() != want || v.Skippable() != (want == a.Moves) || s.Solvable && (slices.ContainsFunc(s.Moves, trick.Is) || !moves.Solve(a.Board, s.Moves)) {
			t.Fatalf("%s in %s without %s takes %d, not %v", a.Board, a.Metric, trick, want, s.Moves)
		}
		seen[fmt.Sprint(want < 0, want == a.Moves)] = true
	})
	if len(seen) != 3 {
		t.Errorf("only these verdicts were met: %v", seen)
	}
}

func TestATricksVerdictIsPutInWords(t *testing.T) {
	a := analysed(t, "....../..a.../xxa.../....../.bb.../......", model.Slides)
	for trick, want := range map[model.Trick]string{
		{Piece: 'x', Direction: model.Right}: "x→ is needed: nothing else solves it",
		{Piece: 'a', Direction: model.Up}:    "avoiding a↑ costs 1 slide",
		{Piece: 'b', Direction: model.Left}:  "b← can be skipped at no cost",
		{Piece: 'f', Direction: model.Up}:    "f↑ cannot be played, since f is not on the board",
	} {
		if got := TrickOf(t.Context(), a, trick, analysis.Glance).String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestALotTooLargeToExploreStillHasReasonsAndATrick(t *testing.T) {
	a := analysis.Of(t.Context(), boardtest.Board(t, boardtest.Crowded), model.Slides, solver.Limit{}).Keeping(analysis.Glance)
	steps := Steps(a.Solution)
	_, known := Options(t.Context(), a, a.Board)
	first := model.Trick{Piece: steps[0].Piece, Direction: steps[0].Direction}
	if plans := PlansOf(t.Context(), a); plans.String() != "plans not known" || known || len(steps) != boardtest.CrowdedSlides || steps[0].For < 1 {
		t.Errorf("got %v and %v", plans, steps)
	}
	if got := TrickOf(t.Context(), a, first, 1).String(); !strings.Contains(got, "is not known") && !strings.Contains(got, "is needed:") {
		t.Errorf("with no budget, %s", got)
	}
	if got := TrickOf(t.Context(), a, model.Trick{Piece: 'x', Direction: model.Right}, analysis.Glance); got.Without.Status != analysis.NoSolution {
		t.Errorf("got %s", got)
	}
}

func TestAnEditsDifferenceGoesByPieceAndDirection(t *testing.T) {
	before, after := analysed(t, nineteenSlides, model.Slides), analysed(t, strings.ReplaceAll(nineteenSlides, "f", "."), model.Slides)
	gone, added := Unmatched(before.Solution.Moves, after.Solution.Moves), Unmatched(after.Solution.Moves, before.Solution.Moves)
	if before.Moves != 19 || after.Moves != 8 || len(gone)-len(added) != 11 || PlansOf(context.Background(), before).String() != "one plan" {
		t.Errorf("%d to %d, with %v gone and %v added", before.Moves, after.Moves, gone, added)
	}
}

func TestAFirstMoveIsComparedWithTheBest(t *testing.T) {
	for worth, want := range map[int]string{5: "best", 7: "+2", -1: "dead"} {
		if got := (Option{Worth: worth}).Against(5); got != want {
			t.Errorf("%d: got %q, want %q", worth, got, want)
		}
	}
}

func TestAMoveShowsItsDistanceOnlyInRushHour(t *testing.T) {
	m := model.Move{Piece: 'A', Direction: model.Down, Distance: 2}
	if lunar, rush := Written(model.Lunar, m), Written(model.Rush, m); lunar != "A↓" || rush != "A↓2" {
		t.Errorf("got %q and %q", lunar, rush)
	}
}

func TestASolvedBoardHasNoSteps(t *testing.T) {
	if steps := Steps(analysed(t, boardtest.EmptyLots[0], "").Solution); len(steps) != 0 {
		t.Errorf("got %v", steps)
	}
}

func TestTheBlockerNearestTheExitIsNamed(t *testing.T) {
	for board, want := range map[string]string{
		"....../....../xxaabb/....../....../......":             "b",
		"exit=left:3 ....../....../bbaaxx/....../....../......": "b",
		"size=6x4 exit=down:1 x.../x.../a.../a.../b.../b...":    "b",
		"size=6x4 exit=up:1 a.../a.../b.../b.../x.../x...":      "a",
	} {
		if got := string(DeadlockOf(t.Context(), analysed(t, board, "")).Letters()); got != want {
			t.Errorf("%s: got %q, want %q", board, got, want)
		}
	}
}

func TestALotWithNoGraphStillSaysHowFarXCanGet(t *testing.T) {
	a := analysis.Of(t.Context(), boardtest.Board(t, "dd.a../...a../xx.a../bbbccc/....../......"), "", solver.Limit{})
	if got := DeadlockOf(t.Context(), a).String(); got != "x is blocked by a, b and c; x cannot get past C3" {
		t.Error(got)
	}
}

func TestEachPodThatLeavesReachesThePort(t *testing.T) {
	got := told(analysed(t, "game=lunar ...../...../YX.A./...../.....", model.Slides).Solution)
	if want := "Move X\n  X→ reaches the port\n  Y→ reaches the port\n"; got != want {
		t.Error(got)
	}
}
