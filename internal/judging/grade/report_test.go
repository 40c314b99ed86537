package grade

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/submission"
	"gridlock/model"
)

// marked makes the mark of a program that nobody had to run.
func marked(t *testing.T, outcomes ...judge.Outcome) Mark {
	cases, _, _ := judge.Cases(t.Context(), model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[:len(outcomes)]...)})
	return Mark{Student: "Ada", Program: &submission.Program{File: "a.c", Language: "C"}, Cases: cases, Outcomes: outcomes}
}

var (
	right   = judge.Outcome{Verdict: judge.Accepted}
	wrong   = judge.Outcome{Verdict: judge.WrongAnswer, Detail: "no", Answer: "7\n"}
	slipped = judge.Outcome{Verdict: judge.WrongAnswer, Detail: "no", Slip: judge.ExtraLine}
	busy    = judge.Outcome{Verdict: judge.TimeLimit, Detail: "5s", Busy: true}
	crashed = judge.Outcome{Verdict: judge.Crash, Errors: "oh\n"}
	notRun  = judge.Outcome{Verdict: judge.NotRun, Detail: "it hung"}
)

func TestAReportShowsTheFirstFailureAndListsTheRest(t *testing.T) {
	const want = `Ada
a.c, C
1 of 4 cases accepted

The first failing case is 2 (Puzzle 2):
    wrong answer: no

Input:
    ......
    ......
    ...xx.
    ......
    ......
    ......

Your output:
    7

A right answer:
    1
    x r

The numbers of all failing cases:
    not run, since it hung: 1
    wrong answer: 2, 4
`
	if got := marked(t, notRun, wrong, right, wrong).Report(); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestTheSheetAndTheReportSayOnlyWhatIsTrueOfAllCases(t *testing.T) {
	stopped := func(problem error) Mark { m := marked(t, notRun); m.Problem = problem; return m }
	mistaken := marked(t, wrong)
	mistaken.Mistakes = []string{"One", "Two"}
	const form, slow, classic, compiler, errorOutput = "Your moves are right, but the format is wrong: there is an extra line.", "The program is too slow.", "classic mistake:\n    One, or: Two\n", "The compiler said:\n    line 1\n", "Your error output:\n    oh\n"
	const first, score = "The first failing case", "cases accepted"
	for _, c := range []struct {
		mark Mark
		row  string
		says []string
	}{
		{marked(t, right, right), "2,2,100,C,,,", []string{score}},
		{marked(t, right, right, slipped), `2,3,67,C,3 (Puzzle 3),"wrong answer: the moves are right, but the format is wrong: there is an extra line",`, []string{score, first, form}},
		{marked(t, wrong, slipped), "0,2,0,C,1 (Puzzle 1),wrong answer: no,", []string{score, first}},
		{marked(t, right, busy), "1,2,50,C,2 (Puzzle 2),time limit: too slow: 5s,", []string{score, first, slow}},
		{marked(t, busy, busy), "0,2,0,C,1 (Puzzle 1),time limit: 5s,", []string{score, first}},
		{marked(t, right, busy, wrong), "1,3,33,C,2 (Puzzle 2),time limit: 5s,", []string{score, first}},
		{marked(t, crashed), "0,1,0,C,1 (Puzzle 1),crash,", []string{score, first, errorOutput}},
		{mistaken, `0,1,0,C,1 (Puzzle 1),wrong answer: no,"One, or: Two"`, []string{score, first, classic}},
		{stopped(&submission.Fault{Reason: "no main"}), "0,1,0,C,,no main,", []string{score, "\nNo main.\n"}},
		{stopped(&submission.Fault{Reason: "bad", Compiler: "line 1"}), "0,1,0,C,,bad,", []string{score, compiler}},
		{stopped(errors.New("no disk")), ",1,,C,,not marked: no disk,", []string{"\nNot marked: no disk.\n"}},
	} {
		var sheet strings.Builder
		if err := WriteSheet(&sheet, []Mark{c.mark}); err != nil || !strings.HasSuffix(sheet.String(), "\nAda,"+c.row+",a.c\n") || (c.mark.Score() == "Not marked") != (c.row[0] == ',') {
			t.Errorf("want %s with the score %q, got\n%s%v", c.row, c.mark.Score(), &sheet, err)
		}
		for _, words := range append([]string{form, slow, classic, compiler, errorOutput, first, score}, c.says...) {
			if heading, _, _ := strings.Cut(words, ":"); strings.Contains(c.mark.Report(), heading) != slices.Contains(c.says, words) || slices.Contains(c.says, words) && !strings.Contains(c.mark.Report(), words) {
				t.Errorf("the report is wrong about %q:\n%s", words, c.mark.Report())
			}
		}
	}
}

func TestLongOutputIsCutShortInAReport(t *testing.T) {
	for _, answer := range []string{strings.Repeat("x r\n", 10_000), strings.Repeat("é", 10_000)} {
		if got := marked(t, judge.Outcome{Verdict: judge.WrongAnswer, Answer: answer}).Report(); len(got) > 3000 || !strings.Contains(got, "…\n") {
			t.Errorf("got\n%.3000s", got)
		}
	}
}

func TestEveryStudentGetsAReportOfTheirOwn(t *testing.T) {
	sheet := filepath.Join(t.TempDir(), "grades.csv")
	for _, c := range []struct {
		students, files []string
		bom             bool
	}{
		{[]string{"Ada", "ada", "ADA", "a/b", "..."}, []string{"ADA (3).txt", "Ada.txt", "a_b.txt", "ada (2).txt", "student unnamed.txt"}, false},
		{[]string{"Zoë O'Neil"}, []string{"Zoë O'Neil.txt"}, true}, // and the last marking's are gone
	} {
		var marks []Mark
		for _, student := range c.students {
			m := marked(t, right)
			m.Student = student
			marks = append(marks, m)
		}
		err := Save(t.Context(), sheet, marks, false)
		files, _ := filepath.Glob(filepath.Join(filepath.Dir(sheet), "grades-reports", "*.txt"))
		text, _ := os.ReadFile(sheet)
		if err != nil || !slices.EqualFunc(files, c.files, func(path, name string) bool { return filepath.Base(path) == name }) || strings.HasPrefix(string(text), "\uFEFF") != c.bom {
			t.Errorf("got %q, the sheet %q and %v", files, text, err)
		}
	}
}

func TestForceReplacesOnlyACSVFile(t *testing.T) {
	folder := boardtest.Folder(t, map[string]string{"old.CSV": "", "tests.gridlock": ""})
	for name, allowed := range map[string]bool{"old.CSV": true, "new.txt": true, "tests.gridlock": false} {
		if err := CheckPath(filepath.Join(folder, name), nil, true); (err == nil) != allowed {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAReportTellsWhyACaseEarnedPartOfItsCredit(t *testing.T) {
	form, longer := slipped, wrong
	form.Credit, longer.Credit = 0.8, 0.5
	const want = `
    right moves in the wrong format (partial credit): 1
    a solution that is not the shortest (partial credit): 2
    wrong answer: 3
`
	if got := marked(t, form, longer, slipped).Report(); !strings.HasSuffix(got, want) {
		t.Errorf("got\n%s", got)
	}
}

func TestAConstantAnswerEarnsNothingWhereTheProblemStatesItsCredit(t *testing.T) {
	prints := func(answer string, credit float64) judge.Outcome {
		return judge.Outcome{Verdict: judge.WrongAnswer, Answer: answer, Credit: credit}
	}
	for name, c := range map[string]struct {
		credit   *model.Credit
		outcomes []judge.Outcome
		earns    float64
	}{
		"0":                     {model.DefaultCredit(), []judge.Outcome{prints("0\n", 1), prints("0", 0)}, 0},
		"-1":                    {model.DefaultCredit(), []judge.Outcome{prints("-1\n", 1), prints("-1\n", 0)}, 50},
		"two answers":           {model.DefaultCredit(), []judge.Outcome{prints("0", 1), prints("1", 0)}, 50},
		"one that always suits": {model.DefaultCredit(), []judge.Outcome{prints("0", 1), prints("0", 1)}, 100},
		"a stored problem":      {nil, []judge.Outcome{prints("0", 1), prints("0", 0)}, 50},
	} {
		m := marked(t, c.outcomes...)
		m.Statement.Problem = &model.Problem{Purpose: model.Homework, Credit: c.credit}
		m.Groups, _ = m.Statement.Groups(m.Cases)
		if m.Deduct(); m.Percent() != c.earns || strings.Contains(m.Report(), "same answer for every case") != (c.earns == 0) {
			t.Errorf("%s gets\n%s", name, m.Report())
		}
	}
}

func TestAProgramThatGivesALongerSolutionGetsAtMost80(t *testing.T) {
	right := judge.Outcome{Verdict: judge.Accepted, Answer: "1", Credit: 1}
	longer := func(credit float64) judge.Outcome {
		return judge.Outcome{Verdict: judge.WrongAnswer, Longer: true, Credit: credit}
	}
	for name, c := range map[string]struct {
		credit *model.Credit
		second judge.Outcome
		earns  float64
		scaled bool
	}{
		"above the ceiling":       {model.DefaultCredit(), longer(0.8), 80, true},
		"at the ceiling":          {model.DefaultCredit(), longer(0.6), 80, false},
		"below the ceiling":       {model.DefaultCredit(), longer(0.4), 70, false},
		"a slip":                  {model.DefaultCredit(), judge.Outcome{Verdict: judge.WrongAnswer, Slip: judge.MoveForm, Credit: 0.9}, 95, false},
		"a higher credit is kept": {&model.Credit{Longer: 0.85}, longer(0.8), 85, true},
		"a stored problem":        {nil, longer(0.8), 90, false},
	} {
		m := marked(t, right, c.second)
		m.Statement.Problem = &model.Problem{Purpose: model.Homework, Credit: c.credit}
		m.Groups, _ = m.Statement.Groups(m.Cases)
		if m.Deduct(); m.Percent() != c.earns || strings.Contains(m.Report(), "scaled down to") != c.scaled {
			t.Errorf("%s gets\n%s", name, m.Report())
		}
	}
}

func TestAPerfectReportHasOnlyTheScore(t *testing.T) {
	if got := marked(t, right, right).Report(); got != "Ada\na.c, C\n2 of 2 cases accepted\n" {
		t.Errorf("got\n%s", got)
	}
}

func TestASlipOnTheFirstCaseIsExplained(t *testing.T) {
	if got := marked(t, slipped, right).Report(); !strings.Contains(got, "Your moves are right, but the format is wrong") {
		t.Errorf("got\n%s", got)
	}
}

func TestOutputThatJustFitsIsShownWhole(t *testing.T) {
	answer := strings.Repeat(strings.Repeat("é", 400)+"\n", 13)
	if got := marked(t, judge.Outcome{Verdict: judge.WrongAnswer, Answer: answer}).Report(); strings.Contains(got, "…") || strings.Count(got, "é") != 13*400 {
		t.Errorf("got\n%s", got)
	}
}

func TestAReportShowsNoSecretCase(t *testing.T) {
	for want, sample := range map[string]bool{"The first failing sample is 2 (Puzzle 2)": true, "The failing cases are secret": false} {
		m := marked(t, judge.Outcome{Verdict: judge.WrongAnswer, Answer: "hidden"}, wrong)
		m.Statement.Problem, m.Cases[1].Sample = &model.Problem{Secret: true}, sample
		if got := m.Report(); !strings.Contains(got, want) || strings.Contains(got, "hidden") || strings.Contains(got, "Input:") != sample {
			t.Errorf("want %q, got\n%s", want, got)
		}
	}
}

func TestHomeworkIsMarkedGroupByGroup(t *testing.T) {
	earning := judge.Outcome{Verdict: judge.Accepted, Credit: 1}
	for _, c := range []struct {
		weights                       map[string]int
		report, header, row, unmarked string
	}{
		{map[string]int{"Short": 1, "Long": 3}, "Mark: 62.5%\n    Short: 25 of 25\n    Long: 37.5 of 75\n\n", "program,Short (25),Long (75)", "a.c,25,37.5", "a.c,,"},
		{nil, "Mark: 66.7%\n\n", "program", "a.c", "a.c"},
	} {
		m := marked(t, earning, earning, wrong)
		m.Cases[0].Chapter, m.Cases[1].Chapter, m.Cases[2].Chapter = "Short", "Long", "Long"
		m.Statement.Problem = &model.Problem{Purpose: model.Homework, Weights: c.weights}
		m.Groups, _ = m.Statement.Groups(m.Cases)
		unmarked := m
		unmarked.Problem = errors.New("no disk")
		var sheet strings.Builder
		err := WriteSheet(&sheet, []Mark{m, unmarked})
		if err != nil || !slices.EqualFunc(strings.Split(sheet.String(), "\n"), []string{c.header, c.row, c.unmarked, ""}, strings.HasSuffix) || !strings.Contains(m.Report(), c.report) {
			t.Errorf("got %v, the sheet\n%sand the report\n%s", err, &sheet, m.Report())
		}
	}
}

func TestTheSheetOfNoMarksHasOnlyItsHeader(t *testing.T) {
	var sheet strings.Builder
	if err := WriteSheet(&sheet, nil); err != nil || strings.Count(sheet.String(), "\n") != 1 {
		t.Errorf("got %q, %v", &sheet, err)
	}
}

func TestAConstantAnswerThatEarnsNothingIsNotTheReasonGiven(t *testing.T) {
	m := marked(t, wrong, wrong)
	m.Statement.Problem = &model.Problem{Purpose: model.Homework, Credit: model.DefaultCredit()}
	m.Groups, _ = m.Statement.Groups(m.Cases)
	if m.Deduct(); m.Why() != "wrong answer: no" {
		t.Errorf("got %q", m.Why())
	}
}
