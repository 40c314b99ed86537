package judge

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"time"

	"gridlock/internal/judging/process"
)

// A Verdict is the judge's decision on one run.
type Verdict string

const (
	Accepted    Verdict = "accepted"
	WrongAnswer Verdict = "wrong answer"
	TimeLimit   Verdict = "time limit"
	MemoryLimit Verdict = "memory limit"
	OutputLimit Verdict = "output limit"
	Crash       Verdict = "crash"
	NotRun      Verdict = "not run"
)

type Outcome struct {
	Verdict Verdict
	Detail  string
	Slip    Slip    // of a wrong answer whose moves are right
	Longer  bool    // it is a legal solution, but not a shortest one
	Credit  float64 // the part of the case that it earns
	Busy    bool    // it was still working at the time limit, rather than waiting
	Time    time.Duration
	Answer  string // the start of what the program printed
	Errors  string // of a crash: the lines around its cause
}

func (o Outcome) String() string { return strings.TrimSuffix(string(o.Verdict)+": "+o.Detail, ": ") }

// keptAnswer is enough bytes for any answer that a depth-first search would give.
const keptAnswer = 256 << 10

// Run gives a case to a program on standard input and judges what it prints. The
// error is for a program that cannot be started, or for ctx.
func Run(ctx context.Context, command process.Command, c Case, limits process.Limits) (Outcome, error) {
	run, err := process.Run(ctx, command, c.Input(), limits)
	if err != nil {
		return Outcome{}, err
	}
	outcome := Outcome{Time: run.Time, Answer: strings.Clone(run.Output[:min(len(run.Output), keptAnswer)])}
	outcome.Verdict, outcome.Detail = Describe(run, limits)
	outcome.Busy = run.Ending == process.OutOfTime
	if outcome.Verdict == Crash {
		_, outcome.Errors = causeOfCrash(run.Errors)
	} else if outcome.Verdict == Accepted {
		outcome.judge(c, run.Output)
	}
	return outcome, nil
}

func (o *Outcome) judge(c Case, answer string) {
	err := Check(c.Solution, answer)
	if err == nil {
		o.Credit = 1
		return
	}
	o.Verdict, o.Detail = WrongAnswer, err.Error()
	if o.Credit, o.Slip, o.Longer = c.statement.Assess(c.Solution, answer); !c.statement.Homework() {
		o.Credit = 0
	}
}

// Describe judges how a run ended, whatever it printed.
func Describe(run process.Result, limits process.Limits) (v Verdict, detail string) {
	switch {
	case run.Ending == process.TooMuchOutput:
		return OutputLimit, fmt.Sprintf("more than %d bytes", limits.Output)
	case run.Ending == process.OutOfMemory:
		return MemoryLimit, fmt.Sprintf("more than %d MiB", limits.Memory>>20)
	case run.Ending == process.OutOfTime && limits.ByClock:
		return TimeLimit, "still running after " + limits.Time.String()
	case run.Ending == process.OutOfTime:
		return TimeLimit, "more than " + limits.Time.String() + " of processor time"
	case run.Ending == process.Stalled:
		return TimeLimit, "the program was waiting for something, and did not end"
	case run.Ending == process.Failed:
		if cause, _ := causeOfCrash(run.Errors); cause != "" {
			return Crash, run.Status + ": " + quoted(cause, 240)
		}
		return Crash, run.Status
	}
	return Accepted, ""
}

// Java, Go and some others give the cause first, and then the stack.
var causeLine = regexp.MustCompile(`^(Exception in thread |Caused by: |panic: |fatal error: |[\w.]*(Error|Exception)\b)`)

func causeOfCrash(errors string) (cause, around string) {
	const shown = 10
	lines := strings.Split(strings.TrimSpace(errors), "\n")
	at := len(lines) - 1
	for i, line := range lines {
		if causeLine.MatchString(line) {
			at = i
		}
	}
	end := min(at+shown, len(lines))
	return strings.TrimSpace(lines[at]), strings.Join(lines[max(end-shown, 0):end], "\n")
}
