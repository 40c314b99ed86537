package test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"gridlock/model"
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
	var recorded strings.Builder
	for _, example := range strings.Split("\n"+string(transcript), "\n$ ")[1:] {
		command, want, _ := strings.Cut(example, "\n")
		cmd := exec.Command("sh", "-c", command)
		cmd.Dir, cmd.Env = folder, env
		out, _ := cmd.Output() // the exit code is compared
		got := fmt.Sprintf("%s[exit %d]\n", out, cmd.ProcessState.ExitCode())
		fmt.Fprintf(&recorded, "$ %s\n%s", command, got)
		if *recordWith == "" && strings.TrimSuffix(got, "\n") != strings.TrimSuffix(want, "\n") {
			t.Errorf("%s\nprints\n%s\nand the release printed\n%s", command, got, want)
		}
	}
	if *recordWith != "" {
		must(t, os.WriteFile(path, []byte(recorded.String()), 0o666))
	}
}

// Each pack was saved by the release in its name, and has all that its format holds. Never change them.
func TestReleasedPacksOpenWhole(t *testing.T) {
	for _, name := range []string{"packs/1.0", "packs/1.1", "packs/1.2", "inputs/format4"} {
		saved, err := os.ReadFile("testdata/release/" + name + ".gridlock")
		must(t, err)
		pack, err := model.ReadPack(bytes.NewReader(saved), model.ReadOptions{KeepComments: true})
		must(t, err)
		var again strings.Builder
		if must(t, pack.Write(&again)); again.String() != string(saved) {
			t.Errorf("%s is saved again as\n%s", name, &again)
		}
	}
}
