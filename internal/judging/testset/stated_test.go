package testset

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gridlock/internal/base/lists"
	"gridlock/internal/design/analysis"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/model"
)

func stated(p model.Problem, lots ...string) judge.Statement {
	for _, text := range lots {
		lot, _ := model.ParseLot(text)
		p.Lots = append(p.Lots, lot)
	}
	return judge.Statement{Game: p.Game, Conventional: p.Purpose == model.Homework, Problem: &p}
}

func TestAProgramThatDoesNotSearchEarnsLittle(t *testing.T) {
	for _, st := range []judge.Statement{
		stated(model.Problem{Purpose: model.Homework, Game: model.Lunar}),
		stated(model.Problem{Purpose: model.Homework, Game: model.Rush, Metric: model.Slides, Walls: 1}, "6x6", "5x7 down:4"),
	} {
		if testing.Short() {
			t.Skip("builds whole test sets")
		}
		set := build(t, st, StatedCases)
		cases, findings := audit(t, set.Pack)
		groups, err := judge.StatementOf(set.Pack).Groups(cases)
		var minusOne, noSearch float64
		for _, g := range groups {
			minusOne += g.Earned(func(i int) float64 { return map[bool]float64{false: 1}[cases[i].Solution.Solvable] })
			noSearch += g.Earned(func(i int) float64 {
				helped := slices.ContainsFunc(cases[i].Solution.Moves, func(m model.Move) bool { return m.Piece != 'x' && m.Piece != 'X' })
				return map[bool]float64{false: 1}[helped]
			})
		}
		if err != nil || len(groups) < 4 || minusOne > 10.001 || noSearch > 15.001 || set.Missed > 0 {
			t.Errorf("%s: %d groups, in which -1 earns %g and no search %g; %v are missed; %v", st.Game, len(groups), minusOne, noSearch, ids(mistake.Missed(findings)), err)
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
	for _, r := range (rushPlanner{stated(model.Problem{Purpose: model.Contest, Game: model.Rush})}).fixed() {
		if r.kind == largeCase {
			most = max(most, judge.CountPositions(t.Context(), r.find(t.Context(), rand.New(rand.NewPCG(1, 1)), nil)[0], analysis.TestCase))
		}
	}
	if most != 541_934 {
		t.Errorf("the largest has %d positions", most)
	}
}

func TestTheLargestLotIsFilledUntilItHasFewPositions(t *testing.T) {
	st := stated(model.Problem{Purpose: model.Homework, Game: model.Rush}, "12x12")
	b := rushPlanner{st}.onLot(0, takes(0))(t.Context(), rand.New(rand.NewPCG(1, 1)), nil)[0]
	if b == (model.Board{}) || !b.Solved() || judge.CountPositions(t.Context(), b, 3000) > 3000 {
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

func TestTheFixedCasesSuitTheProblem(t *testing.T) {
	const longest, solved = "Longest; Longest; ", "Already solved; Already solved; Most vehicles; "
	const edges, large = solved + "Longest slide; Shut in; Jammed; ", "Large, solvable; Large, solvable; Large, with no solution"
	contest, homework := model.Problem{Purpose: model.Contest, Game: model.Rush}, model.Problem{Purpose: model.Homework, Game: model.Rush}
	for want, st := range map[string]judge.Statement{
		longest + solved + "Large and jammed":                                          {Game: model.Rush},
		longest + edges + "Large and jammed; Large, solvable; Large, with no solution": stated(contest),
		longest + edges + large:                                                        stated(homework),
		edges + large + "; Large, with no solution":                                    stated(contest, "7x7"),
		longest + edges + large + "; Large, with no solution":                          stated(contest, "6x6", "7x7"),
	} {
		named := lists.Filter(rushPlanner{st}.fixed(), func(r recipe) bool { return r.name != "" })
		if got := strings.Join(lists.Map(named, func(r recipe) string { return r.name }), "; "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAProblemPromisesFewerPositionsWhereEachTakesLonger(t *testing.T) {
	homework := model.Problem{Purpose: model.Homework, Game: model.Rush}
	for want, st := range map[int]judge.Statement{
		0:       stated(homework),
		12_000:  stated(homework, "5x5"),
		9_000:   stated(homework, "9x9", "7x7"),
		3_000:   stated(homework, "12x12"),
		8_000:   stated(model.Problem{Purpose: model.Homework, Game: model.Rush, Metric: model.Slides, Walls: 1}),
		300_000: stated(model.Problem{Purpose: model.Contest, Game: model.Rush, Walls: 1}),
		2_000:   stated(model.Problem{Purpose: model.Contest, Game: model.Rush, Walls: 1, Positions: 2000}),
	} {
		if got := promisedPositions(st); got != want {
			t.Errorf("%+v promises %d, want %d", st.Problem, got, want)
		}
	}
}
