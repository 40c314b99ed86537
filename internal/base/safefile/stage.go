package safefile

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gridlock/internal/base/lists"
)

func (u *update) apply(ctx context.Context) error {
	aside, whole, err := u.makeAside()
	if err != nil {
		return err
	}
	defer os.RemoveAll(aside)
	if err := u.stage(ctx, aside); err != nil {
		return err
	}
	defer syncFolder(filepath.Dir(aside))
	if u.info == nil {
		return os.Rename(aside, u.folder)
	}
	if whole && exchange(aside, u.folder) == nil {
		return nil
	}
	return u.moveIn(aside)
}

// makeAside makes the folder that the files are staged in, and reports whether
// it can take the place of the whole folder.
func (u *update) makeAside() (aside string, whole bool, err error) {
	beside := filepath.Join(filepath.Dir(u.folder), stagingName())
	if u.info == nil {
		return beside, true, os.MkdirAll(beside, 0o777)
	}
	whole = u.holdsOnlyOurs()
	inside := filepath.Join(u.folder, stagingName())
	if err := os.Mkdir(inside, 0o777); err != nil {
		return "", false, err
	}
	// The move is also the test: it fails where the folder is a mount point.
	if u.mirror(inside) && whole && os.Rename(inside, beside) == nil {
		return beside, true, nil
	}
	return inside, false, nil
}

// mirror recreates the existing subfolders under aside, with their owners and
// permissions. It reports whether it could copy them all.
func (u *update) mirror(aside string) bool {
	kept := true
	for _, name := range u.folders() {
		old, staged := filepath.Join(u.folder, name), filepath.Join(aside, name)
		if info, err := os.Stat(old); err == nil && info.IsDir() {
			err := errors.Join(os.MkdirAll(staged, 0o700), copyAccess(staged, old, info))
			kept = kept && err == nil
		}
	}
	return kept
}

// folders lists every folder above a new file, parents first.
func (u *update) folders() []string {
	names := lists.Map(u.files, func(f File) string { return f.Name })
	return slices.Sorted(maps.Keys(foldersOf(slices.Values(names))))
}

func foldersOf(names iter.Seq[string]) map[string]bool {
	folders := map[string]bool{".": true}
	for name := range names {
		for folder := path.Dir(name); !folders[folder]; folder = path.Dir(folder) {
			folders[folder] = true
		}
	}
	return folders
}

// holdsOnlyOurs reports whether the folder can be swapped for another: it is
// writable, is not the working folder, and holds none of the user's files.
func (u *update) holdsOnlyOurs() bool {
	cwd, _ := os.Getwd()
	if strings.HasPrefix(resolve(cwd)+string(filepath.Separator), u.folder+string(filepath.Separator)) {
		return false
	}
	folders := foldersOf(maps.Keys(u.ours))
	return nil == fs.WalkDir(os.DirFS(u.folder), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !u.ours[name] && name != u.listName && !(d.IsDir() && folders[name]) {
			return fs.ErrExist
		}
		path := filepath.Join(u.folder, name)
		if info, err := os.Lstat(path); err == nil && !writable(path, info) {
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
		hashed := f
		hashed.Fill = func(w io.Writer) error { return f.Fill(io.MultiWriter(w, hash)) }
		if err := create(path, filepath.Join(u.folder, f.Name), hashed); err != nil {
			return err
		}
		u.new[entry(f.Name, hash.Sum(nil))] = f.Name
	}
	defer u.syncFolders(aside)
	return create(filepath.Join(aside, u.listName), filepath.Join(u.folder, u.listName), File{Fill: u.new.write})
}

func (u *update) syncFolders(root string) {
	for _, name := range u.folders() {
		syncFolder(filepath.Join(root, name))
	}
}

// moveIn brings the staged files into the folder one by one. Meanwhile the
// manifest lists old and new files both, so that after a kill the next export
// still knows them all.
func (u *update) moveIn(aside string) (err error) {
	defer u.syncFolders(u.folder)
	var undo []func() error
	defer func() {
		for _, takeBack := range slices.Backward(undo) {
			if err != nil {
				_ = takeBack() // the first failure is the one to report
			}
		}
	}()
	// put replaces a file with a staged one, or with nothing.
	put := func(name, staged string) error {
		path, saved := filepath.Join(u.folder, name), filepath.Join(aside, stagingName())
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
	both, interim := maps.Clone(u.new), stagingName()
	maps.Copy(both, u.old)
	if err := create(filepath.Join(aside, interim), filepath.Join(u.folder, u.listName), File{Fill: both.write}); err != nil {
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
