package export

import (
	"encoding/json"
	"encoding/xml"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"go.yaml.in/yaml/v3"

	packs "gridlock/internal/base/source"
	"gridlock/internal/boardtest"
	"gridlock/internal/judging/judge"
	"gridlock/model"
)

// These tests read the judges' packages, and run nothing in them.

func packageFiles(t *testing.T, pack model.Pack, opts Options) (files map[string]string, warnings string) {
	t.Helper()
	path, warnings := write(t, "problem", pack, opts)
	return filesIn(t, os.DirFS(path)), warnings
}

func wantText(t *testing.T, files map[string]string, name string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(files[name], text) {
			t.Errorf("%s lacks %q", name, text)
		}
	}
}

func lunarHomework(t *testing.T) model.Pack {
	pack, _ := homework(t, model.Problem{Game: model.Lunar}, boardtest.LunarExample, "...../..D.E/.C.../.A..X/...B.")
	return pack
}

func TestKattisAndPolygonHomeworkIsAllOrNothing(t *testing.T) {
	statements := map[Format][]string{
		Kattis:  {"problem_statement/problem.en.tex", "problem.html", "problem.md"},
		Polygon: {"statements/english/problem.tex", "statements/english/problem-properties.json", "statements/.html/english/problem.html"},
	}
	for _, pack := range []model.Pack{weightedPack(t), lunarHomework(t)} {
		for format, names := range statements {
			files, warnings := packageFiles(t, pack, Options{Format: format})
			for _, name := range names {
				wantText(t, files, name, "Each case is all or nothing")
			}
			for name, text := range files {
				for _, scoring := range []string{"#define CREDIT", "testdata.yaml", "partially_accepted", "points=", "100 points", "Gradescope uses", "standard library alone"} {
					if strings.Contains(name+text, scoring) {
						t.Errorf("%s: %s has %q", format, name, scoring)
					}
				}
			}
			if !strings.Contains(warnings, "no partial credit") || strings.Count(warnings, "\n") != 1 {
				t.Errorf("%s warns %q", format, warnings)
			}
		}
	}
}

func TestGradescopeHomeworkHasWeightsAndPartialCredit(t *testing.T) {
	files, warnings := packageFiles(t, weightedPack(t), Options{Format: Gradescope})
	wantText(t, files, "problem.html", "Near (25) and Far (75)", "a wrong count line, earns 80% of it", "longer earns 70%", "Go or JavaScript")
	wantText(t, files, "check.cpp", "#define CREDIT\n", "#define SLIP_CREDIT 0.8\n", "#define LONGER_CREDIT 0.7\n")
	if warnings != "" {
		t.Errorf("the warnings are %q", warnings)
	}
}

func TestTheStatementAndTheCheckerFollowTheProblemsCredit(t *testing.T) {
	pack := weightedPack(t)
	pack.Problem.Credit = &model.Credit{Slip: 0.57, Longer: 0.07}
	files, _ := packageFiles(t, pack, Options{Format: Gradescope})
	wantText(t, files, "problem.html", "earns 57% of it", "longer earns 7% of it", "the same answer for every case")
	wantText(t, files, "check.cpp", "#define SLIP_CREDIT 0.57\n", "#define LONGER_CREDIT 0.07\n", "#define STATED_RATES\n")
	wantText(t, files, "autograder.json", `"voids_constant": true`)
}

func TestTheHandedOutStatementHasPartialCredit(t *testing.T) {
	path, _ := write(t, "homework.html", lunarHomework(t), Options{Format: Statement, TimeLimit: 4 * time.Second})
	wantText(t, map[string]string{path: string(read(t, path))}, path, "Sample input 1<", "an equal share of 100 points", "a missing blank line", "earns 80% of it", "4 s of processor time and 512 MiB", "Go or JavaScript")
}

func TestAPackageGivesBackItsProblem(t *testing.T) {
	for _, format := range []Format{Judge, Kattis, Polygon, Gradescope} {
		pack := weightedPack(t)
		pack.Problem.TimeLimit = 7 * time.Second
		path, _ := write(t, "problem.zip", pack, Options{Format: format})
		got, err := packs.Load(path, model.ReadOptions{})
		same := func(a, b model.Puzzle) bool {
			return a.Board == b.Board && a.Chapter == b.Chapter && a.Sample == b.Sample
		}
		if err != nil || !reflect.DeepEqual(got.Problem, pack.Problem) || !slices.EqualFunc(got.Puzzles, pack.Puzzles, same) {
			t.Errorf("%s gives %+v and %+v: %v", format, got.Problem, got.Puzzles, err)
		}
	}
}

