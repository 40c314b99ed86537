package testset

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gridlock/internal/base/lists"
	"gridlock/internal/boardtest"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/model"
	"gridlock/solver"
)

func TestATinySetHasTheFixedCasesAndCountsWhatItMisses(t *testing.T) {
	st := judge.Statement{Game: model.Lunar, Conventional: true}
	for count, names := range map[int][]string{1: {"Sample"}, 3: {"Sample", "One bot", "Longest"}} {
		set := build(t, st, count)
		_, findings := audit(t, set.Pack)
		if !slices.EqualFunc(set.Puzzles, names, func(p model.Puzzle, name string) bool { return p.Name == name }) || !set.Conventional {
			t.Errorf("got %+v", set.Pack)
		}
		if set.Missed != len(mistake.Missed(findings)) || set.Thin != len(mistake.Thin(findings)) {
			t.Errorf("it admits %d and %d, and an audit finds %v missed and %v thin", set.Missed, set.Thin, ids(mistake.Missed(findings)), ids(mistake.Thin(findings)))
		}
	}
}

func TestABuildRefusesACountOutOfRange(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel() // so that an allowed count fails at once, and with another error
	published, contest := judge.Statement{Game: model.Rush}, stated(model.Problem{Purpose: model.Contest, Game: model.Rush})
	for _, c := range []struct {
		judge.Statement
		count   int
		allowed bool
	}{{published, 0, false}, {published, 1, true}, {published, MaxCases, true}, {published, MaxCases + 1, false}, {contest, LeastStated - 1, false}, {contest, LeastStated, true}} {
		if _, err := Build(ctx, Request{Statement: c.Statement}, c.count); err == nil || errors.Is(err, context.Canceled) != c.allowed {
			t.Errorf("%d cases: got %v", c.count, err)
		}
	}
}

func TestACancelKeepsTheCasesSoFarOnlyOfThePublishedProblem(t *testing.T) {
	for want, st := range map[int]judge.Statement{3: {Game: model.Lunar}, 0: stated(model.Problem{Purpose: model.Contest, Game: model.Lunar})} {
		ctx, cancel := context.WithCancel(t.Context())
		set, err := Build(ctx, Request{Statement: st, Progress: func(done, _ int, _ string) {
			if done == 2 {
				cancel()
			}
		}}, LeastStated)
		if cancel(); len(set.Puzzles) != want || !errors.Is(err, context.Canceled) {
			t.Errorf("got %d cases, want %d: %v", len(set.Puzzles), want, err)
		}
	}
}

func TestStrengtheningAddsOnlyWhatIsLacking(t *testing.T) {
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.LunarExample, "...../A.XB./...../...../..C..")}
	asked := func(findings []mistake.Finding) []mistake.Finding {
		return slices.DeleteFunc(findings, func(f mistake.Finding) bool {
			return f.ID != "pod-cannot-cross" && f.ID != "stops-at-gap" && f.ID != "only-pod-moves"
		})
	}
	cases, findings := audit(t, pack)
	more, err := Strengthen(t.Context(), Request{Statement: judge.StatementOf(pack), Seed: 1}, asked(findings), cases)
	pack.Puzzles = append(pack.Puzzles, more...)
	if _, findings := audit(t, pack); err != nil || weak(asked(findings)) != nil || len(more) > 3 {
		t.Errorf("%d more cases leave %v: %v", len(more), weak(findings), err)
	}
	var notes string
	for _, p := range more {
		if notes += p.Notes; p.Name == "" || strings.HasPrefix(p.Name, "Trap") && !strings.HasPrefix(p.Notes, "Chosen for") {
			t.Errorf("got %+v", p)
		}
	}
	for words, want := range map[string]int{"Catches: The pod may not cross": 1, "Catches: Bots after a skipped letter": 2, "Catches: Only the pod": 0} {
		if strings.Count(notes, words) != want {
			t.Errorf("%q is not noted %d times in %q", words, want, notes)
		}
	}
}

func TestTheRampIsTakenEvenlyFromEndToEnd(t *testing.T) {
	b := newBuilder(Request{Statement: judge.Statement{Game: model.Lunar}}, nil, nil)
	ramp := b.buildRamp(t.Context(), 10)
	b.cases = []testCase{ramp[0]} // as if it had been chosen as a trap
	b.takeRamp(ramp, 4)
	if got := lists.Map(b.cases[1:], func(c testCase) string { return c.Name }); !slices.Equal(got, []string{"Ramp, 4 moves", "Ramp, 8 moves", "Ramp, 12 moves"}) {
		t.Errorf("got %q", got)
	}
}

