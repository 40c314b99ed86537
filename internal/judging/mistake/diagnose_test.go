package mistake

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/judging/judge"
	"gridlock/model"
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
			o.Verdict, o.Slip = judge.WrongAnswer, judge.SlipIn(test.Solution, o.Answer)
		}
		outcomes = append(outcomes, o)
	}
	return Diagnose(c.findings, c.cases, outcomes)
}

func (c class) answersOf(p program) func(solver.Solution) string {
	return func(s solver.Solution) string { return p.answer(c.t.Context(), &trialBoard{Solution: s}) }
}

func rushClass(t *testing.T) class {
	return newClass(t, boardtest.RushExample, "...dd./....c./..xxc./bbe.c./ggeff./.aaa..", "....aa/bb..../..xx.e/.c...e/.c..dd/......",
		"....../....../xx..aa/....../....../......", "a...../a...../....xx/....../....../......", "....../xx..../....../....../....../......",
		".....x/.....x/....../....../....../......", "....../....../x...../x...../....../......", "....b./....b./xx..b./aaaaa./....../......",
		"....../....../xxx.z./....z./....../......", boardtest.EmptyLots[2], "....../....../xx..a./....a./....../......")
}

func TestEveryMistakeThatTwoCasesCatchIsDiagnosed(t *testing.T) {
	lunar := []string{"...../..D.E/.C.../.A..X/...B.", "...../A.XB./...../...../..C..", "...../..B.C/..A../....D/..X.."}
	for _, c := range boardtest.Published {
		lunar = append(lunar, c.Board)
	}
	for _, c := range []class{rushClass(t), newClass(t, lunar...)} {
		told := 0
		for _, f := range c.findings {
			if got := c.diagnose(c.answersOf(f.program)); slices.Contains(got, f.Description) || slices.Contains(got, f.Kind) || slices.Contains(got, f.diagnosis) {
				told++
			} else if got != nil || len(f.Cases) >= UsuallyWanted && f.ID != "slow-visited-set" {
				t.Errorf("%s is diagnosed as %q", f.ID, got)
			}
		}
		if told < 15 {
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
		"slow when stuck":    {unless(dead, string(judge.TimeLimit)), ""},
		"another depth":      {c.answersOf(rushSolver{depthLimit: 12}), givesUp},
		"prints its time":    {func(s solver.Solution) string { return s.Answer() + "Time: 0.1s\n" }, ""},
		"counts one more": {func(s solver.Solution) string {
			return map[bool]string{true: "-1", false: fmt.Sprint(s.Count()+1, "\n", strings.Join(s.Notation(), "\n"))}[dead(s)]
		}, ""},
		"drives straight out": {unless(func(s solver.Solution) bool { return model.Slides.Count(s.Moves) > 1 }, "-1"), ""},
	} {
		if got := strings.Join(c.diagnose(test.answer), ", "); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestAMissingBlankLineIsNoMistakeInTheRules(t *testing.T) {
	c := newClass(t, "..X../...../...../..A../.....", boardtest.Published[0].Board, boardtest.Published[2].Board, boardtest.Published[8].Board)
	if got := c.diagnose(func(s solver.Solution) string { return strings.Replace(s.Answer(), "\n\n", "\n", 1) }); got != nil {
		t.Errorf("it is diagnosed as %q", got)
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
