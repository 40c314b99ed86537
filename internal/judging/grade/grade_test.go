package grade

import (
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gridlock/internal/boardtest"
	"gridlock/internal/judging/confine"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/submission"
	"gridlock/model"
)

func casesOf(t testing.TB, boards ...string) []judge.Case {
	cases, _, _ := judge.Cases(t.Context(), model.Pack{Puzzles: boardtest.Puzzles(t, boards...)})
	return cases
}

func mark(t *testing.T, limit time.Duration, files map[string]string) []Mark {
	t.Helper()
	return markWith(t, Assignment{TimeLimit: limit}, boardtest.Folder(t, files))
}

// markWith marks a folder, by default on [boardtest.EmptyLots], and confined if this system can.
func markWith(t *testing.T, a Assignment, folder string) []Mark {
	t.Helper()
	class, err := submission.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	defer class.Close()
	if a.Cases == nil {
		a.Cases = casesOf(t, boardtest.EmptyLots...)
	}
	reported := 0
	a.TimeLimit, a.Trust, a.Progress = cmp.Or(a.TimeLimit, time.Minute), a.Trust || confine.Available() != nil, func(done, _ int, _ string) { reported = done }
	marks, err := a.Mark(t.Context(), class.Submissions)
	if err != nil || len(marks) != len(class.Submissions) || reported != len(marks) {
		t.Fatalf("got %d marks, with progress %d: %v", len(marks), reported, err)
	}
	return marks
}

func TestACancelledMarkingListsEveryStudent(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip(err)
	}
	class, err := submission.Open(boardtest.Folder(t, map[string]string{"ann.py": "print(-1)\n", "bob.py": "import time\ntime.sleep(600)\n"}))
	if err != nil {
		t.Fatal(err)
	}
	defer class.Close()
	for finished, rows := range []int{0, 2} {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		a := Assignment{Cases: casesOf(t, boardtest.EmptyLots[0]), TimeLimit: time.Hour, Trust: true, Progress: func(done, _ int, _ string) {
			if done == finished {
				cancel()
			}
		}}
		marks, err := a.Mark(ctx, class.Submissions)
		if !errors.Is(err, context.Canceled) || len(marks) != rows {
			t.Fatalf("after %d, got %d marks and %v", finished, len(marks), err)
		}
		var sheet strings.Builder
		if err := WriteSheet(&sheet, marks); rows > 0 && (err != nil || !strings.Contains(sheet.String(), "\nann,0,1,0,") || !strings.Contains(sheet.String(), "\nbob,,1,,,,not marked: marking was cancelled,")) {
			t.Errorf("got %v and\n%s", err, &sheet)
		}
	}
}

func TestEveryLanguageIsMarked(t *testing.T) {
	if testing.Short() {
		t.Skip("runs five compilers")
	}
	files := map[string]string{
		"parts/src/main.cpp": `#include "lot.h"` + "\nint main() { drive(); }", "parts/include/lot.h": "void drive();",
		"parts/src/lot.cpp": strings.Replace(boardtest.Programs[".cpp"], "int main", "void drive", 1),
	}
	files["package/rush/__main__.py"], files["package/rush/lot.py"] = "from .lot import *", boardtest.Programs[".py"]
	files["rooted/src/main.py"], files["rooted/src/lot.py"] = "from src.lot import *", boardtest.Programs[".py"]
	files["copies/Drive.java"], files["copies/Drive_old.java"], files["copies/data.zip"] = boardtest.Programs[".java"], "public class Drive {", "PK"
	for extension, program := range boardtest.Programs {
		files["-student "+extension[1:]+extension] = "\uFEFF" + strings.ReplaceAll(program, "\n", "\r\n")
	}
	for _, m := range mark(t, time.Minute, files) {
		if m.Score() != "4 of 4" || m.Why() != "" || m.Mistakes != nil {
			t.Errorf("got\n%s", m.Report())
		}
	}
}

func TestOneBrokenSubmissionDoesNotAffectOthers(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for programs to exceed their limits")
	}
	const header = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
	marks := mark(t, 500*time.Millisecond, map[string]string{
		"=1+1.c":   boardtest.Programs[".c"],
		"007.c":    strings.Replace(boardtest.Programs[".c"], "5 - ", "6 - ", 1),
		"broken.c": "int main() {\n  return 0\n}", "broken zip.zip": "PK",
		"flood.c": header + `int main() { for (;;) puts("x r x r x r x r x r x r x r x r"); }`,
		"hang.c":  "int main() { for (;;); }",
		"José.py": "raise KeyError('\x1b[2J')",
	})
	sheet := filepath.Join(t.TempDir(), "grades.csv")
	if err := Save(t.Context(), sheet, marks, false); err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(sheet)
	plain, marked := strings.CutPrefix(string(text), "\uFEFF")
	rows, err := csv.NewReader(strings.NewReader(plain)).ReadAll()
	want := []string{
		"student|accepted|total|percent|language|first failing case|why|classic mistake",
		"'=1+1|4|4|100|C|||",
		"'007|0|4|0|C|1 (Puzzle 1)|wrong answer: move 1, `x r`: x is at the edge of the board|x takes one more step, through the exit",
		"broken|0|4|0|C||it does not compile: broken.c:2:",
		"broken zip|0|4|0|||broken zip.zip: it is damaged",
		"flood|0|4|0|C|1 (Puzzle 1)|output limit: more than 8388608 bytes|",
		"hang|0|4|0|C|1 (Puzzle 1)|time limit: more than 500ms of processor time|",
		"José|0|4|0|Python|1 (Puzzle 1)|crash: exit status 1: `KeyError: '\\x1b[2J'`|",
	}
	if err != nil || !marked || !slices.EqualFunc(rows, want, func(row []string, want string) bool { return strings.HasPrefix(strings.Join(row, "|"), want) }) {
		t.Errorf("the sheet is\n%s%v", text, err)
	}
	for name, want := range map[string]string{
		"007":    "The answers match a classic mistake:\n    x takes one more step, through the exit\n\nThe first failing case is 1 (Puzzle 1):",
		"broken": "The compiler said:", "hang": "not run, since it exceeded a limit on each of the three easiest cases: 4", "_1_1": "=1+1\n=1+1.c, C\n4 of 4 cases accepted\n", "José": "line 1, in <module>",
	} {
		if report, err := os.ReadFile(filepath.Join(ReportFolder(sheet), name+".txt")); !strings.Contains(string(report), want) {
			t.Errorf("%s's report lacks %q: %v\n%s", name, want, err, report)
		}
	}
}

