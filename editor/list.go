package editor

import (
	"cmp"
	"errors"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/internal/document"
	"gridlock/internal/phrase"
	"gridlock/model"
)

// The packList is the left column: the pack's title, its puzzles, a chart of
// their difficulty, and the current one's notes.
type packList struct {
	editor       *Editor
	content      fyne.CanvasObject
	title, notes *entry
	sample       *widget.Check
	rows         *widget.List
	live         []*puzzleRow // every row that the list has made
	count        *text
	overview     *chart
	current      int
	length       int
	hasKeys      bool // a row was clicked last, so Up, Down and Delete are about puzzles
}

func newPackList(e *Editor) *packList {
	l := &packList{editor: e, count: caption("")}
	l.title = e.newEntry("Pack title").bind(e.doc.SetTitle)
	l.title.TextStyle.Bold = true
	l.notes = e.newEntry("Notes on this puzzle").multiLine(3).bind(e.doc.SetNotes)
	l.sample = widget.NewCheck("Sample case", func(on bool) {
		e.doc.SetSample(on)
		e.focusBoard()
	})
	l.rows = widget.NewList(e.doc.Len, l.newRow, func(i widget.ListItemID, o fyne.CanvasObject) { o.(*puzzleRow).show(i) })
	l.rows.HideSeparators = true
	l.rows.OnSelected = func(i widget.ListItemID) { // by keyboard; rows take their own clicks
		l.rows.UnselectAll()
		e.doc.Select(i)
	}
	l.overview = newChart(e, 44, e.doc.Len, l.bar)
	l.overview.onTapped, l.overview.explain = e.doc.Select, l.explainBar

	var add *button
	add = e.newButton("Add", theme.ContentAddIcon(), "Add an empty puzzle of either game.", always(func() {
		widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", e.menuItems(e.addCommands())...), e.window.Canvas(), fyne.NewPos(0, add.Size().Height), add)
	}))
	toolbar := container.NewHBox(add, layout.NewSpacer(),
		e.newButton("Sort", nil, "Sort the pack by difficulty. To reorder by hand, drag a puzzle.", e.onSort).quiet(),
		e.newButton("", theme.ContentCopyIcon(), "Duplicate the selected puzzles (Ctrl+D).", e.onSelection(e.doc.Duplicate)).quiet(),
		e.newButton("", theme.DeleteIcon(), "Delete the selected puzzles; Undo brings them back.", e.onDelete).quiet())
	l.content = container.NewBorder(container.NewVBox(l.title, toolbar),
		container.NewVBox(container.New(layout.NewCustomPaddedVBoxLayout(-2), l.count, l.overview), l.notes, l.sample), nil, nil, l.rows)
	return l
}

func (l *packList) refresh(change document.Change) {
	doc := l.editor.doc
	if change&(document.PackChanged|document.CountsChanged) == 0 {
		return
	}
	l.overview.mark(doc.Current())
	if doc.Len() != l.length {
		l.rows.Refresh()
	}
	// Refreshing the whole list would upload every thumbnail again.
	for _, row := range l.live {
		row.show(row.index)
	}
	if change&document.PackChanged == 0 {
		return
	}
	p := doc.Puzzle(doc.Current())
	l.title.show(doc.Title())
	l.notes.show(p.Notes)
	showChecked(l.sample, p.Sample)
	count := "Difficulty of " + phrase.Count(doc.Len(), "puzzle")
	if n := len(doc.Selection()); n > 1 {
		count = fmt.Sprintf("%s of %s selected", phrase.Number(n), phrase.Count(doc.Len(), "puzzle"))
	}
	l.count.set(count)
	if doc.Current() != l.current || doc.Len() != l.length {
		l.rows.ScrollTo(doc.Current())
	}
	l.current, l.length = doc.Current(), doc.Len()
}

// key gives what a key does in the list. Left, Right, Enter and Escape go back to
// the board.
func (l *packList) key(name fyne.KeyName) func() error {
	_, arrow := arrows[name]
	switch doc := l.editor.doc; {
	case !l.hasKeys:
	case upOrDown[name] != 0:
		return always(func() { doc.Select(doc.Current() + upOrDown[name]) })
	case name == fyne.KeyDelete || name == fyne.KeyBackspace:
		return l.editor.onDelete
	case arrow || name == fyne.KeyReturn || name == fyne.KeyEnter || name == fyne.KeyEscape:
		return always(func() {
			l.hasKeys = false
			l.editor.stage.board.useKeyboard()
			doc.Sketch.Deselect()
		})
	}
	return nil
}

// onSelection refuses an action on the selected puzzles while a preview hides them.
func (e *Editor) onSelection(action func()) func() error {
	return func() error {
		if e.doc.Preview() != nil {
			return errors.New("a preview is not in the pack; go back to the puzzle first")
		}
		action()
		return nil
	}
}

func (e *Editor) onDelete() error {
	return e.onSelection(func() {
		e.status.tell("Deleted %s. Undo takes that back.", phrase.Count(len(e.doc.Selection()), "puzzle"))
		e.doc.Delete()
	})()
}

func (e *Editor) onSort() error {
	e.status.tell("Sorted by difficulty. Undo takes that back.")
	return e.doc.SortByDifficulty()
}

// bar measures a puzzle against its own game's expert tier, so that two games can
// share a chart.
func (l *packList) bar(i int) (float64, fyne.ThemeColorName) {
	game, s := l.editor.doc.Puzzle(i).Board.Game(), l.editor.doc.Summary(i)
	expert, _ := game.TierRange(model.Expert)
	return float64(s.Moves) / float64(expert), cmp.Or(tierColours[s.Tier], theme.ColorNameDisabled)
}

func (l *packList) explainBar(i int) string {
	p := l.editor.doc.Puzzle(i)
	summary, _ := describe(p.Board.Game(), l.editor.doc.Summary(i))
	return fmt.Sprintf("%d. %s: %s. Click to open it.", i+1, phrase.Name(p, i), summary)
}
