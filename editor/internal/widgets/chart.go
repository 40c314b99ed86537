package widgets

import (
	"image"
	"image/color"
	"image/draw"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Chart is a row of bars, one of them marked. With more bars than fit, each
// stands for the tallest of its neighbours, so that a spike still shows.
type Chart struct {
	widget.BaseWidget
	status  *Status
	raster  *canvas.Raster
	length  func() int
	bar     func(i int) (height float64, colour fyne.ThemeColorName)
	marked  int
	Explain func(i int) string
}

const (
	thinnestBar = 2
	widestBar   = 28
)

// NewChart asks for its bars whenever it is painted.
func (s *Shell) NewChart(height float32, length func() int, bar func(int) (float64, fyne.ThemeColorName)) *Chart {
	c := &Chart{status: s.Status, length: length, bar: bar}
	c.raster = canvas.NewRaster(c.paint)
	c.raster.SetMinSize(fyne.NewSize(100, height))
	c.ExtendBaseWidget(c)
	return c
}

func (c *Chart) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(c.raster) }

// Mark singles out a bar, and paints them all again.
func (c *Chart) Mark(i int) {
	c.marked = i
	c.raster.Refresh()
}

// columns gives the number of bars drawn and the width of each.
func (c *Chart) columns() (int, float32) {
	n := min(c.length(), int(c.Size().Width/thinnestBar))
	return n, min(c.Size().Width/float32(max(n, 1)), widestBar)
}

// tallest finds the bar that a column stands for.
func (c *Chart) tallest(column, columns int) (index int, height float64) {
	from, to := column*c.length()/columns, (column+1)*c.length()/columns
	index = from
	for i := from; i < to; i++ {
		if h, _ := c.bar(i); h > height {
			index, height = i, h
		}
	}
	return index, height
}

func (c *Chart) paint(width, height int) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, max(width, 1), max(height, 1)))
	columns, pitch := c.columns()
	scale := float32(width) / max(c.Size().Width, 1)
	px := func(units float32) int { return int(units*scale + 0.5) }
	fill := func(r image.Rectangle, colour color.Color) {
		draw.Draw(img, r, image.NewUniform(colour), image.Point{}, draw.Over)
	}

	indexes, top := make([]int, columns), 1.0
	for column := range indexes {
		var h float64
		indexes[column], h = c.tallest(column, columns)
		top = max(top, h)
	}
	floor := height - px(5)
	for column, i := range indexes {
		left, right := px(float32(column)*pitch), px(float32(column+1)*pitch)
		if pitch >= 4 {
			right -= px(min(pitch/5, 3))
		}
		h, colour := c.bar(i)
		if from, to := column*c.length()/columns, (column+1)*c.length()/columns; from <= c.marked && c.marked < to {
			fill(image.Rect(left, 0, right, floor), theme.Color(theme.ColorNameSelection))
			fill(image.Rect(left, height-px(3), right, height), theme.Color(theme.ColorNameForeground))
		}
		fill(image.Rect(left, floor-max(int(h/top*float64(floor)), px(2)), right, floor), theme.Color(colour))
	}
	return img
}

func (c *Chart) barAt(p fyne.Position) (int, bool) {
	columns, pitch := c.columns()
	if p.X < 0 || columns == 0 || int(p.X/pitch) >= columns {
		return 0, false
	}
	i, _ := c.tallest(int(p.X/pitch), columns)
	return i, true
}

func (c *Chart) MouseIn(event *desktop.MouseEvent) { c.MouseMoved(event) }
func (c *Chart) MouseOut()                         { c.status.Explain("") }

func (c *Chart) MouseMoved(event *desktop.MouseEvent) {
	if i, ok := c.barAt(event.Position); ok {
		c.status.Explain(c.Explain(i))
	} else {
		c.MouseOut()
	}
}
