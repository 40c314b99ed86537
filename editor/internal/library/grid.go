package library

import (
	"strings"

	"fyne.io/fyne/v2"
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

func (g *grid) newCell() *cell {
	back, thumbnail, star := widgets.NewSurface("", 8), g.painter.NewPicture(), widgets.NewPicture()
	name, count, twins := widgets.NewLine(), widgets.NewLine(), widgets.NewLine()
	name.TextStyle.Bold, twins.Alignment = true, fyne.TextAlignTrailing
	place := func(size fyne.Size) {
		const flagWidth, lineHeight = 36, 16
		side := size.Width - 2*tileInset
		widgets.Place(back, 1, 1, size.Width-2, size.Height-2)
		widgets.Place(thumbnail.Raster, tileInset, tileInset, side, side)
		widgets.Place(star.Raster, size.Width-29, 1, 28, 28)
		name.Place(tileInset, side+tileInset+2, side-flagWidth+10, lineHeight)
		twins.Place(tileInset+side-flagWidth, side+tileInset+2, flagWidth, lineHeight)
		count.Place(tileInset, side+tileInset+1+lineHeight, side, lineHeight)
	}
	show := func(r table.Row) {
		thumbnail.ShowBoard(r.Board)
		showStar(star, r)
		name.Set(phrase.Name(r.Puzzle, r.Number-1), theme.ColorNameForeground)
		count.Set(strings.TrimSuffix(r.Summary.Count()+" · "+timing.Duration(r.Seconds), " · "), widgets.TierColour(r.Tier))
		flag := strings.TrimPrefix(string(r.Surprise), "too ")
		if flag == "" && g.parts.Listing.FlagsTwin(g.parts.Pack.At(r.Number-1)) {
			flag = "twin"
		}
		twins.Set(flag, theme.ColorNameWarning)
	}
	return &cell{widgets.Placed(0, 0, place, back, thumbnail.Raster, star.Raster, name.Text, count.Text, twins.Text), show, back}
}

func showStar(star *widgets.Picture, r table.Row) {
	star.Show("star", scene.Rect{W: 1, H: 1}, scene.Star)
	widgets.SetVisible(star.Raster, table.Starred(r.Puzzle))
}
