package editor

import (
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/internal/document"
	"gridlock/internal/phrase"
)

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
	r.list.hasKeys = true
	switch {
	case event.Button == desktop.MouseButtonSecondary && e.doc.IsSelected(r.index): // the menu is about them all
	case event.Modifier&fyne.KeyModifierShift != 0:
		e.doc.ExtendSelection(r.index)
	case event.Modifier&fyne.KeyModifierShortcutDefault != 0:
		e.doc.ToggleSelected(r.index)
	default:
		e.doc.Select(r.index)
	}
}

func (r *puzzleRow) TappedSecondary(event *fyne.PointEvent) {
	e := r.list.editor
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", e.menuItems(e.selectionCommands())...), e.window.Canvas(), event.AbsolutePosition)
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
