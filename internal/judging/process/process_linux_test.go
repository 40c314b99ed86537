package process

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

var (
	roomy   = Limits{Time: time.Minute, Memory: 1 << 30, Output: 1000}
	byClock = Limits{Time: time.Minute, ByClock: true, Output: 1000}
)

func sh(t *testing.T, script string, limits Limits) Result {
	t.Helper()
	r, err := Run(t.Context(), Command{Args: []string{"sh", "-c", script}}, "", limits)
	if err != nil {
		t.Error(err)
	}
	return r
}

func TestAProgramGetsItsInputFolderAndEnvironment(t *testing.T) {
	t.Setenv("OURS", "a")
	folder := t.TempDir()
	command := Command{Args: []string{"sh", "-c", "cat; echo $OURS $ITS; echo oh >&2; touch here"}, Folder: folder, Env: []string{"ITS=b"}}
	r, err := Run(t.Context(), command, "in ", roomy)
	if _, made := os.Stat(filepath.Join(folder, "here")); err != nil || made != nil || r.Ending != Finished || r.Output != "in a b\n" || r.Errors != "oh\n" {
		t.Errorf("got %+v: %v, %v", r, err, made)
	}
}

func TestEachWayOfEndingIsRecognised(t *testing.T) {
	brief := Limits{Time: 200 * time.Millisecond, Memory: 32 << 20, Output: 1000}
	var together sync.WaitGroup // which must not end each other's programs
	for _, c := range []struct {
		script string
		limits Limits
		want   Ending
	}{
		{"exit 3", roomy, Failed},
		{"kill -SEGV $$", byClock, Failed},
		{"head -c 1000 /dev/zero", roomy, Finished},
		{"head -c 1001 /dev/zero", roomy, TooMuchOutput},
		{"yes", byClock, TooMuchOutput},
		{"sleep 0.5", brief, Finished},   // waiting takes no processor time
		{"sleep 0.2", byClock, Finished}, // and memory is not measured
		{"sleep 600", brief, Stalled},
		{"sleep 600", Limits{Time: 50 * time.Millisecond, ByClock: true}, OutOfTime},
		{"while :; do :; done", brief, OutOfTime},
		{"(while :; do :; done) & wait", brief, OutOfTime},
		{"true", Limits{Time: time.Nanosecond, Memory: 1 << 30}, OutOfTime}, // it ends before it is first looked at
		{"dd bs=64M count=1 if=/dev/zero | sleep 600", Limits{Time: time.Minute, Memory: 32 << 20}, OutOfMemory},
	} {
		together.Go(func() {
			if r := sh(t, c.script, c.limits); r.Ending != c.want || r.Ending == OutOfTime && r.Time < c.limits.Time {
				t.Errorf("%s: got %d (%s) after %v, want %d", c.script, r.Ending, r.Status, r.Time, c.want)
			}
		})
	}
	together.Wait()
}

func TestTheEndOfALongErrorOutputIsKept(t *testing.T) {
	r := sh(t, "head -c 2000000 /dev/zero >&2; echo cause >&2; exit 3", roomy)
	if !strings.HasSuffix(r.Errors, "cause\n") || len(r.Errors) != tailRoom || r.Status != "exit status 3" {
		t.Errorf("kept %d bytes, and ended with %s", len(r.Errors), r.Status)
	}
}

func TestWhatAProgramStartedEndsWithItAndNothingElseDoes(t *testing.T) {
	ours := exec.Command("sleep", "600")
	if err := ours.Start(); err != nil {
		t.Fatal(err)
	}
	r := sh(t, "exec 2>&-; sleep 600 >&- & echo $!; (setsid sleep 600 >&- & echo $!); sleep 0.1", roomy)
	started := strings.Fields(r.Output)
	for _, pid := range started {
		if _, err := os.Stat("/proc/" + pid); err == nil {
			t.Errorf("process %s is still there", pid)
		}
	}
	_ = ours.Process.Signal(os.Interrupt) // how it ended tells whether it was still there
	if err := ours.Wait(); len(started) != 2 || err == nil || err.Error() != "signal: interrupt" {
		t.Errorf("it started %q, and our own child ended with %v", started, err)
	}
}

