package process

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// An orphanage makes this process the parent of any descendant whose own parent
// has ended, so that even a daemon can be found and ended.
type orphanage struct{ before []int }

func openOrphanage() orphanage {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it, the process group still holds
	return orphanage{before: children()}
}

// dieWithParent covers a kill, which leaves this process no time to end the program.
func dieWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGKILL }

// clear ends the adopted children, whose own children are adopted in turn.
func (o orphanage) clear() {
	for again := true; again; {
		again = false
		for _, pid := range children() {
			if !slices.Contains(o.before, pid) && unix.Kill(pid, unix.SIGKILL) == nil {
				_, _ = unix.Wait4(pid, nil, 0, nil) // only to reap it
				again = true
			}
		}
	}
}

func children() []int {
	var pids []int
	self := []byte(strconv.Itoa(os.Getpid()))
	entries, _ := os.ReadDir("/proc")
	for _, e := range entries {
		pid, err := strconv.Atoi(e.Name())
		if err != nil {
			continue
		}
		// The line reads "pid (name) state parent …", and the name may hold anything.
		stat, _ := os.ReadFile("/proc/" + e.Name() + "/stat")
		if fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:]); len(fields) > 1 && bytes.Equal(fields[1], self) {
			pids = append(pids, pid)
		}
	}
	return pids
}
