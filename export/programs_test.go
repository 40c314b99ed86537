package export

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/parallel"
	"gridlock/internal/boardtest"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/internal/judging/process"
	"gridlock/model"
	"gridlock/solver"
)

// These tests run the programs that the judges' packages hold.

var (
	testlib = flag.String("testlib", "testdata", "the `folder` of testlib.h; ours is a stand-in")
	answers = flag.Int("answers", 80, "how many altered answers to check for each board")
)

func compile(t *testing.T, source string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("compiles C++")
	}
	binary := filepath.Join(t.TempDir(), "program")
	if out, err := exec.Command("g++", "-O0", "-Wall", "-Werror", "-std=c++17", "-isystem", *testlib, "-o", binary, source).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return binary
}

func exitCode(t *testing.T, stdin string, command ...string) int {
	t.Helper()
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdin = strings.NewReader(stdin)
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return cmd.ProcessState.ExitCode()
}

func TestSubmissionsGetTheirVerdicts(t *testing.T) {
	if testing.Short() {
		t.Skip("runs Python and compiles C++")
	}
	python := python(t)
	// These come from each game's test set, which is slow to build.
	all := boardtest.Puzzles(t, strings.Fields(string(read(t, "testdata/cases.txt")))...)
	for _, game := range model.Games() {
		pack := model.Pack{Puzzles: lists.Filter(all, func(p model.Puzzle) bool { return p.Board.Game() == game })}
		pack.Puzzles[0].Sample = true
		folder, _ := write(t, "problem", pack, Options{Format: Kattis})
		cases, _, _ := judge.Cases(t.Context(), pack)
		run := func(command ...string) []judge.Outcome {
			outcomes := make([]judge.Outcome, len(cases))
			parallel.Each(t.Context(), len(cases), func(i int) {
				var err error
				outcomes[i], err = judge.Run(t.Context(), process.Command{Args: command}, cases[i], process.Limits{Time: time.Minute, ByClock: true, Output: 1 << 20})
				if err != nil || outcomes[i].Verdict != judge.Accepted && outcomes[i].Verdict != judge.WrongAnswer {
					t.Errorf("%v on %s: %+v, %v", command, cases[i].Board, outcomes[i], err)
				}
			})
			return outcomes
		}
		for i, outcome := range slices.Concat(run(compile(t, filepath.Join(folder, "submissions/accepted/bfs.cpp"))), run(python, noSite, filepath.Join(folder, "submissions/accepted/search.py"))) {
			if outcome.Verdict != judge.Accepted {
				t.Errorf("an accepted solution fails %s", cases[i%len(cases)].Board)
			}
		}
		for _, c := range cases {
			if code := exitCode(t, c.Board.Grid(), python, noSite, filepath.Join(folder, "input_validators/validate.py")); code != 42 {
				t.Errorf("the validator gives %d for %s", code, c.Board)
			}
		}
		// The wrong submissions share no code with the audit's, and must be told by their answers.
		cases = lists.Filter(cases, func(c judge.Case) bool { return c.Solution.Count() < 90 }) // the longest takes each a second
		findings, _ := mistake.Audit(t.Context(), judge.StatementOf(pack), cases)
		wrong := 0
		for _, f := range findings {
			path := filepath.Join(folder, "submissions/wrong_answer", strings.ReplaceAll(f.ID, "-", "_")+".py")
			if _, err := os.Stat(path); err != nil {
				continue
			}
			wrong++
			if got := mistake.Diagnose(findings, cases, run(python, noSite, path)); !slices.Contains(got, f.Description) && !slices.Contains(got, f.Kind) {
				t.Errorf("%s is diagnosed as %q", f.ID, got)
			}
		}
		if wrong < 6 {
			t.Errorf("%s has only %d wrong submissions", game, wrong)
		}
	}
}

