package export

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"gridlock/internal/boardtest"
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
func autograde(t *testing.T, archive *zip.ReadCloser, files map[string]string) (results gradescopeResults) {
	t.Helper()
	root, submission := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		submission[name] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(text, "ROOT", root))}
	}
	if err := errors.Join(
		os.CopyFS(filepath.Join(root, "source"), archive), os.CopyFS(filepath.Join(root, "submission"), submission),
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
        sources = read_sources(Path(folder), settings.languages, settings.clues)
        main = find_main(sources, settings.clues)
        others = companions(main, sources, settings.clues) if "{sources}" in main.language.compile else []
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

func TestTheAutograderCountsResidentMemory(t *testing.T) {
	const script = `
from limits import *
for program in "import mmap; kept = mmap.mmap(-1, 1 << 30)", "import time; kept = b'x' * (80 << 20); time.sleep(9)":
    print(run(["python3", "-c", program], Path("/"), {"PATH": "/usr/bin"}, b"", Limits(30, 64 << 20, 99)).fault)
`
	cmd := exec.Command("python3", "-B", "-c", script)
	cmd.Dir = "gradescope"
	if out, err := cmd.CombinedOutput(); string(out) != "\nmemory limit: more than 64 MiB\n" {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestTheAutograderRuns(t *testing.T) {
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.EmptyLots[1], boardtest.EmptyLots[0], boardtest.EmptyLots[2])}
	pack.Puzzles[0].Sample = true
	path, _ := write(t, "autograder.zip", pack, Options{Format: Gradescope, TimeLimit: 900 * time.Millisecond})
	archive, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { archive.Close() })
	type files = map[string]string
	type submission struct {
		files files
		score int
		says  string // of the whole, or of the sample
	}
	submissions := map[string]submission{
		"C++":          {files{"hw/my solution.cpp": boardtest.Programs[".cpp"], "notes.txt": ""}, 3, "compiles as C++"},
		"Java":         {files{"misnamed.java": "\uFEFF" + boardtest.Programs[".java"]}, 3, "misnamed.java compiles as Java"},
		"Python":       {files{"run.py": "import board", "board.py": boardtest.Programs[".py"], "test_run.py": "import run"}, 3, "run.py compiles as Python"},
		"package":      {files{"rush/__main__.py": "from .lot import *", "rush/lot.py": boardtest.Programs[".py"], "hello.py": "print(1)"}, 3, "__main__.py compiles"},
		"wrong":        {files{"a.py": "print(0)"}, 1, "wrong answer: the first line must be 1\n\nInput:\n......"},
		"uncompilable": {files{"a.c": "int main() { return }"}, 0, "a.c does not compile."},
		"nothing":      {files{"essay.pdf": ""}, 0, "There is no file in a language"},
		"spinning":     {files{"a.py": "lot = open(0).read()\nwhile '...xx.' in lot: pass\nprint(0)"}, 1, "time limit: more than 0.9s"},
		"flooding":     {files{"a.c": "int puts(const char*); int main() { for (;;) puts(\"x r x r x r x r x r x r\"); }"}, 0, "output limit"},
	}
	if os.Geteuid() == 0 {
		submissions["peeking"] = submission{files{"a.py": "print(open('ROOT/source/data/sample/01-rush.ans').read())"}, 0, "PermissionError"}
		submissions["looking back"] = submission{files{"a.py": "print(open('ROOT/submission_metadata.json').read())"}, 0, "PermissionError"}
	}
	for name, s := range submissions {
		t.Run(name, func(t *testing.T) {
			if testing.Short() && name != "Python" {
				t.Skip("compilers and limits are slow")
			}
			t.Parallel()
			results, score := autograde(t, archive, s.files), 0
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
