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
	length, create := func() int { return 100 }, func() *widget.Label { return widget.NewLabel("000") }
	show := func(l *widget.Label, i int) { l.SetText(strconv.Itoa(i)) }
	list := NewList(nil, length, create, show, nil)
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
