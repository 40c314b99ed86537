package judge

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
	"gridlock/solver"
)

func TestWhatAnAnswerEarns(t *testing.T) {
	const blocked = "....../....../xx..a./....a./....../......"
	for _, c := range []struct {
		board  string
		metric model.Metric
		earns  map[string]float64
	}{
		{blocked, model.Slides, map[string]float64{
			"2\na u 2\nx r 4\n": 1, "2\na d 1\nx r 4": 1,
			"Board: 2\na d 1\nx r 4": 0.8, "2\nA D 1\nX R 4": 0.8, "5\na d 1\nx r 4": 0.8, "2\na d 1\nx r 4\nDone": 0.8,
			"2\na Down 1\nx right 4": 0.8, "2\na drive 1\nx right 4": 0, "2\nx r 4\na d 1": 0.8, "No solution": 0,
			"3\na d 1\nx r 1\nx r 3": 0.7 * 2 / 3, "2\na d 1\nx r 3": 0, "1\nx r 4": 0, "2": 0, "-1": 0, "": 0,
		}},
		{blocked, model.Steps, map[string]float64{
			"5\na d\nx r\nx r\nx r\nx r": 1, "6\na u\na u\nx r\nx r\nx r\nx r": 0.7 * 5 / 6, "4\nx r\nx r\nx r\nx r": 0,
		}},
		{shutLot, model.Steps, map[string]float64{"-1": 1, "Board: -1": 0.8, "No solution!": 0.8, "0": 0, "": 0}},
		{boardtest.LunarExample, "", map[string]float64{
			"BU DL XU\n\n.....\nA.C..\nBDX..\n.....\n.....": 1, "BU DL XU\n.....\nA.C..\nBDX..\n.....\n.....": 0.8, "XU DL BU": 0.8, "XU": 0,
		}},
	} {
		s, _ := solver.Solve(t.Context(), boardtest.Board(t, c.board), c.metric)
		for answer, want := range c.earns {
			if got, _, _ := (Statement{}).Assess(s, answer); math.Abs(got-want) > 1e-9 {
				t.Errorf("%q earns %g, want %g", answer, got, want)
			}
		}
	}
}

func TestNewSlipsEarnOnlyWhereTheProblemStatesItsCredit(t *testing.T) {
	const blocked, out, lunar = "....../....../xx..d./....d./....../......", "....../....../....xx/....../....../......", boardtest.LunarExample
	stored, stated := Statement{Problem: &model.Problem{}}, Statement{Problem: &model.Problem{Credit: model.DefaultCredit()}}
	for _, c := range []struct {
		board, answer  string
		stored, stated float64
	}{
		{blocked, "2/dd1/xr4", 0, 0.9},
		{blocked, "DD1 XR4", 0, 0.9},
		{blocked, "[('d', 'd', 1), ('x', 'r', 4)]", 0, 0.9},
		{blocked, "1. Move car d down by 1./2. Move car x to the right by 4 squares.", 0, 0.9},
		{blocked, "Enter a board: 2/xr4/dd1", 0, 0.9},
		{blocked, "dd1/..ad../xr4", 0, 0.9},
		{blocked, "Board: 2/d d 1/x r 4", 0.8, 0.9},
		{blocked, "3/dd1/xr1/xr3", 0, 0.5 * 2 / 3},
		{blocked, "3/d d 1/x r 1/x r 3", 0.7 * 2 / 3, 0.5 * 2 / 3},
		{blocked, "2/dd1/xr3", 0, 0},
		{blocked, "2/dd/4/xr/4", 0, 0},
		{out, "42", 0.8, 0},
		{out, "Moves: 0", 0.8, 0.9},
		{out, "-1", 0, 0},
		{out, "2/x l 1/x r 1", 0, 0},
		{lunar, "B up D left X up//...../A.C../BDX../...../.....", 0.8, 0.9},
		{lunar, "B up/D Left/X UP", 0.8, 0.9},
		{lunar, "B U D L X U", 0, 0.9},
		{lunar, "['BU', 'DL', 'XU']", 0, 0.9},
		{lunar, "B up X up", 0, 0},
	} {
		s, _ := solver.Solve(t.Context(), boardtest.Board(t, c.board), model.Slides)
		before, _, _ := stored.Assess(s, lines(c.answer))
		now, slip, longer := stated.Assess(s, lines(c.answer))
		if math.Abs(before-c.stored)+math.Abs(now-c.stated) > 1e-9 || (slip != "") != (c.stated == 0.9) || longer != (c.stated > 0 && c.stated < 0.5) {
			t.Errorf("%q earns %g and %g, with the slip %q; want %g and %g", c.answer, before, now, slip, c.stored, c.stated)
		}
	}
}

