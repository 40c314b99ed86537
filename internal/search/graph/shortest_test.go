package graph

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

// A plainGraph is explored with package model's rules.
type plainGraph struct {
	Table
	boards []model.Board
	metric model.Metric
}

func explore(t *testing.T, text string, metric model.Metric) *plainGraph {
	g := &plainGraph{boards: []model.Board{boardtest.Board(t, text)}, metric: metric}
	numbers := map[model.Board]int{g.boards[0]: 0}
	for g.Reset(); g.Len() < len(g.boards); {
		b := g.boards[g.Len()]
		for _, m := range b.Moves(metric) {
			next := boardtest.Play(b, m)
			if _, seen := numbers[next]; !seen {
				numbers[next], g.boards = len(g.boards), append(g.boards, next)
			}
			g.AddMove(numbers[next])
		}
		g.EndPosition(b.Solved())
	}
	g.Measure(false)
	return g
}

func (g *plainGraph) Edge(i, n int) []model.Move { return g.boards[i].Moves(g.metric)[n : n+1] }
func (g *plainGraph) Pieces(i int) []model.Piece { return g.boards[i].Pieces() }
func (g *plainGraph) Find(b model.Board) int     { return slices.Index(g.boards, b) }

// Each car of twoCars has one place above x's lane and two below it, and either may go first.
const twoCars = "....../..ab../xxab../....../....../......"

func TestEachRankGivesAnotherShortestSolution(t *testing.T) {
	g := explore(t, twoCars, model.Slides)
	shortest, seen := ShortestIn(g), map[string]bool{}
	for rank := range shortest.Count().Int64() {
		moves := shortest.Solution(big.NewInt(rank))
		if seen[fmt.Sprint(moves)] = true; len(moves) != 3 || !boardtest.Play(g.boards[0], moves...).Solved() {
			t.Errorf("solution %d is %v", rank, moves)
		}
	}
	if len(seen) != 2*3*3 {
		t.Errorf("%d of the %v solutions differ", len(seen), shortest.Count())
	}
}

func TestASolutionExistsOnlyIfEachOfItsMovesIsAllowed(t *testing.T) {
	shortest := ShortestIn(explore(t, twoCars, model.Slides))
	for _, c := range []struct {
		banned []model.Direction
		want   bool
	}{{nil, true}, {[]model.Direction{model.Down}, true}, {[]model.Direction{model.Down, model.Up}, false}, {[]model.Direction{model.Right}, false}} {
		if got := shortest.Exists(func(_ int, edge []model.Move) bool { return !slices.Contains(c.banned, edge[0].Direction) }); got != c.want {
			t.Errorf("without %v: got %v", c.banned, got)
		}
	}
}

func TestAPlanKeepsOnlyTheOrderOfEachPiecesDirections(t *testing.T) {
	aUp, aDown, xRight := model.Move{Piece: 'a', Direction: model.Up}, model.Move{Piece: 'a', Direction: model.Down}, model.Move{Piece: 'x', Direction: model.Right}
	plan := PlanOf([]model.Move{aUp, aDown, xRight})
	if plan != PlanOf([]model.Move{xRight, aUp, aUp, xRight, aDown}) || plan == PlanOf([]model.Move{aDown, aUp, xRight}) || plan == PlanOf([]model.Move{aUp, aDown, aUp, xRight}) {
		t.Errorf("%q is confused with another plan, or differs from its own", plan)
	}
	if plan.Of('a') != PlanOf([]model.Move{aUp, aDown}) || plan.Of('x') != PlanOf([]model.Move{xRight}) || plan.Of('b') != "" {
		t.Errorf("the parts of %q are %q, %q and %q", plan, plan.Of('a'), plan.Of('x'), plan.Of('b'))
	}
}

func TestPlansAreCountedUpToALimitAndEachHasAnExample(t *testing.T) {
	for _, c := range []struct {
		board                string
		most, examples, want int
	}{
		{twoCars, 10, 10, 4}, {twoCars, 10, 2, 4}, {twoCars, 3, 10, 3},
		{"size=5x5 ...../..abc/xxabc/...../.....", 1, 1, 1}, // it has more plans than are kept
	} {
		g := explore(t, c.board, model.Slides)
		count, solutions := ShortestIn(g).Plans(c.most, c.examples)
		plans := map[Plan]bool{}
		for _, moves := range solutions {
			if plans[PlanOf(moves)] = true; len(moves) != g.Distance(0) || !boardtest.Play(g.boards[0], moves...).Solved() {
				t.Errorf("%v is no shortest solution of %s", moves, c.board)
			}
		}
		if count != c.want || len(plans) != min(c.want, c.examples) {
			t.Errorf("%+v: got %d, with the examples %v", c, count, solutions)
		}
	}
}

func TestAPathStaysWithOnePieceWhereItCan(t *testing.T) {
	g := explore(t, "...ca./...ca./xx.ca./...bb./....../......", model.Steps) // a could go down after b's first step
	if path := Path(g, 0); len(path) != 12 || model.Slides.Count(path) != 4 || !boardtest.Play(g.boards[0], path...).Solved() {
		t.Errorf("got %v", path)
	}
}

func TestAHistogramCountsOnlyThePositionsWithASolution(t *testing.T) {
	for text, want := range map[string]struct {
		counts   []int
		farthest string
	}{
		"size=4x4 ..../.xx./..../....":  {[]int{1, 1, 1}, "size=4x4 ..../xx../..../...."},
		"..X../...../...../..A../.....": {[]int{1, 1}, "..X../...../...../..A../....."}, // once A moves, there is no solution
	} {
		g := explore(t, text, boardtest.Board(t, text).Game().Metric(""))
		if counts, farthest := Histogram(g); !slices.Equal(counts, want.counts) || g.boards[farthest] != boardtest.Board(t, want.farthest) {
			t.Errorf("%s: got %v and %s", text, counts, g.boards[farthest])
		}
	}
}

func TestChoiceIsTheMeanOverTheMovesOfASolution(t *testing.T) {
	g := explore(t, "....a./....a./xx..a./....../....../......", model.Slides)
	// One of 5 slides is right, and then one of 7.
	if got, want := Choice(0, g.Distance, g.Neighbours), (math.Log2(5)+math.Log2(7))/2; math.Abs(got-want) > 1e-9 {
		t.Errorf("got %g, want %g", got, want)
	}
}
