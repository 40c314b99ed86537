package grade

import (
	"slices"
	"testing"
	"time"

	"gridlock/internal/boardtest"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/process"
	"gridlock/internal/judging/submission"
	"gridlock/model"
)

func TestOnlyAProgramThatPassesALimitOnTheThreeEasiestCasesIsStopped(t *testing.T) {
	const flood, wrong, spared = judge.OutputLimit, judge.WrongAnswer, judge.NotRun
	lots := boardtest.EmptyLots
	// The sample is run first, whatever its count, and a case with no solution last.
	cases, _, _ := judge.Cases(t.Context(), model.Pack{Puzzles: boardtest.Puzzles(t, lots[3], "....../....../xx..aa/....../....../......", lots[2], lots[1], lots[0])})
	for script, want := range map[string][]judge.Verdict{
		"yes":                  {flood, spared, spared, flood, flood},
		"grep -q 'xx$' || yes": {flood, flood, flood, flood, wrong},
		"true":                 {wrong, wrong, wrong, wrong, wrong},
	} {
		outcomes := slices.Repeat([]judge.Outcome{{Verdict: spared}}, len(cases))
		err := Assignment{Cases: cases, TimeLimit: time.Minute}.runCases(t.Context(), submission.Program{Command: process.Command{Args: []string{"sh", "-c", script}}}, outcomes)
		if err != nil || !slices.EqualFunc(outcomes, want, func(o judge.Outcome, v judge.Verdict) bool { return o.Verdict == v }) {
			t.Errorf("%s: got %v, %v", script, outcomes, err)
		}
	}
}

func TestAMarkKeepsTheAnswerThatItsReportShows(t *testing.T) {
	m := mark(t, time.Minute, map[string]string{"a.c": "int puts(const char*); int main() { puts(\"0\"); }"})[0]
	if m.Score() != "1 of 4" || m.Outcomes[1].Answer != "0\n" || m.Outcomes[2].Answer != "" || Warnings([]Mark{m}) != nil {
		t.Errorf("got %+v", m)
	}
}
