//go:build unix && !linux

package process

import (
	"os/exec"

	system "github.com/shirou/gopsutil/v4/process"
)

// membersOf lists a process and its descendants.
func membersOf(leader int) []int {
	pids := []int{leader}
	children, _ := (&system.Process{Pid: int32(leader)}).Children() // it may have ended
	for _, child := range children {
		pids = append(pids, membersOf(int(child.Pid))...)
	}
	return pids
}

// Only Linux can adopt orphans. Elsewhere a child that leaves its process group escapes.
type orphanList struct{}

var orphans orphanList

func (orphanList) start(cmd *exec.Cmd, start func(*exec.Cmd) error) error { return start(cmd) }
func (orphanList) clear(int)                                              {}
