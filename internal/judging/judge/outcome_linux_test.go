package judge

import (
	"strings"
	"testing"
	"time"

	"gridlock/internal/boardtest"
	"gridlock/internal/judging/process"
	"gridlock/model"
)

func TestEachEndingIsPutInWords(t *testing.T) {
	for _, c := range []struct {
		ending  process.Ending
		byClock bool
		want    string
	}{
		{process.Finished, true, "accepted"},
		{process.Failed, false, "crash: exit status 1"},
		{process.OutOfTime, false, "time limit: more than 2s of processor time"},
		{process.OutOfTime, true, "time limit: still running after 2s"},
		{process.Stalled, false, "time limit: the program was waiting for something, and did not end"},
		{process.OutOfMemory, false, "memory limit: more than 64 MiB"},
		{process.TooMuchOutput, false, "output limit: more than 10 bytes"},
	} {
		var o Outcome
		o.Verdict, o.Detail = Describe(process.Result{Ending: c.ending, Status: "exit status 1"}, process.Limits{Time: 2 * time.Second, ByClock: c.byClock, Memory: 64 << 20, Output: 10})
		if o.String() != c.want {
			t.Errorf("got %q, want %q", o, c.want)
		}
	}
}

func TestAnOutcomeKeepsWhatAReportNeeds(t *testing.T) {
	if o := runScript(t, `printf '1\nX R\n'; echo noise >&2`, byClock(time.Minute)); o.Slip != LetterCase || o.Answer != "1\nX R\n" || o.Errors != "" || o.Busy {
		t.Errorf("a slip gives %+v", o)
	}
	o := runScript(t, `(seq 100 199; echo panic: oh; seq 200 299) >&2; exit 2`, byClock(time.Minute))
	if !strings.HasPrefix(o.Errors, "panic: oh\n200\n") || strings.Contains(o.Errors, "299") {
		t.Errorf("a crash gives %+v", o)
	}
	if o := runScript(t, "while :; do :; done", byClock(20*time.Millisecond)); o.Verdict != TimeLimit || !o.Busy {
		t.Errorf("a loop gives %+v", o)
	}
}

func TestOnlyHomeworkGivesPartialCredit(t *testing.T) {
	s := solved(t, boardtest.EmptyLots[1])
	for purpose, want := range map[model.Purpose]float64{model.Homework: 0.8, model.Contest: 0} {
		c := Statement{Game: model.Rush, Problem: &model.Problem{Purpose: purpose}}.Case(model.Puzzle{Board: s.Board}, 0, s)
		if o, err := Run(t.Context(), process.Command{Args: []string{"printf", `1\nX R`}}, c, byClock(time.Minute)); err != nil || o.Credit != want || o.Slip != LetterCase {
			t.Errorf("%s: got %+v, %v", purpose, o, err)
		}
	}
}
