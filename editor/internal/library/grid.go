package library

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/widgets"
	"gridlock/internal/level"
	"gridlock/internal/phrase"
	"gridlock/internal/scene"
)

// A grid shows each puzzle as a thumbnail over two lines.
type grid struct {
	studio *widgets.Studio
	side   float32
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
	back            *widgets.Surface
	thumbnail, star *widgets.Picture
	name, count     *widgets.Text
	twins           *widgets.Text
}

func (g *grid) newCell() *cell {
	t := &tile{
		back: widgets.NewSurface("", 8), thumbnail: g.studio.NewPicture(), star: widgets.NewPicture(), count: widgets.Caption(""),
		name:  widgets.NewText("", theme.SizeNameCaptionText, theme.ColorNameForeground).Bold(),
		twins: widgets.NewText("", theme.SizeNameCaptionText, theme.ColorNameWarning).Aligned(fyne.TextAlignTrailing).Whole(),
	}
	return &cell{container.New(t, t.back, t.thumbnail.Raster, t.star.Raster, t.name, t.count, t.twins), t.show, t.back}
}

func (t *tile) show(r level.Row) {
	t.thumbnail.ShowBoard(r.Board)
	t.star.Show("star", scene.Rect{W: 1, H: 1}, scene.Star)
	widgets.SetVisible(t.star.Raster, level.Starred(r.Puzzle))
	t.name.Set(phrase.Excerpt(phrase.Name(*r.Puzzle, r.Number-1)))
	t.count.SetIn(strings.TrimSuffix(r.Summary.Count()+" · "+level.Duration(r.Seconds), " · "), widgets.TierColour(r.Tier))
	if r.Twins > 0 {
		t.twins.Set("twin")
	} else {
		t.twins.Set("")
	}
}

func (*tile) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (t *tile) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const twinsWidth = 38
	side := size.Width
	widgets.Place(t.back, 1, 1, side-2, size.Height-2)
	widgets.Place(t.thumbnail.Raster, tileInset, tileInset, side-2*tileInset, side-2*tileInset)
	widgets.Place(t.star.Raster, side-29, 1, 28, 28)
	widgets.Place(t.name, 0, side-tileInset-3, side-twinsWidth+14, 26)
	widgets.Place(t.twins, side-twinsWidth, side-tileInset-3, twinsWidth, 26)
	widgets.Place(t.count, 0, side-tileInset+12, side, 26)
}
