//go:build unix

package process

import (
	"os"
	"os/exec"
	"syscall"
)

// A tree is a program and every process that it starts: its process group, and any
// orphans that left the group.
type tree struct{ leader *os.Process }

func startTree(cmd *exec.Cmd, start func(*exec.Cmd) error) (*tree, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	err := orphans.start(cmd, start)
	return &tree{leader: cmd.Process}, err
}

func (t *tree) members() []int { return membersOf(t.leader.Pid) }

func (t *tree) kill() {
	// Either may be gone already. The program itself may have left its group.
	_ = syscall.Kill(-t.leader.Pid, syscall.SIGKILL)
	_ = t.leader.Kill()
}

// end cleans up, once the program has exited and kill has been called.
func (t *tree) end() { orphans.clear(t.leader.Pid) }
