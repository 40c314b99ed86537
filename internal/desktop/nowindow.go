//go:build !cgo || nogui

package desktop

import (
	"context"
	"errors"
)

// Run explains that there is no window.
func (App) Run(context.Context, string) error {
	return errors.New("this build has no window, only the commands that 'gridlock --help' lists; 'make run' builds one with a window")
}
