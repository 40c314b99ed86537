package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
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

// Highlight sets the colour if on is true, and otherwise goes back to the surface's first colour.
func (s *Surface) Highlight(on bool, colour fyne.ThemeColorName) {
	if !on {
		colour = s.plain
	}
	if colour != s.colour || colour != "" && s.shape.FillColor != theme.Color(colour) {
		s.colour = colour
		s.Refresh()
	}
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

// An area is content that can be clicked, and that explains in the status line what is under the pointer.
type area struct {
	widget.BaseWidget
	shell   *Shell
	content fyne.CanvasObject
	hint    func(fyne.Position) string
	tapped  func(fyne.Position)
}

func (s *Shell) NewArea(content fyne.CanvasObject, hint func(fyne.Position) string, tapped func(fyne.Position)) fyne.CanvasObject {
	a := &area{shell: s, content: content, hint: hint, tapped: tapped}
	a.ExtendBaseWidget(a)
	return a
}

func (a *area) CreateRenderer() fyne.WidgetRenderer  { return widget.NewSimpleRenderer(a.content) }
func (a *area) Tapped(event *fyne.PointEvent)        { a.tapped(event.Position) }
func (a *area) MouseIn(event *desktop.MouseEvent)    { a.MouseMoved(event) }
func (a *area) MouseMoved(event *desktop.MouseEvent) { a.shell.Status.Explain(a.hint(event.Position)) }
func (a *area) MouseOut()                            { a.shell.Status.Explain("") }
