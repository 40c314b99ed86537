package editor

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

func place(o fyne.CanvasObject, x, y, width, height float32) {
	o.Move(fyne.NewPos(x, y))
	o.Resize(fyne.NewSize(width, height))
}

// columnsLayout gives the side panels a share of the width, within bounds, and
// the board the rest.
type columnsLayout struct{}

func (columnsLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(880, 520) }

func (columnsLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	left, right := min(max(size.Width*0.21, 228), 320), min(max(size.Width*0.27, 296), 420)
	place(objects[0], 0, 0, left, size.Height)
	place(objects[1], left, 0, size.Width-left-right, size.Height)
	place(objects[2], size.Width-right, 0, right, size.Height)
}

// footerLayout stacks its objects with no gaps. The first takes the spare height.
type footerLayout struct{}

func (footerLayout) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, o := range objects {
		size = fyne.NewSize(max(size.Width, o.MinSize().Width), size.Height+o.MinSize().Height)
	}
	return size
}

func (footerLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for i := len(objects) - 1; i > 0; i-- {
		height := objects[i].MinSize().Height
		size.Height -= height
		place(objects[i], 0, size.Height, size.Width, height)
	}
	place(objects[0], 0, 0, size.Width, size.Height)
}

// fixedLayout gives its objects a size of its own, so that changing text does not
// move their neighbours. A width or height of 0 is left to the content.
type fixedLayout fyne.Size

func (l fixedLayout) MinSize(objects []fyne.CanvasObject) fyne.Size {
	natural := layout.NewStackLayout().MinSize(objects)
	return fyne.NewSize(cmp.Or(l.Width, natural.Width), cmp.Or(l.Height, natural.Height))
}

func (fixedLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	layout.NewStackLayout().Layout(objects, size)
}

func fixed(width, height float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(fixedLayout{width, height}, objects...)
}

func padded(content fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(8, 8, 8, 8), content)
}

// scrolling leaves room for the scroll bar.
func scrolling(content fyne.CanvasObject) *container.Scroll {
	return container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, 6), content))
}

// tight stacks text without the doubled padding between labels.
func tight(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(-8), objects...)
}

// field puts a small caption over an input.
func field(name string, input fyne.CanvasObject) *fyne.Container {
	return captioned(caption(name), input)
}

func captioned(name *text, input fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(-3), name, input)
}

// setVisible spares the repaint that Show and Hide cause even when nothing changes.
func setVisible(o fyne.CanvasObject, visible bool) {
	if visible && !o.Visible() {
		o.Show()
		o.Refresh()
	} else if !visible && o.Visible() {
		o.Hide()
	}
}
