package process

import (
	"errors"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A family is a program and all that it starts: a job object.
type family struct{ job windows.Handle }

var resumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

// startFamily holds the program back until it is in the job, so that no child of it
// is born outside.
func startFamily(cmd *exec.Cmd, start func(*exec.Cmd) error) (*family, error) {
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
	return &family{job}, nil
}

// newJob makes one that ends its programs when Gridlock ends, even by a kill.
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

// members asks the job. A process keeps the number of a parent that has ended, and Windows
// gives that number out again, so going by parents would adopt strangers.
func (f *family) members() (pids []int) {
	var list struct {
		assigned, listed uint32
		pids             [1024]uintptr
	}
	// With more than that, it still lists as many as fit.
	_ = windows.QueryInformationJobObject(f.job, windows.JobObjectBasicProcessIdList, uintptr(unsafe.Pointer(&list)), uint32(unsafe.Sizeof(list)), nil)
	for _, pid := range list.pids[:list.listed] {
		pids = append(pids, int(pid))
	}
	return pids
}

func (f *family) kill() { _ = windows.TerminateJobObject(f.job, 1) } // it may be empty

// end follows the program's exit, and a kill.
func (f *family) end() { _ = windows.CloseHandle(f.job) }
