// Package process runs somebody's program within limits, and ends whatever it
// starts. It is no sandbox.
package process

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"gridlock/internal/base/safefile"
)

// A Command is a program to run.
type Command struct {
	Args   []string
	Folder string   // empty for the working folder
	Env    []string // added to ours
}

// An Ending is why a run stopped.
type Ending int

// The endings.
const (
	Finished Ending = iota
	Failed
	OutOfTime
	Stalled // it neither worked nor ended
	OutOfMemory
	TooMuchOutput
)

// A Result is what one run did.
type Result struct {
	Ending
	Status string // such as "exit status 1"
	Output string
	Errors string        // the end of its standard error
	Time   time.Duration // as the limits count it
}

// Run gives input to a program. The error is for one that cannot be started, or
// for ctx. Several may run at once.
func Run(ctx context.Context, command Command, input string, limits Limits) (Result, error) {
	running, stop := context.WithCancel(ctx)
	defer stop()
	stdout, stderr := &head{room: limits.Output, full: stop}, &tail{}
	cmd := command.prepare()
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), stdout, stderr

	began := time.Now()
	family, err := startFamily(cmd)
	if err != nil {
		if e, ok := errors.AsType[*exec.Error](err); ok {
			err = e.Err
		}
		return Result{}, fmt.Errorf("cannot run %s: %w", command.Args[0], safefile.Cause(err))
	}
	watched := make(chan Result)
	go func() {
		r := limits.watch(running, family, cmd.Process.Pid, began)
		family.kill()
		watched <- r
	}()
	_ = cmd.Wait() // ProcessState tells how it ended
	state, elapsed := cmd.ProcessState, time.Since(began)
	stop()
	r := <-watched
	family.end()

	r.Status, r.Output, r.Errors = state.String(), string(stdout.kept), string(stderr.kept)
	r.Time = max(r.Time, state.UserTime()+state.SystemTime())
	if limits.ByClock {
		r.Time = elapsed
	}
	switch {
	case stdout.overflowed:
		r.Ending = TooMuchOutput
	case !limits.ByClock && r.Time > limits.Time:
		r.Ending = OutOfTime
	case state.Success() && r.Ending != OutOfMemory:
		r.Ending = Finished
	case r.Ending == Finished:
		r.Ending = Failed
	}
	return r, ctx.Err()
}

func (c Command) prepare() *exec.Cmd {
	cmd := exec.Command(c.Args[0], c.Args[1:]...)
	if errors.Is(cmd.Err, exec.ErrDot) {
		cmd.Err = nil // a Windows user names a program in the working folder this way
	}
	cmd.Dir, cmd.Env = c.Folder, append(os.Environ(), c.Env...)
	// A child left behind holds the pipes open. This is how long it gets, and how long
	// a busy machine has to hand over what the program wrote.
	cmd.WaitDelay = time.Second
	return cmd
}
