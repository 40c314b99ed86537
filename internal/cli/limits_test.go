package cli

import (
	"path/filepath"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/design/twins"
	"gridlock/internal/judging/judge"
)

// These inputs are too large to keep in a script.

func runCommand(t *testing.T, args ...string) (stdout, stderr string, err error) {
	var out, notes strings.Builder
	root := Program{}.rootCommand()
	root.SetArgs(args)
	root.SetOut(&out)
	root.SetErr(&notes)
	err = root.ExecuteContext(t.Context())
	return out.String(), notes.String(), err
}

func TestListSaysThatTheTwinsOfAHugePackAreUnknown(t *testing.T) {
	folder := boardtest.Folder(t, map[string]string{"huge.txt": strings.Repeat("A........................\n", twins.MostPuzzles+1)})
	stdout, stderr, err := runCommand(t, "list", "--json", filepath.Join(folder, "huge.txt"))
	if err != nil || strings.Contains(stdout, "twins") || stderr != "gridlock: twins are unknown, since the pack has more than 10,000 puzzles\n" {
		t.Errorf("got %.200s, %q and %v", stdout, stderr, err)
	}
}

func TestCheckRefusesAnAnswerLongerThanAJudgeTakes(t *testing.T) {
	folder := boardtest.Folder(t, map[string]string{"in": boardtest.LunarExample, "out": strings.Repeat("a", judge.MaxOutput+1)})
	if _, _, err := runCommand(t, "check", filepath.Join(folder, "in"), filepath.Join(folder, "out")); err == nil || !strings.HasSuffix(err.Error(), "the answer is longer than 8 MiB") {
		t.Errorf("got %v", err)
	}
}