// DOMjudge 8 installs a checker only if validation is exactly "custom".
func TestKattisMetadataIsPassFailWithAChecker(t *testing.T) {
	for _, pack := range []model.Pack{weightedPack(t), lunarHomework(t)} {
		pack.Title, pack.Problem.MemoryMiB = "Park", 300
		files, _ := packageFiles(t, pack, Options{Format: Kattis, TimeLimit: 1500 * time.Millisecond})
		var got map[string]any
		err := yaml.Unmarshal([]byte(files["problem.yaml"]), &got)
		delete(got, "uuid")
		if want := map[string]any{
			"name": "Park", "license": "permission", "rights_owner": "The problem setter", "limits": map[string]any{"memory": 300},
			"validation": "custom", "validator_flags": "case_sensitive space_change_sensitive",
		}; err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("problem.yaml is %v: %v", got, err)
		}
		wantText(t, files, "domjudge-problem.ini", "timelimit = 1.5\n")
		wantText(t, files, "output_validators/check/check.cpp", "static std::string fault(", "int main(")
	}
}

func TestHydroFindsTheCheckerTheCasesAndTheStatement(t *testing.T) {
	pack := weightedPack(t)
	pack.Problem.Words = "Pay $5 for *each* <b>"
	path, _ := write(t, "problem", pack, Options{Format: Kattis})
	files := filesIn(t, os.DirFS(path))
	wantText(t, files, "testdata/config.yaml", "checker_type: kattis\n", "checker: check.cpp\n")
	wantText(t, files, "problem.md", "\n## Input\n", `<code>\-1</code>`, `Pay \$5 for \*each\* \<b\>`, "```input1\n......\n......\n....xx\n", "```output1\n0\n```\n")
	if inputs, _ := fs.Glob(os.DirFS(path), "data/secret/*.in"); len(inputs) != 3 {
		t.Errorf("data/secret itself holds %v", inputs)
	}
}

func TestKattisFilesEachSolutionUnderItsVerdict(t *testing.T) {
	files, _ := packageFiles(t, weightedPack(t), Options{Format: Kattis})
	for name, want := range map[string]bool{
		"accepted/bfs.cpp": true, "accepted/search.py": true, "accepted/Search.java": true,
		"wrong_answer/drives_out.py": true, "wrong_answer/never_backs_up.py": false, // no case needs x to back up
	} {
		if _, has := files["submissions/"+name]; has != want {
			t.Errorf("%s is there: %v; the files are %v", name, has, slices.Sorted(maps.Keys(files)))
		}
	}
}

func TestTheTeXStatementHasSections(t *testing.T) {
	files, _ := packageFiles(t, weightedPack(t), Options{Format: Kattis})
	wantText(t, files, "problem_statement/problem.en.tex", "\\section*{Input}\n\nSix lines", `\section*{Marks}`, `\texttt{-1}`)
}

func TestAContestWithOnlySmallCasesIsWarnedOf(t *testing.T) {
	pack := lunarHomework(t)
	pack.Problem.Purpose = model.Contest
	if _, warnings := packageFiles(t, pack, Options{Format: Kattis}); !strings.HasPrefix(warnings, "no case is large enough") || strings.Count(warnings, "\n") != 1 {
		t.Errorf("the warnings are %q", warnings)
	}
}

