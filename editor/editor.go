package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridlock/editor/internal/curate"
	"gridlock/editor/internal/exporting"
	"gridlock/editor/internal/files"
	"gridlock/editor/internal/job"
	"gridlock/editor/internal/library"
	"gridlock/editor/internal/stage"
	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/widgets"
)

// A Host is what the editor needs from the desktop.
type Host struct {
	// Choose shows a file chooser without blocking. It later calls done on the UI
	// goroutine, with an empty path if the user cancelled.
	Choose func(choice Choice, done func(path string, err error))
	// DraftFolder is where unsaved work is kept for recovery.
	DraftFolder string
	// Post runs a function later on the UI goroutine. Nil means fyne.Do.
	Post func(func())
}

// A Choice describes a file chooser.
type Choice struct {
	Save      bool   // the file may be new; the chooser confirms overwriting
	Folder    bool   // choose a folder instead of a file
	Start     string // the folder to begin in, if any
	Name      string // the file name to suggest, if any
	Extension string // with its dot; the files to show when saving
}

// An Editor is one window.
type Editor struct {
	jobs  *job.Group
	state state.Parts
	shell *widgets.Shell

	files       *files.Files
	exports     *exporting.Exports
	curator     *curate.Curator
	library     *library.Library
	stage       *stage.Stage
	tabs        *container.AppTabs
	generateTab *container.TabItem
}

// New builds the window and shows the file at path. With no path it shows the
// last pack that was used, or some examples. Work lost in a crash is offered back.
func New(app fyne.App, host Host, path string) *Editor {
	if host.Post == nil {
		host.Post = fyne.Do
	}
	e := &Editor{jobs: job.NewGroup(host.Post)}
	e.state, e.shell = state.New(e.jobs, host.DraftFolder), widgets.NewShell(app, "Gridlock", e.jobs)
	e.shell.Chooser = func(choice widgets.Choice, done func(string, error)) { host.Choose(Choice(choice), done) }
	e.files = files.New(e.shell, e.state, e.quit)

	window := e.shell.Window
	window.SetContent(e.panels())
	e.bindKeys()
	e.installMenus()
	e.files.OnRecentChanged = e.installMenus
	window.SetPadded(false)
	window.Resize(fyne.NewSize(1200, 760))
	window.SetCloseIntercept(e.files.Quit)
	window.SetOnDropped(e.files.Drop)
	e.state.Feed.Announce(change.Redraw)
	e.files.Start(path)
	return e
}

// Window is the editor's window, for the caller to show.
func (e *Editor) Window() fyne.Window { return e.shell.Window }

// Close stops background work once the app has stopped running. Unsaved work is offered for recovery at the next
// launch, unless the error says that it could not be written.
func (e *Editor) Close() error { return e.close(false) }

func (e *Editor) quit() {
	_ = e.close(true) // the user chose to discard the work, so a failed draft is no loss
	e.shell.Window.Close()
}

func (e *Editor) close(discard bool) error {
	if e.jobs.Ended() {
		return nil
	}
	e.jobs.End()
	return e.state.Close(discard)
}
