package judge

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"gridlock/internal/safefile"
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

// Limits bound one run of a program.
type Limits struct {
	Time   time.Duration // by the clock, not by processor time
	Output int           // bytes, of standard output
}

// An Outcome is how one run went.
type Outcome struct {
	Verdict Verdict
	Detail  string
	Time    time.Duration
}

// Run gives a case to a program on standard input and judges what it prints.
// Whatever the program starts is ended with it. This is no sandbox. The error is
// for a program that cannot be started, or for ctx.
func Run(ctx context.Context, command []string, c Case, limits Limits) (Outcome, error) {
	running, stop := context.WithTimeout(ctx, limits.Time)
	defer stop()
	stdout, stderr := &head{room: limits.Output, full: stop}, &tail{}
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(c.Board.Grid()), stdout, stderr
	// A child left behind holds the pipes open; this is how long it gets.
	cmd.WaitDelay = 100 * time.Millisecond

	began := time.Now()
	family, err := startFamily(cmd)
	if err != nil {
		if e, ok := errors.AsType[*exec.Error](err); ok {
			err = e.Err
		}
		return Outcome{}, fmt.Errorf("cannot run %s: %w", command[0], safefile.Cause(err))
	}
	spare := context.AfterFunc(running, family.kill)
	_ = cmd.Wait() // ProcessState tells how it ended
	outcome, killed := Outcome{Verdict: Accepted, Time: time.Since(began)}, !spare()
	family.end()

	switch {
	case ctx.Err() != nil:
		return Outcome{}, ctx.Err()
	case stdout.overflowed:
		outcome.Verdict, outcome.Detail = OutputLimit, fmt.Sprintf("more than %d bytes", limits.Output)
	case killed && !cmd.ProcessState.Success():
		outcome.Verdict, outcome.Detail = TimeLimit, "still running after "+limits.Time.String()
	case !cmd.ProcessState.Success():
		outcome.Verdict, outcome.Detail = Crash, cmd.ProcessState.String()+stderr.lastLine()
	default:
		if err := Check(c.Solution, string(stdout.kept)); err != nil {
			outcome.Verdict, outcome.Detail = WrongAnswer, err.Error()
		}
	}
	return outcome, nil
}

// head keeps the start of a stream, and calls full when there is more.
type head struct {
	kept       []byte
	room       int
	full       func()
	overflowed bool
}

func (h *head) Write(p []byte) (int, error) {
	if len(h.kept)+len(p) > h.room {
		h.overflowed = true
		h.full()
	} else {
		h.kept = append(h.kept, p...)
	}
	return len(p), nil
}

// tail keeps the end of a stream, where a crash gives its reason.
type tail struct{ kept []byte }

func (t *tail) Write(p []byte) (int, error) {
	t.kept = append(t.kept, p...)
	t.kept = t.kept[max(len(t.kept)-1024, 0):]
	return len(p), nil
}

func (t *tail) lastLine() string {
	text := bytes.TrimSpace(t.kept)
	if len(text) == 0 {
		return ""
	}
	return ": " + quoted(string(text[bytes.LastIndexByte(text, '\n')+1:]), 240)
}
