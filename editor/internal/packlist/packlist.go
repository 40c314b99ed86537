// Package packlist is the left column: the pack's title, its puzzles, a chart of
// their difficulty, and the current one's notes.
package packlist

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/document"
	"gridlock/editor/internal/widgets"
)

// Links are what the list needs of the rest of the window.
type Links struct {
	Curve          fyne.CanvasObject
	Library        func()
	Add, Selection func() *fyne.Menu
	Delete         widgets.Action
}

type panel struct {
	shell        *widgets.Shell
	doc          *document.Document
	links        Links
	title, notes *widgets.Entry
	rows         *widgets.List
	listed       []document.ID
	live         []*row // every row that the list has made
	showAll      *widgets.Button
	content      fyne.CanvasObject
	current      int // in listed
}

// New builds the column.
func New(shell *widgets.Shell, doc *document.Document, links Links) fyne.CanvasObject {
	p := &panel{shell: shell, doc: doc, links: links}
	p.title = shell.NewPackEntry("Pack title", doc.SetTitle)
	p.title.TextStyle.Bold = true
	p.notes = shell.NewPackEntry("Notes on this puzzle", doc.SetNotes).Lines(2)
	p.showAll = shell.NewButton("", theme.CancelIcon(), "The library's filter or order is in force. Show the pack as it is.", widgets.Always(func() { doc.SetView(document.View{}) }))
	length, open := func() int { return len(p.listed) }, func(i int) { doc.Select(p.listed[i]) }
	p.rows = widgets.NewList(shell, length, p.newRow, (*row).show, open)

	var add *widgets.Button
	add = shell.NewButton("Add", theme.ContentAddIcon(), "Add an empty puzzle of either game, in any of the usual sizes.", widgets.Always(func() {
		widget.ShowPopUpMenuAtRelativePosition(links.Add(), shell.Window.Canvas(), fyne.NewPos(0, add.Size().Height), add)
	}))
	toolbar := container.NewHBox(add, layout.NewSpacer(),
		shell.NewButton("Library", theme.GridIcon(), "See the whole pack: find, filter, sort, star and make chapters (F3).", widgets.Always(links.Library)).Quiet(),
		shell.NewButton("", theme.DeleteIcon(), "Delete the selected puzzles; Undo brings them back.", links.Delete).Quiet())
	doc.Subscribe(document.PackChanged|document.CountsChanged, p.redraw)
	p.content = widgets.Border(container.NewVBox(p.title, toolbar, p.showAll), container.NewVBox(links.Curve, p.notes), nil, nil, p.rows)
	return p.content
}

func (p *panel) redraw(change document.Change) {
	if p.doc.InLibrary() {
		p.listed = nil
		return
	}
	if change&document.PackChanged != 0 {
		p.showPack(change&document.PackOpened != 0)
	}
	p.showRows()
}

// showRows spares a refresh of the list, which would upload every thumbnail again.
func (p *panel) showRows() {
	for _, r := range p.live {
		r.show(r.index)
	}
}

func (p *panel) showPack(opened bool) {
	doc, length, current := p.doc, len(p.listed), p.current
	p.listed = doc.Listed()
	p.showView()
	p.current = slices.Index(p.listed, doc.Current())
	if len(p.listed) != length {
		p.rows.Refresh()
	}
	if opened || p.current != current || len(p.listed) != length {
		p.rows.ScrollTo(p.current)
	}
	puzzle := doc.Puzzle(doc.Current())
	p.title.Display(doc.Title())
	p.notes.Display(puzzle.Notes)
}

func (p *panel) showView() {
	if view := p.doc.View(); view.Filter != (document.Filter{}) {
		p.showAll.Set("Filtered", theme.CancelIcon())
	} else if view.Order != nil {
		p.showAll.Set("By "+view.Order.Name, theme.CancelIcon())
	}
	if inView := p.doc.View() != (document.View{}); inView != p.showAll.Visible() {
		widgets.SetVisible(p.showAll, inView)
		p.content.Refresh()
	}
}
