package submission

import (
	"fmt"
	"strings"
	"testing"

	"gridlock/internal/judging/judge"
)

func TestACommandIsSplitOrRefused(t *testing.T) {
	for command, want := range map[string]string{
		`go run 'my file' {input}`: `["go" "run" "my file" "{input}"] <nil>`,
		`./solver`:                 `["./solver"] <nil>`,
		` `:                        "it is empty",
		`go 'run`:                  "is not closed",
		`go run . < in`:            "no shell runs it",
		`| go run .`:               "no shell runs it",
		`no-such-program`:          "write ./no-such-program",
	} {
		words, err := ParseRun(command)
		if got := fmt.Sprintf("%q %v", words, err); !strings.Contains(got, want) {
			t.Errorf("%s gives %s", command, got)
		}
	}
}

func TestOutcomesAreDoubtedOnlyIfTheStudentsSolverMayNotHaveRun(t *testing.T) {
	mixed := Program{foreign: []string{"solver.ts"}}
	commanded, own := Program{Options: Options{Run: []string{"ruby", "main.rb"}}, given: []string{"rush.rb"}}, Program{Options: Options{Run: []string{"./solver"}}}
	for _, c := range []struct {
		Program
		outcome judge.Outcome
		doubt   string
	}{
		{mixed, judge.Outcome{Verdict: judge.WrongAnswer}, "its solver may be in solver.ts"},
		{mixed, judge.Outcome{Verdict: judge.WrongAnswer, Slip: judge.Prompt}, ""},
		{mixed, judge.Outcome{Verdict: judge.Accepted}, ""},
		{commanded, judge.Outcome{Verdict: judge.Crash, Errors: "no file main.rb"}, "before it runs rush.rb: the failure"},
		{commanded, judge.Outcome{Verdict: judge.Crash, Errors: "rush.rb:3: divided by 0"}, ""},
		{commanded, judge.Outcome{Verdict: judge.Crash, Answer: "0"}, ""},
		{commanded, judge.Outcome{Verdict: judge.TimeLimit}, ""},
		{own, judge.Outcome{Verdict: judge.Crash}, ""},
	} {
		if err := c.Doubt([]judge.Outcome{{Verdict: judge.Crash}, c.outcome}, "the failure"); (err == nil) != (c.doubt == "") || err != nil && !strings.Contains(err.Error(), c.doubt) {
			t.Errorf("%+v: got %v, want %q", c.outcome, err, c.doubt)
		}
	}
}

func TestJavasHeapLeavesRoomForTheJVM(t *testing.T) {
	if usual, least := Heap(512<<20), Heap(128<<20); usual != "-Xmx400m" || least != "-Xmx64m" {
		t.Errorf("got %s and %s", usual, least)
	}
}