func TestPolygonDescribesItsTestsAndSolutions(t *testing.T) {
	pack := weightedPack(t)
	pack.Problem.Words = "Work alone."
	files, _ := packageFiles(t, pack, Options{Format: Polygon, TimeLimit: 1500 * time.Millisecond})
	var x polygonProblem
	var properties polygonProperties
	if err := xml.Unmarshal([]byte(files["problem.xml"]), &x); err != nil || json.Unmarshal([]byte(files["statements/english/problem-properties.json"]), &properties) != nil {
		t.Fatal("the package cannot be read", err)
	}
	set := x.Judging.TestSet
	if set.Count != 4 || len(set.Tests) != 4 || !set.Tests[0].Sample || set.Tests[1].Sample || set.Milliseconds != 1500 || set.Bytes != 512<<20 {
		t.Errorf("the tests are %+v", set)
	}
	if len(properties.Samples) != 1 || properties.Samples[0].Output != "0\n" || !strings.HasPrefix(properties.Input, "Six lines") || properties.Notes != "Work alone." {
		t.Errorf("the statement's parts are %+v", properties)
	}
	wantText(t, files, "tests/04.a", "3\nx r\n")
	wantText(t, files, "statements/english/problem.tex", "{1.5 seconds}{512 megabytes}", "\\Note\nWork alone.", `\exmpfile{example.01}{example.01.a}`)
	var tags []string
	for _, s := range x.Solutions {
		if tags = append(tags, s.Tag); files[s.Source.Path] == "" {
			t.Errorf("there is no %s", s.Source.Path)
		}
	}
	if !slices.Equal(slices.Compact(tags), []string{"main", "accepted", "wrong-answer"}) {
		t.Errorf("the solutions are tagged %v", tags)
	}
}

func TestTheProgramsAreWrittenForTheStatedLots(t *testing.T) {
	pack, _ := homework(t, model.Problem{Game: model.Rush, Metric: model.Slides, Walls: 1, Positions: 5000}, boardtest.EmptyLots[1], walledLot)
	files, _ := packageFiles(t, pack, Options{Format: Polygon})
	wantText(t, files, "files/check.cpp", "#define SLIDES\n")
	wantText(t, files, "files/validate.cpp", `#define HEADS "6 6 right 3", "4 5 down 2"`, `#define SQUARES ".a-z#"`, "#define MOST_WALLS 1\n", "#define MOST_POSITIONS 5000\n")
	plain, _ := packageFiles(t, weightedPack(t), Options{Format: Polygon})
	for _, name := range []string{"files/check.cpp", "files/validate.cpp"} {
		if strings.HasPrefix(plain[name], "#define") {
			t.Errorf("for the usual lot, %s starts with %.40q", name, plain[name])
		}
	}
}

func TestOnlyTheInputOfALargeLotMayHoldCapitals(t *testing.T) {
	for size, want := range map[string]string{"7x7": ".a-z", "12x12": ".a-zA-WYZ"} {
		lot, _ := model.ParseLot(size)
		data := templateData{Statement: judge.Statement{Game: model.Rush, Problem: &model.Problem{Game: model.Rush, Lots: []model.Variant{lot}}}}
		if got := data.Squares(); got != want {
			t.Errorf("%s allows %q, want %q", size, got, want)
		}
	}
}

func TestEachJudgesFormatSaysWhatItsCasesMiss(t *testing.T) {
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.LunarExample, "...../A.XB./...../...../..C..")}
	for _, format := range []Format{Judge, Kattis, CodinGame, Gradescope, Polygon, Statement, JSON} {
		message := ""
		err := Write(t.Context(), filepath.Join(t.TempDir(), "problem.zip"), pack, Options{Format: format, Weak: func(m string) { message += m }})
		told := strings.Contains(message, "\n  The pod is tried first\n") && strings.Count(message, "\n") == 7 && !strings.Contains(message, "may not cross")
		if err != nil || told != (format != Statement && format != JSON) {
			t.Errorf("%s says %q: %v", format, message, err)
		}
	}
}

func TestTheHandoutSaysWhatAConstantAnswerEarns(t *testing.T) {
	for want, pack := range map[string]model.Pack{"earns nothing at all.": lunarHomework(t), "earns nothing at all, unless that answer is <code>-1</code>.": weightedPack(t)} {
		for _, credit := range []*model.Credit{nil, model.DefaultCredit()} {
			pack.Problem.Credit = credit
			path, _ := write(t, "homework.html", pack, Options{Format: Statement, TimeLimit: time.Second})
			page := string(read(t, path))
			if stated := credit != nil; strings.Contains(page, want) != stated || strings.Contains(page, "nothing at all") != stated || strings.Contains(page, "points in all") != stated {
				t.Errorf("with the credit %v, %s says %s", credit, pack.Problem.Game, page[strings.Index(page, "<h2>Marks"):])
			}
			if !strings.Contains(page, inputAndOutput) || strings.Contains(page, "Gradescope") {
				t.Errorf("%s does not say where the input comes from, or names Gradescope", pack.Problem.Game)
			}
		}
	}
}
