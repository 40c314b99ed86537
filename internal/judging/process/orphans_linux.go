package process

import (
	"os"
	"os/exec"
	"slices"
	"sync"

	"golang.org/x/sys/unix"
)

// An orphanList makes this process the parent of any descendant whose own parent
// has ended, so that even a daemon can be found and ended.
type orphanList struct {
	sync.Mutex
	leaders []int // the programs that are running
	others  []int // the children that this process had before those
}

var orphans orphanList

func (o *orphanList) start(cmd *exec.Cmd, start func(*exec.Cmd) error) error {
	o.Lock()
	defer o.Unlock()
	if len(o.leaders) == 0 {
		o.others = childrenOf(os.Getpid())
	}
	setSubreaper(1)
	err := start(cmd)
	if err == nil {
		o.leaders = append(o.leaders, cmd.Process.Pid)
	}
	setSubreaper(len(o.leaders))
	return err
}

// clear ends the adopted children that belong to no running program. Their own
// children are adopted in turn.
func (o *orphanList) clear(leader int) {
	o.Lock()
	defer o.Unlock()
	o.leaders = slices.DeleteFunc(o.leaders, func(pid int) bool { return pid == leader })
	for again := true; again; {
		again = false
		for _, pid := range childrenOf(os.Getpid()) {
			if !o.spares(pid) && unix.Kill(pid, unix.SIGKILL) == nil {
				_, _ = unix.Wait4(pid, nil, 0, nil) // only to reap it
				again = true
			}
		}
	}
	setSubreaper(len(o.leaders))
}

func (o *orphanList) spares(pid int) bool {
	group, _ := unix.Getpgid(pid)
	return slices.Contains(o.others, pid) || slices.Contains(o.leaders, pid) || slices.Contains(o.leaders, group)
}

// setSubreaper makes this process adopt orphans while any program runs. If that fails, killing
// the process group still works.
func setSubreaper(running int) {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, uintptr(min(running, 1)), 0, 0, 0)
}
