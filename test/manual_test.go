package test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var consoleBlock = regexp.MustCompile("(?s)```console(\n.*?)\n```")

// In a console block, each command follows "$ " and is followed by all it prints.
func TestTheManualsExamplesRun(t *testing.T) {
	if testing.Short() {
		t.Skip("builds test sets and marks a class")
	}
	pages, _ := filepath.Glob("../docs/*.md")
	env := withGridlock(t)
	for _, page := range append(pages, "../README.md") {
		text, err := os.ReadFile(page)
		blocks := consoleBlock.FindAllStringSubmatch(string(text), -1)
		if err != nil || page == "../README.md" && len(blocks) == 0 {
			t.Fatalf("%s has no examples: %v", page, err)
		}
		folder := t.TempDir()
		for _, block := range blocks {
			for _, example := range strings.Split(block[1], "\n$ ")[1:] {
				command, want, _ := strings.Cut(example, "\n")
				cmd := exec.Command("sh", "-c", command)
				cmd.Dir, cmd.Env = folder, env
				if got, err := cmd.Output(); err != nil || strings.TrimSpace(string(got)) != want {
					t.Errorf("%s: %s\nprints %q (%v)\nwant   %q", page, command, got, err, want)
				}
			}
		}
	}
}
