package testset

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gridlock/internal/judging/judge"
	"gridlock/model"
)

func stated(p model.Problem, lots ...string) judge.Statement {
	for _, text := range lots {
		lot, _ := model.ParseLot(text)
		p.Lots = append(p.Lots, lot)
	}
	return judge.Statement{Game: p.Game, Conventional: p.Purpose == model.Homework, Problem: &p}
}

func TestHomeworkPaysLittleWithoutASearch(t *testing.T) {
	for _, st := range []judge.Statement{
		stated(model.Problem{Purpose: model.Homework, Game: model.Lunar}),
		stated(model.Problem{Purpose: model.Homework, Game: model.Rush, Metric: model.Slides, Walls: 1}, "6x6", "5x7 down:4"),
	} {
		if testing.Short() {
			t.Skip("builds whole test sets")
		}
		set := build(t, st, StatedCases)
		cases, _ := audit(t, set.Pack)
		groups, err := judge.StatementOf(set.Pack).Groups(cases)
		var minusOne, noSearch float64
		for _, g := range groups {
			minusOne += g.Earned(func(i int) float64 { return judge.Credit(cases[i].Solution, "-1") })
			noSearch += g.Earned(func(i int) float64 {
				helped := slices.ContainsFunc(cases[i].Solution.Moves, func(m model.Move) bool { return m.Piece != 'x' && m.Piece != 'X' })
				return map[bool]float64{false: 1}[helped]
			})
		}
		if err != nil || len(groups) < 4 || minusOne > 10.001 || noSearch > 15.001 || set.Missed > 0 {
			t.Errorf("%s: %d groups, in which -1 earns %g and no search %g; %d mistakes missed; %v", st.Game, len(groups), minusOne, noSearch, set.Missed, err)
		}
		if kinds := []int{cases[0].Solution.Count(), cases[1].Solution.Count(), cases[2].Solution.Count()}; st.Game == model.Rush && (kinds[0] < 2 || kinds[1] != -1 || kinds[2] != 0 || !cases[2].Sample) {
			t.Errorf("the samples take %v", kinds)
		}
	}
}

func TestTheLargestKnownLotsAreAsLargeAsStated(t *testing.T) {
	if testing.Short() {
		t.Skip("floods large lots")
	}
	most := 0
	for _, r := range largestKnown(false) {
		most = max(most, judge.Reach(t.Context(), r(t.Context(), rand.New(rand.NewPCG(1, 1))).Board, judge.Searchable))
	}
	if most != 541_934 {
		t.Errorf("the largest has %d positions", most)
	}
}

func TestALotThatIsTooLooseIsTightened(t *testing.T) {
	st := stated(model.Problem{Purpose: model.Homework, Game: model.Rush}, "12x12")
	b := rushPlanner{st}.on(0, "", "", taking(0))(t.Context(), rand.New(rand.NewPCG(1, 1))).Board
	if b == (model.Board{}) || !b.Solved() || judge.Reach(t.Context(), b, 3000) > 3000 {
		t.Errorf("got %s", b)
	}
}

func TestTheSmallestLotHasASet(t *testing.T) {
	if testing.Short() {
		t.Skip("builds a whole test set")
	}
	set := build(t, stated(model.Problem{Purpose: model.Homework, Game: model.Rush}, "4x4"), StatedCases)
	if len(set.Problem.Weights) < 4 {
		t.Errorf("its groups are %v", set.Problem.Weights)
	}
}
