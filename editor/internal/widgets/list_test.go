package widgets

import (
	"bytes"
	"image"
	"strconv"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
)

func TestAListLooksTheSameAfterItsRendererIsDropped(t *testing.T) {
	test.NewTempApp(t)
	list := new(Shell).NewList(func() int { return 100 }, func() (fyne.CanvasObject, func(int)) {
		l := widget.NewLabel("000")
		return l, func(i int) { l.SetText(strconv.Itoa(i)) }
	}, nil)
	window := test.NewTempWindow(t, list)
	window.Resize(fyne.NewSize(200, 200))
	list.ScrollTo(60)
	picture := func() []byte { return window.Canvas().Capture().(*image.NRGBA).Pix }
	before := picture()
	t.Run("dropped", func(t *testing.T) { test.TempWidgetRenderer(t, list) })
	if !bytes.Equal(picture(), before) {
		t.Error("the list has changed")
	}
}
