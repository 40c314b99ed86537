package export

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	packs "gridlock/internal/base/source"
	"gridlock/internal/boardtest"
	"gridlock/internal/judging/submission"
	"gridlock/model"
)

type gradescopeResults struct {
	Output string
	Tests  []struct {
		Name, Status, Output, Visibility string
		Score                            float64
		MaxScore                         float64 `json:"max_score"`
	}
}

// autograde lays out the folders as Gradescope does, and runs the autograder in them.
func autograde(t *testing.T, archive fs.FS, files map[string]string) (results gradescopeResults) {
	t.Helper()
	root, handedIn := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		handedIn[name] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(text, "ROOT", root))}
	}
	if err := errors.Join(
		os.CopyFS(filepath.Join(root, "source"), archive), os.CopyFS(filepath.Join(root, "submission"), handedIn),
		os.Link(filepath.Join(root, "source/run_autograder"), filepath.Join(root, "run_autograder")),
		os.WriteFile(filepath.Join(root, "submission_metadata.json"), []byte("{}"), 0o644),
		os.Chmod(filepath.Dir(root), 0o755), // open to all, as /autograder is
	); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("./run_autograder")
	cmd.Dir = root
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	if err := json.Unmarshal(read(t, filepath.Join(root, "results/results.json")), &results); err != nil {
		t.Fatal(err)
	}
	return results
}

const chooseFiles = `
import sys
sys.path.insert(0, "source")
from grade import read_settings
from sources import *
settings = read_settings()
for folder in sys.argv[1:]:
    try:
        sources = read_sources(Path(folder), settings.rules.languages, settings.rules.clues)
        main = find_main(sources, settings.rules.clues)
        others = companions(main, sources, settings.rules.clues) if "{sources}" in main.language.compile else []
        print(*(s.given for s in [main, *others]))
    except BuildError as error:
        print("!", error)
`

func TestTheAutograderBuildsTheFilesThatGradeDoes(t *testing.T) {
	source, _ := write(t, "source", model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots...)}, Options{Format: Gradescope})
	cmd, wanted := exec.Command("python3", "-B", "-c", chooseFiles), []string{}
	for want, files := range boardtest.Projects() {
		cmd.Args, wanted = append(cmd.Args, boardtest.Folder(t, files)), append(wanted, want)
	}
	cmd.Dir = filepath.Dir(source)
	out, err := cmd.CombinedOutput()
	same := func(got, want string) bool { return got == want || got[0] == '!' && strings.Contains(got, want) }
	if err != nil || !slices.EqualFunc(strings.Split(strings.TrimSpace(string(out)), "\n"), wanted, same) {
		t.Errorf("%v\ngot\n%swant\n%s", err, out, strings.Join(wanted, "\n"))
	}
}

func TestTheHandoutStatesTheLimitsThatGradescopeApplies(t *testing.T) {
	for stated, want := range map[int]int{256: 256, 640: 640, 1024: 640} {
		pack := weightedPack(t)
		pack.Problem.MemoryMiB = stated
		path, warnings := write(t, "source", pack, Options{Format: Gradescope, TimeLimit: 3 * time.Second})
		files, a := filesIn(t, os.DirFS(path)), readAutograder(t, path)
		if a.MemoryLimit != want<<20 || a.Heap != submission.Heap(want<<20) || a.TimeLimit != 3 || a.TotalTimeLimit != 540 || a.CompilerMemoryLimit != 640<<20 {
			t.Errorf("%d MiB: the autograder has %+v", stated, a)
		}
		wantText(t, files, "problem.html", fmt.Sprintf("3 s of processor time and %d MiB", want), "9 minutes", "GCC 11, OpenJDK 21, CPython 3.10, Go 1.27 and Node.js 24")
		if back, err := packs.Load(path, model.ReadOptions{}); err != nil || back.Problem.MemoryMiB != want {
			t.Errorf("%d MiB: the package gives back %+v, %v", stated, back.Problem, err)
		}
		if strings.Contains(warnings, "lowered the memory limit") != (stated > want) || pack.Problem.MemoryMiB != stated {
			t.Errorf("%d MiB: the pack now has %d, and the warnings are %q", stated, pack.Problem.MemoryMiB, warnings)
		}
	}
}

