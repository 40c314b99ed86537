package source

import (
	"archive/zip"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"time"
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

// TimeLimit is that of the package at path, or of the one that a folder of data belongs
// to. It is 0 where there is none.
func TimeLimit(path string) (time.Duration, error) {
	if archive, err := zip.OpenReader(path); err == nil {
		defer archive.Close()
		return limitIn(path, archive)
	}
	root, _ := filepath.Abs(path) // it has been read
	if filepath.Base(filepath.Dir(root)) == "data" {
		root = filepath.Dir(root)
	}
	if filepath.Base(root) == "data" {
		if limit, err := limitIn(filepath.Dir(root), os.DirFS(filepath.Dir(root))); limit > 0 || err != nil {
			return limit, err
		}
	}
	return limitIn(path, os.DirFS(path))
}

func limitIn(path string, folder fs.FS) (time.Duration, error) {
	for _, place := range limitPlaces {
		f, err := folder.Open(place.file)
		if err != nil {
			continue
		}
		text, _ := io.ReadAll(io.LimitReader(f, 1<<20)) // what cannot be read holds no limit
		f.Close()
		if match := place.pattern.FindSubmatch(text); match != nil {
			limit, err := time.ParseDuration(string(match[1]) + place.unit)
			if err != nil || limit <= 0 {
				return 0, fmt.Errorf("%s: the time limit %.20q is no number above 0; mend it, or give --time-limit", filepath.Join(path, place.file), match[1])
			}
			return limit, nil
		}
	}
	return 0, nil
}
