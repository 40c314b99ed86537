//go:build unix

package process

import (
	"os"
	"os/exec"
	"syscall"
)

// A family is a program and all that it starts: its process group, and any
// orphans that left the group.
type family struct {
	leader  *os.Process
	orphans orphanage
}

func startFamily(cmd *exec.Cmd) (*family, error) {
	f := &family{orphans: openOrphanage()}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	f.leader = cmd.Process
	return f, nil
}

func (f *family) kill() {
	// Either may be gone already. The program itself may have left its group.
	_ = syscall.Kill(-f.leader.Pid, syscall.SIGKILL)
	_ = f.leader.Kill()
}

// end follows the program's exit.
func (f *family) end() {
	f.kill()
	f.orphans.clear()
}
