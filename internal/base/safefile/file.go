// Package safefile writes files and folders so that a failure or a kill leaves
// the old contents whole.
package safefile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path with what fill writes, all at once. It follows
// a symbolic link, keeps the file's owner and permissions, and refuses a read-only file.
func Write(path string, fill func(io.Writer) error) error {
	return explain(path, replace(resolve(path), fill, func() error { return nil }))
}

// WriteAfter is like Write, for a file that must agree with the result of another write. During
// that write, the old file is renamed to NAME.old-XXXXXX, where it stays if the process is killed.
func WriteAfter(path string, fill func(io.Writer) error, other func() error) error {
	target := resolve(path)
	aside := target + ".old-" + rand.Text()[:6]
	var otherErr error
	err := replace(target, fill, func() error {
		if err := os.Rename(target, aside); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if otherErr = other(); otherErr != nil {
			_ = os.Rename(aside, target) // there may have been none
		}
		return otherErr
	})
	if err == nil {
		os.Remove(aside)
	}
	return cmp.Or(otherErr, explain(path, err))
}

// Bytes is a fill function that writes data.
func Bytes(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

func replaceable(path string) error {
	switch old, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case old.IsDir():
		return errors.New("it is a folder; name a file")
	case !old.Mode().IsRegular():
		return errors.New("it is a device or a pipe; name a file")
	case !writable(path, old):
		return errors.New("the file is read-only for you")
	}
	return nil
}

func replace(path string, fill func(io.Writer) error, onceStaged func() error) error {
	if err := replaceable(path); err != nil {
		return err
	}
	staged := filepath.Join(filepath.Dir(path), stagingName())
	defer os.Remove(staged)
	if err := create(staged, path, File{Fill: fill}); err != nil {
		return err
	}
	if err := onceStaged(); err != nil {
		return err
	}
	if err := os.Rename(staged, path); err != nil {
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// create writes a new file to disk. If there is a file at replaces, the new one
// gets its access before it gets any contents.
func create(path, replaces string, file File) error {
	old, err := os.Lstat(replaces)
	replacing, mode := err == nil && old.Mode().IsRegular(), file.Mode()
	if replacing {
		mode = 0o600
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer f.Close()
	if replacing {
		if err := copyAccess(path, replaces, old); err != nil {
			return err
		}
	}
	out := bufio.NewWriter(f)
	if err := file.Fill(out); err != nil {
		return err
	}
	return cmp.Or(out.Flush(), errors.Join(f.Sync(), f.Close()))
}

func stagingName() string { return ".gridlock-tmp-" + rand.Text()[:12] }

// resolve follows symbolic links, even to a file that does not exist yet.
func resolve(path string) string {
	const mostLinks = 40
	for range mostLinks {
		folder, name := filepath.Split(path)
		if real, err := filepath.EvalSymlinks(folder + "."); err == nil {
			folder = real
		}
		path = filepath.Join(folder, name)
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			target = folder + string(filepath.Separator) + target // Join would shorten "link/.."
		}
		path = target
	}
	return path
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
		return fmt.Errorf("cannot write %s: the folder %s does not exist", path, filepath.Dir(resolve(path)))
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

// ReadError says that a file cannot be read, and why.
func ReadError(path string, err error) error {
	return fmt.Errorf("cannot read %s: %w", path, Cause(err))
}

// Check finds out early whether [Write] would refuse a path.
func Check(path string) error {
	target := resolve(path)
	if _, err := os.Stat(filepath.Dir(target)); err != nil {
		return explain(path, err)
	}
	return explain(path, replaceable(target))
}
