// Package safefile writes files and folders so that a failure or a kill leaves
// the old contents whole.
package safefile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path with what fill writes, all at once. It follows
// a symbolic link, keeps the file's permissions, and respects a read-only file.
func Write(path string, fill func(io.Writer) error) error {
	return explain(path, replace(resolve(path), fill))
}

// Bytes is a fill function that writes data.
func Bytes(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

func replace(path string, fill func(io.Writer) error) error {
	old, err := os.Stat(path)
	switch {
	case err != nil:
	case old.IsDir():
		return errors.New("it is a folder; name a file")
	case !old.Mode().IsRegular():
		return errors.New("it is a device or a pipe; name a file")
	case readOnly(old):
		return errors.New("the file is read-only")
	}
	draft := filepath.Join(filepath.Dir(path), draftName())
	defer os.Remove(draft)
	if err := create(draft, old, true, fill); err != nil {
		return err
	}
	if err := os.Rename(draft, path); err != nil {
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

func readOnly(info fs.FileInfo) bool { return info.Mode().Perm()&0o200 == 0 }

// create writes a new file, with the permissions of like if that is not nil.
func create(path string, like fs.FileInfo, durable bool, fill func(io.Writer) error) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer f.Close()
	if like != nil {
		_ = f.Chmod(like.Mode().Perm()) // some file systems have no permissions
	}
	out := bufio.NewWriter(f)
	if err := fill(out); err != nil {
		return err
	}
	if err := out.Flush(); err != nil {
		return err
	}
	if durable {
		if err := f.Sync(); err != nil {
			return err
		}
	}
	return f.Close()
}

const draftPrefix = ".gridlock-tmp-"

func draftName() string { return draftPrefix + rand.Text()[:12] }

func resolve(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return filepath.Clean(path)
}

// syncFolder makes a rename survive a power cut, where the system can.
func syncFolder(path string) {
	if f, err := os.Open(path); err == nil {
		_ = f.Sync()
		f.Close()
	}
}

// explain names the user's path in an error, instead of a temporary one.
func explain(path string, err error) error {
	if err == nil {
		return nil
	}
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot write %s: the folder %s does not exist", path, filepath.Dir(path))
	}
	return fmt.Errorf("cannot write %s: %w", path, Cause(err))
}

// Cause strips the operation and path from a file system error.
func Cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}
