package export

import (
	"archive/zip"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/judging/judge"
	"gridlock/model"
)

const walledLot = "size=4x5 exit=down:2 .x.#./.x.../aa.../....."

func homework(t *testing.T, p model.Problem, boards ...string) (model.Pack, []judge.Case) {
	p.Purpose = model.Homework
	pack := model.Pack{Problem: &p, Puzzles: boardtest.Puzzles(t, boards...)}
	pack.Puzzles[0].Sample = true
	for _, puzzle := range pack.Puzzles {
		if p.Walls > 0 && !strings.Contains(fmt.Sprint(p.Lots), fmt.Sprint(puzzle.Board.Variant())) {
			p.Lots = append(p.Lots, puzzle.Board.Variant())
		}
	}
	cases, refusals, err := judge.Cases(t.Context(), pack)
	if err != nil || refusals != nil {
		t.Fatal(err, refusals)
	}
	return pack, cases
}

// weightedPack is homework with a sample and two groups. Its cases take 0 to 3 steps.
func weightedPack(t *testing.T) model.Pack {
	pack, _ := homework(t, model.Problem{Game: model.Rush}, boardtest.EmptyLots...)
	pack.Problem.Weights = map[string]int{"Near": 1, "Far": 3}
	pack.Puzzles[1].Chapter, pack.Puzzles[2].Chapter, pack.Puzzles[3].Chapter = "Near", "Far", "Far"
	return pack
}

// slipped is an answer with faults of form, or with needless moves, or both.
func slipped(rng *rand.Rand, answer string) string {
	lines := strings.Split(answer, "\n")
	switch rng.IntN(15) {
	case 0:
		return "Board: " + answer
	case 1:
		return strings.ToUpper(answer) + "done\n"
	case 2:
		return strings.ToLower(strings.Replace(answer, "\n\n", "\n", 1))
	case 3:
		return strings.Join(lines[1:], "\n")
	case 4, 5:
		back := strings.NewReplacer(" l", " r", " r", " l", " u", " d", " d", " u").Replace(lines[1])
		n, _ := strconv.Atoi(lines[0])
		return strings.Join(append([]string{strconv.Itoa(n + 2), lines[1], back}, lines[1:]...), "\n")
	case 8:
		return strings.Replace(answer, "-1", "No Solution", 1) + "impossible"
	case 9:
		if words := strings.Fields(lines[0]); len(words) > 1 {
			lines = words
		}
		slices.Reverse(lines)
		return strings.Join(lines, "\n")
	case 7:
		return strings.NewReplacer(" l", " left", " r", " Right", " u", " UP", " d", " down").Replace(answer)
	case 11:
		return strings.ReplaceAll(slipped(rng, answer), " ", []string{"", ", ", " by ", ". ", "-"}[rng.IntN(5)])
	case 12:
		return strings.NewReplacer("U", " up", "D ", " Down\n", "L", " left", "R", " right", "0", "42").Replace(answer)
	case 13:
		return strings.NewReplacer("U", " U", "L", "-L", " ", "").Replace(answer)
	case 6:
		return altered(rng, slipped(rng, answer)+"\n\n")
	}
	return altered(rng, answer)
}

func TestOnlyTheAutogradersCheckerGivesPartialCredit(t *testing.T) {
	for _, c := range []struct {
		problem model.Problem
		boards  []string
	}{
		{model.Problem{Game: model.Rush}, []string{boardtest.RushExample, "....../....../xx..aa/....../....../......", boardtest.EmptyLots[0]}},
		{model.Problem{Game: model.Rush, Metric: model.Slides, Walls: 1}, []string{boardtest.RushExample, walledLot}},
		{model.Problem{Game: model.Lunar}, []string{boardtest.LunarExample, "...../..D.E/.C.../.A..X/...B."}},
		{model.Problem{Game: model.Rush, Credit: model.DefaultCredit()}, []string{boardtest.RushExample, "....../....../xx..aa/....../....../......", boardtest.EmptyLots[0]}},
		{model.Problem{Game: model.Rush, Metric: model.Slides, Credit: &model.Credit{Slip: 0.75, Longer: 1}}, []string{boardtest.RushExample, boardtest.EmptyLots[3]}},
		{model.Problem{Game: model.Lunar, Credit: model.DefaultCredit()}, []string{boardtest.LunarExample, "...../..D.E/.C.../.A..X/...B."}},
	} {
		pack, cases := homework(t, c.problem, c.boards...)
		gradescope, _ := write(t, "problem", pack, Options{Format: Gradescope})
		polygon, _ := write(t, "problem", pack, Options{Format: Polygon})
		gradescopeChecker := compile(t, filepath.Join(gradescope, "check.cpp"))
		var kattisChecker, testlibChecker string
		if c.problem.Credit == nil { // credit does not change these two
			kattis, _ := write(t, "problem", pack, Options{Format: Kattis})
			kattisChecker, testlibChecker = compile(t, filepath.Join(kattis, "output_validators/check/check.cpp")), compile(t, filepath.Join(polygon, "files/check.cpp"))
		}
		rng, partial := rand.New(rand.NewPCG(1, 1)), 0
		for i, c := range cases {
			input := filepath.Join(polygon, fmt.Sprintf("tests/%02d", i+1))
			for range *answers {
				answer, feedback := strings.ReplaceAll(slipped(rng, c.Solution.Answer()), "\uFEFF", ""), t.TempDir() // testlib skips that mark
				output := filepath.Join(feedback, "output")
				want, _, wantLonger := judge.StatementOf(pack).Assess(c.Solution, answer)
				if err := os.WriteFile(output, []byte(answer), 0o666); err != nil {
					t.Fatal(err)
				}
				if kattisChecker != "" {
					codes := [2]int{exitCode(t, answer, kattisChecker, input, input+".a", feedback), exitCode(t, "", testlibChecker, input, output, input+".a")}
					if _, err := os.Stat(filepath.Join(feedback, "score.txt")); err == nil || codes != map[bool][2]int{true: {42, 0}, false: {43, 1}}[want == 1] {
						t.Fatalf("%s, %q earns %g, but Kattis's checker writes a score or the checkers exit with %v", c.Board, answer, want, codes)
					}
				}
				got, longer := 1.0, false
				if exitCode(t, answer, gradescopeChecker, input, input+".a", feedback) != 42 {
					_, _ = fmt.Sscan(string(read(t, filepath.Join(feedback, "score.txt"))), &got, &longer)
				}
				if math.Abs(got-want) > 1e-6 || longer != wantLonger {
					t.Fatalf("%s, %q earns %g (longer: %t), but %g (%t) on Gradescope", c.Board, answer, want, wantLonger, got, longer)
				} else if want > 0 && want < 1 {
					partial++
				}
			}
		}
		if partial < *answers/4 {
			t.Errorf("only %d answers earn a part", partial)
		}
	}
}

