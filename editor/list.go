package editor

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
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
}

func newPackList(e *Editor) *packList {
	l := &packList{editor: e, count: caption("")}
	l.title = e.newEntry("Pack title").bind(e.doc.SetTitle)
	l.title.TextStyle.Bold = true
	l.notes = e.newEntry("Notes on this puzzle").multiLine(2).bind(e.doc.SetNotes)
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
		e.newButton("", theme.ContentCopyIcon(), "Duplicate the selected puzzles (Ctrl+D).", always(e.doc.Duplicate)).quiet(),
		e.newButton("", theme.ListIcon(), "Sort the pack by difficulty. To reorder by hand, drag a puzzle.", e.doc.SortByDifficulty).quiet(),
		e.newButton("", theme.DeleteIcon(), "Delete the selected puzzles; Undo brings them back.", always(e.doc.Delete)).quiet())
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

// A puzzleRow is a card that can be selected and dragged to another place.
type puzzleRow struct {
	card
	list    *packList
	index   int
	dragged float32
}

func (l *packList) newRow() fyne.CanvasObject {
	r := &puzzleRow{list: l, index: -1}
	r.init(r, nil)
	r.onPress = r.press
	return r
}

func (r *puzzleRow) show(i int) {
	doc := r.list.editor.doc
	if r.index < 0 {
		r.list.live = append(r.list.live, r)
	}
	if r.index = i; i >= doc.Len() {
		return
	}
	p := doc.Puzzle(i)
	doc.Hurry(i)
	r.thumbnail.showBoard(p.Board)
	r.title.set(excerpt(phrase.Name(p, i)))
	r.subtitle.setIn(describe(p.Board.Game(), doc.Summary(i)))
	r.highlight(doc.IsSelected(i))
	facts, colour := []string{"No. " + phrase.Number(i+1)}, theme.ColorNamePlaceHolder
	if twin, ok := doc.Twin(i); ok {
		facts, colour = append(facts, "same as "+phrase.Number(twin+1)), theme.ColorNameWarning
	}
	if p.Sample {
		facts = append(facts, "sample")
	}
	r.extra.setIn(strings.Join(facts, " · "), colour)
}

// excerpt spares a label from measuring a very long text.
func excerpt(s string) string {
	runes := []rune(s)
	return string(runes[:min(len(runes), 120)])
}

func (r *puzzleRow) press(event *desktop.MouseEvent) {
	e := r.list.editor
	e.status.clear()
	e.focusBoard()
	switch {
	case event.Modifier&fyne.KeyModifierShift != 0:
		e.doc.ExtendSelection(r.index)
	case event.Modifier&fyne.KeyModifierShortcutDefault != 0:
		e.doc.ToggleSelected(r.index)
	default:
		e.doc.Select(r.index)
	}
}

func (r *puzzleRow) places() int {
	return int(math.Round(float64(r.dragged / (cardHeight + theme.Padding()))))
}

func (r *puzzleRow) Dragged(event *fyne.DragEvent) {
	doc := r.list.editor.doc
	r.dragged += event.Dragged.DY
	target := min(max(doc.Current()+r.places(), 0), doc.Len()-1)
	for _, row := range r.list.live {
		if row.highlight(doc.IsSelected(row.index)); row.index == target && target != doc.Current() {
			row.background.set(theme.ColorNameHover)
		}
	}
	r.list.editor.status.tell("Release to make this puzzle number %d.", target+1)
}

func (r *puzzleRow) DragEnd() {
	e, by := r.list.editor, r.places()
	r.dragged = 0
	if e.status.clear(); by != 0 {
		e.doc.MoveSelection(by)
	}
	r.list.refresh(document.PackChanged)
}
