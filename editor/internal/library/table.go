package library

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/document"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/level"
	"gridlock/internal/phrase"
	"gridlock/internal/scene"
)

// A table shows each puzzle as a row of level.Columns, under a header that sorts.
type table struct {
	doc     *document.Document
	studio  *widgets.Studio
	header  fyne.CanvasObject
	buttons []*widgets.Button
}

const rowHeight = 30

// shares of the width, by column. Those not named have 1.
var shares = map[string]float32{
	"number": 0.75, "name": 1.8, "chapter": 1.2, "count": 1.15, "time": 0.8, "pieces": 0.85, "positions": 1.1, "solutions": 1.35, "idle": 0.65, "ideas": 1.5, "twins": 0.8,
}

func newTable(shell *widgets.Shell, doc *document.Document) *table {
	t, header := &table{doc: doc, studio: shell.NewStudio()}, container.New(rowLayout{})
	for _, c := range level.Columns {
		b := shell.NewButton("", nil, "Sort the view by "+c.Name+". The pack keeps its order.", widgets.Always(func() { t.sortBy(c) })).Quiet()
		b.Alignment = widget.ButtonAlignLeading
		t.buttons = append(t.buttons, b)
		header.Add(b)
	}
	t.header = container.New(layout.NewCustomPaddedLayout(2, 0, margin, margin), header)
	return t
}

// sortBy goes up, then down, and then back to the pack's order.
func (t *table) sortBy(c *level.Column) {
	switch view := t.doc.View(); {
	case view.Order == c && !view.Descending:
		t.doc.SetView(document.View{Filter: view.Filter, Order: c, Descending: true})
	case view.Order == c || view.Order != nil && c == level.Columns[0]:
		t.doc.SetView(document.View{Filter: view.Filter})
	default:
		t.doc.SetView(document.View{Filter: view.Filter, Order: c})
	}
}

func (t *table) redrawHeader() {
	view := t.doc.View()
	for i, c := range level.Columns {
		label := strings.Replace(phrase.Capital(c.Name), "Number", "No.", 1)
		if view.Order == c && view.Descending {
			label += "↓"
		} else if view.Order == c {
			label += "↑"
		}
		t.buttons[i].Set(label, nil)
	}
}

func (*table) fit(width float32) (int, fyne.Size) { return 1, fyne.NewSize(width, rowHeight) }

func (t *table) newCell() *cell {
	back, thumbnail, star := widgets.NewSurface("", 4), t.studio.NewPicture(), widgets.NewPicture()
	row, texts := container.New(rowLayout{}), make([]*widgets.Text, len(level.Columns))
	for i := range texts {
		texts[i] = widgets.NewText("", theme.SizeNameCaptionText, theme.ColorNameForeground)
		row.Objects = append(row.Objects, texts[i])
	}
	widgets.Place(thumbnail.Raster, 2, 1, rowHeight-2, rowHeight-2)
	widgets.Place(star.Raster, rowHeight-12, -1, 16, 16)
	return &cell{container.NewStack(back, row, container.NewWithoutLayout(thumbnail.Raster, star.Raster)), func(r level.Row) {
		thumbnail.ShowBoard(r.Board)
		star.Show("star", scene.Rect{W: 1, H: 1}, scene.Star)
		widgets.SetVisible(star.Raster, level.Starred(r.Puzzle))
		for i, c := range level.Columns {
			colour := theme.ColorNameForeground
			if c == level.ByCount {
				colour = widgets.TierColour(r.Tier)
			}
			texts[i].SetIn(phrase.Excerpt(phrase.OneLine(c.Text(r))), colour)
		}
	}, back}
}

// rowLayout places an object in each column, after room for the thumbnail.
type rowLayout struct{}

func (rowLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(1, rowHeight) }

func (rowLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	var x, total float32 = rowHeight, 0
	for _, c := range level.Columns {
		total += cmp.Or(shares[c.Name], 1)
	}
	for i, o := range objects {
		width := (size.Width - rowHeight) * cmp.Or(shares[level.Columns[i].Name], 1) / total
		widgets.Place(o, x, 1, width, size.Height-1)
		x += width
	}
}
