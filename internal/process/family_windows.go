package process

import (
	"os"
	"os/exec"

	"golang.org/x/sys/windows"
)

// A family is a program and all that it starts: a job object.
type family struct {
	leader *os.Process
	job    windows.Handle
}

func startFamily(cmd *exec.Cmd) (*family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		windows.CloseHandle(job)
		return nil, err
	}
	// This fails for a program that has already ended.
	_ = cmd.Process.WithHandle(func(process uintptr) { _ = windows.AssignProcessToJobObject(job, windows.Handle(process)) })
	return &family{cmd.Process, job}, nil
}

func (f *family) kill() {
	// Either may be gone already.
	_ = windows.TerminateJobObject(f.job, 1)
	_ = f.leader.Kill()
}

// end follows the program's exit.
func (f *family) end() {
	f.kill()
	windows.CloseHandle(f.job)
}
