package widgets

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

func Place(o fyne.CanvasObject, x, y, width, height float32) {
	o.Move(fyne.NewPos(x, y))
	o.Resize(fyne.NewSize(width, height))
}

// fixedLayout has a fixed size, so that changing text does not move its neighbours. A width or height of 0 comes
// from the content.
type fixedLayout fyne.Size

func (l fixedLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	natural := layout.NewStackLayout().MinSize(objects)
	return fyne.NewSize(cmp.Or(l.Width, natural.Width), cmp.Or(l.Height, natural.Height))
}

func (fixedLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	layout.NewStackLayout().Layout(objects, size)
}

// Fixed stacks objects in a box of a fixed size.
func Fixed(width, height float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(fixedLayout{width, height}, objects...)
}

// Padded adds a panel's margin.
func Padded(content fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(8, 8, 8, 8), content)
}

// Scrolling scrolls content vertically, and leaves room for the scroll bar.
func Scrolling(content fyne.CanvasObject) *container.Scroll {
	return container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, 6), content))
}

// Tight stacks text without the doubled padding between labels.
func Tight(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(-8), objects...)
}

// Field puts a small caption over an input.
func Field(name string, input fyne.CanvasObject) *fyne.Container {
	return Captioned(Caption(name), input)
}

// Captioned is a Field whose caption can change.
func Captioned(name *Text, input fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(-3), name, input)
}

// SetVisible shows or hides an object, and reports whether that is a change. If not, nothing is repainted.
func SetVisible(o fyne.CanvasObject, visible bool) (changed bool) {
	if changed = visible != o.Visible(); changed && visible {
		o.Show()
		o.Refresh()
	} else if changed {
		o.Hide()
	}
	return changed
}

// Border is Fyne's border layout with its objects in reading order, so that Tab visits them in that order.
func Border(top, bottom, left, right fyne.CanvasObject, middle ...fyne.CanvasObject) *fyne.Container {
	parts := slices.Concat([]fyne.CanvasObject{top, left}, middle, []fyne.CanvasObject{right, bottom})
	parts = slices.DeleteFunc(parts, func(o fyne.CanvasObject) bool { return o == nil })
	return container.New(layout.NewBorderLayout(top, bottom, left, right), parts...)
}

// WithFooter puts a footer, such as the status line, under the content.
func WithFooter(content, footer fyne.CanvasObject) *fyne.Container {
	lined := container.New(layout.NewCustomPaddedVBoxLayout(0), widget.NewSeparator(), OnSurface(PanelColour, 0, footer))
	return Border(nil, container.New(layout.NewCustomPaddedLayout(-theme.Padding(), 0, 0, 0), lined), nil, nil, content) // with no gap
}

// Columns puts a panel on each side of the middle. Their edges can be dragged.
func Columns(left, middle, right fyne.CanvasObject) fyne.CanvasObject {
	panel := func(least float32, content fyne.CanvasObject) fyne.CanvasObject {
		return Fixed(least, 520, OnSurface(PanelColour, 0, Padded(content)))
	}
	inner := container.NewHSplit(Fixed(356, 520, middle), panel(296, right))
	outer := container.NewHSplit(panel(222, left), inner)
	outer.Offset, inner.Offset = 0.2, 0.67
	return outer
}

// Placed holds objects that a function lays out. They do not affect its minimum size.
func Placed(width, height float32, place func(fyne.Size), objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(placer{fyne.NewSize(width, height), place}, objects...)
}

type placer struct {
	least fyne.Size
	place func(fyne.Size)
}

func (p placer) MinSize([]fyne.CanvasObject) fyne.Size        { return p.least }
func (p placer) Layout(_ []fyne.CanvasObject, size fyne.Size) { p.place(size) }

// SetForm replaces the rows of a form. Fyne's form, once shown, keeps its old controls beside the new labels.
func SetForm(holder *fyne.Container, rows ...*widget.FormItem) {
	holder.Objects = []fyne.CanvasObject{widget.NewForm(rows...)}
	holder.Refresh()
}
