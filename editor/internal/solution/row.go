package solution

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/widgets"
)

// A line is a heading, or one move with its reason.
type line struct {
	step               int // a heading has that of its first move
	heading            string
	move, reason, mark string
}

// A row draws a line. It has canvas texts, since labels take long enough to delay the verdict.
type row struct {
	widget.BaseWidget
	background                          *widgets.Surface
	heading, number, move, reason, mark canvas.Text
}

const rowHeight = 21

func newRow() *row {
	r := &row{background: widgets.NewSurface("", 6)}
	r.heading.TextStyle.Bold, r.mark.TextStyle.Bold, r.move.TextStyle = true, true, fyne.TextStyle{Monospace: true, Bold: true}
	r.number.Alignment, r.mark.Alignment = fyne.TextAlignTrailing, fyne.TextAlignTrailing
	r.ExtendBaseWidget(r)
	r.show(line{}, false)
	return r
}

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	words := container.New(rowLayout{r}, &r.heading, &r.number, &r.move, &r.reason, &r.mark)
	return widget.NewSimpleRenderer(widgets.Fixed(1, rowHeight, r.background, words))
}

type rowLayout struct{ *row }

func (rowLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (l rowLayout) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	widgets.Place(&l.heading, 6, 2, size.Width, rowHeight)
	widgets.Place(&l.number, 0, 0, 26, rowHeight)
	widgets.Place(&l.move, 34, 0, 50, rowHeight)
	widgets.Place(&l.reason, 84, 0, size.Width-84, rowHeight)
	widgets.Place(&l.mark, 0, 0, size.Width-12, rowHeight)
}

func (r *row) show(l line, chosen bool) {
	set := func(t *canvas.Text, text string, size fyne.ThemeSizeName, colour fyne.ThemeColorName) {
		t.Text, t.TextSize, t.Color = text, theme.Size(size), theme.Color(colour)
		t.Refresh()
	}
	number, markColour := strconv.Itoa(l.step+1), theme.ColorNameWarning
	if l.move == "" {
		number = ""
	} else if l.mark == "new" {
		markColour = theme.ColorNameSuccess
	}
	set(&r.heading, l.heading, theme.SizeNameCaptionText, theme.ColorNamePlaceHolder)
	set(&r.number, number, theme.SizeNameCaptionText, theme.ColorNamePlaceHolder)
	set(&r.move, l.move, theme.SizeNameText, theme.ColorNameForeground)
	set(&r.reason, l.reason, theme.SizeNameText, theme.ColorNameForeground)
	set(&r.mark, l.mark, theme.SizeNameCaptionText, markColour)
	r.background.Highlight(chosen && l.move != "", theme.ColorNameSelection)
}
