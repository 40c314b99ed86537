package judge

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gridlock/internal/process"
)

func runScript(t *testing.T, script string, limit time.Duration) Outcome {
	t.Helper()
	s := solved(t, "....../....../...xx./....../....../......")
	c := Case{Solution: s}
	c.Board = s.Board
	outcome, err := Run(t.Context(), []string{"sh", "-c", script}, c, process.Limits{Time: limit, Output: 1000})
	if err != nil {
		t.Fatal(err)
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
		if got := runScript(t, script, time.Minute); !strings.HasPrefix(string(got.Verdict)+": "+got.Detail, want) {
			t.Errorf("%s: got %+v, want %q", script, got, want)
		}
	}
}

func TestNothingIsLeftRunning(t *testing.T) {
	for _, c := range []struct {
		ending string
		limit  time.Duration
		want   Verdict
	}{{"sleep 600", 2 * time.Second, TimeLimit}, {`printf '1\nx r\n'`, time.Minute, Accepted}} {
		pids := filepath.Join(t.TempDir(), "pids")
		script := "sleep 600 & echo $! >" + pids + "; (setsid sleep 600 & echo $! >>" + pids + "); " + c.ending
		if got := runScript(t, script, c.limit); got.Verdict != c.want {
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
