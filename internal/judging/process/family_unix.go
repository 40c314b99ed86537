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
	leader *os.Process
	known  []int
	asked  int
}

func startFamily(cmd *exec.Cmd) (*family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	err := orphans.start(cmd)
	return &family{leader: cmd.Process}, err
}

// members looks afresh only now and then, since that is slow and few programs start others.
func (f *family) members() []int {
	if f.asked++; f.asked%5 == 0 || f.known == nil {
		f.known = []int{f.leader.Pid}
		for i := 0; i < len(f.known) && f.asked > 1; i++ {
			f.known = append(f.known, childrenOf(f.known[i])...)
		}
	}
	return f.known
}

func (f *family) kill() {
	// Either may be gone already. The program itself may have left its group.
	_ = syscall.Kill(-f.leader.Pid, syscall.SIGKILL)
	_ = f.leader.Kill()
}

// end follows the program's exit, and a kill.
func (f *family) end() { orphans.clear(f.leader.Pid) }
