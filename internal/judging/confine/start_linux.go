//go:build amd64 || arm64

package confine

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"runtime"
	"sync"
	"syscall"
	"time"

	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// Available returns nil if this system can confine a program, and otherwise says why not.
func Available() error { return available() }

var available = sync.OnceValue(func() error {
	const scopesSignals = 6 // the first version of Landlock that does
	if version, _ := ll.LandlockGetABIVersion(); version < scopesSignals {
		return unavailable("that needs Linux 6.12 or later, with Landlock enabled")
	}
	trial := exec.Command("/bin/sh", "-c", "")
	err := Rules{}.Start(trial)
	if err == nil {
		err = trial.Wait()
	}
	if err != nil {
		return unavailable("confining a test program failed with " + err.Error())
	}
	return nil
})

// Start starts cmd under the rules.
//
// A child inherits the restrictions of the thread that starts it, so one thread is restricted
// and then discarded. The child could signal or trace that thread, so it stays stopped until
// the thread is gone.
func (r Rules) Start(cmd *exec.Cmd) error {
	ruleset, err := r.ruleset()
	if err != nil {
		return err
	}
	defer unix.Close(ruleset)
	var chmods *os.File
	inDisposableThread(func() {
		if chmods, err = restrictThread(ruleset); err == nil {
			err = startStopped(cmd)
		}
	})
	if err != nil {
		chmods.Close()
		return err
	}
	go answerChmods(chmods, r.Scratch)
	_ = cmd.Process.Signal(unix.SIGCONT) // if it has been killed, Wait will say so
	return nil
}

// inDisposableThread returns once do has returned and the thread that ran it no longer exists.
func inDisposableThread(do func()) {
	ran := make(chan int)
	go func() {
		runtime.LockOSThread() // a goroutine that ends while locked takes its thread with it
		if unix.Gettid() != os.Getpid() {
			do()
			ran <- unix.Gettid()
			return
		}
		inDisposableThread(do) // the main thread cannot end, so hold it while another is chosen
		runtime.UnlockOSThread()
		close(ran)
	}()
	if thread, ok := <-ran; ok {
		for unix.Tgkill(os.Getpid(), thread, 0) == nil {
			time.Sleep(20 * time.Microsecond)
		}
	}
}

func restrictThread(ruleset int) (chmods *os.File, err error) {
	var noCapabilities [2]unix.CapUserData // otherwise root could load a kernel module
	err = errors.Join(
		unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0),
		unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &noCapabilities[0]),
		ll.LandlockRestrictSelf(ruleset, 0),
	)
	if err != nil {
		return nil, err
	}
	return filterCalls()
}

// startStopped leaves the program stopped before its first instruction, as a debugger would.
func startStopped(cmd *exec.Cmd) error {
	cmd.SysProcAttr = cmp.Or(cmd.SysProcAttr, &syscall.SysProcAttr{})
	cmd.SysProcAttr.Ptrace = true
	if err := cmd.Start(); err != nil {
		return err
	}
	pid := cmd.Process.Pid
	err := unix.Waitid(unix.P_PID, pid, &unix.Siginfo{}, unix.WSTOPPED|unix.WEXITED|unix.WNOWAIT, nil)
	if err = errors.Join(err, unix.Kill(pid, unix.SIGSTOP), unix.PtraceDetach(pid)); err != nil {
		_ = cmd.Process.Kill() // err is the failure to report
	}
	return err
}
