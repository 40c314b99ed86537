package process

import (
	"errors"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"

	"gridlock/internal/base/lists"
)

// A tree is a program and every process that it starts: a job object.
type tree struct{ job windows.Handle }

var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

// startTree keeps the program suspended until it is in the job, so that no child
// starts outside it.
func startTree(cmd *exec.Cmd, start func(*exec.Cmd) error) (*tree, error) {
	job, err := newJob()
	if err != nil {
		return nil, err
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NO_WINDOW}
	if err := start(cmd); err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	var joinErr error
	err = cmd.Process.WithHandle(func(process uintptr) { joinErr = join(job, process) })
	if err = errors.Join(err, joinErr); err != nil {
		_, _, _ = cmd.Process.Kill(), cmd.Wait(), windows.CloseHandle(job) // the first failure is the one to report
		return nil, err
	}
	return &tree{job}, nil
}

// newJob makes a job that ends its programs when Gridlock ends, even if Gridlock is killed.
func newJob() (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if _, err := windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits))); err != nil {
		return 0, errors.Join(err, windows.CloseHandle(job))
	}
	return job, nil
}

func join(job windows.Handle, process uintptr) error {
	if err := windows.AssignProcessToJobObject(job, windows.Handle(process)); err != nil {
		return err
	}
	if status, _, _ := resumeProcess.Call(process); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

// members asks the job. A process keeps the id of a parent that has ended, and Windows
// reuses ids, so following parents would find unrelated processes.
func (t *tree) members() []int {
	var list struct {
		assigned, listed uint32
		pids             [1024]uintptr
	}
	// If there are more processes, it lists as many as fit.
	_ = windows.QueryInformationJobObject(t.job, windows.JobObjectBasicProcessIdList, uintptr(unsafe.Pointer(&list)), uint32(unsafe.Sizeof(list)), nil)
	return lists.Map(list.pids[:list.listed], func(pid uintptr) int { return int(pid) })
}

func (t *tree) kill() { _ = windows.TerminateJobObject(t.job, 1) } // it may be empty

// end cleans up, once the program has exited and kill has been called.
func (t *tree) end() { _ = windows.CloseHandle(t.job) }
