//go:build unix && !linux

package process

import system "github.com/shirou/gopsutil/v4/process"

func childrenOf(parent int) (pids []int) {
	children, _ := (&system.Process{Pid: int32(parent)}).Children() // it may have ended
	for _, child := range children {
		pids = append(pids, int(child.Pid))
	}
	return pids
}
