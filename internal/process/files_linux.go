package process

import "golang.org/x/sys/unix"

// limitFiles keeps a program from filling the disk with one file. It may have ended.
func limitFiles(pid int) {
	const largest = 256 << 20
	_ = unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: largest, Max: largest}, nil)
}
