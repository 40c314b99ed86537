package safefile

import (
	"context"
	"crypto/sha256"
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

// A File is one file of a folder.
type File struct {
	Name string // slash-separated
	Fill func(io.Writer) error
}

// An ExistsError refuses to overwrite. It matches [fs.ErrExist].
type ExistsError struct{ Path, What string }

func (e *ExistsError) Error() string { return e.Path + " " + e.What }
func (e *ExistsError) Unwrap() error { return fs.ErrExist }

// Changes names the files of an earlier export that somebody had changed since.
type Changes struct {
	Replaced []string // the new export has files of these names
	Kept     []string // it has not
}

// WriteFolder makes path hold these files in place of those it last wrote there.
// It tells which those are by the list that it keeps in the file listName. Other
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
	earlier := u.sortOldFiles(wanted)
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
		case readOnly(info):
			return fmt.Errorf("cannot write %s: %s is read-only", path, name)
		}
	}
	return nil
}

// sortOldFiles decides the fate of the last export's files, and reports whether
// any is left.
func (u *update) sortOldFiles(wanted map[string]bool) (left bool) {
	for _, name := range slices.Sorted(maps.Keys(u.old.names())) {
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

func (u *update) apply(ctx context.Context) error {
	if u.info == nil {
		if err := os.MkdirAll(filepath.Dir(u.folder), 0o777); err != nil {
			return err
		}
	}
	aside := filepath.Join(filepath.Dir(u.folder), draftName())
	if whole := u.info == nil || u.holdsOnlyOurs(); !whole || os.Mkdir(aside, 0o777) != nil && u.info != nil {
		aside = filepath.Join(u.folder, draftName())
	}
	defer os.RemoveAll(aside)
	if err := u.stage(ctx, aside); err != nil {
		return err
	}
	defer syncFolder(filepath.Dir(aside))
	if u.info == nil {
		return os.Rename(aside, u.folder)
	}
	if filepath.Dir(aside) != u.folder && os.Chmod(aside, u.info.Mode()) == nil && exchange(aside, u.folder) == nil {
		return nil
	}
	return u.moveIn(aside)
}

// holdsOnlyOurs reports whether the folder can be swapped for another: it is
// writable, is not where the user's shell stands, and holds nothing of theirs.
func (u *update) holdsOnlyOurs() bool {
	cwd, _ := os.Getwd()
	if strings.HasPrefix(resolve(cwd)+string(filepath.Separator), u.folder+string(filepath.Separator)) {
		return false
	}
	folders := map[string]bool{".": true}
	for name := range u.ours {
		for dir := filepath.Dir(name); !folders[filepath.ToSlash(dir)]; dir = filepath.Dir(dir) {
			folders[filepath.ToSlash(dir)] = true
		}
	}
	return nil == fs.WalkDir(os.DirFS(u.folder), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !u.ours[name] && name != u.listName && !(d.IsDir() && folders[name]) {
			return fs.ErrExist
		} else if info, statErr := os.Lstat(filepath.Join(u.folder, name)); statErr == nil && readOnly(info) {
			return fs.ErrPermission
		}
		return err
	})
}

func (u *update) stage(ctx context.Context, aside string) error {
	u.new = manifest{}
	for _, f := range u.files {
		path, hash := filepath.Join(aside, f.Name), sha256.New()
		if err := errors.Join(ctx.Err(), os.MkdirAll(filepath.Dir(path), 0o777)); err != nil {
			return err
		}
		if err := create(path, nil, false, func(w io.Writer) error { return f.Fill(io.MultiWriter(w, hash)) }); err != nil {
			return err
		}
		u.new[entry(f.Name, hash.Sum(nil))] = true
	}
	return create(filepath.Join(aside, u.listName), nil, true, u.new.write)
}

// moveIn brings the staged files into the folder one by one. Meanwhile the
// manifest lists old and new files both, so that after a kill the next export
// still knows them all.
func (u *update) moveIn(aside string) (err error) {
	var undo []func() error
	defer func() {
		for _, step := range slices.Backward(undo) {
			if err != nil {
				_ = step() // the first failure is the one to report
			}
		}
	}()
	// put replaces a file with a staged one, or with nothing.
	put := func(name, staged string) error {
		path, saved := filepath.Join(u.folder, name), filepath.Join(aside, draftName())
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		// A link keeps the old file in place until the new one replaces it.
		if staged != "" && os.Link(path, saved) == nil || os.Rename(path, saved) == nil {
			undo = append(undo, func() error { return os.Rename(saved, path) })
		} else if _, err := os.Lstat(path); err == nil {
			return fmt.Errorf("%s cannot be replaced", name)
		} else {
			undo = append(undo, func() error { return os.Remove(path) })
		}
		if staged == "" {
			return nil
		}
		return os.Rename(filepath.Join(aside, staged), path)
	}
	both, interim := maps.Clone(u.new), draftName()
	maps.Copy(both, u.old)
	if err := create(filepath.Join(aside, interim), nil, true, both.write); err != nil {
		return err
	}
	moves := [][2]string{{u.listName, interim}}
	for _, f := range u.files {
		moves = append(moves, [2]string{f.Name, f.Name})
	}
	for _, name := range u.stale {
		moves = append(moves, [2]string{name, ""})
	}
	for _, move := range append(moves, [2]string{u.listName, u.listName}) {
		if err := put(move[0], move[1]); err != nil {
			return err
		}
	}
	for _, name := range u.stale {
		for dir := filepath.Dir(name); dir != "." && os.Remove(filepath.Join(u.folder, dir)) == nil; { // only if empty
			dir = filepath.Dir(dir)
		}
	}
	return nil
}
