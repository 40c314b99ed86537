package packlist

import (
	"fmt"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/widgets"
	"gridlock/internal/level"
	"gridlock/internal/phrase"
)

// A row is a card that can be selected and dragged to another place.
type row struct {
	widgets.Card
	*panel
	index   int // in the list, or -1 until it is first shown
	dragged float32
}

func (p *panel) newRow() *row {
	r := &row{panel: p, index: -1}
	r.Init(r, nil)
	r.OnPress = r.press
	return r
}

func (r *row) show(i int) {
	if r.index < 0 {
		r.live = append(r.live, r)
	}
	r.index = i
	if i >= len(r.listed) {
		return
	}
	doc, id := r.doc, r.listed[i]
	puzzle, summary := doc.Puzzle(id), doc.Summary(id)
	doc.Hurry(id)
	r.Thumbnail.ShowBoard(puzzle.Board)
	r.Title.Set(phrase.Excerpt(doc.Name(id)))
	r.Subtitle.SetIn(summary.String(), widgets.TierColour(summary.Tier))
	r.Highlight(doc.IsSelected(id))
	facts, colour := []string{"No. " + phrase.Number(doc.Place(id)+1)}, theme.ColorNamePlaceHolder
	if twin, ok := doc.SameAs(id); ok {
		facts, colour = append(facts, "same as "+phrase.Number(doc.Place(twin)+1)), theme.ColorNameWarning
	} else if twins := doc.Row(id).Twins; twins > 0 {
		facts, colour = append(facts, phrase.Count(twins, "twin")), theme.ColorNameWarning
	}
	if level.Starred(&puzzle) {
		facts = append(facts, "starred")
	}
	if puzzle.Sample {
		facts = append(facts, "sample")
	}
	if puzzle.Chapter != "" {
		facts = append(facts, phrase.Excerpt(phrase.OneLine(puzzle.Chapter)))
	}
	r.Extra.SetIn(strings.Join(facts, " · "), colour)
}

func (r *row) press(event *desktop.MouseEvent) {
	doc, id := r.doc, r.listed[r.index]
	r.shell.Status.Tell("")
	r.shell.Home()
	doc.SetInList(true)
	switch {
	case event.Button == desktop.MouseButtonSecondary && doc.IsSelected(id): // the menu is about them all
	case event.Modifier&fyne.KeyModifierShift != 0:
		doc.ExtendSelection(id)
	case event.Modifier&fyne.KeyModifierShortcutDefault != 0:
		doc.ToggleSelected(id)
	default:
		doc.Select(id)
	}
}

func (r *row) TappedSecondary(event *fyne.PointEvent) {
	widget.ShowPopUpMenuAtPosition(r.links.Selection(), r.shell.Window.Canvas(), event.AbsolutePosition)
}

// target is the row that the drag has reached.
func (r *row) target() int {
	rows := int(math.Round(float64(r.dragged / (widgets.CardHeight + theme.Padding()))))
	return min(max(r.current+rows, 0), len(r.listed)-1)
}

func (r *row) Dragged(event *fyne.DragEvent) {
	r.dragged += event.Dragged.DY
	r.showRows()
	for _, other := range r.live {
		if other.index == r.target() && other.index != r.current {
			other.Background.Set(theme.ColorNameHover)
		}
	}
	r.shell.Status.Tell(fmt.Sprintf("Release to make this puzzle number %d.", r.doc.Place(r.listed[r.target()])+1))
}

func (r *row) DragEnd() {
	target := r.target()
	r.dragged = 0
	r.shell.Do(func() error { return r.doc.MoveTo(r.listed[target], target > r.current) })
	r.showRows()
}
