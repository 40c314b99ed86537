package library

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/listing"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/table"
)

// A tableView shows each puzzle as a row, under a header that sorts.
type tableView struct {
	parts   state.Parts
	painter *widgets.Painter
	header  fyne.CanvasObject
	buttons []*widgets.Button
	columns []*table.Column
}

const rowHeight = 30

// shares gives the columns' relative widths. The default is 1.
var shares = map[string]float32{
	"number": 0.75, "name": 1.8, "chapter": 1.2, "count": 1.15, "time": 0.8, "pieces": 0.85, "positions": 1.1, "solutions": 1.35, "idle": 0.65, "choice": 0.85, "ideas": 2.4, "twins": 0.8,
}

func newTable(shell *widgets.Shell, parts state.Parts, columns []*table.Column) *tableView {
	t := &tableView{parts: parts, painter: shell.NewPainter(), columns: columns}
	header := widgets.Placed(1, rowHeight, func(size fyne.Size) {
		t.eachColumn(size.Width, func(i int, x, width float32) { widgets.Place(t.buttons[i], x, 1, width, size.Height-1) })
	})
	for _, c := range columns {
		b := shell.NewButton("", nil, "Sort the view by "+c.Name+". The pack keeps its order.", widgets.Always(func() { t.sortBy(c) })).Quiet()
		b.Alignment = widget.ButtonAlignLeading
		t.buttons = append(t.buttons, b)
		header.Objects = append(header.Objects, b)
	}
	t.header = container.New(layout.NewCustomPaddedLayout(2, 0, margin, margin), header)
	return t
}

// sortBy cycles through ascending order, descending order and the pack's order.
func (t *tableView) sortBy(c *table.Column) {
	view := t.parts.Listing.View()
	descending := view.Order == c && !view.Descending
	if !descending && (view.Order == c || view.Order != nil && c == table.Columns[0]) {
		c = nil
	}
	t.parts.Listing.SetView(listing.View{Filter: view.Filter, Order: c, Descending: descending})
}

func (t *tableView) redrawHeader() {
	view := t.parts.Listing.View()
	for i, c := range t.columns {
		label := strings.Replace(phrase.Capital(c.Name), "Number", "No.", 1)
		if view.Order == c && view.Descending {
			label += "↓"
		} else if view.Order == c {
			label += "↑"
		}
		t.buttons[i].Set(label, nil)
	}
}

func (*tableView) fit(width float32) (int, fyne.Size) { return 1, fyne.NewSize(width, rowHeight) }

func (t *tableView) newCell() *cell {
	const inset = 6 // the same as a column heading's
	back, thumbnail, star := widgets.NewSurface("", 4), t.painter.NewPicture(), widgets.NewPicture()
	lines := make([]*widgets.Line, len(t.columns))
	box := widgets.Placed(1, rowHeight, func(size fyne.Size) {
		back.Resize(size)
		widgets.Place(thumbnail.Raster, 2, 1, rowHeight-2, rowHeight-2)
		widgets.Place(star.Raster, rowHeight-12, -1, 16, 16)
		t.eachColumn(size.Width, func(i int, x, width float32) { lines[i].Place(x+inset, 0, width-inset, size.Height) })
	}, back, thumbnail.Raster, star.Raster)
	for i := range lines {
		lines[i] = widgets.NewLine()
		box.Objects = append(box.Objects, lines[i].Text)
	}
	show := func(r table.Row) {
		thumbnail.ShowBoard(r.Board)
		showStar(star, r)
		for i, c := range t.columns {
			colour := theme.ColorNameForeground
			if c == table.ByCount {
				colour = widgets.TierColour(r.Tier)
			} else if c == table.BySurprise {
				colour = theme.ColorNameWarning
			}
			lines[i].Set(c.Text(r), colour)
		}
	}
	return &cell{box, show, back}
}

// eachColumn divides a width among the columns, after leaving room for the thumbnail.
func (t *tableView) eachColumn(width float32, place func(i int, x, width float32)) {
	var x float32 = rowHeight
	total := lists.Sum(t.columns, func(c *table.Column) float32 { return cmp.Or(shares[c.Name], 1) })
	for i, c := range t.columns {
		share := (width - rowHeight) * cmp.Or(shares[c.Name], 1) / total
		place(i, x, share)
		x += share
	}
}
