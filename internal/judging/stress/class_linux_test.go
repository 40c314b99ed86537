package stress

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gridlock/internal/base/lists"
	"gridlock/internal/boardtest"
	"gridlock/internal/judging/grade"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/submission"
)

func TestOnlyTheSubmissionsThatSolveEveryTestAreStressed(t *testing.T) {
	class, err := submission.Open(boardtest.Folder(t, map[string]string{"fails/main.sh": "", "passes/main.sh": "", "slips/main.sh": ""}))
	if err != nil {
		t.Fatal(err)
	}
	defer class.Close()
	s := searchOf(t, lunar, oneMove)
	s.Timeout = 0
	markOf := func(student string, o judge.Outcome) grade.Mark {
		program := &submission.Program{Options: submission.Options{Run: []string{"sh", "main.sh"}, Trust: true}}
		return grade.Mark{Student: student, Program: program, Cases: s.Cases, Outcomes: []judge.Outcome{o}}
	}
	programs, _ := s.Class(t.Context(), class.Submissions, []grade.Mark{markOf("fails", wrong), markOf("passes", accepted), markOf("slips", slip)})
	want := []string{"passes: no failure on 0 boards", "slips: no failure on 0 boards; it makes a slip of form on the tests, so only its moves were judged"}
	if got := lists.Map(programs, (*Program).Summary); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestACommandIsTimedAsTheJudgeTimesIt(t *testing.T) {
	s := searchOf(t, published, oneStep)
	s.TimeLimit = 10 * time.Millisecond
	programs, _ := s.Command(t.Context(), []string{"sleep", "5"})
	if got := programs[0].Summary(); !strings.HasSuffix(got, `still running after 10ms; it already fails the test "Puzzle 1"`) {
		t.Errorf("got %q", got)
	}
}