func TestAPackageOfOtherLotsRuns(t *testing.T) {
	pack, cases := homework(t, model.Problem{Game: model.Rush, Metric: model.Slides, Walls: 1, Positions: 5000}, boardtest.RushExample, walledLot, "size=4x4 exit=left:2 a.../a.xx/..../....")
	kattis, _ := write(t, "problem", pack, Options{Format: Kattis})
	polygon, _ := write(t, "problem", pack, Options{Format: Polygon})
	python, accepted := python(t), filepath.Join(kattis, "submissions/accepted")
	for _, command := range [][]string{{compile(t, accepted+"/bfs.cpp")}, {python, noSite, accepted + "/search.py"}, {"java", accepted + "/Search.java"}} {
		for _, c := range cases {
			cmd := exec.Command(command[0], command[1:]...)
			cmd.Stdin = strings.NewReader(c.Input())
			if answer, err := cmd.Output(); errors.Join(err, judge.Check(c.Solution, string(answer))) != nil {
				t.Errorf("%s answers %q to %s: %v", command, answer, c.Board, err)
			}
		}
	}
	validator, good := compile(t, filepath.Join(polygon, "files/validate.cpp")), cases[1].Input()
	for input, want := range map[string]bool{
		good: true, cases[0].Input(): true, cases[2].Input(): true,
		strings.TrimPrefix(good, "4 5 down 2\n"): false, strings.Replace(good, "down 2", "down 3", 1): false, strings.Replace(good, ".#.", "##.", 1): false,
		"6 6 right 3\naa....\nbb....\nxx....\ncc....\ndd....\nee....\n": false, // 15,625 positions
	} {
		codes := [2]int{exitCode(t, input, python, noSite, filepath.Join(kattis, "input_validators/validate.py")), exitCode(t, input, validator)}
		if codes != map[bool][2]int{true: {42, 0}, false: {43, 3}}[want] {
			t.Errorf("the validators give %v for %q", codes, input)
		}
	}
}

func TestTheAutograderGivesAConstantNothingWhereTheProblemStatesItsCredit(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles C++")
	}
	for want, credit := range map[float64]*model.Credit{0: model.DefaultCredit(), 50: nil} {
		pack, _ := homework(t, model.Problem{Game: model.Rush, Credit: credit}, boardtest.EmptyLots[2], boardtest.EmptyLots[1], boardtest.EmptyLots[0])
		path, _ := write(t, "autograder", pack, Options{Format: Gradescope})
		if results := autograde(t, os.DirFS(path), map[string]string{"a.py": "print(0)"}); results.Tests[len(results.Tests)-1].Score != want {
			t.Errorf("got %+v, want %g", results, want)
		}
	}
}

func TestTheAutograderCapsAProgramThatGivesALongerSolution(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles C++")
	}
	pack, _ := homework(t, model.Problem{Game: model.Rush, Credit: &model.Credit{Slip: 0.9, Longer: 0.8}}, boardtest.EmptyLots[:]...)
	path, _ := write(t, "autograder", pack, Options{Format: Gradescope})
	results := autograde(t, os.DirFS(path), map[string]string{"a.py": `
input(), input()
n = 4 - input().index("x")
moves = ["x l", "x r"] * (n == 3) + ["x r"] * n
print(len(moves), *moves, sep="\n")`})
	if score := results.Tests[len(results.Tests)-1].Score; score != 80 || !strings.Contains(results.Output, "scaled down to 80.") {
		t.Errorf("got %+v, want 80", results)
	}
}

func TestTheAutograderWeighsGroups(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles C++")
	}
	path, _ := write(t, "autograder.zip", weightedPack(t), Options{Format: Gradescope})
	archive, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	for want, files := range map[float64]map[string]string{
		100:  {"a.js": boardtest.Programs[".js"]},
		80:   {"a.py": "print('Board?')\n" + boardtest.Programs[".py"]},
		62.5: {"a.py": strings.Replace(boardtest.Programs[".py"], "print(n", "n = min(n, int(open('most.txt').read()))\nprint(n", 1), "most.txt": "2"},
	} {
		results, score, most := autograde(t, archive, files), 0.0, 0.0
		for _, test := range results.Tests {
			score, most = score+test.Score, most+test.MaxScore
		}
		if score != want || most != 100 {
			t.Errorf("got %g of %g, want %g: %+v", score, most, want, results)
		}
	}
}