func TestAnExportWarnsIfTheCasesCanOutlastGradescope(t *testing.T) {
	for seconds, want := range map[time.Duration]bool{60: false, 61: true} {
		_, warnings := write(t, "source", weightedPack(t), Options{Format: Gradescope, TimeLimit: seconds * time.Second})
		if strings.Contains(warnings, "Gradescope may stop before a slow program ends 4 cases") != want {
			t.Errorf("%d s: the warnings are %q", seconds, warnings)
		}
	}
}

const markWithNoTimeLeft = `
import sys
sys.path.insert(0, "source")
import grade
grade.subprocess.run = lambda *args, **options: None  # no checker is needed
grade.build = lambda *args: grade.Program(None, None, "It compiles.")
settings = grade.read_settings()
print(grade.mark(settings._replace(limits=settings.limits._replace(deadline=0)), grade.SOURCE, grade.SOURCE)[0])
`

func TestTheAutograderSaysWhenItsTimeRanOut(t *testing.T) {
	source, _ := write(t, "source", weightedPack(t), Options{Format: Gradescope})
	cmd := exec.Command("python3", "-B", "-c", markWithNoTimeLeft)
	cmd.Dir = filepath.Dir(source)
	if out, err := cmd.CombinedOutput(); err != nil || !strings.HasPrefix(string(out), "Not fully marked: Gradescope's time ran out before 4 of the 4 cases") {
		t.Errorf("%v: %s", err, out)
	}
}

func readAutograder(t *testing.T, folder string) (a autograder) {
	t.Helper()
	if err := json.Unmarshal(read(t, filepath.Join(folder, "autograder.json")), &a); err != nil {
		t.Fatal(err)
	}
	return a
}

func TestTheAutograderListsItsCasesAndGroups(t *testing.T) {
	path, _ := write(t, "source", weightedPack(t), Options{Format: Gradescope})
	a := readAutograder(t, path)
	if want := []autograderGroup{{"Near", 25, []int{1}}, {"Far", 75, []int{2, 3}}}; !reflect.DeepEqual(a.Groups, want) || len(a.Cases) != 4 {
		t.Fatalf("the groups are %v, and the cases %v", a.Groups, a.Cases)
	}
	for i, c := range a.Cases {
		if answer := string(read(t, filepath.Join(path, c.Path+".ans"))); c.Sample != (i == 0) || !strings.HasPrefix(answer, fmt.Sprintln(i)) {
			t.Errorf("case %d is %+v, with the answer %q", i, c, answer)
		}
	}
}

func TestEveryLanguageHasAToolchain(t *testing.T) {
	if !slices.EqualFunc(submission.Languages, toolchains, func(l submission.Language, t toolchain) bool { return l.Name == t.Language }) {
		t.Errorf("the toolchains are %v", toolchains)
	}
}

