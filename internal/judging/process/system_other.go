//go:build !linux

package process

import "os/exec"

// Only Linux can limit the files of another process, and tell that one waits for a processor.
func limitFiles(int)         {}
func anyRunnable([]int) bool { return false }

// Windows has its job object for this, and other systems have no way.
func killOnOurExit(*exec.Cmd) (started func(), release func(), err error) {
	return func() {}, func() {}, nil
}
