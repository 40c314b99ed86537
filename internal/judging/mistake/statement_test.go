package mistake

import (
	"os"
	"slices"
	"strings"
	"testing"

	"gridlock/internal/base/lists"
	"gridlock/internal/boardtest"
	"gridlock/internal/judging/judge"
	"gridlock/model"
	"gridlock/solver"
)

func rushStatement(p model.Problem, lots ...string) judge.Statement {
	p.Game, p.Lots = model.Rush, lists.Map(lots, func(text string) model.Variant { lot, _ := model.ParseLot(text); return lot })
	return judge.Statement{Game: model.Rush, Conventional: p.Purpose == model.Homework, Problem: &p}
}

func TestAProblemHasOnlyTheMistakesThatItsLotsCanShow(t *testing.T) {
	homework := model.Problem{Purpose: model.Homework}
	for _, c := range []struct {
		judge.Statement
		has, lacks string
	}{
		{rushStatement(model.Problem{}), "depth-limit slow-visited-set at-most-five flat-player counts-slides", "jumps ignores-walls assumes-size assumes-exit"},
		{rushStatement(model.Problem{Metric: model.Slides, Walls: 1}), "jumps counts-steps ignores-walls", "counts-slides fewest-slides flat-player"},
		{rushStatement(model.Problem{}, "4x4"), "sum-key", "car-behind-x short-vehicles slow-visited-set depth-limit"},
		{rushStatement(model.Problem{}, "4x5", "4x5 left:2"), "short-vehicles assumes-exit", "at-most-four at-most-five assumes-size"},
		{rushStatement(homework), "greedy depth-limit", "o-is-empty short-slides walls-move high-depth-limit slow-visited-set at-most-four"},
		{rushStatement(model.Problem{Positions: 4780}), "depth-limit", "high-depth-limit"},
		{rushStatement(model.Problem{}, "4x8"), "car-behind-x", "few-vehicles"},
		{rushStatement(homework, "6x7"), "drives-off", "o-is-empty"},
		{rushStatement(homework, "5x5", "7x7"), "assumes-size", "short-vehicles"},
	} {
		ids := lists.Map(All(c.Statement), func(m Mistake) string { return m.ID })
		for _, id := range strings.Fields(c.has + " " + c.lacks) {
			if got := slices.Contains(ids, id); got != slices.Contains(strings.Fields(c.has), id) {
				t.Errorf("%+v has %s: %v", c.Problem, id, got)
			}
		}
	}
}

func TestTheWrongSolversOfOtherLotsMakeTheirOwnMistakes(t *testing.T) {
	mistakes := All(rushStatement(model.Problem{Metric: model.Slides, Walls: 1}, "4x4 right:2", "4x6 right:2", "4x4 left:2"))
	for _, c := range []struct{ id, board, want string }{
		{"ignores-walls", "size=4x4 exit=right:2 ..../xx#./..../....", "1 x r 2"},
		{"jumps", "size=4x6 exit=right:2 ....../xxa.../..a.../......", "1 x r 4"},
		{"jumps", "size=4x6 exit=right:2 ..a.b./xxa.b./..a.b./..a.b.", "-1"},
		{"slides-to-the-end", "size=4x4 exit=right:2 ..a./xxa./..../....", "2 a d 2 x r 2"},
		{"assumes-size", "size=4x6 exit=right:2 ....../xx..../....../......", "1 x r 2"},
		{"assumes-exit", "size=4x4 exit=left:2 ..../.xx./..../....", "1 x r 1"},
	} {
		s, _ := solver.Solve(t.Context(), boardtest.Board(t, c.board), model.Slides)
		trials := Try(t.Context(), lists.Filter(mistakes, func(m Mistake) bool { return m.ID == c.id }), s, 0)
		if got := strings.Join(strings.Fields(trials[0].answer), " "); got != c.want {
			t.Errorf("%s answers %q, want %q", c.id, got, c.want)
		}
	}
}

// traps gives each line of a file that the tests of export read too: a mistake, a metric, a board, and the wrong answer's first word.
func traps(t *testing.T, each func(id string, s solver.Solution, starts string)) {
	text, err := os.ReadFile("testdata/traps.txt")
	if err != nil {
		t.Fatal(err)
	}
	for row := range slices.Chunk(strings.Fields(string(text)), 4) {
		s, _ := solver.Solve(t.Context(), boardtest.Board(t, row[2]), model.Metric(row[1]))
		each(row[0], s, row[3])
	}
}

func TestEachFaultySearchIsSureToFailItsKnownBoard(t *testing.T) {
	traps(t, func(id string, s solver.Solution, starts string) {
		st := judge.Statement{Game: s.Board.Game(), Problem: &model.Problem{Metric: s.Metric, Walls: 2}}
		trial := Try(t.Context(), lists.Filter(Possible(st), func(m Mistake) bool { return m.ID == id }), s, 0)[0]
		if !trial.Sure || strings.Fields(trial.answer + " nothing")[0] != starts {
			t.Errorf("%s on %s gives %+v, want %s", id, s.Board, trial, starts)
		}
	})
}

func TestAProgramWithABoundPassesABoardWithinIt(t *testing.T) {
	mistakes := Possible(rushStatement(model.Problem{Metric: model.Slides, Walls: 3}))
	for _, c := range [][2]string{
		{"few-vehicles", "aabbcc/ddeeff/ggxx../hhiijj/kkllmm/nnoo.."},
		{"car-behind-x", "a...../a...../a.xx../....../....../......"},
		{"short-slides", "....../....../.xx.../....../....../......"},
		{"walls-move", "...#../....../xx.#../....../....../......"},
		{"walls-move", "....../...#../xx.#../....../....../#....."},
	} {
		s, _ := solver.Solve(t.Context(), boardtest.Board(t, c[1]), model.Slides)
		if Try(t.Context(), lists.Filter(mistakes, func(m Mistake) bool { return m.ID == c[0] }), s, 0)[0].Caught {
			t.Errorf("%s fails %s", c[0], c[1])
		}
	}
}