// runSetup runs setup.sh with stand-ins for every tool, of which one may fail, and gives their calls and its own output.
func runSetup(t *testing.T, failing string) string {
	tools := t.TempDir()
	for _, tool := range []string{"apt-get", "curl", "sha256sum", "mkdir", "tar", "rm", "find"} {
		script := fmt.Sprintf("#!/bin/sh\n[ %[1]s != sha256sum ] || read -r _\necho %[1]s \"$@\"\n[ %[1]s != '%[2]s' ]\n", tool, failing)
		if err := os.WriteFile(filepath.Join(tools, tool), []byte(script), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.Command("bash", "gradescope/setup.sh")
	cmd.Env = []string{"PATH=" + tools}
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return string(out)
}

func TestSetupInstallsTheVersionsThatTheHandoutNames(t *testing.T) {
	out, inCall := runSetup(t, ""), map[string]string{"Java": "openjdk-%s-", "Go": "/go%s.", "JavaScript": "/node-v%s."}
	for _, tool := range toolchains {
		if pattern, named := inCall[tool.Language]; named && !strings.Contains(out, fmt.Sprintf(pattern, tool.Version)) || strings.Contains(out, "WARNING") {
			t.Errorf("it does not install %v:\n%s", tool, out)
		}
	}
}

func TestSetupWarnsOfABadDownloadAndDoesNotUnpackIt(t *testing.T) {
	for _, failing := range []string{"curl", "sha256sum"} {
		if out := runSetup(t, failing); strings.Contains(out, "\ntar ") || !strings.Contains(out, "WARNING: Go") || !strings.Contains(out, "WARNING: Node.js") {
			t.Errorf("when %s fails:\n%s", failing, out)
		}
	}
}

func TestTheAutograderGivesEachSubmissionItsVerdicts(t *testing.T) {
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[1], boardtest.EmptyLots[0], boardtest.EmptyLots[2])}
	pack.Puzzles[0].Sample = true
	archiveWith := func(limit time.Duration) fs.FS {
		path, _ := write(t, "autograder.zip", pack, Options{Format: Gradescope, TimeLimit: limit})
		archive, err := zip.OpenReader(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { archive.Close() })
		return archive
	}
	// Starting Java can take most of a second, so only the program that must run out of time has little.
	roomy, brief := archiveWith(time.Minute), archiveWith(900*time.Millisecond)
	type files = map[string]string
	type example struct {
		files files
		score int
		says  string // of the whole, or of the sample
	}
	submissions := map[string]example{
		"C++":          {files{"hw/my solution.cpp": boardtest.Programs[".cpp"], "notes.txt": ""}, 3, "compiles as C++"},
		"Java":         {files{"misnamed.java": "\uFEFF" + boardtest.Programs[".java"]}, 3, "misnamed.java compiles as Java"},
		"Python":       {files{"run.py": "import board", "board.py": boardtest.Programs[".py"], "test_run.py": "import run"}, 3, "run.py compiles as Python"},
		"package":      {files{"rush/__main__.py": "from .lot import *", "rush/lot.py": boardtest.Programs[".py"], "hello.py": "print(1)"}, 3, "__main__.py compiles"},
		"Go":           {files{"main.go": strings.Replace(boardtest.Programs[".go"], `, n))`, `, max(n, 0)))`, 1), "go.mod": "module lot\n\ngo 1.99.1\n"}, 3, "main.go compiles as Go, with Go 1."},
		"JavaScript":   {files{"a.js": strings.Replace(boardtest.Programs[".js"], `(0, "utf8").`, `("/dev/stdin", "utf8")?.`, 1)}, 3, "a.js compiles as JavaScript, with Node.js"},
		"wrong":        {files{"a.py": "print(0)"}, 1, "wrong answer: the first line must be 1\n\nInput:\n......"},
		"uncompilable": {files{"a.c": "int main() { return }"}, 0, "a.c does not compile with GCC"},
		"nothing":      {files{"essay.pdf": ""}, 0, "There is no file in a language"},
		"spinning":     {files{"a.py": "lot = open(0).read()\nwhile '...xx.' in lot: pass\nprint(0)"}, 1, "time limit: more than 0.9s"},
		"flooding":     {files{"a.c": "int puts(const char*); int main() { for (;;) puts(\"x r x r x r x r x r x r\"); }"}, 0, "output limit"},
	}
	if os.Geteuid() == 0 {
		submissions["peeking"] = example{files{"a.py": "print(open('ROOT/source/data/sample/01-rush.ans').read())"}, 0, "PermissionError"}
		submissions["looking back"] = example{files{"a.py": "print(open('ROOT/submission_metadata.json').read())"}, 0, "PermissionError"}
	}
	for name, s := range submissions {
		t.Run(name, func(t *testing.T) {
			if testing.Short() && name != "Python" {
				t.Skip("compilers and limits are slow")
			}
			t.Parallel()
			results, score := autograde(t, map[bool]fs.FS{false: roomy, true: brief}[name == "spinning"], s.files), 0
			for i, test := range results.Tests {
				if score += int(test.Score); test.MaxScore != 1 || (test.Status == "passed") != (test.Score == 1) || test.Visibility != map[bool]string{true: "visible", false: "after_published"}[i == 0] ||
					i > 0 && strings.ContainsAny(test.Output, "0123456789\n") {
					t.Errorf("test %d is %+v", i, test)
				}
			}
			if len(results.Tests) != 3 || score != s.score || !strings.Contains(results.Output+results.Tests[0].Output, s.says) {
				t.Errorf("got %d points, want %d and %q: %+v", score, s.score, s.says, results)
			}
		})
	}
}

