// Package packlist is the left column: the pack's title, its puzzles, a chart of
// their difficulty, and the current one's notes.
package packlist

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/document"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/phrase"
	"gridlock/model"
)

// Menus are what the list's buttons and rows drop down.
type Menus struct {
	Add, Selection func() *fyne.Menu
	Sort, Delete   widgets.Action
}

type panel struct {
	shell        *widgets.Shell
	doc          *document.Document
	menus        Menus
	title, notes *widgets.Entry
	sample       *widgets.Check
	rows         *widgets.List
	listed       []document.ID
	live         []*row // every row that the list has made
	count        *widgets.Text
	overview     *widgets.Chart
	current      int // in listed
}

// New builds the column.
func New(shell *widgets.Shell, doc *document.Document, menus Menus) fyne.CanvasObject {
	p := &panel{shell: shell, doc: doc, menus: menus, count: widgets.Caption("")}
	p.title = shell.NewPackEntry("Pack title", doc.SetTitle)
	p.title.TextStyle.Bold = true
	p.notes = shell.NewPackEntry("Notes on this puzzle", doc.SetNotes).Lines(3)
	p.sample = shell.NewCheck("Sample case", func(bool) {
		shell.Do(doc.ToggleSample)
		p.sample.Display(doc.Puzzle(doc.Current()).Sample)
		shell.Home()
	})
	length, open := func() int { return len(p.listed) }, func(i int) { doc.Select(p.listed[i]) }
	p.rows = widgets.NewList(shell, length, p.newRow, (*row).show, open)
	p.overview = shell.NewChart(44, length, p.bar)
	p.overview.OnTapped, p.overview.Explain = open, p.explainBar

	var add *widgets.Button
	add = shell.NewButton("Add", theme.ContentAddIcon(), "Add an empty puzzle of either game, in any of the usual sizes.", widgets.Always(func() {
		widget.ShowPopUpMenuAtRelativePosition(menus.Add(), shell.Window.Canvas(), fyne.NewPos(0, add.Size().Height), add)
	}))
	toolbar := container.NewHBox(add, layout.NewSpacer(),
		shell.NewButton("Sort", nil, "Sort the pack by difficulty. To reorder by hand, drag a puzzle.", menus.Sort).Quiet(),
		shell.NewButton("", theme.ContentCopyIcon(), "Duplicate the selected puzzles (Ctrl+D).", doc.Duplicate).Quiet(),
		shell.NewButton("", theme.DeleteIcon(), "Delete the selected puzzles; Undo brings them back.", menus.Delete).Quiet())
	doc.Subscribe(document.PackChanged|document.CountsChanged, p.redraw)
	chart := container.New(layout.NewCustomPaddedVBoxLayout(-2), p.count, p.overview)
	return widgets.Border(container.NewVBox(p.title, toolbar), container.NewVBox(chart, p.notes, p.sample), nil, nil, p.rows)
}

func (p *panel) redraw(change document.Change) {
	if change&document.PackChanged != 0 {
		p.showPack(change&document.PackOpened != 0)
	}
	p.overview.Mark(p.current)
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
	p.sample.Display(puzzle.Sample)
	count := "Difficulty of " + phrase.Count(doc.Len(), "puzzle")
	if n := len(doc.Selection()); n > 1 {
		count = fmt.Sprintf("%s of %s selected", phrase.Number(n), phrase.Count(doc.Len(), "puzzle"))
	}
	p.count.Set(count)
}

// bar measures a puzzle against its own game's expert tier, so that two games can
// share a chart.
func (p *panel) bar(i int) (float64, fyne.ThemeColorName) {
	s := p.doc.Summary(p.listed[i])
	expert, _ := s.Game.TierRangeIn(s.Metric, model.Expert)
	return float64(s.Moves) / float64(expert), widgets.TierColour(s.Tier)
}

func (p *panel) explainBar(i int) string {
	doc, id := p.doc, p.listed[i]
	return fmt.Sprintf("%d. %s: %s. Click to open it.", doc.Place(id)+1, doc.Name(id), doc.Summary(id))
}
