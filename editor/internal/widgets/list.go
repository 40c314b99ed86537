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

// NewList calls picked, which may be nil, when a row is chosen by keyboard, or is clicked and does not handle
// clicks itself. The list keeps no selection.
func NewList[Row fyne.CanvasObject](s *Shell, length func() int, create func() Row, show func(Row, int), picked func(int)) *List {
	w := &List{shell: s}
	w.Length, w.HideSeparators = length, true
	w.CreateItem = func() fyne.CanvasObject { return create() }
	w.UpdateItem = func(i widget.ListItemID, row fyne.CanvasObject) { show(row.(Row), i) }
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