func TestNewSamplesAreNotInThePack(t *testing.T) {
	for want, st := range map[string]judge.Statement{
		"sample":                       {Game: model.Rush},
		"sample 1, sample 2, sample 3": stated(model.Problem{Purpose: model.Homework, Game: model.Rush}, "4x5"),
	} {
		first, _ := Samples(t.Context(), st, nil)
		second, err := Samples(t.Context(), st, judge.Boards(first))
		if got := strings.Join(lists.Map(first, judge.Case.Title), ", "); got != want || err != nil || len(second) == 0 {
			t.Errorf("got %q and then %d samples: %v", got, len(second), err)
		}
		for _, c := range second {
			if !c.Sample || slices.Contains(judge.Boards(first), c.Board) || c.Input() != st.Input(c.Board) {
				t.Errorf("%s is no new sample", c.Board)
			}
		}
	}
}

func TestACasesGroupDoesNotDependOnItsName(t *testing.T) {
	b := newBuilder(Request{Statement: judge.Statement{Game: model.Rush}}, nil, nil)
	for _, c := range []struct {
		board, name string
		kind        kind
		want        group
	}{
		{boardtest.RushExample, "Trap: only in name", plainCase, shortGroup},
		{boardtest.RushExample, "Large only in name", plainCase, shortGroup},
		{boardtest.RushExample, "Renamed", trapCase, trapGroup},
		{boardtest.RushExample, "Renamed", largeCase, largeGroup},
		{boardtest.EmptyLots[2], "", trapCase, edgeGroup},
		{boardtest.EmptyLots[2], "", sampleCase, sampleGroup},
		{"....../....../xx..aa/....../....../......", "", largeCase, unsolvableGroup},
	} {
		solved, _ := b.solve(t.Context(), model.Puzzle{Name: c.name, Board: boardtest.Board(t, c.board)})
		if got := groupOf(testCase{Case: solved, kind: c.kind}); got != c.want {
			t.Errorf("%+v is in %s", c, groups[got].name)
		}
	}
}

func TestCandidatesUseWhatTheStatementAllowsAndNoMore(t *testing.T) {
	for _, st := range []judge.Statement{{Game: model.Lunar}, {Game: model.Lunar, Conventional: true}, {Game: model.Rush}, {Game: model.Rush, Conventional: true}} {
		const tries = 100
		rng, dead, seen := rand.New(rand.NewPCG(1, 1)), 0, map[string]bool{}
		for range tries {
			found := planners[st.Game](st).candidate(t.Context(), rng, nil)
			if found == nil { // not every mix of features has a board
				continue
			}
			s, err := solver.Solve(t.Context(), found[0], "")
			if err != nil {
				t.Fatal(err)
			} else if !s.Solvable {
				dead++
			}
			if st.Game == model.Lunar && s.Count() < 1 {
				continue // the builder passes over those
			} else if err := st.Covers(s); err != nil {
				t.Errorf("%+v: %s: %v", st, s.Board, err)
			}
			x, _ := s.Board.Piece('x')
			seen["unconventional"] = seen["unconventional"] || !judge.AllConventional([]judge.Case{{Puzzle: model.Puzzle{Board: s.Board}}})
			seen["x out of its lane"] = seen["x out of its lane"] || x.Length > 0 && (x.Vertical || x.At.Row != 2)
			seen["17 vehicles"] = seen["17 vehicles"] || len(s.Board.Pieces()) == 17
			seen["a vehicle of four"] = seen["a vehicle of four"] || slices.ContainsFunc(s.Board.Pieces(), func(p model.Piece) bool { return p.Length == 4 })
		}
		rush := st.Game == model.Rush
		want := map[string]bool{"unconventional": !st.Conventional, "x out of its lane": rush && !st.Conventional, "a vehicle of four": rush && !st.Conventional, "17 vehicles": rush}
		// With many unsolvable lots, a program would score well by printing -1.
		if !maps.Equal(seen, want) || rush && (dead == 0 || dead > tries/4) {
			t.Errorf("%+v: %d have no solution, and they show %v", st, dead, seen)
		}
	}
}

func TestCandidatesCatchWallsThatMoveHoweverManyWallsAreAllowed(t *testing.T) {
	for _, walls := range []int{2, 4} {
		st := judge.Statement{Game: model.Rush, Conventional: true, Problem: &model.Problem{Purpose: model.Contest, Game: model.Rush, Walls: walls}}
		b := newBuilder(Request{Statement: st, Seed: 1}, lists.Filter(mistake.All(st), func(m mistake.Mistake) bool { return m.ID == "walls-move" }), nil)
		searches := 0
		b.Progress = func(int, int, string) { searches++ }
		if b.searchForTraps(t.Context()); b.targets[0].needsSearch() || searches > 3 {
			t.Errorf("with %d walls, %d batches found %d traps", walls, searches, len(b.pool))
		}
	}
}