func TestOnlyAFailedStartAndACancelAreErrors(t *testing.T) {
	for program, want := range map[string]string{"no-such-program": "executable file not found in $PATH", os.DevNull: "permission denied"} {
		if _, err := Run(t.Context(), Command{Args: []string{program}}, "", roomy); err == nil || err.Error() != "cannot run "+program+": "+want {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Run(ctx, Command{Args: []string{"sleep", "600"}}, "", roomy); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAProgramInTheWorkingFolderIsFoundOnThePath(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("PATH", ".")
	if err := os.WriteFile("mine", []byte("#!/bin/sh\necho here"), 0o777); err != nil {
		t.Fatal(err)
	}
	if r, err := Run(t.Context(), Command{Args: []string{"mine"}}, "", roomy); err != nil || r.Output != "here\n" {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestEndingOneProgramLeavesAnothersChildrenRunning(t *testing.T) {
	folder := t.TempDir()
	await := func(name string) string { return "until [ -e " + folder + "/" + name + " ]; do sleep 0.02; done; " }
	var other sync.WaitGroup
	other.Go(func() { // its helper is an orphan, and ends only once the first program has
		script := "( (" + await("ended") + "echo spared) & ) | (touch " + folder + "/started; cat)"
		if r := sh(t, script, roomy); r.Output != "spared\n" {
			t.Errorf("got %+v", r)
		}
	})
	sh(t, await("started")+"sleep 0.1", roomy)
	if err := os.WriteFile(filepath.Join(folder, "ended"), nil, 0o666); err != nil {
		t.Fatal(err)
	}
	other.Wait()
}

func TestOnlySleepCountsAsWaiting(t *testing.T) {
	for script, want := range map[string]time.Duration{
		"echo; while :; do :; done":                  0,
		"(echo; while :; do :; done) & wait":         0,
		"( (echo; while :; do :; done) & ); read no": 0,
		"echo; read no":                              3 * time.Hour,
	} {
		cmd := exec.Command("sh", "-c", script)
		_, _ = cmd.StdinPipe()
		out, _ := cmd.StdoutPipe()
		f, err := startTree(cmd, (*exec.Cmd).Start)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = out.Read(make([]byte, 1))
		m := meter{tree: f, members: []int{cmd.Process.Pid}, times: map[int]time.Duration{}}
		for want > 0 && anyRunnable(m.members) { // until it has fallen asleep
		}
		for range 3 {
			m.measure(time.Hour)
		}
		f.kill()
		_ = cmd.Wait()
		f.end()
		if m.slept != want {
			t.Errorf("%s slept for %v, want %v", script, m.slept, want)
		}
	}
}

func TestAProgramEndsWhenGridlockIsKilled(t *testing.T) {
	if path := os.Getenv("HOLD_OPEN"); path != "" {
		sh(t, "sleep 0.2; (echo; sleep 600) >"+path, roomy)
		return
	}
	fifo := filepath.Join(t.TempDir(), "fifo")
	gridlock := exec.Command(os.Args[0], "-test.run", t.Name())
	gridlock.Env = append(os.Environ(), "HOLD_OPEN="+fifo)
	if err := errors.Join(syscall.Mkfifo(fifo, 0o600), gridlock.Start()); err != nil {
		t.Fatal(err)
	}
	held, err := os.Open(fifo) // once the program runs
	if err != nil {
		t.Fatal(err)
	}
	defer held.Close()
	_, _, _ = gridlock.Process.Kill(), gridlock.Wait(), held.SetReadDeadline(time.Now().Add(time.Minute))
	if _, err := io.ReadAll(held); err != nil {
		t.Errorf("the program is still there: %v", err)
	}
}
