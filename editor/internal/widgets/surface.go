package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Surface is a rectangle in one of the theme's colours, or in none.
type Surface struct {
	widget.BaseWidget
	colour, plain fyne.ThemeColorName
	shape         *canvas.Rectangle
}

// NewSurface builds a rectangle whose corners have this radius.
func NewSurface(colour fyne.ThemeColorName, radius float32) *Surface {
	s := &Surface{colour: colour, plain: colour, shape: &canvas.Rectangle{CornerRadius: radius}}
	s.ExtendBaseWidget(s)
	return s
}

// OnSurface puts a surface behind content.
func OnSurface(colour fyne.ThemeColorName, radius float32, content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(NewSurface(colour, radius), content)
}

func (s *Surface) Set(colour fyne.ThemeColorName) {
	if colour != s.colour || colour != "" && s.shape.FillColor != theme.Color(colour) {
		s.colour = colour
		s.Refresh()
	}
}

// Highlight sets the colour to highlight if on is true, and to the surface's first colour otherwise.
func (s *Surface) Highlight(on bool, highlight fyne.ThemeColorName) {
	if !on {
		highlight = s.plain
	}
	s.Set(highlight)
}

func (s *Surface) CreateRenderer() fyne.WidgetRenderer {
	s.paint()
	return widget.NewSimpleRenderer(s.shape)
}

func (s *Surface) Refresh() {
	s.paint()
	s.BaseWidget.Refresh()
}

func (s *Surface) paint() {
	s.shape.FillColor = nil
	if s.colour != "" {
		s.shape.FillColor = theme.Color(s.colour)
	}
}