func TestAValidatorIsAnotherBoardThatCatchesTheSame(t *testing.T) {
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.LunarExample, "..X../...../...../..A../.....", "...../..A../...../...../..X..", "...../A.XB./...../...../..C..", "...../...../.A..X/...../.....")}
	pack.Puzzles[0].Sample, pack.Puzzles[2].Sample = true, true
	pairs, _, err := Pairs(t.Context(), pack)
	var tests []int
	for _, p := range pairs {
		tests = append(tests, p.Test.Index)
		_, seen := audit(t, model.Pack{Puzzles: []model.Puzzle{p.Test.Puzzle}})
		_, hidden := audit(t, model.Pack{Puzzles: []model.Puzzle{p.Validator.Puzzle}})
		fromPack := slices.Contains(pack.Puzzles, model.Puzzle{Board: p.Validator.Board})
		if p.Unequal || p.Validator.Sample || p.Validator.Board == p.Test.Board || p.Generated == fromPack || p.Generated && p.Validator.Name != p.Test.Title()+" (validator)" ||
			p.Validator.Solution.Count() != p.Test.Solution.Count() || !slices.Equal(ids(mistake.Missed(seen)), ids(mistake.Missed(hidden))) {
			t.Errorf("%s is paired with %+v", p.Test.Board, p)
		}
	}
	if err != nil || !slices.Equal(tests, []int{0, 2, 4, 3}) { // samples first, and then the simplest
		t.Errorf("the tests are %v: %v", tests, err)
	}
}

func TestCodinGameRefusesALot(t *testing.T) {
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.LunarExample, boardtest.RushExample)}
	if pairs, refusals, _ := Pairs(t.Context(), pack); pairs != nil || len(refusals) != 1 || !strings.Contains(refusals[0].Reason.Error(), "CodinGame has no checker") {
		t.Errorf("a lot gives %v and %v", pairs, refusals)
	}
}

func TestVariationsAreNewBoardsWithThePodInItsPlace(t *testing.T) {
	b := boardtest.Board(t, boardtest.LunarExample)
	podAlone := func(b model.Board) model.Board {
		x, _ := b.Piece('X')
		b, _ = b.Cleared().With(x)
		return b.Canonical()
	}
	all := slices.Collect(variations(b))
	seen, same := map[model.Board]bool{}, 0
	for _, v := range all {
		if seen[v] || podAlone(v) != podAlone(b) || len(v.Pieces()) != len(b.Pieces()) {
			t.Fatalf("%s is no new variation of %s", v, b)
		}
		if seen[v] = true; v.Canonical() == b.Canonical() {
			same++
		}
	}
	// The likeliest to catch the same come first: the eight images, and then other letters.
	if same <= 16 || same == len(all) || slices.ContainsFunc(all[:16], func(v model.Board) bool { return v.Canonical() != b.Canonical() }) {
		t.Errorf("%d of the %d are the same puzzle, and the first are %v", same, len(all), all[:16])
	}
}

// A listedPlanner's ramp has the next of some boards for each case that is asked for.
type listedPlanner struct {
	planner
	boards []model.Puzzle
	asked  []int
}

func (l *listedPlanner) ramp(n int) (recipes []recipe) {
	for _, p := range l.boards[:n] {
		recipes = append(recipes, recipe{find: func(context.Context, *rand.Rand, []model.Board) []model.Board { return []model.Board{p.Board} }})
	}
	l.boards, l.asked = l.boards[n:], append(l.asked, n)
	return recipes
}

func TestTheRampIsRetriedUntilItIsFullOrFewBoardsAreNew(t *testing.T) {
	for _, c := range []struct {
		lots, asked []int // lots are indexes of boardtest.EmptyLots
		found       int
	}{
		{[]int{0, 1, 1, 0, 2, 2, 3}, []int{4, 2, 1}, 4},
		{[]int{0, 1, 1, 0, 1, 0}, []int{4, 2}, 2},
		{[]int{0, 0, 0, 0}, []int{4}, 1},
	} {
		b := newBuilder(Request{Statement: judge.Statement{Game: model.Rush}}, nil, nil)
		listed := &listedPlanner{boards: boardtest.Puzzles(t, lists.Map(c.lots, func(i int) string { return boardtest.EmptyLots[i] })...)}
		b.planner = listed
		if ramp := b.buildRamp(t.Context(), 4); len(ramp) != c.found || !slices.Equal(listed.asked, c.asked) || len(b.pool) != c.found {
			t.Errorf("%v: got %d cases, and %d in the pool, after asking for %v", c.lots, len(ramp), len(b.pool), listed.asked)
		}
	}
}

func TestACaseKeepsThePromiseOnPositions(t *testing.T) {
	for positions, want := range map[int]bool{5: true, 4: false} {
		b := newBuilder(Request{Statement: stated(model.Problem{Game: model.Rush, Positions: positions})}, nil, nil)
		if _, ok := b.solve(t.Context(), boardtest.Puzzles(t, boardtest.EmptyLots[1])[0]); ok != want {
			t.Errorf("a lot with 5 positions is within %d: %v", positions, ok)
		}
	}
}

