package judge

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"gridlock/internal/judging/process"
)

func byClock(limit time.Duration) process.Limits {
	return process.Limits{Time: limit, ByClock: true, Output: 1000}
}

func runScript(t *testing.T, script string, limits process.Limits) Outcome {
	t.Helper()
	s := solved(t, "....../....../...xx./....../....../......")
	c := Case{Solution: s}
	c.Board = s.Board
	outcome, err := Run(t.Context(), process.Command{Args: []string{"sh", "-c", script}}, c, limits)
	if err != nil {
		t.Error(err)
	}
	return outcome
}

func TestVerdicts(t *testing.T) {
	for script, want := range map[string]string{
		`grep -q xx && printf '1\nx r\n'`:        "accepted: ",
		`printf '1\nx l\n'`:                      "wrong answer: after the last move x is not at the exit",
		`printf '1\nx r\n'; echo oh >&2; exit 3`: "crash: exit status 3: `oh`",
		`kill -SEGV $$`:                          "crash: signal: segmentation fault",
		`yes`:                                    "output limit: more than 1000 bytes",
	} {
		if got := runScript(t, script, byClock(time.Minute)); !strings.HasPrefix(string(got.Verdict)+": "+got.Detail, want) {
			t.Errorf("%s: got %+v, want %q", script, got, want)
		}
	}
}

func TestNothingIsLeftRunning(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for a time limit")
	}
	for _, c := range []struct {
		ending string
		limit  time.Duration
		want   Verdict
	}{{"sleep 600", 2 * time.Second, TimeLimit}, {`printf '1\nx r\n'`, time.Minute, Accepted}} {
		pids := filepath.Join(t.TempDir(), "pids")
		script := "sleep 600 & echo $! >" + pids + "; (setsid sleep 600 & echo $! >>" + pids + "); " + c.ending
		if got := runScript(t, script, byClock(c.limit)); got.Verdict != c.want {
			t.Errorf("got %+v, want %s", got, c.want)
		}
		started, err := os.ReadFile(pids)
		if err != nil || len(strings.Fields(string(started))) != 2 {
			t.Fatalf("the children are %q: %v", started, err)
		}
		for _, pid := range strings.Fields(string(started)) {
			if _, err := os.Stat("/proc/" + pid); err == nil {
				t.Errorf("process %s is still there", pid)
			}
		}
	}
}

func TestLimitsOnTheProcessorAndMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for programs to pass their limits")
	}
	limits := process.Limits{Time: 200 * time.Millisecond, Memory: 64 << 20, Output: 1000}
	var together sync.WaitGroup // which must not end each other's programs
	for script, want := range map[string]string{
		`sleep 0.5; printf '1\nx r\n'`:                "accepted",
		`( (sleep 0.3; printf '1\nx r\n') & ) | cat`:  "accepted",
		`while :; do :; done`:                         "time limit: more than 200ms of processor time",
		`(while :; do :; done) & wait`:                "time limit: more than 200ms of processor time",
		`sleep 600`:                                   "time limit: the program was waiting for something, and did not end",
		`dd bs=200M count=1 if=/dev/zero | sleep 600`: "memory limit: more than 64 MiB",
	} {
		together.Go(func() {
			if got := runScript(t, script, limits); got.String() != want {
				t.Errorf("%s: got %q, want %q", script, got, want)
			}
		})
	}
	together.Wait()
}

func TestACrashShowsItsCauseAndNotItsStack(t *testing.T) {
	for errors, want := range map[string]string{
		"debug\nException in thread \"main\" java.lang.StackOverflowError\n" + strings.Repeat("\tat Main.go(Main.java:3)\n", 1024): "Exception in thread \"main\" java.lang.StackOverflowError",
		"panic: index out of range\n\ngoroutine 1 [running]:\nmain.main()\n\tmain.go:4 +0x1d\n":                                    "panic: index out of range",
		"Traceback (most recent call last):\n  File \"a.py\", line 1\nKeyError: 'x'\n":                                             "KeyError: 'x'",
		"terminate called after throwing an instance of 'std::out_of_range'\n  what():  at\n":                                      "what():  at",
	} {
		path := filepath.Join(t.TempDir(), "errors")
		if err := os.WriteFile(path, []byte(errors), 0o666); err != nil {
			t.Fatal(err)
		}
		if got := runScript(t, "cat "+path+" >&2; exit 1", byClock(time.Minute)); got.Detail != "exit status 1: `"+want+"`" {
			t.Errorf("got %q, want %q", got.Detail, want)
		}
	}
}
