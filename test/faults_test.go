//go:build linux

package test

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"gridlock/internal/base/safefile"
	"gridlock/internal/boardtest"
)

func TestAFullDiskOrClosedPipeGivesOneLine(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs every command")
	}
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	must(t, err)
	defer full.Close()
	reader, closed, err := os.Pipe()
	must(t, err)
	reader.Close()
	defer closed.Close()
	for cause, out := range map[string]*os.File{"no space left on device": full, "broken pipe": closed} {
		for _, args := range []string{"solve", "generate --game lunar --moves 3 --count 99 --seed 1"} {
			var stderr bytes.Buffer
			cmd := exec.Command(commandBinary(t), strings.Fields(args)...)
			cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(boardtest.LunarExample), out, &stderr
			if _ = cmd.Run(); cmd.ProcessState.ExitCode() != 2 || stderr.String() != "gridlock: cannot write the output: "+cause+"\n" {
				t.Errorf("%s: %v, with %q", args, cmd.ProcessState, &stderr)
			}
		}
	}
}

func TestASaveThatRunsOutOfRoomLeavesTheOldPack(t *testing.T) {
	pack := filepath.Join(t.TempDir(), "p.gridlock")
	must(t, os.WriteFile(pack, []byte("format = 1\n"), 0o666))
	stdout, stderr, code := run(t, nil, "", "/bin/sh", "-c", `trap '' XFSZ; ulimit -f 1; exec "$@"`, "sh",
		commandBinary(t), "generate", "--game", "lunar", "--moves", "5", "--count", "50", "--seed", "1", "-o", pack)
	kept, _ := os.ReadFile(pack)
	left, _ := os.ReadDir(filepath.Dir(pack))
	if code != 2 || !strings.Contains(stderr, "file too large") || string(kept) != "format = 1\n" || len(left) != 1 || strings.Count(stdout, "[[puzzle]]") != 50 {
		t.Errorf("exit %d with %q; the pack holds %q, among %v", code, stderr, kept, left)
	}
}

// interrupt starts a command, and signals it once it has printed a line.
func interrupt(t *testing.T, stdin string, args ...string) int {
	cmd := exec.Command(commandBinary(t), args...)
	in, err := cmd.StdinPipe()
	must(t, err)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	_, err = io.WriteString(in, stdin)
	must(t, err)
	_, err = bufio.NewReader(out).ReadString('\n')
	must(t, err)
	must(t, cmd.Process.Signal(syscall.SIGINT))
	_, _ = io.Copy(io.Discard, out)
	_ = cmd.Wait()
	return cmd.ProcessState.ExitCode()
}

func TestCtrlCKeepsWhatWasFound(t *testing.T) {
	pack := filepath.Join(t.TempDir(), "p.gridlock")
	code := interrupt(t, "", "generate", "--game", "rush", "--moves", "45", "--count", "99999", "--json", "-o", pack)
	if kept, _ := os.ReadFile(pack); code != 130 || !bytes.Contains(kept, []byte("[[puzzle]]")) {
		t.Errorf("exit %d; the pack holds %q", code, kept)
	}
}

func TestSolveAnswersBeforeItsInputEndsAndStopsOnCtrlC(t *testing.T) {
	if code := interrupt(t, boardtest.RushExample+"\n", "solve"); code != 130 {
		t.Errorf("exit %d", code)
	}
}

func TestAKillDuringAnExportLeavesTheOldOne(t *testing.T) {
	parent := t.TempDir()
	folder := filepath.Join(parent, "out")
	run(t, nil, boardtest.LunarExample, commandBinary(t), "export", "--format", "png", "-o", folder)
	old, err := os.ReadFile(filepath.Join(folder, "01-lunar.png"))
	must(t, err)
	cmd := exec.Command(commandBinary(t), "export", "--format", "png", "-o", folder, "--force")
	cmd.Stdin = strings.NewReader(strings.Repeat(boardtest.Published[0].Board+"\n", 5000))
	must(t, cmd.Start())
	waitFor(t, "the export to be under way", func() bool {
		staged, _ := filepath.Glob(filepath.Join(parent, ".gridlock-tmp-*", "0002-*"))
		return len(staged) > 0
	})
	must(t, cmd.Process.Kill())
	_ = cmd.Wait()
	pictures, _ := filepath.Glob(filepath.Join(folder, "*.png"))
	if now, _ := os.ReadFile(filepath.Join(folder, "01-lunar.png")); len(pictures) != 1 || !bytes.Equal(now, old) {
		t.Errorf("the folder holds %v", pictures)
	}
}

func TestCtrlCStopsTheWaitForALockedPack(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for a lock")
	}
	pack := filepath.Join(t.TempDir(), "p.gridlock")
	unlock, err := safefile.Lock(t.Context(), pack, nil)
	must(t, err)
	defer unlock()
	var stdout bytes.Buffer
	cmd := exec.Command(commandBinary(t), "generate", "--game", "lunar", "--moves", "3", "--seed", "1", "-o", pack)
	cmd.Stdout = &stdout
	stderr, err := cmd.StderrPipe()
	must(t, err)
	must(t, cmd.Start())
	said, _ := bufio.NewReader(stderr).ReadString('\n')
	must(t, cmd.Process.Signal(syscall.SIGINT))
	_, _ = io.Copy(io.Discard, stderr)
	_ = cmd.Wait()
	if !strings.Contains(said, "waiting for") || cmd.ProcessState.ExitCode() != 130 || !strings.Contains(stdout.String(), "[[puzzle]]") {
		t.Errorf("it said %q, printed %q and ended with %v", said, &stdout, cmd.ProcessState)
	}
}
