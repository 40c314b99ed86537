package source

import (
	"archive/zip"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"gridlock/model"
)

// limitPlaces says where each kind of package keeps its time limit.
var limitPlaces = []struct {
	file    string
	pattern *regexp.Regexp
	unit    string
}{
	{"domjudge-problem.ini", regexp.MustCompile(`(?m)^\s*timelimit\s*=\s*['"]?([^'"\s]*)`), "s"},
	{".timelimit", regexp.MustCompile(`(\S+)`), "s"},
	{polygonFile, regexp.MustCompile(`<time-limit>\s*([^<\s]*)`), "ms"},
	{"autograder.json", regexp.MustCompile(`"time_limit"\s*:\s*([^,\s}]*)`), "s"},
}

// TimeLimit reads the limit of the package at path, or of the package that a data folder
// belongs to. It is 0 where there is none.
func TimeLimit(path string) (time.Duration, error) {
	return inPackage(path, limitIn)
}

// inPackage calls find on the zip or folder at path. If path is a case or a folder of cases
// inside a package, it tries that package's root first.
func inPackage[T comparable](path string, find func(path string, folder fs.FS) (T, error)) (T, error) {
	if archive, err := zip.OpenReader(path); err == nil {
		defer archive.Close()
		return find(path, archive)
	}
	folder, _ := filepath.Abs(path) // if that fails, so does reading the cases
	if strings.EqualFold(filepath.Ext(path), ".in") || polygonCase.MatchString(filepath.Base(filepath.Dir(folder))+"/"+filepath.Base(folder)) {
		path, folder = filepath.Dir(path), filepath.Dir(folder)
	}
	const deepest = 3 // data/secret/GROUP
	var none T
	for range deepest {
		root := filepath.Dir(folder)
		if name := filepath.Base(folder); name == "data" || name == "tests" && exists(filepath.Join(root, polygonFile)) {
			if found, err := find(root, os.DirFS(root)); found != none || err != nil {
				return found, err
			}
		}
		folder = root
	}
	return find(path, os.DirFS(path))
}

func exists(path string) bool { _, err := os.Stat(path); return err == nil }

// ProblemFile is the pack that an export of a stated problem holds, so that judge and grade can read the problem back.
const ProblemFile = "problem" + model.PackExtension

// problemOf reads the problem file of the package that path is or belongs to, or gives nil.
func (r *Reader) problemOf(path string) (*model.Pack, error) {
	return inPackage(path, func(path string, folder fs.FS) (*model.Pack, error) {
		if path == r.lastPackage {
			return r.lastProblem, nil
		}
		f, err := folder.Open(ProblemFile)
		if err != nil {
			return nil, nil
		}
		defer f.Close()
		pack, err := model.ReadPack(f, model.ReadOptions{File: filepath.Join(path, ProblemFile)})
		r.lastPackage, r.lastProblem = path, &pack
		return &pack, err
	})
}

// adoptProblem gives the cases of a package its problem, and their groups.
func (r *Reader) adoptProblem(path string, cases *model.Pack) error {
	stated, err := r.problemOf(path)
	if stated == nil || err != nil || cases.Problem != nil {
		return err
	}
	cases.Problem, cases.Conventional, cases.Metrics = stated.Problem, stated.Conventional, stated.Metrics
	set := map[model.Board]model.Puzzle{}
	for _, p := range stated.Puzzles {
		set[p.Board] = p
	}
	for i, p := range cases.Puzzles {
		cases.Puzzles[i].Chapter, cases.Puzzles[i].Sample = set[p.Board].Chapter, p.Sample || set[p.Board].Sample
	}
	return nil
}

func limitIn(path string, folder fs.FS) (time.Duration, error) {
	for _, place := range limitPlaces {
		f, err := folder.Open(place.file)
		if err != nil {
			continue
		}
		text, _ := io.ReadAll(io.LimitReader(f, 1<<20)) // an unreadable file states no limit
		f.Close()
		if match := place.pattern.FindSubmatch(text); match != nil {
			limit, err := time.ParseDuration(string(match[1]) + place.unit)
			if err != nil || limit <= 0 {
				return 0, fmt.Errorf("%s: the time limit %.20q is not a number above 0; correct it, or give --time-limit", filepath.Join(path, place.file), match[1])
			}
			return limit, nil
		}
	}
	return 0, nil
}