func TestEveryMistakeChangesThePythonSolution(t *testing.T) {
	lots := []model.Variant{model.Rush.Variant(), boardtest.Board(t, walledLot).Variant()}
	for _, stated := range []model.Problem{{Game: model.Lunar}, {Game: model.Rush}, {Game: model.Rush, Metric: model.Slides, Walls: 2, Lots: lots}} {
		p := problem{Statement: judge.Statement{Game: stated.Game, Problem: &stated}}
		code := func(m mistake.Mistake) string {
			_, afterComment, _ := strings.Cut(p.fillTemplate("solution.py", m), `"""`)
			return afterComment
		}
		for _, m := range mistake.All(p.Statement) {
			if code(m) == code(mistake.Mistake{}) {
				t.Errorf("the wrong solution for %s in %s is the right one", m.ID, stated.Game)
			}
		}
	}
}

// Where a wrong solver's answer depends on ties, its Python twin must break them alike, or a package's wrong solution could pass.
func TestEachPythonTwinGivesItsWrongSolversAnswer(t *testing.T) {
	if testing.Short() {
		t.Skip("runs Python")
	}
	python := python(t)
	for row := range slices.Chunk(strings.Fields(string(read(t, "../internal/judging/mistake/testdata/traps.txt"))), 4) {
		b := boardtest.Board(t, row[2])
		p := problem{Statement: judge.Statement{Game: b.Game(), Problem: &model.Problem{Metric: model.Metric(row[1]), Walls: 2}}}
		s, _ := solver.Solve(t.Context(), b, p.Metric())
		mistakes := mistake.Possible(p.Statement)
		cmd := exec.Command(python, noSite, "-c", p.fillTemplate("solution.py", mistakes[slices.IndexFunc(mistakes, func(m mistake.Mistake) bool { return m.ID == row[0] })]))
		cmd.Stdin = strings.NewReader(p.Input(b))
		out, err := cmd.Output()
		if err != nil || judge.Check(s, string(out)) == nil || row[3] != "nothing" && strings.Fields(string(out))[0] != row[3] {
			t.Errorf("%v: it prints %q: %v", row, out, err)
		}
	}
}

func TestValidatorsAreStrict(t *testing.T) {
	python := python(t)
	for _, c := range []struct {
		good         string
		free, faulty []string // the first break only the conventions
	}{
		{
			boardtest.LunarExample, []string{"...../A.C../..D../..X../E...."},
			[]string{"...../A.C../..D../..X.X/B....", "...../A.A../..D../..X../B....", "F..../A.C../..D../..X../B....", "...../A.C../..X../...../B....", "X..../...../...../...../....A", "...../A.C../..D../...../B...."},
		},
		{
			"aa..../...b../xx.b../...b../....../......", []string{boardtest.RushExample, "aaaa../....../xx..../....../....../......", "....../....../xxx.../....../....../......", "xx..../....../....../....../....../......", "....../....../x...../x...../....../......"},
			[]string{"aa..../....../....../....../....../......", "a...../....../xx..../....../....../......", "aa..../.a..../xx..../....../....../......", ".....a/a...../xx..../....../....../......", "#...../....../xx..../....../....../......", "aa.aa./....../xx..../....../....../......"},
		},
	} {
		for _, conventional := range []bool{false, true} {
			pack := model.Pack{Puzzles: boardtest.Puzzles(t, c.good), Conventional: conventional}
			kattis, _ := write(t, "problem", pack, Options{Format: Kattis})
			polygon, _ := write(t, "problem", pack, Options{Format: Polygon})
			validator, good := compile(t, filepath.Join(polygon, "files/validate.cpp")), pack.Puzzles[0].Board.Grid()
			valid := map[string]bool{good: true, "": false, strings.TrimSpace(good): false, good + "\n": false, " " + good: false, strings.ReplaceAll(good, "\n", "\r\n"): false, good + good: false}
			for i, text := range slices.Concat(c.free, c.faulty) {
				valid[strings.ReplaceAll(text, "/", "\n")+"\n"] = i < len(c.free) && !conventional
			}
			for input, want := range valid {
				if code := exitCode(t, input, python, noSite, filepath.Join(kattis, "input_validators/validate.py")); code != map[bool]int{true: 42, false: 43}[want] {
					t.Errorf("conventional %v: Kattis's gives %d for %q", conventional, code, input)
				}
				if code := exitCode(t, input, validator); code != map[bool]int{true: 0, false: 3}[want] {
					t.Errorf("conventional %v: Polygon's gives %d for %q", conventional, code, input)
				}
			}
			pack.Puzzles = boardtest.Puzzles(t, c.free...)
			if _, refusals, _ := judge.Cases(t.Context(), pack); len(refusals) != map[bool]int{true: len(c.free)}[conventional] {
				t.Errorf("conventional %v: Gridlock refuses %v", conventional, refusals)
			}
		}
	}
}

