package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// A List builds only the rows that are in sight.
type List struct {
	widget.List
	shell *Shell
}

func (w *List) TypedKey(event *fyne.KeyEvent) { w.shell.routeKey(event, w.List.TypedKey) }

// An item is one of a list's rows, which is reused for other indexes as the list scrolls.
type item struct {
	widget.BaseWidget
	content fyne.CanvasObject
	show    func(index int)
}

func (r *item) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(r.content) }

// NewList calls picked, which may be nil, when a row is chosen by keyboard, or is clicked and does not handle
// clicks itself. The list keeps no selection.
func (s *Shell) NewList(length func() int, newRow func() (content fyne.CanvasObject, show func(index int)), picked func(int)) *List {
	w := &List{shell: s}
	w.Length, w.HideSeparators = length, true
	w.CreateItem = func() fyne.CanvasObject {
		r := &item{}
		r.content, r.show = newRow()
		r.ExtendBaseWidget(r)
		return r
	}
	w.UpdateItem = func(i widget.ListItemID, row fyne.CanvasObject) { row.(*item).show(i) }
	w.OnSelected = func(i widget.ListItemID) {
		w.UnselectAll()
		if picked != nil {
			picked(i)
		}
	}
	w.ExtendBaseWidget(w)
	return w
}

// Fyne drops the renderer of a widget that is out of sight for a minute. A list's next one is scrolled
// to the top but lays its rows out where the last one was, which leaves a scrollbar and no rows.
func (w *List) CreateRenderer() fyne.WidgetRenderer {
	r := w.List.CreateRenderer()
	if offset := w.GetScrollOffset(); !w.Size().IsZero() {
		r.Layout(w.Size())
		w.ScrollToTop()
		w.ScrollToOffset(offset)
	}
	return r
}
