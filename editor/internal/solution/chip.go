package solution

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/widgets"
)

// A moveChip is one move of the solution.
type moveChip struct {
	widget.BaseWidget
	background   *widgets.Surface
	number, move *widgets.Text
}

func newMoveChip() *moveChip {
	c := &moveChip{background: widgets.NewSurface(widgets.CardColour, 6), number: widgets.Caption("").Whole().Aligned(fyne.TextAlignTrailing), move: widgets.Monospace("", theme.SizeNameText).Bold()}
	c.ExtendBaseWidget(c)
	return c
}

func (c *moveChip) CreateRenderer() fyne.WidgetRenderer {
	const width, height, middle = 64, 28, 29
	widgets.Place(c.number, 0, 1, middle+3, height)
	widgets.Place(c.move, middle-3, 1, width-middle, height)
	return widget.NewSimpleRenderer(widgets.Fixed(width, height, c.background, container.NewWithoutLayout(c.number, c.move)))
}

func (c *moveChip) show(i int, move string, played int) {
	c.number.Set(strconv.Itoa(i + 1))
	c.move.Set(move)
	if i == played-1 {
		c.background.Set(theme.ColorNameFocus)
	} else {
		c.background.Set(widgets.CardColour)
	}
}
