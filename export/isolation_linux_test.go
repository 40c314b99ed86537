package export

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// runCases is the autograder's way to run a case, for Python programs that are given as arguments.
// It prints each one's fault or, if there is none, its output.
const runCases = `
import os, sys, tempfile, time
from pathlib import Path
from isolation import new_user
from limits import Command, Limits, run
limits = Limits(float(sys.argv[1]), 64 << 20, 9999, time.monotonic() + float(sys.argv[2]))
with tempfile.TemporaryDirectory() as files, tempfile.TemporaryDirectory() as public:
    os.chmod(public, 0o755)
    home = Path(public, "home")
    for program in sys.argv[3:]:
        with new_user(Path(files), home) as user:
            ran = run(Command(["python3", "-c", program], home, {"PATH": "/usr/bin", "NAME": Path(public).name}), user, b"", limits)
        print(ran.fault + ran.errors or ran.output.decode().strip())
`

func wantOutcomes(t *testing.T, seconds, deadline string, programs []string, want ...string) {
	t.Helper()
	cmd := exec.Command(python(t), append([]string{"-B", "-c", runCases, seconds, deadline}, programs...)...)
	cmd.Dir = "gradescope"
	if out, err := cmd.CombinedOutput(); err != nil || string(out) != strings.Join(want, "\n")+"\n" {
		t.Errorf("got %q, %v; want %q", out, err, want)
	}
}

func needRoot(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give each case a user of its own")
	}
}

func TestTheAutograderCountsResidentMemory(t *testing.T) {
	programs := []string{"import mmap; kept = mmap.mmap(-1, 1 << 30); print('mapped')", "import time; kept = b'x' * (80 << 20); time.sleep(99)"}
	wantOutcomes(t, "30", "999", programs, "mapped", "memory limit: more than 64 MiB")
}

func TestNoFilePassesToTheNextCase(t *testing.T) {
	needRoot(t)
	const program = `
import os
paths = [os.path.join(folder, os.environ["NAME"] + "-log") for folder in (".", "/tmp", "/var/tmp", "/dev/shm")]
print([path for path in paths if os.path.lexists(path)])
for path in paths:
    os.mkdir(path)
    open(path + "/input", "w").close()
    os.chmod(path, 0o777)
`
	wantOutcomes(t, "30", "999", []string{program, program}, "[]", "[]")
}

func TestNoSharedMemoryQueueOrSemaphorePassesToTheNextCase(t *testing.T) {
	needRoot(t)
	const program = `
import ctypes, os, zlib
c, key, new = ctypes.CDLL(None), zlib.crc32(os.environ["NAME"].encode()) >> 1, 0o3666  # it must not exist yet
print([made >= 0 for made in (c.shmget(key, 1, new), c.msgget(key, new), c.semget(key, 1, new))])
`
	wantOutcomes(t, "30", "999", []string{program, program}, "[True, True, True]", "[True, True, True]")
}

func TestNoProcessOutlivesItsCase(t *testing.T) {
	const leave = `
import os, subprocess
subprocess.Popen([os.environ["NAME"], "60"], executable="sleep", start_new_session=True)
print("started")
`
	const count = `
import contextlib, glob, os
found = 0
for path in glob.glob("/proc/[0-9]*/cmdline"):
    with contextlib.suppress(OSError):
        found += open(path, "rb").read().startswith(os.environb[b"NAME"])
print(found)
`
	wantOutcomes(t, "30", "999", []string{leave, count}, "started", "0")
}

func TestACaseEndsWhenGradescopesTimeDoes(t *testing.T) {
	wantOutcomes(t, "60", "0.3", []string{"import time; time.sleep(50)"}, "not run: Gradescope's time for this submission ran out")
}

func TestAProgramThatOnlyWaitsIsStopped(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for the limit")
	}
	t.Parallel()
	wantOutcomes(t, "0.5", "999", []string{"import time; time.sleep(99)"}, "time limit: the program was waiting for something, and did not end")
}

func TestWaitingForABusyProcessorCostsNoCase(t *testing.T) {
	// The program is always ready to run, but is charged nothing, as if others had the processors.
	// Each pause counts as a minute, and the program ends after the fifth.
	const script = `
import math, subprocess
import limits
real, pauses = limits.descendants, []
program = subprocess.Popen(["sh", "-c", "while :; do :; done"])
def pause(seconds):
    pauses.append(seconds)
    if len(pauses) == 5:
        program.kill()
        program.wait()
limits.descendants = lambda: [p._replace(seconds=0) for p in real()]
limits.PAUSE, limits.time.sleep = 60, pause
print(limits.watch(program, limits.Limits(0.01, 1 << 30, 0, math.inf)), len(pauses))
program.kill()
`
	cmd := exec.Command(python(t), "-B", "-c", script)
	cmd.Dir = "gradescope"
	if out, err := cmd.CombinedOutput(); string(out) != " 5\n" {
		t.Errorf("got %q, %v", out, err)
	}
}
