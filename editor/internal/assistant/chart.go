package assistant

import (
	"fmt"
	"image"
	"image/draw"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/state/aids"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
)

// A chart has a bar for the positions at each distance from the goal, and marks the design's.
// With more bars than fit, each stands for the tallest of its neighbours, so that a spike still shows.
type chart struct {
	shell  *widgets.Shell
	assist *aids.Assist
	raster *canvas.Raster
}

func newChart(shell *widgets.Shell, assist *aids.Assist) fyne.CanvasObject {
	c := &chart{shell: shell, assist: assist}
	c.raster = canvas.NewRaster(c.paint)
	c.raster.SetMinSize(fyne.NewSize(100, 46))
	return shell.NewArea(c.raster, c.hint, c.browse)
}

// columns gives the distance that each bar stands for, and the width of a bar.
func (c *chart) columns() (distances []int, pitch float32) {
	const thinnest, widest = 2, 28
	counts := c.assist.Facts().ByDistance
	n := min(len(counts), int(c.raster.Size().Width/thinnest))
	for column := range n {
		from, to := column*len(counts)/n, (column+1)*len(counts)/n
		distances = append(distances, from+slices.Index(counts[from:to], slices.Max(counts[from:to])))
	}
	return distances, min(c.raster.Size().Width/float32(max(n, 1)), widest)
}

func (c *chart) paint(width, height int) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, max(width, 1), max(height, 1)))
	px := func(units float32) int { return int(units*float32(width)/max(c.raster.Size().Width, 1) + 0.5) }
	facts, floor := c.assist.Facts(), height-px(5)
	distances, pitch := c.columns()
	for column, distance := range distances {
		left, right := px(float32(column)*pitch), px(float32(column+1)*pitch)
		if pitch >= 4 {
			right -= px(min(pitch/5, 3))
		}
		fill := func(top, bottom int, colour fyne.ThemeColorName) {
			draw.Draw(img, image.Rect(left, top, right, bottom), image.NewUniform(theme.Color(colour)), image.Point{}, draw.Over)
		}
		colour, all := theme.ColorNameDisabled, len(facts.ByDistance)
		if column*all/len(distances) <= facts.Count() && facts.Count() < (column+1)*all/len(distances) {
			colour = theme.ColorNamePrimary
			fill(0, floor, theme.ColorNameSelection)
			fill(height-px(3), height, theme.ColorNameForeground)
		}
		fill(floor-max(facts.ByDistance[distance]*floor/slices.Max(facts.ByDistance), px(2)), floor, colour)
	}
	return img
}

func (c *chart) browse(at fyne.Position) {
	if distances, pitch := c.columns(); int(at.X/pitch) < len(distances) {
		c.shell.Home()
		c.assist.Browse(distances[int(at.X/pitch)], c.shell.Status.Refuse)
	}
}

func (c *chart) hint(at fyne.Position) string {
	distances, pitch := c.columns()
	if column := int(at.X / pitch); column >= 0 && column < len(distances) {
		return fmt.Sprintf("%s at %s from the goal. Click to browse them.", phrase.Count(c.assist.Facts().ByDistance[distances[column]], "position"), c.assist.Moves(distances[column]))
	}
	return ""
}
