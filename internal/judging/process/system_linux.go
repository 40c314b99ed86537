package process

import (
	"bytes"
	"os"
	"strconv"

	"golang.org/x/sys/unix"
)

// limitFiles keeps a program from filling the disk with one file. It may have ended.
func limitFiles(pid int) {
	const largest = 256 << 20
	_ = unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: largest, Max: largest}, nil)
}

// childrenOf is several times as fast as gopsutil's, which lists every process's folder.
func childrenOf(parent int) (pids []int) {
	wanted := []byte(strconv.Itoa(parent))
	entries, _ := os.ReadDir("/proc")
	for _, e := range entries {
		pid, err := strconv.Atoi(e.Name())
		if err != nil {
			continue
		}
		// The line reads "pid (name) state parent …", and the name may hold anything.
		stat, _ := os.ReadFile("/proc/" + e.Name() + "/stat")
		if fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:]); len(fields) > 1 && bytes.Equal(fields[1], wanted) {
			pids = append(pids, pid)
		}
	}
	return pids
}