func TestAnAStarThatDoesNotOverestimateIsRight(t *testing.T) {
	admissible := map[model.Metric]*heuristic{model.Steps: {1, 1, 1}, model.Slides: {1, 0, 1}}
	traps(t, func(_ string, s solver.Solution, _ string) {
		if s.Board.Game() == model.Rush && Try(t.Context(), []Mistake{{program: rushSolver{heuristic: admissible[s.Metric]}}}, s, 0)[0].Caught {
			t.Errorf("it fails %s", s.Board)
		}
	})
}

func TestTheMistakesOfOneKindShareARow(t *testing.T) {
	finding := func(cases int) Finding {
		return Finding{Mistake: Mistake{Description: "One way", Kind: "Any way"}, Cases: make([]judge.Case, cases)}
	}
	for want, kind := range map[string][]Finding{
		"One way: No":                  {finding(0)},
		"One way: 1":                   {finding(1)},
		"Any way (3 ways): No: 2 of 3": {finding(0), finding(4), finding(0)},
		"Any way (2 ways): Each by 2 cases or more": {finding(3), finding(2)},
	} {
		if title, caughtBy := Row(kind, "No"); title+": "+caughtBy != want {
			t.Errorf("got %q and %q, want %q", title, caughtBy, want)
		}
	}
}

func TestAssumingOneSizeNeedsThreeFailuresOnAnother(t *testing.T) {
	runOn := func(board string, v judge.Verdict) run {
		return run{Outcome: judge.Outcome{Verdict: v}, solution: solved(t, board)}
	}
	const small, large = "size=4x4 exit=right:2 ..../xx../..../....", "size=5x5 ...../...../xx.../...../....."
	pass, fail := runOn(small, judge.Accepted), runOn(large, judge.WrongAnswer)
	slip := fail
	slip.Attempt = judge.ReadAttempt(fail.solution, strings.ToUpper(fail.solution.Answer()))
	for i, c := range []struct {
		runs []run
		want bool
	}{
		{[]run{pass, fail, fail, fail}, true}, {[]run{pass, fail, fail}, false}, {[]run{fail, fail, fail}, false}, {[]run{pass}, false},
		{[]run{runOn("size=4x4 exit=right:2 ..../..xx/..../....", judge.Accepted), fail, fail, fail}, false}, // that needs no search
		{[]run{pass, fail, fail, fail, slip}, false},
		{[]run{pass, fail, fail, fail, runOn(small, judge.Crash)}, false}, {[]run{pass, fail, fail, fail, runOn(large, judge.Accepted)}, false},
	} {
		if got := solvesOnlyOneKind(model.Variant.Size)(c.runs); got != c.want {
			t.Errorf("row %d: got %v", i, got)
		}
	}
}

func TestATrialThatExceedsItsLimitIsUnknown(t *testing.T) {
	right, s := []Mistake{{program: rushSolver{}}}, solved(t, boardtest.RushExample)
	if cut, whole := Try(t.Context(), right, s, 5)[0], Try(t.Context(), right, s, 100_000)[0]; cut != (Trial{Unknown: true}) || whole.Unknown || whole.Caught {
		t.Errorf("got %+v and %+v", cut, whole)
	}
}

func TestAProgramThatMovesOnlyXIsNotSaidToStopEarly(t *testing.T) {
	easy := solved(t, "....../....../xx..../....../....../......")
	runs := []run{
		{Outcome: judge.Outcome{Verdict: judge.Accepted}, Attempt: judge.ReadAttempt(easy, easy.Answer()), solution: easy},
		{Outcome: judge.Outcome{Verdict: judge.WrongAnswer}, Attempt: judge.Attempt{SaysNone: true}, solution: solved(t, boardtest.RushExample)},
	}
	if stopsEarly(runs) {
		t.Error("it is diagnosed as a search with a depth limit")
	}
}

func TestADepthLimitLiesBetweenASolvedSearchAndTheShortestFailure(t *testing.T) {
	answering := func(board, answer string) run {
		s := solved(t, board)
		r := run{Outcome: judge.Outcome{Verdict: judge.WrongAnswer}, Attempt: judge.ReadAttempt(s, answer), solution: s}
		if answer == "=" {
			r.Verdict, r.Attempt = judge.Accepted, judge.ReadAttempt(s, s.Answer())
		}
		return r
	}
	threeHelpers := answering("....a./....a./..xxa./....../....../......", "=")
	fourHelpers := answering("....a./....a./..xxab/.....b/....../......", "=")
	gaveUp, longest := answering(boardtest.RushExample, "-1"), boardtest.Published[8].Board
	lunar := answering(boardtest.Published[7].Board, "=")
	for name, c := range map[string]struct {
		runs []run
		want bool
	}{
		"four moves of helpers":   {[]run{fourHelpers, gaveUp}, true},
		"three":                   {[]run{threeHelpers, gaveUp}, false},
		"an easier failure":       {[]run{fourHelpers, gaveUp, answering(boardtest.EmptyLots[1], "-1")}, false},
		"none, in words":          {[]run{fourHelpers, answering(boardtest.RushExample, "No solution")}, false},
		"no output":               {[]run{fourHelpers, answering(boardtest.RushExample, "")}, false},
		"no Lunar Lockout output": {[]run{lunar, answering(longest, "")}, true},
		"a wrong move":            {[]run{lunar, answering(longest, "XU")}, false},
	} {
		if got := stopsEarly(c.runs); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
