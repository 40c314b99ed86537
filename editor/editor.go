package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridlock/internal/document"
	"gridlock/model"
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
	app    fyne.App
	host   Host
	window fyne.Window
	doc    *document.Document

	list     *packList
	stage    *stage
	verdict  *verdictCard
	solution *solutionPanel
	assist   *assistPanel
	generate *generatePanel
	tabs     *container.AppTabs
	status   *statusLine
	whatIf   *whatIf

	task    *document.Job
	dialogs []*modal
	packs   int // how many have been opened, so that a late chooser can tell
	copied  copied
	closed  bool
}

// New builds the window and shows the file at path. With no path it shows the
// last pack that was used, or some examples. Work lost in a crash is offered back.
func New(app fyne.App, host Host, path string) *Editor {
	if host.Post == nil {
		host.Post = fyne.Do
	}
	e := &Editor{app: app, host: host, doc: document.New(host.Post, host.DraftFolder)}
	e.applyTheme()
	e.window = app.NewWindow("Gridlock")
	e.task = e.doc.NewJob()
	e.status, e.whatIf = newStatusLine(e), newWhatIf(e)
	e.list, e.stage, e.verdict = newPackList(e), newStage(e), newVerdictCard(e)
	e.solution, e.assist, e.generate = newSolutionPanel(e), newAssistPanel(e), newGeneratePanel(e)
	e.tabs = container.NewAppTabs(
		container.NewTabItem("Solution", e.solution.content),
		container.NewTabItem("Assist", e.assist.content),
		container.NewTabItem("Generate", e.generate.content),
		container.NewTabItem("Judge", newJudgePanel(e)),
	)
	e.tabs.OnSelected = func(*container.TabItem) { e.refresh(document.ViewChanged) }

	inspector := container.NewBorder(e.verdict.content, nil, nil, nil, e.tabs)
	columns := container.New(columnsLayout{}, onSurface(colorPanel, 0, padded(e.list.content)), e.stage.content, onSurface(colorPanel, 0, padded(inspector)))
	e.window.SetContent(container.New(footerLayout{}, columns, widget.NewSeparator(), onSurface(colorPanel, 0, e.status.label)))
	e.window.SetPadded(false)
	e.window.Resize(fyne.NewSize(1200, 760))
	e.window.SetCloseIntercept(e.onQuit)
	e.window.SetOnDropped(e.onDropped)
	e.installMenu()
	e.installKeys()

	e.doc.OnChange = e.refresh
	e.doc.OnFault = func(err error) { e.showError("Recovery", err) }
	e.start(path)
	return e
}

// Window is the editor's window, for the caller to show.
func (e *Editor) Window() fyne.Window { return e.window }

// Close ends the editor's work once the app has stopped running. Unsaved work is
// offered back at the next launch, unless the error says that it could not be kept.
func (e *Editor) Close() error { return e.close(false) }

func (e *Editor) close(discard bool) error {
	if e.closed {
		return nil
	}
	e.closed = true
	if unkept := e.generate.unkept(e.generate.results); len(unkept) > 0 {
		_ = e.doc.SetAside(model.Pack{Title: "Generated puzzles", Puzzles: unkept}) // only a courtesy
	}
	return e.doc.Close(discard)
}

func (e *Editor) refresh(change document.Change) {
	if change&document.PackChanged != 0 {
		e.window.SetTitle(e.windowTitle())
	}
	e.list.refresh(change)
	if change == document.CountsChanged {
		return
	}
	e.whatIf.refresh()
	e.assist.refresh()
	e.stage.refresh(change)
	e.verdict.refresh(change)
	e.solution.refresh(change)
	e.generate.refresh(change)
	e.status.refresh()
}

// do runs something that the user asked for, and shows why if it is refused.
func (e *Editor) do(action func() error) {
	e.status.clear()
	if err := action(); err != nil {
		e.status.refuse(err)
	}
}

// always adapts an action that cannot be refused.
func always(action func()) func() error {
	return func() error {
		action()
		return nil
	}
}

func (e *Editor) showTab(content fyne.CanvasObject) {
	for _, tab := range e.tabs.Items {
		if tab.Content == content {
			e.tabs.Select(tab)
		}
	}
}
