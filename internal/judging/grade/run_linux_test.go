package grade

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gridlock/internal/boardtest"
	"gridlock/internal/judging/confine"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/process"
	"gridlock/internal/judging/submission"
	"gridlock/model"
)

// driveOut is a shell script that solves [boardtest.EmptyLots].
const driveOut = `read a; read b; read row; gap=${row##*x}; echo ${#gap}; for i in $(seq ${#gap}); do echo x r; done`

var runScript = []string{"sh", "main.sh"}

func needConfinement(t testing.TB) {
	if err := confine.Available(); err != nil {
		t.Skip(err)
	}
}

func TestOnlyAProgramThatExceedsALimitOnTheSamplesAndTheThreeEasiestCasesIsStopped(t *testing.T) {
	const flood, wrong, spared = judge.OutputLimit, judge.WrongAnswer, judge.NotRun
	lots := boardtest.EmptyLots
	cases := casesOf(t, lots[3], "....../....../xx..aa/....../....../......", lots[2], lots[1], lots[0], lots[3])
	cases[0].Sample = true
	for script, want := range map[string][]judge.Verdict{
		"yes":                  {flood, spared, flood, flood, flood, spared},
		"grep -q 'xx$' || yes": {flood, flood, flood, flood, wrong, flood},
		"true":                 {wrong, wrong, wrong, wrong, wrong, wrong},
	} {
		m := markWith(t, Assignment{Cases: cases, Run: runScript}, boardtest.Folder(t, map[string]string{"a/main.sh": script}))[0]
		if !slices.EqualFunc(m.Outcomes, want, func(o judge.Outcome, v judge.Verdict) bool { return o.Verdict == v }) {
			t.Errorf("%s: got %v", script, m.Outcomes)
		}
	}
}

func TestOneProgramsCasesRunAtOnceInFoldersOfTheirOwn(t *testing.T) {
	// It fails if a file of another case is in its folder, and it waits for a second case to start.
	const script = `mkdir busy || exit 1
pwd >>"$1"
until [ $(wc -l <"$1") -gt 1 ]; do sleep 0.02; done
` + driveOut
	a := Assignment{Trust: true, Run: []string{"sh", "main.sh", filepath.Join(t.TempDir(), "folders")}}
	if m := markWith(t, a, boardtest.Folder(t, map[string]string{"a/main.sh": script}))[0]; m.Score() != "4 of 4" {
		t.Errorf("got\n%s", m.Report())
	}
	if folders, _ := os.ReadFile(a.Run[2]); slices.ContainsFunc(strings.Fields(string(folders)), func(f string) bool { _, err := os.Stat(f); return err == nil }) {
		t.Errorf("some of these are left:\n%s", folders)
	}
}

func TestEvenATrustedProgramMeetsNoSecretCaseBeforeASample(t *testing.T) {
	cases := casesOf(t, boardtest.EmptyLots...)
	cases[3].Sample = true
	a := Assignment{Statement: judge.Statement{Problem: &model.Problem{Game: model.Rush, Secret: true}}, Cases: cases, Trust: true, Run: []string{"sh", "main.sh", filepath.Join(t.TempDir(), "log")}}
	m := markWith(t, a, boardtest.Folder(t, map[string]string{"a/main.sh": `grep x >>"$1"; cat "$1"`}))[0]
	if got := m.Outcomes[3].Answer; got != ".xx...\n" {
		t.Errorf("on the sample, its log held %q", got)
	}
}