func TestAMissingCompilerIsNamedOnceAndGivesNoScore(t *testing.T) {
	python, err := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output()
	if err != nil {
		t.Fatal(err)
	}
	tools := t.TempDir()
	if err := os.Symlink(strings.TrimSpace(string(python)), filepath.Join(tools, "python3")); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", tools)
	marks := mark(t, time.Minute, map[string]string{"a.java": boardtest.Programs[".java"], "b.java": boardtest.Programs[".java"], "c.py": boardtest.Programs[".py"]})
	var sheet strings.Builder
	if err := WriteSheet(&sheet, marks); err != nil || !strings.Contains(sheet.String(), "\na,,4,,Java,,not marked: this machine cannot run Java,,a.java\n") || marks[2].Score() != "4 of 4" {
		t.Errorf("the sheet is\n%s%v", &sheet, err)
	}
	if got := Warnings(marks); !slices.Equal(got, []string{"no mark for a and b: javac is not installed"}) {
		t.Errorf("got %q", got)
	}
	if err := os.WriteFile(filepath.Join(tools, "gcc"), []byte("#!/bin/sh\necho no developer tools >&2; exit 1"), 0o777); err != nil {
		t.Fatal(err)
	}
	if m := mark(t, time.Minute, map[string]string{"a.c": boardtest.Programs[".c"]})[0]; m.Marked() {
		t.Errorf("a broken compiler gives\n%s", m.Report())
	}
}

func TestWhatGridlockCannotRunIsNotMarked(t *testing.T) {
	program := boardtest.Programs[".py"]
	marks := mark(t, time.Minute, map[string]string{
		"a.rs": "", "b/work.ipynb": "", "c_1_assignsubmission_onlinetext/onlinetext.html": program,
		"d/solver.ts": "", "d/plot.py": "import matplotlib_absent", "e/solver.py": program, "e/viewer.ts": "", "f/.keep": "",
	})
	want := []string{
		"not marked: it has no C, C++, Java, Python, Go or JavaScript file, only a.rs", "not marked: it has no", "not marked: it has no",
		"not marked: its solver may be in solver.ts, which Gridlock cannot run", "", "it has no C, C++",
	}
	for i, m := range marks {
		if !strings.HasPrefix(m.Why(), want[i]) || m.Marked() == strings.HasPrefix(want[i], "not marked") {
			t.Errorf("want %q, got\n%s", want[i], m.Report())
		}
	}
}

func TestAReportNamesAWrongFormatOrSlownessAsTheCause(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for a program to exceed its limit")
	}
	program := boardtest.Programs[".py"]
	marks := mark(t, 500*time.Millisecond, map[string]string{"a.py": program + "print('Time: 0.1s')", "b.py": program + "while n == 3: pass"})
	for i, want := range [][2]string{
		{"wrong answer: the moves are right, but the format is wrong: there is an extra line", "Your moves are right, but the format is wrong: there is an extra line."},
		{"time limit: too slow: more than 500ms of processor time", "The program is too slow."},
	} {
		if m := marks[i]; m.Why() != want[0] || !strings.Contains(m.Report(), want[1]) || m.Mistakes != nil {
			t.Errorf("got %q, and\n%s", m.Why(), m.Report())
		}
	}
}

func TestADoubtfulSubmissionIsPointedOut(t *testing.T) {
	program := boardtest.Programs[".c"]
	marks := mark(t, time.Minute, map[string]string{"a/rush.c": program, "a/old/main.c": program, "b/one.c": program, "b/two.c": program, "c.tar.gz": ""})
	want := []string{
		"no mark for b: it has several programs (one.c and two.c); keep only one, or name the right one main",
		"no mark for c: c.tar.gz is an archive that Gridlock cannot open; unpack it, or ask for a zip",
		"several programs were submitted; check that the right one was run for a",
	}
	if got := Warnings(marks); !slices.Equal(got, want) || marks[0].program() != "rush.c (and not old/main.c)" || marks[0].Score() != "4 of 4" {
		t.Errorf("got %q, and for a\n%s", got, marks[0].Report())
	}
}
