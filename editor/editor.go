package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridlock/editor/internal/advice"
	"gridlock/editor/internal/assistant"
	"gridlock/editor/internal/curate"
	"gridlock/editor/internal/curve"
	"gridlock/editor/internal/document"
	"gridlock/editor/internal/exporting"
	"gridlock/editor/internal/files"
	"gridlock/editor/internal/generate"
	"gridlock/editor/internal/help"
	"gridlock/editor/internal/job"
	"gridlock/editor/internal/judging"
	"gridlock/editor/internal/library"
	"gridlock/editor/internal/menu"
	"gridlock/editor/internal/packlist"
	"gridlock/editor/internal/solution"
	"gridlock/editor/internal/stage"
	"gridlock/editor/internal/verdict"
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
	doc   *document.Document
	shell *widgets.Shell
	files *files.Files
}

// New builds the window and shows the file at path. With no path it shows the
// last pack that was used, or some examples. Work lost in a crash is offered back.
func New(app fyne.App, host Host, path string) *Editor {
	if host.Post == nil {
		host.Post = fyne.Do
	}
	e := &Editor{jobs: job.NewGroup(host.Post)}
	e.doc, e.shell = document.New(e.jobs, host.DraftFolder), widgets.NewShell(app, "Gridlock", e.jobs)
	e.shell.Chooser = func(choice widgets.Choice, done func(string, error)) { host.Choose(Choice(choice), done) }
	e.files = files.New(e.shell, e.doc, e.quit)

	window := e.shell.Window
	window.SetContent(e.panels())
	window.SetPadded(false)
	window.Resize(fyne.NewSize(1200, 760))
	window.SetCloseIntercept(e.files.Quit)
	window.SetOnDropped(e.files.Drop)
	e.doc.Redraw()
	e.files.Start(path)
	return e
}

// panels makes each panel, and gives it what it needs of the others.
func (e *Editor) panels() fyne.CanvasObject {
	shell, doc := e.shell, e.doc
	centre, exports := stage.New(shell, doc), exporting.New(shell, doc)
	shell.Home = func() {
		doc.SetInList(false)
		if doc.InLibrary() {
			shell.Window.Canvas().Unfocus()
		} else {
			shell.Focus(centre.Board)
		}
	}
	doc.Subscribe(document.PackOpened, func(document.Change) { shell.Home() })
	advice.Follow(shell.Status, doc)

	assistTab := container.NewTabItem("Assist", assistant.New(shell, doc))
	generateTab := container.NewTabItem("Generate", generate.New(shell, doc))
	judgeTab := container.NewTabItem("Judge", judging.New(shell, doc, judging.Links{Export: exports.Show, LeaveOut: exports.OfferToLeaveOut, ReplacePack: e.files.Replace}))
	tabs := container.NewAppTabs(container.NewTabItem("Solution", solution.New(shell, doc)), assistTab, generateTab, judgeTab)
	tabs.OnSelected = func(tab *container.TabItem) { doc.Assist.SetOpen(tab == assistTab) }

	var menus *menu.Menu // it and the library need each other, but the library asks only after a click
	curator := curate.New(shell, doc)
	shelves := library.New(shell, doc, library.Links{
		Curve: curve.New(shell, doc, 72, true), Selection: func() *fyne.Menu { return menus.Selection() }, Twins: curator.Twins, RenameChapter: curator.RenameChapter,
	})
	menus = menu.New(shell, doc, menu.Links{
		Files: e.files, Curator: curator, Library: shelves, Exports: exports, Rename: centre.Rename, Resize: centre.Resize,
		Generate: func() {
			tabs.Select(generateTab)
			doc.Generation.Toggle()
		},
		NextTab: func() { tabs.SelectIndex((tabs.SelectedIndex() + 1) % len(tabs.Items)) },
		Help:    func() { help.Show(shell, doc.Board().Game()) },
		About:   func() { help.About(shell) },
	})
	menus.Install()
	e.files.OnRecentChanged = menus.Install

	list := packlist.New(shell, doc, packlist.Links{Curve: curve.New(shell, doc, 62, false), Library: shelves.Toggle, Add: menus.Add, Selection: menus.Selection, Delete: menus.Delete})
	inspector := widgets.Border(verdict.New(shell, doc), nil, nil, nil, tabs)
	return widgets.WithFooter(e.either(widgets.Columns(list, centre.Content, inspector), shelves.Content), shell.Status.Label)
}

// either shows the board's columns or the library, as the document says.
func (e *Editor) either(columns, shelves fyne.CanvasObject) fyne.CanvasObject {
	shelves.Hide()
	views := container.NewStack(columns, shelves)
	e.doc.Subscribe(document.ViewChanged, func(document.Change) {
		if open := e.doc.InLibrary(); open != shelves.Visible() {
			widgets.SetVisible(shelves, open)
			widgets.SetVisible(columns, !open)
			views.Layout.Layout(views.Objects, views.Size())
			e.shell.Home()
		}
	})
	return views
}

// Window is the editor's window, for the caller to show.
func (e *Editor) Window() fyne.Window { return e.shell.Window }

// Close ends the editor's work once the app has stopped running. Unsaved work is
// offered back at the next launch, unless the error says that it could not be kept.
func (e *Editor) Close() error { return e.close(false) }

func (e *Editor) quit() {
	_ = e.close(true) // the user has given the work up; the draft was only a courtesy
	e.shell.Window.Close()
}

func (e *Editor) close(discard bool) error {
	if e.jobs.Ended() {
		return nil
	}
	e.jobs.End()
	return e.doc.Close(discard)
}
