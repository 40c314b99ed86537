package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridlock/editor/internal/assistant"
	"gridlock/editor/internal/curate"
	"gridlock/editor/internal/curve"
	"gridlock/editor/internal/exporting"
	"gridlock/editor/internal/generate"
	"gridlock/editor/internal/help"
	"gridlock/editor/internal/judging"
	"gridlock/editor/internal/library"
	"gridlock/editor/internal/menu"
	"gridlock/editor/internal/packlist"
	"gridlock/editor/internal/solution"
	"gridlock/editor/internal/stage"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/verdict"
	"gridlock/editor/internal/widgets"
)

// panels makes each panel, and gives it its parts of the state and what it needs of the others.
func (e *Editor) panels() fyne.CanvasObject {
	shell, s := e.shell, e.state
	centre := stage.New(shell, stage.Parts{
		Feed: s.Feed, Pack: s.Pack, Screen: s.Screen, Listing: s.Listing, Hand: s.Hand, Play: s.Play, Playback: s.Playback, Sketch: s.Sketch, WhatIf: s.WhatIf, Assist: s.Assist,
	})
	shell.Home = func() {
		s.Screen.SetInList(false)
		if s.Screen.InLibrary() {
			shell.Window.Canvas().Unfocus()
		} else {
			shell.Focus(centre.Board)
		}
	}
	s.Feed.Subscribe(change.Opened, func(change.Kind) { shell.Home() })
	exports := exporting.New(shell, exporting.Parts{Pack: s.Pack, Listing: s.Listing, Hand: s.Hand, File: s.File})
	tabs, generateTab := e.tabs(exports)

	var menus *menu.Menu // it and the library need each other, but the library asks only after a click
	curator, charted := curate.New(shell, curate.Parts{Feed: s.Feed, Study: s.Study, Pack: s.Pack, Listing: s.Listing, Curation: s.Curation, Replacement: s.Replacement}), curve.Parts{Feed: s.Feed, Study: s.Study, Pack: s.Pack, Screen: s.Screen, Listing: s.Listing}
	browser := library.New(shell, library.Parts{Feed: s.Feed, Study: s.Study, Pack: s.Pack, Screen: s.Screen, Listing: s.Listing, Curation: s.Curation}, library.Links{
		Curve: curve.New(shell, charted, 72, true), Selection: func() *fyne.Menu { return menus.Selection() }, Twins: curator.Twins, RenameChapter: curator.RenameChapter,
	})
	commanded := menu.Parts{
		Feed: s.Feed, Pack: s.Pack, Screen: s.Screen, Listing: s.Listing, Curation: s.Curation, Hand: s.Hand, Play: s.Play, Playback: s.Playback, Sketch: s.Sketch, WhatIf: s.WhatIf, File: s.File,
	}
	menus = menu.New(shell, commanded, menu.Links{
		Files: e.files, Curator: curator, Library: browser, Exports: exports, Rename: centre.Rename, Resize: centre.Resize,
		Generate: func() {
			tabs.Select(generateTab)
			s.Generation.Toggle()
		},
		NextTab: func() { tabs.SelectIndex((tabs.SelectedIndex() + 1) % len(tabs.Items)) },
		Help:    func() { help.Show(shell, s.Hand.Board().Game(), menus.All()) },
		About:   func() { help.About(shell) },
	})
	menus.Install()
	e.files.OnRecentChanged = menus.Install

	list := packlist.New(shell, packlist.Parts{Feed: s.Feed, Pack: s.Pack, Screen: s.Screen, Listing: s.Listing, Curation: s.Curation},
		packlist.Links{Curve: curve.New(shell, charted, 62, false), Library: browser.Toggle, Add: menus.Add, Selection: menus.Selection, Delete: menus.Delete})
	inspector := widgets.Border(verdict.New(shell, verdict.Parts{Feed: s.Feed, Study: s.Study, Pack: s.Pack, Hand: s.Hand}), nil, nil, nil, tabs)
	return widgets.WithFooter(e.either(widgets.Columns(list, centre.Content, inspector), browser.Content), shell.Status.Label)
}

func (e *Editor) tabs(exports *exporting.Exports) (tabs *container.AppTabs, generateTab *container.TabItem) {
	shell, s := e.shell, e.state
	assistTab := container.NewTabItem("Assist", assistant.New(shell, assistant.Parts{Feed: s.Feed, Assist: s.Assist}))
	generateTab = container.NewTabItem("Generate", generate.New(shell, generate.Parts{Feed: s.Feed, Pack: s.Pack, Hand: s.Hand, Generation: s.Generation}))
	judgeTab := container.NewTabItem("Judge", judging.New(shell, judging.Parts{Feed: s.Feed, Pack: s.Pack, Curation: s.Curation, Hand: s.Hand, Playback: s.Playback},
		judging.Links{Export: exports.Show, LeaveOut: exports.OfferToLeaveOut, ReplacePack: e.files.Replace}))
	solutionTab := container.NewTabItem("Solution", solution.New(shell, solution.Parts{Feed: s.Feed, Pack: s.Pack, Hand: s.Hand, Play: s.Play, Playback: s.Playback}))
	tabs = container.NewAppTabs(solutionTab, assistTab, generateTab, judgeTab)
	tabs.OnSelected = func(tab *container.TabItem) { s.Assist.SetOpen(tab == assistTab) }
	return tabs, generateTab
}

// either shows the board's columns or the library.
func (e *Editor) either(columns, browser fyne.CanvasObject) fyne.CanvasObject {
	browser.Hide()
	views := container.NewStack(columns, browser)
	e.state.Feed.Subscribe(change.Library, func(change.Kind) {
		if open := e.state.Screen.InLibrary(); open != browser.Visible() {
			widgets.SetVisible(browser, open)
			widgets.SetVisible(columns, !open)
			views.Layout.Layout(views.Objects, views.Size())
			e.shell.Home()
		}
	})
	return views
}