func TestATrapIsNamedForTheFirstOfItsRarestMistakes(t *testing.T) {
	b := &builder{targets: []target{
		{mistake.Mistake{ID: "caught-enough"}, 0, 1}, {mistake.Mistake{ID: "common"}, 1, 9}, {mistake.Mistake{ID: "rare-one"}, 1, 2}, {mistake.Mistake{ID: "rare-too"}, 1, 2},
	}}
	if b.take(testCase{catches: []int{0, 1, 2, 3}}); b.cases[0].Name != "Trap: rare one" || b.cases[0].kind != trapCase {
		t.Errorf("got %+v", b.cases[0])
	}
}

func TestTheRampIsSplitInHalfAndSpareWeightGoesToTheShortCases(t *testing.T) {
	b := newBuilder(Request{Statement: judge.Statement{Game: model.Rush}}, nil, nil)
	edge, _ := b.solve(t.Context(), boardtest.Puzzles(t, boardtest.EmptyLots[1])[0])
	ramp, _ := b.solve(t.Context(), boardtest.Puzzles(t, boardtest.RushExample)[0])
	for steps, want := range []string{
		"[Samples Edge cases] map[Edge cases:5]",
		"[Samples Edge cases Short] map[Edge cases:5 Short:95]",
		"[Samples Edge cases Short Long] map[Edge cases:5 Long:25 Short:70]",
		"[Samples Edge cases Short Short Long] map[Edge cases:5 Long:25 Short:70]",
	} {
		cases := append(slices.Repeat([]testCase{{Case: ramp}}, steps), testCase{Case: edge}, testCase{Case: ramp, kind: sampleCase})
		weights := putInGroups(cases)
		if got := fmt.Sprint(lists.Map(cases, func(c testCase) string { return c.Chapter }), weights); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAValidatorIsAnotherSecretBoardWithTheSameCountAndCatches(t *testing.T) {
	b := newBuilder(Request{Statement: judge.Statement{Game: model.Lunar}}, nil, nil)
	caseOf := func(board string, sample bool, catches ...int) testCase {
		c, _ := b.solve(t.Context(), model.Puzzle{Board: boardtest.Board(t, board), Sample: sample})
		return testCase{Case: c, catches: catches}
	}
	const down, up = "..X../...../...../..A../.....", "...../..A../...../...../..X.."
	test := caseOf(down, false, 1)
	for i, other := range []testCase{caseOf(up, false, 1), caseOf(up, true, 1), caseOf(down, false, 1), caseOf(up, false, 1, 2), caseOf(boardtest.LunarExample, false, 1)} {
		if got := test.validatedBy(other); got != (i == 0) {
			t.Errorf("case %d validates it: %v", i, got)
		}
	}
	if same, more, fewer := test.difference(test), test.difference(caseOf(up, false, 1, 2, 3)), test.difference(caseOf(up, false)); same != 0 || more <= same || fewer <= more {
		t.Errorf("the same catches differ by %d, two more by %d, and one fewer by %d", same, more, fewer)
	}
}

func TestAGeneratedValidatorIsTheFirstEqualVariationThatIsNew(t *testing.T) {
	test := boardtest.Puzzles(t, "..X../...../...../..A../.....")[0]
	images := slices.Collect(variations(test.Board))[:4]
	b := newBuilder(Request{Statement: judge.Statement{Game: model.Lunar}}, nil, []model.Board{test.Board, images[0]})
	c, _ := b.solve(t.Context(), test)
	for _, catches := range [][]int{nil, {1}} { // no variation makes the second catch, so they are equally far from it
		if got := b.variationOf(t.Context(), testCase{Case: c, catches: catches}); got.Board != images[1] {
			t.Errorf("with the catches %v: got %s, want %s", catches, got.Board, images[1])
		}
	}
}

func TestTheFirstVariationsAreAllEightImages(t *testing.T) {
	b := boardtest.Board(t, boardtest.LunarExample)
	first := slices.Collect(variations(b))[:8]
	for _, image := range []model.Board{b, b.Turned(model.TurnLeft), b.Turned(model.FlipLeftRight), b.Turned(model.FlipUpDown)} {
		if !slices.Contains(first, image) {
			t.Errorf("%s is not among %v", image, first)
		}
	}
}

func TestAProblemThatAllowsNoSampleGivesAnError(t *testing.T) {
	st := stated(model.Problem{Game: model.Lunar, Positions: 1})
	if cases, err := Samples(t.Context(), st, nil); cases != nil || !errors.Is(err, errTooFew) {
		t.Errorf("got %v, %v", cases, err)
	}
}
