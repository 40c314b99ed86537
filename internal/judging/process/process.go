// Package process runs a program within limits, and ends every process that it starts.
package process

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"time"

	"gridlock/internal/base/safefile"
	"gridlock/internal/judging/confine"
)

type Command struct {
	Args     []string
	Folder   string         // empty for the working folder
	Env      []string       // added to our environment; a confined program gets only these
	Confined *confine.Rules // nil to run with all our rights
}

// An Ending is why a run stopped.
type Ending int

const (
	Finished Ending = iota
	Failed
	OutOfTime
	Stalled // it neither worked nor ended
	OutOfMemory
	TooMuchOutput
)

type Result struct {
	Ending
	Status string // such as "exit status 1"
	Output string
	Errors string        // the end of its standard error
	Time   time.Duration // as the limits count it
}

// Run gives input to a program. It fails only if the program cannot be started, or
// ctx ends. Several may run at once.
func Run(ctx context.Context, command Command, input string, limits Limits) (Result, error) {
	running, stop := context.WithCancel(ctx)
	defer stop()
	stdout, stderr := &head{room: limits.Output, full: stop}, &tail{}
	outPipe, outErr := newOutput(stdout)
	errPipe, errErr := newOutput(stderr)
	defer outPipe.close()
	defer errPipe.close()
	cmd, start := command.prepare()
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), outPipe.programEnd, errPipe.programEnd
	started, release, err := killOnOurExit(cmd)
	defer release()
	if err = cmp.Or(err, outErr, errErr); err != nil {
		return Result{}, command.cannotRun(err)
	}
	began := time.Now()
	tree, err := startTree(cmd, start)
	if err != nil {
		return Result{}, command.cannotRun(err)
	}
	if started(); !limits.ByClock {
		limitFiles(cmd.Process.Pid)
	}
	watched := make(chan Result)
	go func() {
		r := limits.watch(running, tree, cmd.Process.Pid)
		tree.kill()
		watched <- r
	}()
	_ = cmd.Wait() // ProcessState tells how it ended
	state, elapsed := cmd.ProcessState, time.Since(began)
	outPipe.await(running, time.Second) // a child that it left behind may still be writing
	stop()
	r := <-watched
	tree.end()
	// All that it wrote is read, however busy the machine. Only a child that escaped makes this wait.
	for _, pipe := range []*output{outPipe, errPipe} {
		pipe.await(ctx, time.Minute)
		pipe.close()
	}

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

func (c Command) prepare() (cmd *exec.Cmd, start func(*exec.Cmd) error) {
	cmd = exec.Command(c.Args[0], c.Args[1:]...)
	if errors.Is(cmd.Err, exec.ErrDot) {
		cmd.Err = nil // a Windows user names a program in the working folder this way
	}
	cmd.Dir, cmd.WaitDelay = c.Folder, time.Second // for a child that keeps the input open
	if c.Confined != nil {
		cmd.Env = append([]string{}, c.Env...) // nil would mean ours
		return cmd, c.Confined.Start
	}
	cmd.Env = append(os.Environ(), c.Env...)
	return cmd, (*exec.Cmd).Start
}

func (c Command) cannotRun(err error) error {
	if e, ok := errors.AsType[*exec.Error](err); ok {
		err = e.Err
	}
	return fmt.Errorf("cannot run %s: %w", c.Args[0], safefile.Cause(err))
}

// Writing calls write while no program starts. Use it to write executables: a program that started
// meanwhile would briefly hold them open, and running one would then fail with ETXTBSY.
func Writing(write func() error) error {
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return write()
}
