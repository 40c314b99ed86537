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
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/table"
)

// A row is a card that can be selected and dragged to another place.
type row struct {
	widgets.Card
	*panel
	index   int // in the list, or -1 until it is first shown
	dragged float32
}

func (p *panel) newRow() (fyne.CanvasObject, func(int)) {
	r := &row{panel: p, index: -1}
	r.Init(r, nil)
	r.OnPress = r.press
	return r, r.show
}

func (r *row) show(i int) {
	if r.index < 0 {
		r.live = append(r.live, r)
	}
	r.index = i
	if i >= len(r.listed) {
		return
	}
	parts, id := r.parts, r.listed[i]
	puzzle, summary := parts.Pack.Puzzle(id), parts.Pack.Summary(id)
	parts.Listing.Hurry(id)
	r.Thumbnail.ShowBoard(puzzle.Board)
	r.Title.Set(phrase.Excerpt(parts.Pack.Name(id)))
	r.Subtitle.SetIn(summary.String(), widgets.TierColour(summary.Tier))
	r.Highlight(parts.Pack.IsSelected(id))
	facts, colour := []string{"No. " + phrase.Number(parts.Pack.Place(id)+1)}, theme.ColorNamePlaceHolder
	if twin, ok := parts.Pack.SameAs(id); ok {
		facts, colour = append(facts, "same as "+phrase.Number(parts.Pack.Place(twin)+1)), theme.ColorNameWarning
	} else if twins := parts.Pack.Row(id).Twins; twins > 0 {
		facts, colour = append(facts, phrase.Count(twins, "twin")), theme.ColorNameWarning
	}
	if table.Starred(puzzle) {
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
	parts, id := r.parts, r.listed[r.index]
	r.shell.Status.Tell("")
	r.shell.Home()
	parts.Screen.SetInList(true)
	switch {
	case event.Button == desktop.MouseButtonSecondary && parts.Pack.IsSelected(id): // the context menu acts on the whole selection
	case event.Modifier&fyne.KeyModifierShift != 0:
		parts.Listing.SelectTo(r.index)
	case event.Modifier&fyne.KeyModifierShortcutDefault != 0:
		parts.Pack.ToggleSelected(id)
	default:
		parts.Pack.Select(id)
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
			other.Background.Highlight(true, theme.ColorNameHover)
		}
	}
	r.shell.Status.Tell(fmt.Sprintf("Release to make this puzzle number %d.", r.parts.Pack.Place(r.listed[r.target()])+1))
}

func (r *row) DragEnd() {
	target := r.target()
	r.dragged = 0
	r.shell.Do(func() error { return r.parts.Curation.MoveTo(r.listed[target], target > r.current) })
	r.showRows()
}
