package submission

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"gridlock/internal/boardtest"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/process"
	"gridlock/model"
)

// withTools puts scripts in place of the compilers.
func withTools(t *testing.T, script string, names ...string) {
	folder := t.TempDir()
	for _, name := range names {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\n"+script), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", folder)
}

// built builds one student's files, and gives the folder that it did so in.
func built(t *testing.T, contents files) (*Program, string, error) {
	own := files{"s/.keep": ""}
	for name, text := range contents {
		own["s/"+name] = text
	}
	p, err := open(t, boardtest.Folder(t, own)).Submissions[0].Prepare(t.Context(), Options{Memory: 512 << 20, Trust: true}) // the scripts write a log
	t.Cleanup(p.Close)
	return p, p.folder, err
}

func TestEachLanguageIsCompiledAndRunFromItsFiles(t *testing.T) {
	const c, java = "int main() {}", "public static void main(String[] a) {}"
	log := filepath.Join(t.TempDir(), "log")
	withTools(t, `echo "${0##*/} $*" >`+log, "clang", "g++", "javac", "java", "python3", "go")
	for _, c := range []struct {
		contents     files
		compile, run string // how each command ends, with @ for the folder
	}{
		{files{"src/-a.C": c, "src/b.c": "", "inc/a.h": "", "inc/b.h": ""}, "clang -O2 -w -iquote@/source/inc -o @/program.exe ./-a.c ./b.c -lm", "@/program.exe"},
		{files{"hw.zip": zipped(t, files{"a.cpp": c, "lib/b.cpp": "", "c.c": ""}), "broken.zip": "", "more.rar": ""}, "@/program.exe ./a.cpp ./lib/b.cpp", "@/program.exe"},
		{files{"a.java": "package p.q;\nclass Lot {}\npublic class Drive {" + java + "}\nclass Last {}"}, "-d @ ./Drive.java", "-cp @ p.q.Drive"},
		{files{"Drive.java": "public class Drive {}\nclass Start {" + java + "}", "lib/Lot.java": "", "old/Drive.java": "package old;"}, "./Drive.java ./lib/Lot.java ./old/Drive.java", "-cp @ Start"},
		{files{"a.py": "input()", "notes.pdf": ""}, "py_compile ./a.py", "python3 ./a.py"},
		{files{"rush/__main__.py": "from .lot import *", "rush/lot.py": "input()"}, "py_compile ./__main__.py", "python3 -m rush.__main__"},
		{files{"a.py": "import a, z", "z.py": "pass"}, "py_compile ./a.py", "python3 ./a.py"},
		{files{"_rush_test.go": "func main() {}"}, "go build -o @/program.exe ./rush.go", "@/program.exe"},
	} {
		p, work, err := built(t, c.contents)
		compiled, _ := os.ReadFile(log)
		compile, run := strings.ReplaceAll(string(compiled), work, "@"), strings.ReplaceAll(strings.Join(p.command.Args, " "), work, "@")
		if err != nil || !strings.HasSuffix(compile, c.compile+"\n") || !strings.HasSuffix(run, c.run) || p.foreign != nil {
			t.Errorf("compiled with %q, and run with %q: %v\nwant %q and %q", compile, run, err, c.compile, c.run)
		}
	}
	p, work, _ := built(t, files{"src/main.py": "input()", "view.ts": "", "notes.pdf": ""})
	path := "PYTHONPATH=" + work + "/source/src:" + work + "/source:" + work
	if text, _ := os.ReadFile(filepath.Join(p.command.Folder, "main.py")); string(text) != "input()" || !slices.Contains(p.command.Env, path) || !slices.Equal(p.foreign, []string{"view.ts"}) {
		t.Errorf("got %+v, with the source %q", p, text)
	}
}

func TestAStudentIsBlamedOnlyForTheirOwnFaults(t *testing.T) {
	program := files{"a.c": "int main() {}", "lot.h": ""}
	huge, many := strings.Repeat("a", maxSource/2), files{}
	for i := range maxFiles {
		many[strconv.Itoa(i)] = ""
	}
	for _, c := range []struct {
		contents       files
		compiler, want string
		theirs         bool
	}{
		{program, `echo "In main:" >&2; echo "$PWD/a.c:1: error: no" >&2; echo more >&2; exit 1`, "it does not compile: a.c:1: error: no", true},
		{program, `echo "./a.c is odd" >&2; exit 1`, "it does not compile: exit status 1: `./a.c is odd`", true},
		{program, `echo "ld: undefined reference to f" >&2; exit 1`, "it does not compile: ld: undefined reference to f", true},
		{program, `while :; do printf %99999s .; done`, "the compiler exceeded its output limit: more than", true},
		{program, `echo "cannot read lot.h" >&2; exit 1`, "the C compiler failed without naming a source file", false},
		{files{"a.go": "func main() {}"}, "", "go is not installed", false},
		{files{"a.cpp": "int main() {}"}, "", "g++ is not installed", false},
		{files{}, "", "it has no C, C++, Java, Python, Go or JavaScript file", true},
		{files{"a.c": "int f() {}", "a.pdf": ""}, "", "none of its files has a main program", true},
		{files{"a.pdf": ""}, "", "it has no C, C++, Java, Python, Go or JavaScript file, only a.pdf", false},
		{files{"a.7z": "", "a.pdf": ""}, "", "a.7z is an archive that Gridlock cannot open", false},
		{files{"a.zip": zipped(t, files{"a.c": huge, "b.c": huge, "c.c": "\n"})}, "", "a.zip: c.c: the source files total more than 16 MiB", false},
		{files{"a.zip": zipped(t, many)}, "", "a.zip: it has more than 10,000 files", false},
		{files{"a.zip": "PK"}, "", "a.zip: it is damaged", true},
		{files{"a.zip": zipped(t, files{"../a.c": ""})}, "", "a.zip: ../a.c: the path points outside", false},
		{files{"a.zip": zipped(t, files{"/a.c": ""})}, "", "a.zip: /a.c: the path points outside", false},
	} {
		withTools(t, c.compiler, "gcc")
		_, _, err := built(t, c.contents)
		if _, theirs := errors.AsType[*Fault](err); err == nil || !strings.HasPrefix(err.Error(), c.want) || theirs != c.theirs {
			t.Errorf("got %v, theirs %v; want %q", err, theirs, c.want)
		}
	}
}

