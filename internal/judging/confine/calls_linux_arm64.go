package confine

import "golang.org/x/sys/unix"

const arch = unix.AUDIT_ARCH_AARCH64

// This processor has no older forms of the filtered calls.
var olderRefused, olderIgnored, olderChmodCalls []uint32
