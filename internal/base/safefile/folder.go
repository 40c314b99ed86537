package safefile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

type File struct {
	Name       string // slash-separated
	Fill       func(io.Writer) error
	Executable bool
}

// Mode is that of a new file, before the umask.
func (f File) Mode() fs.FileMode {
	if f.Executable {
		return 0o777
	}
	return 0o666
}

// An ExistsError refuses to overwrite. It matches [fs.ErrExist].
type ExistsError struct{ Path, What string }

func (e *ExistsError) Error() string { return e.Path + " " + e.What }
func (e *ExistsError) Unwrap() error { return fs.ErrExist }

// Changes names the files of an earlier export that somebody had changed since.
type Changes struct {
	Replaced []string // the new export has files with these names
	Kept     []string // the new export has no files with these names
}

// WriteFolder makes path hold these files in place of those it last wrote there.
// It keeps a manifest of the files that it wrote in the file listName. Other
// files stay. Without overwrite, it refuses to replace or remove anything.
//
// The files are written aside first. A folder that is new, or holds nothing
// else, then changes in one step. Any other changes file by file, and is put
// back if that fails.
func WriteFolder(ctx context.Context, path, listName string, files []File, overwrite bool) (Changes, error) {
	folder, err := filepath.Abs(path)
	if err != nil {
		return Changes{}, explain(path, err)
	}
	u := update{folder: resolve(folder), listName: listName, files: files}
	if err := u.plan(path, overwrite); err != nil {
		return Changes{}, err
	}
	return u.changes, explain(path, u.apply(ctx))
}

// An update takes a folder from its old manifest to a new one.
type update struct {
	folder   string
	listName string
	files    []File
	info     fs.FileInfo // nil if the folder is new
	old, new manifest
	ours     map[string]bool
	stale    []string
	changes  Changes
}

func (u *update) plan(path string, overwrite bool) (err error) {
	if u.info, err = os.Stat(u.folder); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return explain(path, err)
	} else if !u.info.IsDir() {
		return fmt.Errorf("cannot write %s: it is a file; name a folder", path)
	}
	wanted := map[string]bool{}
	u.old, u.ours = readManifest(filepath.Join(u.folder, u.listName)), map[string]bool{}
	for _, f := range u.files {
		wanted[f.Name] = true
	}
	earlier := u.classifyOldFiles(wanted)
	if len(u.changes.Replaced) > 0 && !overwrite {
		return &ExistsError{path, "holds an earlier export, with changes to " + strings.Join(u.changes.Replaced, ", ") + " that would be lost"}
	} else if earlier && !overwrite {
		return &ExistsError{path, "holds an earlier export"}
	}
	for _, name := range append(slices.Sorted(maps.Keys(wanted)), u.stale...) {
		switch info, err := os.Lstat(filepath.Join(u.folder, name)); {
		case err != nil:
		case info.IsDir():
			return fmt.Errorf("cannot write %s: a folder is in the way of %s", path, name)
		case !overwrite:
			return &ExistsError{path, "already has a file " + name}
		case info.Mode().IsRegular() && !writable(filepath.Join(u.folder, name), info):
			return fmt.Errorf("cannot write %s: %s is read-only for you", path, name)
		}
	}
	return nil
}

// classifyOldFiles decides which of the last export's files to keep, replace or remove, and
// reports whether any still exists.
func (u *update) classifyOldFiles(wanted map[string]bool) (left bool) {
	for _, name := range slices.Compact(slices.Sorted(maps.Values(u.old))) {
		if _, err := os.Lstat(filepath.Join(u.folder, name)); err != nil {
			continue
		}
		left, u.ours[name] = true, u.old.owns(u.folder, name)
		switch {
		case u.ours[name] && !wanted[name]:
			u.stale = append(u.stale, name)
		case u.ours[name]:
		case wanted[name]:
			u.changes.Replaced = append(u.changes.Replaced, name)
		default:
			u.changes.Kept = append(u.changes.Kept, name)
		}
	}
	return left
}
