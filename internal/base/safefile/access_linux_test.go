package safefile

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

const author, colleague, team = 2001, 2002, 3000

// as runs f on a thread that is another user's, in some groups, and ends with it.
func as(t *testing.T, user int, groups []int, f func() error) error {
	if os.Geteuid() != 0 {
		t.Skip("only root can act as other users")
	}
	done := make(chan error)
	go func() {
		runtime.LockOSThread()
		_ = unix.Setgroups(groups) // the two calls below fail wherever this does
		_, _, group := unix.RawSyscall(unix.SYS_SETRESGID, uintptr(user), uintptr(user), uintptr(user))
		_, _, owner := unix.RawSyscall(unix.SYS_SETRESUID, uintptr(user), uintptr(user), uintptr(user))
		if group != 0 || owner != 0 {
			t.Errorf("cannot change user: %v, %v", group, owner)
		}
		done <- f()
	}()
	return <-done
}

func authorsFile(t *testing.T, mode fs.FileMode) string {
	folder := t.TempDir()
	path := filepath.Join(folder, "pack")
	must(t, errors.Join(os.Chmod(filepath.Dir(folder), 0o755), os.Chmod(folder, 0o777), os.WriteFile(path, []byte("old"), 0o600), os.Chmod(path, mode)))
	if err := os.Chown(path, author, team); err != nil {
		t.Skip("only root can give a file away")
	}
	return path
}

func wantAccess(t *testing.T, path string, mode fs.FileMode, group int) {
	t.Helper()
	info, err := os.Stat(path)
	must(t, err)
	if got := int(info.Sys().(*syscall.Stat_t).Gid); info.Mode().Perm() != mode || got != group {
		t.Errorf("%s has the mode %v and the group %d", path, info.Mode(), got)
	}
}

func TestAnotherUsersFileIsReplacedOnlyIfItsPermissionsAllow(t *testing.T) {
	for _, c := range []struct {
		mode    fs.FileMode
		user    int
		groups  []int
		refusal string
	}{
		{0o644, colleague, []int{team}, "read-only for you"},
		{0o660, colleague, []int{team}, ""},
		{0o660, author, []int{author}, "not in its group"},
	} {
		path := authorsFile(t, c.mode)
		err := as(t, c.user, c.groups, func() error { return Write(path, Bytes([]byte("new"))) })
		want := tree{"pack": "old"}
		if c.refusal == "" {
			must(t, err)
			want["pack"] = "new"
		} else if err == nil || !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%+v: got %v", c, err)
		}
		wantTree(t, filepath.Dir(path), want)
		wantAccess(t, path, c.mode, team)
	}
}

func TestExportingAgainKeepsRestrictedPermissions(t *testing.T) {
	eachFolder(t, func(t *testing.T, _, folder string, _ tree) {
		must(t, errors.Join(os.Chmod(folder, 0o750), os.Chmod(folder+"/sub", 0o700), os.Chmod(folder+"/1.in", 0o600)))
		write(t, folder, tree{"1.in": "c", "sub/3.in": "d"})
		for name, mode := range map[string]fs.FileMode{".": 0o750, "sub": 0o700, "1.in": 0o600} {
			wantAccess(t, filepath.Join(folder, name), mode, os.Getegid())
		}
	})
}

// One exchange of folders leaves no moment at which old and new files are mixed.
func TestAFolderIsExchangedWholeUnlessItHoldsTheUsersFiles(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "out")
	if exchange(t.TempDir(), t.TempDir()) != nil {
		t.Skip("this file system cannot exchange folders")
	}
	write(t, folder, tree{"1.in": "a"})
	for _, exchanged := range []bool{true, false} {
		before, err := os.Stat(folder)
		must(t, err)
		write(t, folder, tree{"1.in": "b"})
		if after, err := os.Stat(folder); err != nil || os.SameFile(before, after) == exchanged {
			t.Errorf("exchanged is not %v: %v", exchanged, err)
		}
		must(t, os.WriteFile(filepath.Join(folder, "notes.txt"), nil, 0o666))
	}
}

func TestExportingIntoAMountPoint(t *testing.T) {
	folder := t.TempDir()
	if err := unix.Mount("none", folder, "tmpfs", 0, ""); err != nil {
		t.Skipf("cannot mount: %v", err)
	}
	t.Cleanup(func() { must(t, unix.Unmount(folder, 0)) })
	for _, contents := range []tree{{"sub/1.in": "a"}, {"2.in": "b"}} {
		write(t, folder, contents)
		wantTree(t, folder, contents)
	}
}

func TestADanglingLinkIsWrittenThrough(t *testing.T) {
	folder := t.TempDir()
	must(t, errors.Join(os.Symlink("pack", folder+"/link"), os.Symlink("cases", folder+"/out"), os.Symlink("loop", folder+"/loop")))
	must(t, Write(folder+"/link", Bytes([]byte("new"))))
	write(t, folder+"/out", tree{"1.in": "a"})
	if err := Write(folder+"/loop", Bytes(nil)); !errors.Is(err, syscall.ELOOP) {
		t.Errorf("a loop of links gives %v", err)
	}
	wantTree(t, folder, tree{"pack": "new", "link": "new", "cases/1.in": "a", "out": "", "loop": ""})
}

func TestALockHoldsThroughLinksAndItsWaitCanBeStopped(t *testing.T) {
	path, link := filepath.Join(t.TempDir(), "pack"), filepath.Join(t.TempDir(), "link")
	must(t, os.Symlink(path, link))
	unlock, err := Lock(t.Context(), path, nil)
	must(t, err)
	defer unlock()
	ctx, stop := context.WithCancel(t.Context())
	if _, err := Lock(ctx, link, stop); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
