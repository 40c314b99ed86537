// Package source finds the puzzles that a path stands for: a file's, or those
// of the .in files in a folder or a zip.
package source

import (
	"archive/zip"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"gridlock/internal/base/safefile"
	"gridlock/model"
)

// A Reader reads any number of paths. A package's problem holds for each of its cases, even one
// that is named by itself.
type Reader struct {
	model.ReadOptions
	// A shell pattern gives many cases of one package in a row, so its problem is cached.
	lastPackage string
	lastProblem *model.Pack
}

// Stream yields the puzzles at path one at a time, like [model.Read].
func (r *Reader) Stream(path string) iter.Seq2[model.Puzzle, error] {
	return func(yield func(model.Puzzle, error) bool) {
		stated, err := r.problemOf(path)
		if err == nil {
			if stated != nil && r.OnSettings != nil {
				r.OnSettings(*stated)
			}
			err = eachFile(path, func(name string, f io.Reader, adopt func(*model.Puzzle)) bool {
				r.File = name
				for p, err := range model.Read(f, r.ReadOptions) {
					adopt(&p)
					if !yield(p, err) {
						return false
					}
				}
				return true
			})
		}
		if err != nil {
			yield(model.Puzzle{}, err)
		}
	}
}

// Load reads the puzzles at path into one pack, like [model.ReadPack].
func (r *Reader) Load(path string) (model.Pack, error) {
	var all model.Pack
	var faults []error
	err := eachFile(path, func(name string, f io.Reader, adopt func(*model.Puzzle)) bool {
		r.File = name
		pack, err := model.ReadPack(f, r.ReadOptions)
		for i := range pack.Puzzles {
			adopt(&pack.Puzzles[i])
		}
		if faults = append(faults, err); len(faults) == 1 {
			all = pack
		} else {
			all.Puzzles = append(all.Puzzles, pack.Puzzles...)
		}
		return true
	})
	return all, errors.Join(append(faults, err, r.adoptProblem(path, &all))...)
}

func Load(path string, opts model.ReadOptions) (model.Pack, error) {
	return (&Reader{ReadOptions: opts}).Load(path)
}

var caseNumber = regexp.MustCompile(`^\d+-`)

// A fileReader reads one file, and reports whether to go on. The adopt function
// sets a puzzle's name and sample flag from its path in a folder.
type fileReader func(name string, f io.Reader, adopt func(*model.Puzzle)) bool

// eachFile opens the files of a path in turn.
func eachFile(path string, read fileReader) error {
	f, err := os.Open(path)
	if err != nil {
		return safefile.ReadError(path, err)
	}
	defer f.Close()
	switch info, err := f.Stat(); {
	case err != nil:
		return safefile.ReadError(path, err)
	case info.IsDir():
		return eachCase(path, os.DirFS(path), read)
	case strings.EqualFold(filepath.Ext(path), ".zip"):
		archive, err := zip.NewReader(f, info.Size())
		if err != nil {
			return safefile.ReadError(path, err)
		}
		return eachCase(path, archive, read)
	}
	read(path, f, func(*model.Puzzle) {})
	return nil
}

func eachCase(path string, folder fs.FS, read fileReader) error {
	names, err := caseFiles(path, folder)
	if err != nil {
		return err
	}
	var faults []error
	for _, name := range names {
		file := filepath.Join(path, name)
		f, err := folder.Open(name)
		if err != nil {
			faults = append(faults, safefile.ReadError(file, err))
			continue
		}
		more := read(file, f, func(p *model.Puzzle) {
			p.Name = cmp.Or(p.Name, caseNumber.ReplaceAllString(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)), ""))
			p.Sample = filepath.Base(filepath.Dir(file)) == "sample"
		})
		f.Close()
		if !more {
			return nil
		}
	}
	return errors.Join(faults...)
}

const polygonFile = "problem.xml"

var polygonCase = regexp.MustCompile(`^tests/\d+$`)

// caseFiles lists the .in files in and below a folder, with 2.in before 10.in, or a
// Polygon package's tests.
func caseFiles(path string, folder fs.FS) (names []string, err error) {
	_, notPolygon := fs.Stat(folder, polygonFile)
	err = fs.WalkDir(folder, ".", func(name string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return safefile.ReadError(filepath.Join(path, name), err)
		case name != "." && strings.HasPrefix(d.Name(), "."):
			if d.IsDir() {
				return fs.SkipDir
			}
		case !d.IsDir() && strings.EqualFold(filepath.Ext(name), ".in"), notPolygon == nil && polygonCase.MatchString(name):
			names = append(names, name)
		}
		return nil
	})
	if err == nil && len(names) == 0 {
		err = fmt.Errorf("%s: the folder has no .in files; name a pack or a text file of boards", path)
	}
	collate.New(language.Und, collate.Numeric).SortStrings(names)
	return names, err
}
