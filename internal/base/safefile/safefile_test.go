package safefile

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

const listName = ".list"

type tree = map[string]string

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantTree(t *testing.T, folder string, want tree) {
	t.Helper()
	got := tree{}
	must(t, fs.WalkDir(os.DirFS(folder), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() && d.Name() != listName {
			text, _ := os.ReadFile(filepath.Join(folder, name))
			got[name] = string(text)
		}
		return err
	}))
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func filesOf(contents tree) (files []File) {
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		files = append(files, File{Name: name, Fill: Bytes([]byte(contents[name]))})
	}
	return files
}

func write(t *testing.T, folder string, contents tree) []string {
	t.Helper()
	changed, err := WriteFolder(t.Context(), folder, listName, filesOf(contents), true)
	must(t, err)
	return changed.Kept
}

func fullDisk(w io.Writer) error {
	_, _ = w.Write(make([]byte, 1<<16))
	return &fs.PathError{Op: "write", Path: "draft", Err: syscall.ENOSPC}
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "pack")
	must(t, Write(path, Bytes([]byte("old"))))
	if err := Write(path, fullDisk); err == nil || err.Error() != "cannot write "+path+": "+syscall.ENOSPC.Error() {
		t.Errorf("got %v", err)
	}
	must(t, os.Chmod(path, 0o444))
	if err := Write(path, Bytes(nil)); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("got %v", err)
	}
	wantTree(t, folder, tree{"pack": "old"})
}

func TestWriteKeepsLinksAndPermissions(t *testing.T) {
	folder := t.TempDir()
	target, link := filepath.Join(folder, "target"), filepath.Join(folder, "link")
	must(t, errors.Join(os.WriteFile(target, nil, 0o600), os.Symlink(target, link)))
	must(t, Write(link, Bytes([]byte("new"))))
	wantTree(t, folder, tree{"target": "new", "link": "new"})
	if info, _ := os.Stat(target); info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is now %v", info.Mode())
	}
}

// Each folder test runs for both ways of updating: by swapping, and file by file.
func eachFolder(t *testing.T, test func(t *testing.T, parent, folder string, others tree)) {
	for name, others := range map[string]tree{"only ours": {}, "shared": {"out/mine.txt": "mine"}} {
		t.Run(name, func(t *testing.T) {
			parent := t.TempDir()
			folder := filepath.Join(parent, "out")
			write(t, folder, tree{"1.in": "a", "sub/2.in": "b"})
			for name, text := range others {
				must(t, os.WriteFile(filepath.Join(parent, name), []byte(text), 0o666))
			}
			test(t, parent, folder, others)
		})
	}
}

func with(a, b tree) tree {
	maps.Copy(b, a)
	return b
}

func TestStaleFilesGoAndOthersStay(t *testing.T) {
	eachFolder(t, func(t *testing.T, parent, folder string, others tree) {
		write(t, folder, tree{"1.in": "c", "3.in": "d"})
		wantTree(t, parent, with(others, tree{"out/1.in": "c", "out/3.in": "d"}))
	})
}

func TestAFailedExportChangesNothing(t *testing.T) {
	eachFolder(t, func(t *testing.T, parent, folder string, others tree) {
		stopped, cancel := context.WithCancel(t.Context())
		cancel()
		fresh := filesOf(tree{"1.in": "c"})
		_, unforced := WriteFolder(t.Context(), folder, listName, fresh, false)
		_, full := WriteFolder(t.Context(), folder, listName, append(fresh, File{Name: "2.in", Fill: fullDisk}), true)
		_, cancelled := WriteFolder(stopped, folder, listName, fresh, true)
		_, never := WriteFolder(t.Context(), filepath.Join(parent, "new"), listName, []File{{Name: "1.in", Fill: fullDisk}}, true)
		if !errors.Is(unforced, fs.ErrExist) || !errors.Is(full, syscall.ENOSPC) || !errors.Is(cancelled, context.Canceled) || never == nil {
			t.Errorf("got %v; %v; %v; %v", unforced, full, cancelled, never)
		}
		wantTree(t, parent, with(others, tree{"out/1.in": "a", "out/sub/2.in": "b"}))
	})
}

