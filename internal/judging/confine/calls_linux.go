//go:build amd64 || arm64

package confine

import (
	"io/fs"
	"os"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Landlock does not cover these system calls, so a seccomp filter does.
var (
	refused = append([]uint32{
		// The network, and other programs' local sockets.
		unix.SYS_SOCKET, unix.SYS_BIND, unix.SYS_CONNECT, unix.SYS_IO_URING_SETUP,
		// Data that outlives the program.
		unix.SYS_SHMGET, unix.SYS_SHMAT, unix.SYS_SHMCTL, unix.SYS_SEMGET, unix.SYS_SEMTIMEDOP, unix.SYS_SEMOP, unix.SYS_SEMCTL,
		unix.SYS_MSGGET, unix.SYS_MSGSND, unix.SYS_MSGRCV, unix.SYS_MSGCTL, unix.SYS_MQ_OPEN, unix.SYS_MQ_UNLINK,
		unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_KEYCTL,
		// Attributes of files that it may not write, and names in folders that it may not read.
		unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR, unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR,
		unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_INOTIFY_ADD_WATCH, unix.SYS_FANOTIFY_MARK,
		// Slowing other programs down, and the kernel's log.
		unix.SYS_SETPRIORITY, unix.SYS_IOPRIO_SET, unix.SYS_SCHED_SETAFFINITY, unix.SYS_SCHED_SETSCHEDULER, unix.SYS_SCHED_SETPARAM, unix.SYS_SCHED_SETATTR,
		unix.SYS_SYSLOG,
	}, olderRefused...)
	// These do nothing but report success, since ordinary tools call them: setting a file's
	// times, and leaving the process group, which is how all of a program is found and ended.
	ignored = append([]uint32{unix.SYS_UTIMENSAT, unix.SYS_SETSID, unix.SYS_SETPGID}, olderIgnored...)
	// These go to [answerChmods].
	chmodCalls = append([]uint32{unix.SYS_FCHMOD, unix.SYS_FCHMODAT}, olderChmodCalls...)
)

const (
	allow   = unix.SECCOMP_RET_ALLOW
	succeed = unix.SECCOMP_RET_ERRNO
	refuse  = unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)
	unknown = unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)
)

// Where the filter finds the facts of a call, in the kernel's seccomp_data.
const numberAt, archAt, firstArgumentAt, secondArgumentAt = 0, 4, 16, 24

type instructions = []unix.SockFilter

func load(at uint32) instructions {
	return instructions{{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: at}}
}

func answer(action uint32) instructions { return instructions{{Code: unix.BPF_RET, K: action}} }

// when runs some instructions if the loaded value passes a test, such as BPF_JEQ, against k.
func when(test uint16, k uint32, then ...instructions) instructions {
	body := slices.Concat(then...)
	return append(instructions{{Code: unix.BPF_JMP | test, K: k, Jf: uint8(len(body))}}, body...)
}

func answerEach(calls []uint32, action uint32) (filter instructions) {
	for _, call := range calls {
		filter = append(filter, when(unix.BPF_JEQ, call, answer(action))...)
	}
	return filter
}

var callFilter = slices.Concat(
	load(archAt), when(unix.BPF_JEQ, arch,
		load(numberAt),
		// Libraries fall back from newer calls, some of which do what is refused here.
		when(unix.BPF_JGE, unix.SYS_FCHMODAT2, answer(unknown)),
		answerEach(refused, refuse), answerEach(ignored, succeed), answerEach(chmodCalls, unix.SECCOMP_RET_USER_NOTIF),
		// A pair of datagram sockets can send to any address.
		when(unix.BPF_JEQ, unix.SYS_SOCKETPAIR, load(secondArgumentAt), when(unix.BPF_JSET, unix.SOCK_DGRAM, answer(refuse)), answer(allow)),
		// Process 0 is the caller.
		when(unix.BPF_JEQ, unix.SYS_PRLIMIT64, load(firstArgumentAt), when(unix.BPF_JEQ, 0, answer(allow)), answer(refuse)),
		// Requests for terminals and pipes are numbered 0x54nn. Others can set a file's flags.
		when(unix.BPF_JEQ, unix.SYS_IOCTL, load(secondArgumentAt), instructions{{Code: unix.BPF_ALU | unix.BPF_AND, K: 0xff00}},
			when(unix.BPF_JEQ, 0x5400, answer(allow)), answer(unix.SECCOMP_RET_ERRNO|uint32(unix.ENOTTY))),
		answer(allow),
	),
	answer(unknown),
)

// filterCalls applies the filter to this thread. The file reports its calls of chmod.
func filterCalls() (*os.File, error) {
	program := unix.SockFprog{Len: uint16(len(callFilter)), Filter: &callFilter[0]}
	// Without SPEC_ALLOW, some kernels slow a filtered program down, which would cost it time.
	const flags = unix.SECCOMP_FILTER_FLAG_NEW_LISTENER | unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW
	fd, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return nil, os.NewSyscallError("seccomp", errno)
	}
	return os.NewFile(fd, "seccomp"), nil
}

// answerChmods stands in for chmod, which could change any of the user's files. A linker needs
// it to make its output runnable, so each call makes every file in the scratch folder runnable.
// It closes the file and returns once no process uses the filter.
func answerChmods(calls *os.File, scratch string) {
	defer calls.Close()
	for {
		ready := []unix.PollFd{{Fd: int32(calls.Fd()), Events: unix.POLLIN}}
		if _, err := unix.Poll(ready, -1); err == unix.EINTR {
			continue
		} else if ready[0].Revents&unix.POLLIN == 0 {
			return
		}
		var call [10]uint64 // a seccomp_notif, which starts with its id
		if _, _, errno := unix.Syscall(unix.SYS_IOCTL, calls.Fd(), unix.SECCOMP_IOCTL_NOTIF_RECV, uintptr(unsafe.Pointer(&call))); errno != 0 {
			continue // the caller was killed
		}
		makeRunnable(scratch)
		success := [3]uint64{call[0]} // a seccomp_notif_resp
		_, _, _ = unix.Syscall(unix.SYS_IOCTL, calls.Fd(), unix.SECCOMP_IOCTL_NOTIF_SEND, uintptr(unsafe.Pointer(&success)))
	}
}

// makeRunnable goes through open files, so that no link can be swapped in for one.
func makeRunnable(folder string) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return
	}
	defer root.Close()
	_ = fs.WalkDir(root.FS(), ".", func(name string, _ fs.DirEntry, _ error) error {
		if f, err := root.OpenFile(name, os.O_RDONLY|unix.O_NONBLOCK, 0); err == nil {
			_, _ = f.Chmod(0o700), f.Close()
		}
		return nil
	})
}
