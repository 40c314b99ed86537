//go:build !linux || !(amd64 || arm64)

package confine

import "os/exec"

// Available returns nil if this system can confine a program, and otherwise says why not.
func Available() error { return unavailable("that needs Linux, on amd64 or arm64") }

func (Rules) Start(*exec.Cmd) error { return Available() }
