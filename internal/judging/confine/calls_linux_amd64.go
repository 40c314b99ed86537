package confine

import "golang.org/x/sys/unix"

const arch = unix.AUDIT_ARCH_X86_64

// The older forms of the filtered calls.
var (
	olderRefused    = []uint32{unix.SYS_CHOWN, unix.SYS_LCHOWN}
	olderIgnored    = []uint32{unix.SYS_UTIME, unix.SYS_UTIMES, unix.SYS_FUTIMESAT}
	olderChmodCalls = []uint32{unix.SYS_CHMOD}
)
