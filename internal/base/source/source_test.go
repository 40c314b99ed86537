package source

import (
	"archive/zip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

const board = boardtest.LunarExample

func zipped(t *testing.T, folder string) string {
	f, err := os.Create(filepath.Join(t.TempDir(), "cases.ZIP"))
	if err != nil {
		t.Fatal(err)
	}
	archive := zip.NewWriter(f)
	if err := errors.Join(archive.AddFS(os.DirFS(folder)), archive.Close(), f.Close()); err != nil {
		t.Fatal(err)
	}
	return f.Name()
}

func TestCasesComeInNumericOrderWithoutHiddenFiles(t *testing.T) {
	folder := boardtest.Folder(t, map[string]string{
		"secret/10-late.in": board, "secret/2-early.IN": board, "secret/2-early.ans": "XU", "sample/1.in": "Own name\n" + board,
		".git/1.in": board, "secret/._1.in": "junk", "tests/1": board,
	})
	for _, path := range []string{folder, zipped(t, folder)} {
		pack, err := Load(path, model.ReadOptions{})
		var loaded, streamed []string
		for _, p := range pack.Puzzles {
			loaded = append(loaded, fmt.Sprint(p.Name, " ", p.Sample))
		}
		for p := range new(Reader).Stream(path) {
			streamed = append(streamed, fmt.Sprint(p.Name, " ", p.Sample))
		}
		if want := []string{"Own name true", "early false", "late false"}; err != nil || !slices.Equal(loaded, want) || !slices.Equal(streamed, want) {
			t.Errorf("%s loads as %q and streams as %q: %v", path, loaded, streamed, err)
		}
	}
}

func TestAStreamCanBeLeftEarly(t *testing.T) {
	calls := 0
	new(Reader).Stream(boardtest.Folder(t, map[string]string{"1.in": board, "2.in": board}))(func(model.Puzzle, error) bool {
		calls++
		return false
	})
	if calls != 1 {
		t.Errorf("yielded %d puzzles", calls)
	}
}

func TestAPathWithNoCasesIsAnError(t *testing.T) {
	folder := boardtest.Folder(t, map[string]string{"text.zip": board, "bad/1.in": board, "bad/" + ProblemFile: "format = 99", "none/a.txt": board})
	for name, want := range map[string]string{"missing": "cannot read", "text.zip": "not a valid zip", "none": "has no .in files", "bad": "newer Gridlock"} {
		_, loadErr := Load(filepath.Join(folder, name), model.ReadOptions{})
		var streamErr error
		for _, streamErr = range new(Reader).Stream(filepath.Join(folder, name)) {
		}
		if !strings.Contains(fmt.Sprint(loadErr), want) || !strings.Contains(fmt.Sprint(streamErr), want) {
			t.Errorf("%s gives %v and %v, want %q", name, loadErr, streamErr, want)
		}
	}
}

func TestEveryPartOfAPackageHasItsProblem(t *testing.T) {
	problem := "format = 3\n[problem]\nfor = 'contest'\ngame = 'lunar'\n[[puzzle]]\nchapter = 'Near'\nsample = true\nboard = '" + board + "'"
	folder := boardtest.Folder(t, map[string]string{
		"k/" + ProblemFile: problem, "k/data/secret/near/1.in": board, "k/other/1.in": board,
		"p/" + ProblemFile: problem, "p/problem.xml": "", "p/tests/01": board, "p/tests/01.a": "XU",
		"q/" + ProblemFile: problem, "q/tests/1.in": board,
	})
	var r Reader
	for name, want := range map[string]bool{
		"k/data": true, "k/data/secret/near": true, "k/data/secret/near/1.in": true, "k/other": false, "p": true, "p/tests/01": true, "q/tests": false,
	} {
		pack, err := r.Load(filepath.Join(folder, name))
		if err != nil || len(pack.Puzzles) != 1 || (pack.Problem != nil) != want || pack.Puzzles[0].Sample != want || (pack.Puzzles[0].Chapter == "Near") != want {
			t.Errorf("%s gives %+v, %v", name, pack, err)
		}
		streamed := false
		for range (&Reader{ReadOptions: model.ReadOptions{OnSettings: func(p model.Pack) { streamed = p.Problem != nil }}}).Stream(filepath.Join(folder, name)) {
		}
		if streamed != want {
			t.Errorf("%s streams with a problem: %v", name, streamed)
		}
	}
}

func TestEachKindOfPackageStatesItsTimeLimit(t *testing.T) {
	for name, text := range map[string]string{
		"domjudge-problem.ini": "name = a\ntimelimit = '1.5'\n", ".timelimit": "1.5\n", "problem.xml": "<time-limit>1500</time-limit>", "autograder.json": `{"time_limit": 1.5}`,
	} {
		folder := boardtest.Folder(t, map[string]string{name: text, "data/1.in": board})
		for _, path := range []string{folder, filepath.Join(folder, "data", "1.in"), zipped(t, folder)} {
			if limit, err := TimeLimit(path); limit != 1500*time.Millisecond || err != nil {
				t.Errorf("%s in %s gives %v, %v", name, path, limit, err)
			}
		}
	}
}

func TestATimeLimitMustBeANumberAbove0(t *testing.T) {
	for text, refused := range map[string]bool{"0": true, "2,5": true, "": false} {
		if limit, err := TimeLimit(boardtest.Folder(t, map[string]string{".timelimit": text})); limit != 0 || (err != nil) != refused {
			t.Errorf("%q gives %v, %v", text, limit, err)
		}
	}
}
