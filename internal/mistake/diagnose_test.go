package mistake

import (
	"slices"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/judge"
	"gridlock/solver"
)

type class struct {
	t        *testing.T
	cases    []judge.Case
	findings []Finding
}

func newClass(t *testing.T, boards ...string) class {
	c := class{t: t}
	for i, board := range boards {
		c.cases = append(c.cases, judge.Case{Index: i, Solution: solved(t, board)})
	}
	c.findings, _ = Audit(t.Context(), judge.Statement{Game: c.cases[0].Solution.Board.Game()}, c.cases)
	return c
}

// diagnose takes an answer that is a verdict for that verdict.
func (c class) diagnose(answer func(solver.Solution) string) []string {
	var outcomes []judge.Outcome
	for _, test := range c.cases {
		o := judge.Outcome{Verdict: judge.Accepted, Answer: answer(test.Solution)}
		if v := judge.Verdict(o.Answer); v == judge.Crash || v == judge.TimeLimit {
			o = judge.Outcome{Verdict: v}
		} else if judge.Check(test.Solution, o.Answer) != nil {
			o.Verdict = judge.WrongAnswer
		}
		outcomes = append(outcomes, o)
	}
	return Diagnose(c.findings, c.cases, outcomes)
}

func (c class) answersOf(p program) func(solver.Solution) string {
	return func(s solver.Solution) string { return p.answer(c.t.Context(), &bench{Solution: s}) }
}

func rushClass(t *testing.T) class {
	return newClass(t, boardtest.RushExample, "...dd./....c./..xxc./bbe.c./ggeff./.aaa..", "....aa/bb..../..xx.e/.c...e/.c..dd/......",
		"....../....../xx..aa/....../....../......", "a...../a...../....xx/....../....../......", "....../xx..../....../....../....../......",
		".....x/.....x/....../....../....../......", "....../....../x...../x...../....../......", "....b./....b./xx..b./aaaaa./....../......",
		"....../....../xxx.z./....z./....../......", boardtest.EmptyLots[2], "....../....../xx..a./....a./....../......")
}

func TestEveryMistakeThatShowsIsTold(t *testing.T) {
	lunar := []string{"...../..D.E/.C.../.A..X/...B.", "...../A.XB./...../...../..C..", "...../..B.C/..A../....D/..X.."}
	for _, c := range boardtest.Published {
		lunar = append(lunar, c.Board)
	}
	for _, c := range []class{rushClass(t), newClass(t, lunar...)} {
		told := 0
		for _, f := range c.findings {
			if got := c.diagnose(c.answersOf(f.program)); slices.Contains(got, f.Description) || slices.Contains(got, f.Kind) {
				told++
			} else if len(f.Cases) > 0 {
				t.Errorf("%s is diagnosed as %q", f.ID, got)
			}
		}
		if told < 18 {
			t.Errorf("only %d mistakes show", told)
		}
	}
}

func TestOnlyAMistakeThatExplainsEveryAnswerIsNamed(t *testing.T) {
	c := rushClass(t)
	always := func(answer string) func(solver.Solution) string {
		return func(solver.Solution) string { return answer }
	}
	unless := func(fails func(solver.Solution) bool, answer string) func(solver.Solution) string {
		return func(s solver.Solution) string { return map[bool]string{true: answer, false: s.Answer()}[fails(s)] }
	}
	dead := func(s solver.Solution) bool { return !s.Solvable }
	for name, test := range map[string]struct {
		answer func(solver.Solution) string
		want   string
	}{
		"right":              {solver.Solution.Answer, ""},
		"always -1":          {always("-1"), ""},
		"always 0":           {always("0"), ""},
		"silent":             {always(""), ""},
		"crashing":           {always(string(judge.Crash)), ""},
		"hanging":            {always(string(judge.TimeLimit)), ""},
		"upper case":         {func(s solver.Solution) string { return strings.ToUpper(s.Answer()) }, ""},
		"two mistakes":       {c.answersOf(rushSolver{neverBacksUp: true, drivesOut: true}), ""},
		"crashes when stuck": {unless(dead, string(judge.Crash)), "Never answers -1"},
		"loops when stuck":   {unless(dead, string(judge.TimeLimit)), "Never answers -1"},
		"another depth":      {c.answersOf(rushSolver{depthLimit: 10}), fixedDepth},
	} {
		if got := strings.Join(c.diagnose(test.answer), ", "); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestBeingSlowIsNoMistakeInTheRules(t *testing.T) {
	c := newClass(t, boardtest.Published[0].Board, boardtest.Published[2].Board, "...../A.XB./...../...../..C..", boardtest.Published[8].Board)
	for most := 1; most < 5; most++ {
		if got := c.diagnose(func(s solver.Solution) string {
			return map[bool]string{true: string(judge.TimeLimit), false: s.Answer()}[s.Count() > most]
		}); got != nil {
			t.Errorf("a program that is right up to %d moves is diagnosed as %q", most, got)
		}
	}
}
