//go:build unix && !linux

package process

import "os/exec"

// Only Linux can adopt orphans. Elsewhere a child that leaves its process group
// escapes.
type orphanList struct{}

var orphans orphanList

func (orphanList) start(cmd *exec.Cmd, start func(*exec.Cmd) error) error { return start(cmd) }
func (orphanList) clear(int)                                              {}
