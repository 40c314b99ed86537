//go:build unix && !linux

package judge

// Only Linux can adopt orphans. Elsewhere a child that leaves its process group
// escapes.
type orphanage struct{}

func openOrphanage() orphanage { return orphanage{} }
func (orphanage) clear()       {}
