package test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

var recordWith = flag.String("record-with", "", "rewrite the transcript with the gridlock in this `folder`")

// The transcript is what the releases printed, and how they exited. Messages on
// standard error may improve, and a seed may give other boards, so neither is part of it.
func TestCommandsAnswerAsTheReleaseDid(t *testing.T) {
	if testing.Short() {
		t.Skip("runs every command of the transcript")
	}
	const path = "testdata/release/transcript.txt"
	transcript, err := os.ReadFile(path)
	must(t, err)
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("testdata/release/inputs")))
	env := withGridlock(t)
	if *recordWith != "" {
		env = append(env, "PATH="+*recordWith+string(os.PathListSeparator)+os.Getenv("PATH"))
	}
	additions := regexp.MustCompile(`(?m)^isolation.py\n|^# (why|plans|dead ends|first moves|move \d+): .*\n|,"plans":\d+|,"first_moves":{.*?}|,"blockers":\[.*?\]`)
	// New homework states its credit, which needs a newer format.
	credit := regexp.MustCompile(`(?s)^format = 4\n(.*\n)credit = .*?\n`)
	var recorded strings.Builder
	for _, example := range strings.Split("\n"+string(transcript), "\n$ ")[1:] {
		command, want, _ := strings.Cut(example, "\n")
		cmd := exec.Command("sh", "-c", command)
		cmd.Dir, cmd.Env = folder, env
		out, _ := cmd.Output() // the exit code is compared
		got := fmt.Sprintf("%s[exit %d]\n", out, cmd.ProcessState.ExitCode())
		fmt.Fprintf(&recorded, "$ %s\n%s", command, got)
		if *recordWith == "" && strings.TrimSuffix(additions.ReplaceAllString(credit.ReplaceAllString(got, "format = 3\n$1"), ""), "\n") != strings.TrimSuffix(want, "\n") {
			t.Errorf("%s\nprints\n%s\nand the release printed\n%s", command, got, want)
		}
	}
	if *recordWith != "" {
		must(t, os.WriteFile(path, []byte(recorded.String()), 0o666))
	}
}
