// Package confine starts a program that can read only the files it is given, write only
// to one folder, and reach no network and no other process.
package confine

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Rules say which files a program may use.
type Rules struct {
	Scratch  string   // the one folder that it may write to
	Readable []string // files and folders, besides the system's own programs and libraries
}

func unavailable(reason string) error {
	return errors.New("this system cannot confine programs: " + reason)
}

// Matching lists the paths that some patterns match in a folder, whose path must be absolute.
func Matching(folder string, patterns ...string) (paths []string) {
	if !filepath.IsAbs(folder) {
		return nil
	}
	for _, pattern := range patterns {
		names, _ := fs.Glob(os.DirFS(folder), pattern) // the patterns are ours, and well formed
		for _, name := range names {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths
}
