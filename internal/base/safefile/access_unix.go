//go:build unix

package safefile

import (
	"errors"
	"io/fs"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// writable asks the system, since a rename would replace anybody's file. Even
// root may not replace a file that is marked read-only.
func writable(path string, info fs.FileInfo) bool {
	return info.Mode().Perm()&0o222 != 0 && unix.Access(path, unix.W_OK) == nil
}

// copyAccess lets the same people use path as could use old. Only root can change
// a file's owner, so for other users it keeps just the group and the permissions.
func copyAccess(path, old string, info fs.FileInfo) error {
	owner := info.Sys().(*syscall.Stat_t)
	groupMatters := info.Mode().Perm()>>3&7 != info.Mode().Perm()&7
	_ = os.Chown(path, int(owner.Uid), -1)
	if err := os.Chown(path, -1, int(owner.Gid)); errors.Is(err, fs.ErrPermission) && groupMatters {
		return errors.New("you are not in its group, which would lose its access; choose another name")
	}
	_ = os.Chmod(path, info.Mode()) // some file systems have no permissions
	copyAccessList(path, old)
	return nil
}

// copyAccessList carries over what setfacl grants, where Linux has that.
func copyAccessList(path, old string) {
	const name = "system.posix_acl_access"
	list := make([]byte, 4096)
	if n, err := unix.Getxattr(old, name, list); err == nil {
		_ = unix.Setxattr(path, name, list[:n], 0) // it is the same file system
	}
}
