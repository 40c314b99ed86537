package process

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"

	"golang.org/x/sys/unix"
)

// limitFiles keeps a program from filling the disk with one file. It may have ended.
func limitFiles(pid int) {
	const largest = 256 << 20
	_ = unix.Prlimit(pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: largest, Max: largest}, nil)
}

// killOnOurExit has the kernel kill cmd's process group if Gridlock is killed. The program inherits
// a pipe, whose other end closes when we end, and whose signal for that event is SIGKILL.
// Pdeathsig does not work: it fires when the starting thread ends, and confinement ends that thread.
func killOnOurExit(cmd *exec.Cmd) (started func(), release func(), err error) {
	programEnd, ourEnd, err := os.Pipe()
	cmd.ExtraFiles = []*os.File{programEnd}
	return func() {
		for _, setting := range [][2]int{{unix.F_SETOWN, -cmd.Process.Pid}, {unix.F_SETSIG, int(unix.SIGKILL)}, {unix.F_SETFL, unix.O_ASYNC}} {
			_, _ = unix.FcntlInt(programEnd.Fd(), setting[0], setting[1]) // the program may have ended
		}
	}, func() { programEnd.Close(); ourEnd.Close() }, err
}

// A status is the start of a process's or a thread's stat file.
type status struct {
	pid, parent, group int
	state              rune
}

// statuses reads the stat files in a folder of /proc. It is several times as fast as gopsutil.
func statuses(folder string) (all []status) {
	entries, _ := os.ReadDir(folder)
	for _, e := range entries {
		pid, err := strconv.Atoi(e.Name())
		if err != nil {
			continue
		}
		// The line reads "pid (name) state parent group …", and the name may hold anything.
		line, _ := os.ReadFile(filepath.Join(folder, e.Name(), "stat"))
		s := status{pid: pid}
		if _, err := fmt.Sscanf(string(line[bytes.LastIndexByte(line, ')')+1:]), " %c %d %d", &s.state, &s.parent, &s.group); err == nil {
			all = append(all, s)
		}
	}
	return all
}

func childrenOf(parent int) (pids []int) {
	for _, s := range statuses("/proc") {
		if s.parent == parent {
			pids = append(pids, s.pid)
		}
	}
	return pids
}

// membersOf lists a process, the others of its group, and their descendants.
func membersOf(leader int) []int {
	all, pids := statuses("/proc"), []int{leader}
	for i := 0; i < len(pids); i++ {
		for _, s := range all {
			if (s.parent == pids[i] || i == 0 && s.group == leader) && !slices.Contains(pids, s.pid) {
				pids = append(pids, s.pid)
			}
		}
	}
	return pids
}

// anyRunnable reports whether a thread of some processes runs, or waits only for a processor or a disk.
func anyRunnable(pids []int) bool {
	return slices.ContainsFunc(pids, func(pid int) bool {
		return slices.ContainsFunc(statuses(fmt.Sprintf("/proc/%d/task", pid)), func(s status) bool { return s.state == 'R' || s.state == 'D' })
	})
}
