//go:build unix

package process

import (
	"os"
	"os/exec"
	"syscall"
)

// A family is a program and all that it starts: its process group, and any
// orphans that left the group.
type family struct{ leader *os.Process }

func startFamily(cmd *exec.Cmd, start func(*exec.Cmd) error) (*family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	err := orphans.start(cmd, start)
	return &family{leader: cmd.Process}, err
}

func (f *family) members() []int { return membersOf(f.leader.Pid) }

func (f *family) kill() {
	// Either may be gone already. The program itself may have left its group.
	_ = syscall.Kill(-f.leader.Pid, syscall.SIGKILL)
	_ = f.leader.Kill()
}

// end follows the program's exit, and a kill.
func (f *family) end() { orphans.clear(f.leader.Pid) }
