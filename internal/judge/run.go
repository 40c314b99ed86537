package judge

import (
	"context"
	"fmt"
	"strings"
	"time"

	"gridlock/internal/process"
)

// A Verdict is the judge's word on one run.
type Verdict string

// The verdicts.
const (
	Accepted    Verdict = "accepted"
	WrongAnswer Verdict = "wrong answer"
	TimeLimit   Verdict = "time limit"
	OutputLimit Verdict = "output limit"
	Crash       Verdict = "crash"
)

// An Outcome is how one run went.
type Outcome struct {
	Verdict Verdict
	Detail  string
	Time    time.Duration
}

// Run gives a case to a program on standard input and judges what it prints. The
// error is for a program that cannot be started, or for ctx.
func Run(ctx context.Context, command []string, c Case, limits process.Limits) (Outcome, error) {
	run, err := process.Run(ctx, command, c.Board.Grid(), limits)
	if err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{Verdict: Accepted, Time: run.Time}
	switch run.Ending {
	case process.TooMuchOutput:
		outcome.Verdict, outcome.Detail = OutputLimit, fmt.Sprintf("more than %d bytes", limits.Output)
	case process.OutOfTime:
		outcome.Verdict, outcome.Detail = TimeLimit, "still running after "+limits.Time.String()
	case process.Failed:
		outcome.Verdict, outcome.Detail = Crash, run.Status+lastLine(run.Errors)
	case process.Finished:
		if err := Check(c.Solution, run.Output); err != nil {
			outcome.Verdict, outcome.Detail = WrongAnswer, err.Error()
		}
	}
	return outcome, nil
}

func lastLine(text string) string {
	text = strings.TrimSpace(text)
	if text == "" {
		return ""
	}
	return ": " + quoted(text[strings.LastIndexByte(text, '\n')+1:], 240)
}
