// Package source finds the puzzles that a path stands for: a file's, or those
// of the .in files in a folder.
package source

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"gridlock/internal/safefile"
	"gridlock/model"
)

// Stream yields the puzzles at path one at a time, like [model.Read].
func Stream(path string, opts model.ReadOptions) iter.Seq2[model.Puzzle, error] {
	return func(yield func(model.Puzzle, error) bool) {
		err := eachFile(path, func(f *os.File, adopt func(*model.Puzzle)) bool {
			opts.File = f.Name()
			for p, err := range model.Read(f, opts) {
				if adopt(&p); !yield(p, err) {
					return false
				}
			}
			return true
		})
		if err != nil {
			yield(model.Puzzle{}, err)
		}
	}
}

// Load reads the puzzles at the paths into one pack, like [model.ReadPack]. Its
// title is the first that any of them has.
func Load(paths []string, opts model.ReadOptions) (model.Pack, error) {
	var all model.Pack
	var faults []error
	for _, path := range paths {
		err := eachFile(path, func(f *os.File, adopt func(*model.Puzzle)) bool {
			opts.File = f.Name()
			pack, err := model.ReadPack(f, opts)
			for i := range pack.Puzzles {
				adopt(&pack.Puzzles[i])
			}
			Merge(&all, pack)
			faults = append(faults, err)
			return true
		})
		faults = append(faults, err)
	}
	return all, errors.Join(faults...)
}

// Merge appends a pack to another.
func Merge(into *model.Pack, pack model.Pack) {
	if into.Title == "" {
		into.Title = pack.Title
	}
	into.Puzzles = append(into.Puzzles, pack.Puzzles...)
}

var caseNumber = regexp.MustCompile(`^\d+-`)

// eachFile opens the files of a path in turn, until read returns false. The
// adopt function gives a puzzle what its place in a folder says about it.
func eachFile(path string, read func(f *os.File, adopt func(*model.Puzzle)) bool) error {
	info, err := os.Stat(path)
	if err != nil {
		return cannotRead(path, err)
	}
	files := []string{path}
	if info.IsDir() {
		if files, err = caseFiles(path); err != nil {
			return err
		}
	}
	var faults []error
	for _, file := range files {
		f, err := os.Open(file)
		if err != nil {
			faults = append(faults, cannotRead(file, err))
			continue
		}
		more := read(f, func(p *model.Puzzle) {
			if info.IsDir() {
				p.Name = cmp.Or(p.Name, caseNumber.ReplaceAllString(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)), ""))
				p.Sample = filepath.Base(filepath.Dir(file)) == "sample"
			}
		})
		if f.Close(); !more {
			return nil
		}
	}
	return errors.Join(faults...)
}

// caseFiles lists the .in files in and below a folder, with 2.in before 10.in.
func caseFiles(folder string) (files []string, err error) {
	err = fs.WalkDir(os.DirFS(folder), ".", func(name string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return cannotRead(filepath.Join(folder, name), err)
		case name != "." && strings.HasPrefix(d.Name(), "."):
			if d.IsDir() {
				return fs.SkipDir
			}
		case !d.IsDir() && strings.EqualFold(filepath.Ext(name), ".in"):
			files = append(files, filepath.Join(folder, name))
		}
		return nil
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s: the folder has no .in files; name a pack or a text file of boards", folder)
	}
	collate.New(language.Und, collate.Numeric).SortStrings(files)
	return files, err
}

func cannotRead(path string, err error) error {
	return fmt.Errorf("cannot read %s: %w", path, safefile.Cause(err))
}
