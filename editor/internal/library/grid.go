package library

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/scene"
	"gridlock/internal/design/table"
	"gridlock/internal/design/timing"
)

// A grid shows each puzzle as a thumbnail over two lines.
type grid struct {
	parts   state.Parts
	painter *widgets.Painter
	side    float32
}

const (
	leastSide, mostSide = 84, 260
	captionsHeight      = 34
	tileInset           = 6
)

func (g *grid) fit(width float32) (int, fyne.Size) {
	columns := max(int(width/g.side), 1)
	side := float32(int(width) / columns)
	return columns, fyne.NewSize(side, side+captionsHeight)
}

type tile struct {
	parts              state.Parts
	back               *widgets.Surface
	thumbnail, star    *widgets.Picture
	name, count, twins *widgets.Line
}

func (g *grid) newCell() *cell {
	t := &tile{
		parts: g.parts, back: widgets.NewSurface("", 8), thumbnail: g.painter.NewPicture(), star: widgets.NewPicture(),
		name: widgets.NewLine(), count: widgets.NewLine(), twins: widgets.NewLine(),
	}
	t.name.TextStyle.Bold, t.twins.Alignment = true, fyne.TextAlignTrailing
	return &cell{container.New(t, t.back, t.thumbnail.Raster, t.star.Raster, t.name.Text, t.count.Text, t.twins.Text), t.show, t.back}
}

func (t *tile) show(r table.Row) {
	t.thumbnail.ShowBoard(r.Board)
	showStar(t.star, r)
	t.name.Set(phrase.Name(r.Puzzle, r.Number-1), theme.ColorNameForeground)
	t.count.Set(strings.TrimSuffix(r.Summary.Count()+" · "+timing.Duration(r.Seconds), " · "), widgets.TierColour(r.Tier))
	flag := ""
	if r.Surprise != "" {
		flag = strings.TrimPrefix(string(r.Surprise), "too ")
	} else if t.parts.Listing.FlagsTwin(t.parts.Pack.At(r.Number - 1)) {
		flag = "twin"
	}
	t.twins.Set(flag, theme.ColorNameWarning)
}

func showStar(star *widgets.Picture, r table.Row) {
	star.Show("star", scene.Rect{W: 1, H: 1}, scene.Star)
	widgets.SetVisible(star.Raster, table.Starred(r.Puzzle))
}

func (*tile) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (t *tile) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const flagWidth, lineHeight = 36, 16
	side := size.Width - 2*tileInset
	widgets.Place(t.back, 1, 1, size.Width-2, size.Height-2)
	widgets.Place(t.thumbnail.Raster, tileInset, tileInset, side, side)
	widgets.Place(t.star.Raster, size.Width-29, 1, 28, 28)
	t.name.Place(tileInset, side+tileInset+2, side-flagWidth+10, lineHeight)
	t.twins.Place(tileInset+side-flagWidth, side+tileInset+2, flagWidth, lineHeight)
	t.count.Place(tileInset, side+tileInset+1+lineHeight, side, lineHeight)
}
