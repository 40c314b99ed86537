//go:build unix && !linux

package process

import "syscall"

// Only Linux can adopt orphans. Elsewhere a child that leaves its process group
// escapes.
type orphanage struct{}

func dieWithParent(*syscall.SysProcAttr) {}

func openOrphanage() orphanage { return orphanage{} }
func (orphanage) clear()       {}
