//go:build !linux || !(amd64 || arm64)

package confine

import "os/exec"

// Available returns nil if this system can confine a program, and otherwise an [*UnavailableError].
func Available() error { return &UnavailableError{"that needs Linux, on amd64 or arm64"} }

func (Rules) Start(*exec.Cmd) error { return Available() }
