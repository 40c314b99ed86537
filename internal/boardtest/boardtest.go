// Package boardtest gives tests their boards, and a plain search over the
// model's rules to hold the fast code to. Only tests import it.
package boardtest

import (
	"embed"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"gridlock/internal/base/lists"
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
	return lists.Map(boards, func(text string) model.Puzzle { return model.Puzzle{Board: Board(t, text)} })
}

// Shared returns the fields of each line of a reference data file, and skips
// the test where the data is absent.
func Shared(t testing.TB, name string) [][]string {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	text, err := os.ReadFile(filepath.Join(filepath.Dir(here), "..", "..", "..", "shared", "data", name))
	if os.IsNotExist(err) {
		t.Skipf("skipped: the reference data ../shared/data/%s is absent", name)
	} else if err != nil {
		t.Fatal(err)
	}
	return table(string(text))
}

//go:embed testdata
var testdata embed.FS

func fixture(name string) string {
	text, err := testdata.ReadFile("testdata/" + name)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// A PublishedCase is a Lunar Lockout test of the original judge.
type PublishedCase struct{ Board, Moves, Final string }

// Published lists the judge's twelve.
var Published = lists.Map(table(fixture("published.txt")), func(row []string) PublishedCase { return PublishedCase{row[0], row[1], row[2]} })

// Records lists the hardest Rush Hour boards: each with its steps, slides,
// positions and name.
func Records() [][]string { return table(fixture("records.txt")) }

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

// Lots with far too many positions to visit.
const (
	// Crowded is proven in under a second, by satisfiability.
	Crowded       = "game=rush size=12x12 exit=right:6 IIccsswww.aW/eDD..mjYYzaW/ehhh.mjggzar/GGqqqTTTJJ.r/OO..N.uE.tk./xx.vNVuE.tk./.BBvFVPPiii./..RRF.H..KKK/nll.F.HCooQ./nSS.bb.Cy.Q./...MM.AAyppU/ffLLdd.....U"
	CrowdedSlides = 20
	// Slow has a solution at once, and in steps takes many seconds to prove.
	Slow = "game=rush size=9x9 exit=right:5 jnn.t.BB./jccctohkk/.CCiioh../ggewwwDAz/xxed.bDAz/..ed.buaz/fllrrbuav/fy..pqqqv/.ymmpsss."
)

// EmptyLots are boards with x alone, which need 0 to 3 steps. [Programs] get them right.
var EmptyLots = []string{
	"....../....../....xx/....../....../......", "....../....../...xx./....../....../......",
	"....../....../..xx../....../....../......", "....../....../.xx.../....../....../......",
}

// Programs has, by extension, a program in each language that drives x straight out.
var Programs = func() map[string]string {
	programs := map[string]string{}
	for _, extension := range []string{".c", ".cpp", ".java", ".py", ".js", ".go"} {
		programs[extension] = fixture("programs/drive" + extension)
	}
	return programs
}()

// Folder makes a temporary one that holds some files.
func Folder(t testing.TB, files map[string]string) string {
	t.Helper()
	folder, tree := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(folder, tree); err != nil {
		t.Fatal(err)
	}
	return folder
}

// Projects gives some students' files, each under the names of those to build, the main
// one first, or under words of the reason why there is no program.
func Projects() (projects map[string]map[string]string) {
	if err := json.Unmarshal([]byte(fixture("projects.json")), &projects); err != nil {
		panic(err)
	}
	return projects
}