func TestZipsNestThreeDeepAndNoMore(t *testing.T) {
	withTools(t, "", "gcc")
	contents := files{"a.c": "int main() {}"}
	for depth := 1; depth <= 4; depth++ {
		contents = files{"z.zip": zipped(t, contents)}
		if p, _, err := built(t, contents); (err == nil) != (depth <= 3) || err == nil && p.File != strings.Repeat("z/", depth)+"a.c" {
			t.Errorf("%d deep: got %q, %v", depth, p.File, err)
		}
	}
}

func TestAFileThatCannotBeReadIsNotTheStudentsFault(t *testing.T) {
	folder := boardtest.Folder(t, files{"gone.c": "", "reports/" + ReportList: "", "reports/a.c": ""})
	if err := os.Symlink("nowhere", filepath.Join(folder, "link.c")); err != nil {
		t.Fatal(err)
	}
	class := open(t, folder)
	if err := os.Remove(filepath.Join(folder, "gone.c")); err != nil || len(class.Submissions) != 2 {
		t.Fatalf("got %q, %v", listed(class), err)
	}
	for _, s := range class.Submissions {
		if _, err := s.Prepare(t.Context(), Options{}); !errors.Is(err, os.ErrNotExist) {
			t.Errorf("%s: got %v", s.Student, err)
		}
	}
}

func TestAPathWithNoSubmissionsIsRefused(t *testing.T) {
	folder := boardtest.Folder(t, files{"a.py": "input()", "docs/README.txt": "", "docs.zip": zipped(t, files{"README.txt": ""}), "export/" + gradescopeNames: "[", "export/s/a.py": ""})
	for name, want := range map[string]string{
		"a.py": "neither a folder nor a readable zip", "docs": "there are no submissions", "docs.zip": "there are no submissions", "absent": "cannot read", "export": "cannot read the students' names",
	} {
		if _, err := Open(filepath.Join(folder, name)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
}

func TestOnlyAFolderAroundTheWholeClassIsTakenAway(t *testing.T) {
	for want, contents := range map[string]files{
		"a: a.py|b: b.py": {"./class/a.py": "", "./class/b.py": ""},
		"a: a.py|b: c.py": {"a/a.py": "", "b/c.py": "", "b/empty/": ""},
		"One: a.py b.py":  {"One_1_assignsubmission_file/a.py": "", "One_1_assignsubmission_file/b.py": ""},
	} {
		if got := strings.Join(listed(open(t, filepath.Join(boardtest.Folder(t, files{"c.zip": zipped(t, contents)}), "c.zip"))), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestPythonIsRunWithoutItsLauncher(t *testing.T) {
	withTools(t, `[ "$3" = -c ] && printf '/bin/true\n/usr\n/home/.local\n'; exit 0`, "python3")
	if p, _, err := built(t, files{"a.py": "input()"}); err != nil || p.command.Args[0] != "/bin/true" {
		t.Errorf("got %q, %v", p.command.Args, err)
	}
}

// commanded prepares one student's files for a teacher's command.
func commanded(t *testing.T, contents files, options Options) (*Program, error) {
	p, err := open(t, boardtest.Folder(t, files{"s.zip": zipped(t, contents)})).Submissions[0].Prepare(t.Context(), options)
	t.Cleanup(p.Close)
	return p, err
}

func TestACommandRunsAStudentsOwnProgramWithTheCaseInAFile(t *testing.T) {
	cases, _, _ := judge.Cases(t.Context(), model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[0])})
	options := Options{Run: []string{"./solve", inputWord}, Trust: true}
	p, err := commanded(t, files{"work/solve": "#!/bin/sh\ncat \"$1\""}, options)
	if err != nil {
		t.Fatal(err)
	}
	if o, err := p.Judge(t.Context(), cases[0], process.Limits{Time: time.Minute, Output: 1000}); err != nil || o.Answer != cases[0].Input() {
		t.Errorf("got %+v, %v", o, err)
	}
	for want, contents := range map[string]files{"it has no program ./solve": {"other": ""}, "it has no file": {}} {
		if _, err := commanded(t, contents, options); err == nil || err.Error() != want {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAConfinedCommandHasTheToolsOfTheStudentsLanguageAndNoOthers(t *testing.T) {
	var folders []string
	for _, name := range []string{"make", "gcc", "g++"} {
		withTools(t, "", name)
		folders = append(folders, os.Getenv("PATH"))
	}
	t.Setenv("PATH", strings.Join(folders, ":"))
	p, err := commanded(t, files{"a.c": ""}, Options{Run: []string{"make"}})
	if env := p.inFolder(t.TempDir(), p.command).Env; err != nil || !slices.Contains(env, "PATH="+folders[0]+":"+folders[1]+":/usr/local/bin:/usr/bin:/bin") {
		t.Errorf("got %q, %v", env, err)
	}
}
