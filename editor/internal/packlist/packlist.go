// Package packlist is the left column: the pack's title, its puzzles, a chart of
// their difficulty, and the current one's caption and notes.
package packlist

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/listing"
	"gridlock/editor/internal/state/pack"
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
	shell                 *widgets.Shell
	parts                 state.Parts
	links                 Links
	title, caption, notes *widgets.Entry
	rows                  *widgets.List
	listed                []pack.ID
	live                  []*row // every row that the list has made
	showAll               *widgets.Button
	content               fyne.CanvasObject
	current               int // in listed
}

func New(shell *widgets.Shell, parts state.Parts, links Links) fyne.CanvasObject {
	p := &panel{shell: shell, parts: parts, links: links}
	p.title = shell.NewPackEntry("Pack title", parts.Pack.SetTitle)
	p.title.TextStyle.Bold = true
	p.caption = shell.NewPackEntry("Caption, for players", parts.Pack.SetCaption).Lines(2)
	p.notes = shell.NewPackEntry("Private notes", parts.Pack.SetNotes).Lines(2)
	p.caption.Icon, p.notes.Icon = theme.VisibilityIcon(), theme.VisibilityOffIcon()
	p.showAll = shell.NewButton("", theme.CancelIcon(), "The list is filtered or sorted. Click to show the whole pack in its own order.", widgets.Always(func() { parts.Listing.SetView(listing.View{}) }))
	length, open := func() int { return len(p.listed) }, func(i int) { parts.Pack.Select(p.listed[i]) }
	p.rows = shell.NewList(length, p.newRow, open)

	var add *widgets.Button
	add = shell.NewButton("Add", theme.ContentAddIcon(), "Add an empty puzzle of either game, in any of the usual sizes.", widgets.Always(func() {
		widget.ShowPopUpMenuAtRelativePosition(links.Add(), shell.Window.Canvas(), fyne.NewPos(0, add.Size().Height), add)
	}))
	toolbar := container.NewHBox(add, layout.NewSpacer(),
		shell.NewButton("Library", theme.GridIcon(), "See the whole pack: find, filter, sort, star and make chapters (F3).", widgets.Always(links.Library)).Quiet(),
		shell.NewButton("", theme.DeleteIcon(), "Delete the selected puzzles; Undo brings them back.", links.Delete).Quiet())
	parts.Feed.Subscribe(change.Pack|change.Library|change.Counts, p.redraw)
	p.content = widgets.Border(container.NewVBox(p.title, toolbar, p.showAll), container.NewVBox(links.Curve, p.caption, p.notes), nil, nil, p.rows)
	return p.content
}

func (p *panel) redraw(changed change.Kind) {
	if p.parts.Screen.InLibrary() {
		p.listed = nil
		return
	}
	if changed.Has(change.Pack | change.Library) {
		p.showPack(changed.Has(change.Opened))
	}
	p.showRows()
}

// showRows updates the rows without refreshing the list, which would upload every thumbnail again.
func (p *panel) showRows() {
	for _, r := range p.live {
		r.show(r.index)
	}
}

func (p *panel) showPack(opened bool) {
	parts, length, current := p.parts, len(p.listed), p.current
	p.listed = parts.Listing.IDs()
	p.showView()
	if widgets.SetVisible(p.links.Curve, parts.Pack.Len() > 1) {
		p.content.Refresh()
	}
	p.current = parts.Listing.Place()
	if len(p.listed) != length {
		p.rows.Refresh()
	}
	if opened || p.current != current || len(p.listed) != length {
		p.rows.ScrollTo(p.current)
	}
	puzzle := parts.Pack.CurrentPuzzle()
	p.title.Display(parts.Pack.Settings().Title)
	p.caption.Display(puzzle.Caption)
	p.notes.Display(puzzle.Notes)
}

func (p *panel) showView() {
	if view := p.parts.Listing.View(); view.Filter != (listing.Filter{}) {
		p.showAll.Set("Filtered", theme.CancelIcon())
	} else if view.Order != nil {
		p.showAll.Set("By "+view.Order.Name, theme.CancelIcon())
	}
	if widgets.SetVisible(p.showAll, p.parts.Listing.View() != (listing.View{})) {
		p.content.Refresh()
	}
}
