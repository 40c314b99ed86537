package test

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"gridlock/internal/boardtest"
)

var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "gridlock-test"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

// dependOnSource reads the project's folders. These tests do not import the code
// that they build, so "go test" would otherwise reuse its results after an edit.
func dependOnSource(t testing.TB) {
	must(t, filepath.WalkDir("..", func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == ".git" || entry.Name() == "node_modules") {
			return filepath.SkipDir
		}
		return err
	}))
}

func builder(folder string, env ...string) func(testing.TB) string {
	build := sync.OnceValues(func() (string, error) {
		path := filepath.Join(scratch, folder, "gridlock")
		cmd := exec.Command("go", "build", "-ldflags=-w", "-o", path, "gridlock") // debug data is slow to link
		cmd.Env = append(os.Environ(), env...)
		if out, err := cmd.CombinedOutput(); err != nil {
			return "", fmt.Errorf("%w: %s", err, out)
		}
		return path, nil
	})
	return func(t testing.TB) string {
		t.Helper()
		if testing.Short() && folder == "full" {
			t.Skip("links the window")
		}
		dependOnSource(t)
		path, err := build()
		if err != nil {
			t.Fatal(err)
		}
		return path
	}
}

// The real program, with and without its window.
var (
	fullBinary    = builder("full", "CGO_ENABLED=1")
	commandBinary = builder("commands", "CGO_ENABLED=0")
)

func run(t *testing.T, env []string, stdin string, command ...string) (stdout, stderr string, code int) {
	t.Helper()
	var out, errOut bytes.Buffer
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Env, cmd.Stdin, cmd.Stdout, cmd.Stderr = env, strings.NewReader(stdin), &out, &errOut
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return out.String(), errOut.String(), cmd.ProcessState.ExitCode()
}

func TestCommandsAreQuietWithoutADisplay(t *testing.T) {
	for _, binary := range []string{fullBinary(t), commandBinary(t)} {
		for _, locale := range []string{"LANG=C", "LANG=C.UTF-8", "LC_ALL=C.utf8", "LANG=fi_FI.UTF-8", "LANG="} {
			stdout, stderr, code := run(t, []string{locale}, boardtest.LunarExample, binary, "solve")
			if !strings.HasPrefix(stdout, "BU DL XU\n\n") || stderr != "" || code != 0 {
				t.Errorf("%s with %s: exit %d, output %q, errors %q", binary, locale, code, stdout, stderr)
			}
		}
	}
}

func TestAMissingWindowIsExplainedInOneLine(t *testing.T) {
	for binary, want := range map[string]string{fullBinary(t): "DISPLAY is not set", commandBinary(t): "this build has no window"} {
		_, stderr, code := run(t, []string{"LANG=C.UTF-8"}, "", binary)
		if !strings.Contains(stderr, want) || strings.Count(stderr, "\n") != 1 || code != 2 {
			t.Errorf("exit %d, errors %q; want 2 and one line with %q", code, stderr, want)
		}
	}
}

func TestJudgedProgramsGetTheUsersEnvironment(t *testing.T) {
	stdout, _, _ := run(t, []string{"LANG=C.UTF-8"}, boardtest.LunarExample, fullBinary(t), "judge", "--", "/bin/sh", "-c", "echo ${LANGUAGE-unset}")
	if !strings.Contains(stdout, "`unset`") {
		t.Errorf("LANGUAGE leaked: %s", stdout)
	}
}

func TestVersionIsTheManifests(t *testing.T) {
	manifest, err := os.ReadFile("../FyneApp.toml")
	must(t, err)
	stdout, _, _ := run(t, nil, "", commandBinary(t), "--version")
	if version := strings.TrimPrefix(strings.TrimSpace(stdout), "gridlock "); !strings.Contains(string(manifest), `Version = "`+version+`"`) {
		t.Errorf("--version prints %q", stdout)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// withGridlock is the environment in which a shell finds the commands.
func withGridlock(t *testing.T) []string {
	return append(os.Environ(), "PATH="+filepath.Dir(commandBinary(t))+string(os.PathListSeparator)+os.Getenv("PATH"))
}
