package export

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gridlock/internal/boardtest"
	"gridlock/internal/judge"
	"gridlock/internal/mistake"
	"gridlock/internal/process"
	"gridlock/internal/testset"
	"gridlock/model"
	"gridlock/solver"
)

// These tests run the programs that a Kattis package holds.

func compile(t *testing.T, source string) string {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "program")
	if out, err := exec.Command("g++", "-O1", "-Wall", "-Werror", "-std=c++17", "-o", binary, source).CombinedOutput(); err != nil {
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

// python skips any wrapper script, which can take longer than the program.
func python(t *testing.T) string {
	path, err := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(path))
}

func TestSubmissionsGetTheirVerdicts(t *testing.T) {
	python := python(t)
	for _, game := range model.Games() {
		puzzles, _, err := testset.Build(t.Context(), game, 14, 2)
		if err != nil {
			t.Fatal(err)
		}
		if game == model.Rush {
			puzzles = append(puzzles, boardtest.Puzzles(t, "....../.....x/.....x/....../....../......", "aaaaaa/....../xxxxx./....../....../......")...)
		}
		folder, _ := write(t, "problem", model.Pack{Puzzles: puzzles}, Options{Format: Kattis})
		cases, _, _ := judge.Cases(t.Context(), puzzles)
		passes := func(c judge.Case, command ...string) bool {
			outcome, err := judge.Run(t.Context(), command, c, process.Limits{Time: time.Minute, Output: 1 << 20})
			if err != nil || outcome.Verdict != judge.Accepted && outcome.Verdict != judge.WrongAnswer {
				t.Fatalf("%v on %s: %+v, %v", command, c.Board, outcome, err)
			}
			return outcome.Verdict == judge.Accepted
		}
		cpp := compile(t, filepath.Join(folder, "submissions/accepted/bfs.cpp"))
		for _, c := range cases {
			if !passes(c, cpp) || !passes(c, python, filepath.Join(folder, "submissions/accepted/search.py")) {
				t.Errorf("an accepted solution fails %s", c.Board)
			}
			if code := exitCode(t, c.Board.Grid(), python, filepath.Join(folder, "input_validators/validate.py")); code != 42 {
				t.Errorf("the validator gives %d for %s", code, c.Board)
			}
		}
		// A wrong submission is chosen by its twin in the audit, so the two must agree.
		wrong := 0
		for _, m := range mistake.All(game) {
			path := filepath.Join(folder, "submissions/wrong_answer", strings.ReplaceAll(m.ID, "-", "_")+".py")
			if _, err := os.Stat(path); err != nil {
				continue
			}
			wrong++
			for _, c := range cases {
				if caught := m.CaughtBy(t.Context(), c.Solution); passes(c, python, path) == caught {
					t.Errorf("%s on %s: caught is %v in the audit, but not in Python", m.ID, c.Board, caught)
				}
			}
		}
		if wrong < 5 {
			t.Errorf("%s has only %d wrong submissions", game, wrong)
		}
	}
}

func TestValidatorsAreStrict(t *testing.T) {
	python := python(t)
	for example, bad := range map[string][]string{
		boardtest.LunarExample: {"...../A.C../..D../..X.X/B....", "...../A.A../..D../..X../B....", "F..../A.C../..D../..X../B....", "...../A.C../..X../...../B....", "X..../...../...../...../....A", "...../A.C../..D../...../B...."},
		boardtest.RushExample:  {"aa..../....../....../....../....../......", "a...../....../xx..../....../....../......", "aa..../.a..../xx..../....../....../......", ".....a/a...../xx..../....../....../......", "#...../....../xx..../....../....../......", "aa.aa./....../xx..../....../....../......"},
	} {
		folder, _ := write(t, "problem", model.Pack{Puzzles: boardtest.Puzzles(t, example)}, Options{Format: Kattis})
		good := boardtest.Board(t, example).Grid()
		inputs := []string{"", strings.TrimSpace(good), good + "\n", " " + good, strings.ReplaceAll(good, "\n", "\r\n"), good + good}
		for _, text := range bad {
			inputs = append(inputs, strings.ReplaceAll(text, "/", "\n")+"\n")
		}
		for _, input := range inputs {
			if code := exitCode(t, input, python, filepath.Join(folder, "input_validators/validate.py")); code != 43 {
				t.Errorf("%q gives %d", input, code)
			}
		}
	}
}

func TestTheExportedCheckerAgreesWithCheck(t *testing.T) {
	puzzles := boardtest.Puzzles(t, boardtest.RushExample, "....../....../xx..aa/....../....../......", "a...../a...../....xx/....../....../......", "....aa/bb..../..xx.e/.c...e/.c..dd/......")
	folder, _ := write(t, "problem", model.Pack{Puzzles: puzzles}, Options{Format: Kattis})
	checker, feedback := compile(t, filepath.Join(folder, "output_validators/check/check.cpp")), t.TempDir()
	inputs, _ := filepath.Glob(filepath.Join(folder, "data/secret/*.in"))
	rng := rand.New(rand.NewPCG(1, 1))
	verdicts := map[bool]int{}
	for i, input := range inputs {
		s, err := solver.Solve(t.Context(), puzzles[i].Board, "")
		if err != nil {
			t.Fatal(err)
		}
		for range 300 {
			answer := altered(rng, s.Answer())
			accepted, code := judge.Check(s, answer) == nil, exitCode(t, answer, checker, input, strings.TrimSuffix(input, ".in")+".ans", feedback)
			if verdicts[accepted]++; code != map[bool]int{true: 42, false: 43}[accepted] {
				t.Fatalf("%s, %q: accepted is %v, but the checker exits %d", s.Board, answer, accepted, code)
			}
		}
	}
	if verdicts[true] < 200 || verdicts[false] < 200 {
		t.Errorf("too few of one verdict to tell: %v", verdicts)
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
			lines[i] = []string{"+", "0", "-", "\x00", "\u00a0"}[rng.IntN(5)] + lines[i]
		case 7:
			lines[i] += []string{" 1", "\v", "x", "\n"}[rng.IntN(4)]
		}
	}
	return strings.Join(lines, "\n")
}