func TestTheExportedCheckersAgreeWithCheck(t *testing.T) {
	for _, boards := range [][]string{
		{boardtest.RushExample, "....../....../xx..aa/....../....../......", "a...../a...../....xx/....../....../......", "....aa/bb..../..xx.e/.c...e/.c..dd/......"},
		{boardtest.LunarExample, "...../..D.E/.C.../.A..X/...B."},
	} {
		pack := model.Pack{Puzzles: boardtest.Puzzles(t, boards...)}
		pack.Puzzles[0].Sample = true
		kattis, _ := write(t, "problem", pack, Options{Format: Kattis})
		polygon, _ := write(t, "problem", pack, Options{Format: Polygon})
		kattisChecker, testlibChecker := compile(t, filepath.Join(kattis, "output_validators/check/check.cpp")), compile(t, filepath.Join(polygon, "files/check.cpp"))
		rng, verdicts, output := rand.New(rand.NewPCG(1, 1)), map[bool]int{}, filepath.Join(t.TempDir(), "output")
		for i, p := range pack.Puzzles {
			s, err := solver.Solve(t.Context(), p.Board, "")
			input := filepath.Join(polygon, fmt.Sprintf("tests/%02d", i+1))
			for range *answers {
				answer := altered(rng, s.Answer())
				if err := errors.Join(err, os.WriteFile(output, []byte(answer), 0o666)); err != nil {
					t.Fatal(err)
				}
				accepted := judge.Check(s, answer) == nil
				codes := [2]int{exitCode(t, answer, kattisChecker, input, input+".a", filepath.Dir(output)), exitCode(t, "", testlibChecker, input, output, input+".a")}
				unmarked := judge.Check(s, strings.TrimPrefix(answer, "\uFEFF")) == nil // testlib skips a byte-order mark
				if verdicts[accepted]++; codes != [2]int{map[bool]int{true: 42, false: 43}[accepted], map[bool]int{false: 1}[unmarked]} {
					t.Fatalf("%s, %q: accepted is %v, but the checkers exit with %v", s.Board, answer, accepted, codes)
				}
			}
		}
		if min(verdicts[true], verdicts[false]) < *answers/10 {
			t.Errorf("too few of one verdict to tell: %v", verdicts)
		}
	}
}

// altered makes a few changes, of which some leave an answer right.
func altered(rng *rand.Rand, answer string) string {
	lines := strings.Split(answer, "\n")
	for range 1 + rng.IntN(2) {
		i := rng.IntN(len(lines) - 1)
		switch rng.IntN(8) {
		case 0, 1:
			lines[i], lines[i+1] = lines[i+1], lines[i]
		case 2:
			lines[i] = ""
		case 3:
			lines = slices.Insert(lines, i, lines[i])
		case 4:
			lines[i] = " " + strings.ReplaceAll(lines[i], " ", "\t ") + " \r"
		case 5:
			lines[i] = string("abcopqrx.A"[rng.IntN(10)]) + " " + string("lrudL"[rng.IntN(5)])
		case 6:
			lines[i] = []string{"+", "0", "-", "\x00", "\u00a0", "\uFEFF"}[rng.IntN(6)] + lines[i]
		case 7:
			lines[i] += []string{" 1", "\v", "x", "\n"}[rng.IntN(4)]
		}
	}
	return strings.Join(lines, "\n")
}