func TestAProgramCannotReachTheClassOrTheTeacher(t *testing.T) {
	needConfinement(t)
	t.Setenv("TEACHERS_TOKEN", "private")
	class := boardtest.Folder(t, map[string]string{"honest/main.sh": driveOut, "copier/main.sh": "", "vandal/main.sh": "", "spy/main.sh": ""})
	honest := filepath.Join(class, "honest", "main.sh")
	for student, script := range map[string]string{"copier": "sh " + honest, "vandal": "echo exit >" + honest + "; touch " + class + "/new", "spy": "env; ls " + class} {
		if err := os.WriteFile(filepath.Join(class, student, "main.sh"), []byte(script+"; echo done"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, m := range markWith(t, Assignment{Run: runScript}, class) {
		if (m.Accepted() > 0) != (m.Student == "honest") || m.Student == "spy" && (!strings.Contains(m.Outcomes[0].Answer, "HOME=") || strings.Contains(m.Outcomes[0].Answer, "private") || strings.Contains(m.Outcomes[0].Answer, "vandal")) {
			t.Errorf("got\n%s", m.Report())
		}
	}
	left, _ := os.ReadDir(class)
	if text, _ := os.ReadFile(honest); string(text) != driveOut || len(left) != 4 {
		t.Errorf("the class now has %v, and the honest program is %q", left, text)
	}
}

func TestTheCompilerIsConfinedToo(t *testing.T) {
	needConfinement(t)
	header := filepath.Join(boardtest.Folder(t, map[string]string{"honest.h": boardtest.Programs[".c"]}), "honest.h")
	if m := mark(t, time.Minute, map[string]string{"a.c": fmt.Sprintf("#include %q\nint not_main() { return main(); }", header)})[0]; m.Accepted() > 0 || !strings.Contains(m.Why(), "Permission denied") {
		t.Errorf("got\n%s", m.Report())
	}
}

func TestAToolchainInTheHomeFolderWorksAndOpensNothingElseThere(t *testing.T) {
	needConfinement(t)
	home := boardtest.Folder(t, map[string]string{"lib/solve.sh": driveOut, "bin/interpreter": "", "diary": "", "adapter.sh": "true"})
	script := fmt.Sprintf("#!/bin/sh\ncat %[1]s/diary || { . $1; . %[1]s/lib/solve.sh; }; exit", home)
	if err := os.Remove(filepath.Join(home, "bin/interpreter")); err != nil || os.WriteFile(filepath.Join(home, "bin/interpreter"), []byte(script), 0o777) != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", filepath.Join(home, "bin"))
	a := Assignment{Run: []string{"interpreter", filepath.Join(home, "adapter.sh")}}
	if m := markWith(t, a, boardtest.Folder(t, map[string]string{"a/main.txt": ""}))[0]; m.Score() != "4 of 4" {
		t.Errorf("got\n%s", m.Report())
	}
}

func TestACommandThatNeverReachesTheStudentsCodeGivesNoMark(t *testing.T) {
	program := boardtest.Programs[".py"]
	class := boardtest.Folder(t, map[string]string{
		"a/Main.py": program, "b/src/main.py": program, "b/README.md": "", "c/src/main.py": program, "d/main.py": "1 / 0", "e/main.py": "print(0); exit(1)",
	})
	var got []string
	marks := markWith(t, Assignment{Run: []string{"python3", "main.py"}}, class)
	for _, m := range marks {
		got = append(got, m.Score())
	}
	if want := []string{"Not marked", "Not marked", "4 of 4", "0 of 4", "0 of 4"}; !slices.Equal(got, want) || !strings.Contains(marks[0].Why(), "before it runs Main.py: exit status 2") {
		t.Errorf("got %q, and %q", got, marks[0].Why())
	}
}

func TestACommandCanCompileWhatItRuns(t *testing.T) {
	if testing.Short() {
		t.Skip("runs compilers for each case")
	}
	for extension, command := range map[string][]string{".c": {"sh", "-c", "cc main.c && ./a.out"}, ".go": {"go", "run", "main.go"}} {
		if m := markWith(t, Assignment{Run: command}, boardtest.Folder(t, map[string]string{"a/main" + extension: boardtest.Programs[extension]}))[0]; m.Score() != "4 of 4" {
			t.Errorf("got\n%s", m.Report())
		}
	}
}

func TestAMarkKeepsTheAnswerThatItsReportShows(t *testing.T) {
	m := mark(t, time.Minute, map[string]string{"a.c": "int puts(const char*); int main() { puts(\"0\"); }"})[0]
	if m.Score() != "1 of 4" || m.Outcomes[1].Answer != "0\n" || m.Outcomes[2].Answer != "" || Warnings([]Mark{m}) != nil {
		t.Errorf("got %+v", m)
	}
}

// BenchmarkCase runs a trivial C program once, in a fresh copy of its folder.
func BenchmarkCase(b *testing.B) {
	needConfinement(b)
	class, err := submission.Open(boardtest.Folder(b, map[string]string{"a.c": boardtest.Programs[".c"]}))
	if err != nil {
		b.Fatal(err)
	}
	defer class.Close()
	for name, trust := range map[string]bool{"confined": false, "trusted": true} {
		b.Run(name, func(b *testing.B) {
			program, err := class.Submissions[0].Prepare(b.Context(), submission.Options{Trust: trust})
			b.Cleanup(program.Close)
			c, a := casesOf(b, boardtest.EmptyLots[0])[0], Assignment{TimeLimit: time.Minute}
			for err == nil && b.Loop() {
				_, err = program.Judge(b.Context(), c, process.Limits{Time: a.TimeLimit, Memory: a.Statement.Memory(), Output: judge.MaxOutput})
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}