func TestGroupsShareThePoints(t *testing.T) {
	cases := make([]Case, 4)
	for i, chapter := range []string{"", "A", "B", "A"} {
		cases[i].Index, cases[i].Chapter, cases[i].Sample = i, chapter, i == 0
	}
	for want, problem := range map[string]*model.Problem{
		"[{ 1 100 [0 1 2 3]}]":            nil,
		"[{ 1 100 [1 2 3]}]":              {},
		"[{A 3 75 [1 3]} {B 1 25 [2]}]":   {Weights: map[string]int{"A": 3, "B": 1}},
		`its chapter "B" has no weight`:   {Weights: map[string]int{"A": 3}},
		`"C" has a weight, but no secret`: {Weights: map[string]int{"A": 3, "B": 0, "C": 1}},
	} {
		if groups, err := (Statement{Problem: problem}).Groups(cases); !strings.Contains(fmt.Sprint(groups, err), want) || (err == nil) != (want[0] == '[') {
			t.Errorf("got %v and %v, want %s", groups, err, want)
		}
	}
}

func TestAStatedProblemNamesWhatItDoesNotCover(t *testing.T) {
	small, _ := model.ParseLot("4x4 right:2")
	st := Statement{Game: model.Rush, Problem: &model.Problem{Game: model.Rush, Lots: []model.Variant{small}, Walls: 1, Positions: 9}}
	for board, want := range map[string]string{
		"size=4x4 #.../xx../..../aa..":             "4 4 right 2\n#...\nxx..\n....\naa..\n",
		"size=4x4 ##../xx../..../....":             "walls",
		"size=4x4 bb../xx../..../aa..":             "9 positions",
		"size=4x4 exit=left:2 ..../.xx./..../....": "its exit is left:2",
		openLot: "it is 6×6, and the statement's board is 4×4",
	} {
		cases, refusals, _ := st.Sift(t.Context(), boardtest.Puzzles(t, board))
		if len(cases) == 1 && cases[0].Input() != want || len(cases) == 0 && !strings.Contains(refusals[0].Reason.Error(), want) {
			t.Errorf("%s: got %v and %v, want %q", board, cases, refusals, want)
		}
	}
}

func TestWallsOrAnotherLotEachGiveTheInputAHeader(t *testing.T) {
	other, _ := model.ParseLot("7x7")
	for i, problem := range []model.Problem{{Lots: []model.Variant{model.Rush.Variant()}}, {Walls: 1}, {Lots: []model.Variant{other}}} {
		if got := (Statement{Game: model.Rush, Problem: &problem}).HasHeader(); got != (i > 0) {
			t.Errorf("%+v: got %v", problem, got)
		}
	}
}

func TestOnlyALegalSolutionOfAnUnsolvedBoardCountsAsLonger(t *testing.T) {
	for _, c := range []struct {
		board, answer string
		credit        float64
	}{{openLot, "4/x l/x r/x r/x r", 0.35}, {openLot, "3/x l/x r/x r", 0}, {solvedLot, "2/x l/x r", 0}, {openLot, "2/x l/x r 3", 0.35}} {
		if credit, slip, longer := (Statement{}).Assess(solved(t, c.board), lines(c.answer)); credit != c.credit || slip != "" || longer != (c.credit > 0) {
			t.Errorf("%q earns %g, with the slip %q; longer is %v", c.answer, credit, slip, longer)
		}
	}
}

func TestOnlyAProblemThatStatesItsCreditHasACeiling(t *testing.T) {
	for want, credit := range map[float64]*model.Credit{100: nil, 80: {Longer: 0.5}, 90: {Longer: 0.9}} {
		if got := (Statement{Problem: &model.Problem{Credit: credit}}).Ceiling(); got != want {
			t.Errorf("%+v gives %g, want %g", credit, got, want)
		}
	}
}

func TestACaseWithNoChapterIsRefusedWhereChaptersHaveWeights(t *testing.T) {
	st := Statement{Problem: &model.Problem{Weights: map[string]int{"A": 1}}}
	if _, err := st.Groups([]Case{{Puzzle: model.Puzzle{Chapter: "A"}}, {Index: 1}}); err == nil || !strings.Contains(err.Error(), "it has no chapter") {
		t.Errorf("got %v", err)
	}
}
