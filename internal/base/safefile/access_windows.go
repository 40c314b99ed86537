package safefile

import (
	"io/fs"
	"os"
)

func writable(path string, info fs.FileInfo) bool {
	if info.IsDir() {
		return true
	}
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	return err == nil && f.Close() == nil
}

// On Windows a new file takes its access from its folder.
func copyAccess(_, _ string, _ fs.FileInfo) error { return nil }