func TestAFailureWhileMovingInIsUndone(t *testing.T) {
	folder := t.TempDir()
	write(t, folder, tree{"1.in": "a"})
	must(t, os.Symlink("nowhere", filepath.Join(folder, "sub")))
	if _, err := WriteFolder(t.Context(), folder, listName, filesOf(tree{"1.in": "b", "2.in": "c", "sub/3.in": "d"}), true); err == nil {
		t.Error("a file was written below a broken link")
	}
	wantTree(t, folder, tree{"1.in": "a", "sub": ""})
}

func TestAFileThatSomebodyChangedIsNotDeleted(t *testing.T) {
	folder := t.TempDir()
	write(t, folder, tree{"1.in": "a", "2.in": "b"})
	must(t, os.WriteFile(filepath.Join(folder, "2.in"), []byte("mine now"), 0o666))
	if changed := write(t, folder, tree{"1.in": "a"}); !slices.Equal(changed, []string{"2.in"}) {
		t.Errorf("changed is %v", changed)
	}
	wantTree(t, folder, tree{"1.in": "a", "2.in": "mine now"})
}

func TestAManifestCannotReachOutsideItsFolder(t *testing.T) {
	parent := t.TempDir()
	folder := filepath.Join(parent, "out")
	write(t, folder, tree{"1.in": "a"})
	listing, err := os.ReadFile(filepath.Join(folder, listName))
	must(t, err)
	forged := strings.Replace(string(listing), "1.in", "../1.in", 1) + strings.Replace(string(listing), "1.in", "up/1.in", 1)
	must(t, errors.Join(os.WriteFile(filepath.Join(folder, listName), []byte(forged), 0o666),
		os.WriteFile(filepath.Join(parent, "1.in"), []byte("a"), 0o666), os.Symlink("..", filepath.Join(folder, "up"))))
	write(t, folder, tree{"2.in": "b"})
	wantTree(t, parent, tree{"1.in": "a", "out/1.in": "a", "out/2.in": "b", "out/up": ""})
}

func TestAReadOnlyFileStopsAnExport(t *testing.T) {
	eachFolder(t, func(t *testing.T, parent, folder string, others tree) {
		must(t, os.Chmod(filepath.Join(folder, "sub", "2.in"), 0o444))
		if _, err := WriteFolder(t.Context(), folder, listName, filesOf(tree{"1.in": "c"}), true); err == nil || !strings.Contains(err.Error(), "sub/2.in is read-only") {
			t.Errorf("got %v", err)
		}
		wantTree(t, parent, with(others, tree{"out/1.in": "a", "out/sub/2.in": "b"}))
	})
}

func TestWriteAfterNeverLeavesTheOldFileBesideTheOtherWritesResult(t *testing.T) {
	path, refusal := filepath.Join(t.TempDir(), "sheet.csv"), errors.New("refused")
	holds := func(want string) bool {
		text, _ := os.ReadFile(path)
		beside, _ := os.ReadDir(filepath.Dir(path))
		return string(text) == want && len(beside) == 1
	}
	if err := WriteAfter(path, Bytes([]byte("old")), func() error { return nil }); err != nil || !holds("old") {
		t.Fatal(err)
	}
	if err := WriteAfter(path, Bytes([]byte("new")), func() error { return refusal }); err != refusal || !holds("old") {
		t.Errorf("after a failure: %v", err)
	}
	err := WriteAfter(path, Bytes([]byte("new")), func() error {
		kept, _ := filepath.Glob(path + ".old-*")
		if _, err := os.Stat(path); err == nil || len(kept) != 1 {
			t.Errorf("a kill now would leave the sheet in place, or lose it: %q", kept)
		}
		return nil
	})
	if err != nil || !holds("new") {
		t.Errorf("after a success: %v", err)
	}
}