func TestTheAutograderKeepsProgramsOffTheNetwork(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles C++")
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	program := fmt.Sprintf(`import ctypes, errno, socket
def attempt(call):
    try:
        call()
        return "allowed"
    except OSError as error:
        return errno.errorcode[error.errno]
libc = ctypes.CDLL(None, use_errno=True)
libc.syscall(425, 0, 0)  # io_uring_setup
print("ring", errno.errorcode[ctypes.get_errno()], "tcp", attempt(lambda: socket.create_connection(("127.0.0.1", %d))),
    "datagrams", attempt(lambda: socket.socketpair(type=socket.SOCK_DGRAM)), "streams", attempt(socket.socketpair))
`, listener.Addr().(*net.TCPAddr).Port)
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[:2]...)}
	pack.Puzzles[0].Sample = true
	path, _ := write(t, "source", pack, Options{Format: Gradescope})
	said := autograde(t, os.DirFS(path), map[string]string{"a.py": program}).Tests[0].Output
	if want := "ring ENOSYS tcp EPERM datagrams EPERM streams allowed"; !strings.Contains(said, want) {
		t.Errorf("got %q, want %q", said, want)
	}
}

func TestTheAutograderRunsNothingIfItCannotBlockTheNetwork(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles C++")
	}
	path, _ := write(t, "source", weightedPack(t), Options{Format: Gradescope})
	script := filepath.Join(path, "isolation.py")
	if err := os.WriteFile(script, append(read(t, script), "SECCOMP_MODE_FILTER = 99\n"...), 0o666); err != nil {
		t.Fatal(err)
	}
	results := autograde(t, os.DirFS(path), map[string]string{"a.py": boardtest.Programs[".py"]})
	if !strings.HasPrefix(results.Output, "Not marked: this container cannot confine") || results.Tests[0].Status != "failed" {
		t.Errorf("got %+v", results)
	}
}

func TestTheAutograderBlamesNoStudentForItsOwnFaults(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles C++")
	}
	for want, spoil := range map[string]func(*autograder){
		"Not marked: This autograder has GCC":     func(a *autograder) { a.Toolchains[0].Version = "999" },
		"Not marked: no-such-cc is not installed": func(a *autograder) { a.Languages[0].Compile[0] = "no-such-cc" },
		"Not marked: false does not work":         func(a *autograder) { a.Languages[0].Compile[0] = "false" },
	} {
		path, _ := write(t, "source", weightedPack(t), Options{Format: Gradescope})
		a := readAutograder(t, path)
		spoil(&a)
		settings, err := json.Marshal(a)
		if err := errors.Join(err, os.WriteFile(filepath.Join(path, "autograder.json"), settings, 0o666)); err != nil {
			t.Fatal(err)
		}
		if results := autograde(t, os.DirFS(path), map[string]string{"a.c": "int main() { return }"}); !strings.HasPrefix(results.Output, want) {
			t.Errorf("got %q, want %q", results.Output, want)
		}
	}
}
