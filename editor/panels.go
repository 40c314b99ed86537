package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridlock/editor/internal/assistant"
	"gridlock/editor/internal/curate"
	"gridlock/editor/internal/curve"
	"gridlock/editor/internal/exporting"
	"gridlock/editor/internal/generate"
	"gridlock/editor/internal/judging"
	"gridlock/editor/internal/library"

	"gridlock/editor/internal/packlist"
	"gridlock/editor/internal/solution"
	"gridlock/editor/internal/stage"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/verdict"
	"gridlock/editor/internal/widgets"
)

// panels builds each panel and connects it to the others, which it may not import.
func (e *Editor) panels() fyne.CanvasObject {
	shell, s := e.shell, e.state
	e.stage, e.exports, e.curator = stage.New(shell, s), exporting.New(shell, s, func() { judging.Strengthen(shell, s) }), curate.New(shell, s)
	shell.Home = e.focusBoard
	s.Feed.Subscribe(change.Opened, func(change.Kind) { shell.Home() })

	assistTab := container.NewTabItem("Assist", assistant.New(shell, s))
	e.generateTab = container.NewTabItem("Generate", generate.New(shell, s))
	judgeTab := container.NewTabItem("Judge", judging.New(shell, s, judging.Links{Export: e.exports.Show, LeaveOut: e.exports.OfferToLeaveOut, ReplacePack: e.files.Replace}))
	e.tabs = container.NewAppTabs(container.NewTabItem("Solution", solution.New(shell, s)), assistTab, e.generateTab, judgeTab)
	e.tabs.OnSelected = func(tab *container.TabItem) { s.Assist.SetOpen(tab == assistTab) }

	addMenu := func() *fyne.Menu { return e.newMenu("", e.addCommands()) }
	selectionMenu := func() *fyne.Menu { return e.newMenu("", e.selectionCommands()) }
	e.library = library.New(shell, s, library.Links{Curve: curve.New(shell, s, 72, true), Selection: selectionMenu, Twins: e.curator.Twins, RenameChapter: e.curator.RenameChapter})
	list := packlist.New(shell, s, packlist.Links{Curve: curve.New(shell, s, 62, false), Library: e.library.Toggle, Add: addMenu, Selection: selectionMenu, Delete: e.deleteSelection})
	inspector := widgets.Border(verdict.New(shell, s), nil, nil, nil, e.tabs)
	return widgets.WithFooter(e.columnsOrLibrary(widgets.Columns(list, e.stage.Content, inspector), e.library.Content), shell.Status.Label)
}

// focusBoard sends the keys to the board, or to the library while that is open.
func (e *Editor) focusBoard() {
	e.state.Screen.SetInList(false)
	if e.state.Screen.InLibrary() {
		e.shell.Window.Canvas().Unfocus()
	} else {
		e.shell.Focus(e.stage.Board)
	}
}

// columnsOrLibrary shows the three columns, or the library while that is open.
func (e *Editor) columnsOrLibrary(columns, browser fyne.CanvasObject) fyne.CanvasObject {
	browser.Hide()
	views := container.NewStack(columns, browser)
	e.state.Feed.Subscribe(change.Library, func(change.Kind) {
		if open := e.state.Screen.InLibrary(); widgets.SetVisible(browser, open) {
			widgets.SetVisible(columns, !open)
			views.Layout.Layout(views.Objects, views.Size())
			e.shell.Home()
		}
	})
	return views
}
