// Package boardtest gives tests their boards, and a plain search over the
// model's rules to hold the fast code to. Only tests import it.
package boardtest

import (
	_ "embed"
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridlock/model"
)

// Boards that many tests use.
const (
	LunarExample = "...../A.C../..D../..X../B...."
	RushExample  = "aa...o/p..q.o/pxxq.o/p..q../b...cc/b.rrr."
)

// Board reads a board as a person would draw it.
func Board(t testing.TB, text string) model.Board {
	t.Helper()
	b, err := model.ParseBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func Puzzles(t testing.TB, boards ...string) []model.Puzzle {
	t.Helper()
	puzzles := make([]model.Puzzle, len(boards))
	for i, text := range boards {
		puzzles[i].Board = Board(t, text)
	}
	return puzzles
}

// Root is the project's top folder.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..")
}

// Shared returns the fields of each line of a reference data file, and skips
// the test where the data is absent.
func Shared(t testing.TB, name string) [][]string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(Root(), "..", "shared", "data", name))
	if os.IsNotExist(err) {
		t.Skipf("skipped: the reference data ../shared/data/%s is absent", name)
	} else if err != nil {
		t.Fatal(err)
	}
	return table(string(text))
}

//go:embed testdata/records.txt
var records string

// Records lists the hardest Rush Hour boards: each with its steps, slides,
// positions and name.
func Records() [][]string { return table(records) }

func table(text string) (rows [][]string) {
	for line := range strings.Lines(text) {
		fields := strings.Fields(line)
		if strings.Contains(line, "\t") { // a tagged board has spaces in it
			fields = strings.Split(strings.TrimSpace(line), "\t")
		}
		if len(fields) > 0 && !strings.HasPrefix(fields[0]+" ", "# ") {
			rows = append(rows, fields)
		}
	}
	return rows
}

// Check runs a property test from a fixed seed, unless -rapid.seed gives another.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}
