package grade

import (
	"path/filepath"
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
		r := Assignment{Cases: cases, TimeLimit: time.Minute}.newRun(submission.Submission{})
		err := r.runCases(t.Context(), submission.Program{Command: process.Command{Args: []string{"sh", "-c", script}}})
		if err != nil || !slices.EqualFunc(r.outcomes, want, func(o judge.Outcome, v judge.Verdict) bool { return o.Verdict == v }) {
			t.Errorf("%s: got %v, %v", script, r.outcomes, err)
		}
	}
}

func TestASlowProgramsCasesAreSharedAmongCopiesThatCannotClash(t *testing.T) {
	// It fails if another is at work in its folder, and from its fourth case it waits for a second copy to start.
	const script = `mkdir busy || exit 1
pwd >>"$1"
until [ $(wc -l <"$1") -le 3 ] || [ $(sort -u "$1" | wc -l) -gt 1 ]; do sleep 0.05; done
sleep 0.1; rmdir busy; echo 0`
	class, err := submission.Open(boardtest.Folder(t, map[string]string{"a/main.sh": script}))
	if err != nil {
		t.Fatal(err)
	}
	defer class.Close()
	cases, _, _ := judge.Cases(t.Context(), model.Pack{Puzzles: slices.Repeat(boardtest.Puzzles(t, boardtest.EmptyLots[0]), 8)})
	a := Assignment{Cases: cases, TimeLimit: 300 * time.Millisecond, Run: []string{"sh", "main.sh", filepath.Join(t.TempDir(), "folders")}}
	if marks, err := a.Mark(t.Context(), class.Submissions); err != nil || marks[0].Score() != "8 of 8" {
		t.Errorf("got %+v, %v", marks, err)
	}
}

func TestAMarkKeepsTheAnswerThatItsReportShows(t *testing.T) {
	m := mark(t, time.Minute, map[string]string{"a.c": "int puts(const char*); int main() { puts(\"0\"); }"})[0]
	if m.Score() != "1 of 4" || m.Outcomes[1].Answer != "0\n" || m.Outcomes[2].Answer != "" || Warnings([]Mark{m}) != nil {
		t.Errorf("got %+v", m)
	}
}
