// Package process runs somebody's program within limits, and ends whatever it
// starts. It is no sandbox.
package process

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"gridlock/internal/safefile"
)

// Limits bound one run of a program.
type Limits struct {
	Time   time.Duration // by the clock, not by processor time
	Output int           // bytes, of standard output
}

// An Ending is why a run stopped.
type Ending int

// The endings.
const (
	Finished Ending = iota
	Failed
	OutOfTime
	TooMuchOutput
)

// A Result is what one run did.
type Result struct {
	Ending
	Status string // such as "exit status 1"
	Output string
	Errors string // the end of its standard error
	Time   time.Duration
}

// Run gives input to a program. The error is for one that cannot be started, or
// for ctx.
func Run(ctx context.Context, command []string, input string, limits Limits) (Result, error) {
	running, stop := context.WithTimeout(ctx, limits.Time)
	defer stop()
	stdout, stderr := &head{room: limits.Output, full: stop}, &tail{}
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), stdout, stderr
	// A child left behind holds the pipes open; this is how long it gets.
	cmd.WaitDelay = 100 * time.Millisecond

	began := time.Now()
	family, err := startFamily(cmd)
	if err != nil {
		if e, ok := errors.AsType[*exec.Error](err); ok {
			err = e.Err
		}
		return Result{}, fmt.Errorf("cannot run %s: %w", command[0], safefile.Cause(err))
	}
	spare := context.AfterFunc(running, family.kill)
	_ = cmd.Wait() // ProcessState tells how it ended
	r := Result{Status: cmd.ProcessState.String(), Output: string(stdout.kept), Errors: string(stderr.kept), Time: time.Since(began)}
	killed := !spare()
	family.end()

	switch {
	case stdout.overflowed:
		r.Ending = TooMuchOutput
	case cmd.ProcessState.Success():
	case killed:
		r.Ending = OutOfTime
	default:
		r.Ending = Failed
	}
	return r, ctx.Err()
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
