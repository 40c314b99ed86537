//go:build cgo && !nogui

package desktop

import (
	"errors"
	"runtime"
	"strings"
	"sync/atomic"

	"fyne.io/fyne/v2"
	"github.com/sqweek/dialog"

	"gridlock/editor"
)

// A chooser runs every native dialog on one thread of its own. On the UI thread a
// dialog would freeze the window, and two at once crash the process.
type chooser struct {
	requests chan func()
	busy     atomic.Bool
}

func newChooser() *chooser {
	c := &chooser{requests: make(chan func(), 1)}
	go func() {
		runtime.LockOSThread()
		for show := range c.requests {
			show()
		}
	}()
	return c
}

func (c *chooser) choose(choice editor.Choice, done func(string, error)) {
	if !c.busy.CompareAndSwap(false, true) {
		done("", errors.New("a file chooser is already open; finish with that one first"))
		return
	}
	c.requests <- func() {
		path, err := show(choice)
		if errors.Is(err, dialog.ErrCancelled) {
			path, err = "", nil
		}
		c.busy.Store(false)
		fyne.Do(func() { done(path, err) })
	}
}

func show(choice editor.Choice) (string, error) {
	defer finishChooser()
	if choice.Folder {
		startNextChooserIn(choice.Start)
		return dialog.Directory().SetStartDir(choice.Start).Browse()
	}
	file := dialog.File().SetStartDir(choice.Start)
	if !choice.Save {
		return file.Load()
	}
	return file.SetStartFile(choice.Name).Filter(choice.Extension+" files", strings.TrimPrefix(choice.Extension, ".")).Save()
}
