//go:build unix && !linux

package process

import "os/exec"

// Only Linux can adopt orphans. Elsewhere a child that leaves its process group
// escapes.
type orphanage struct{}

var orphans orphanage

func (orphanage) start(cmd *exec.Cmd) error { return cmd.Start() }
func (orphanage) clear(int)                 {}
