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

// A GridWrap is a List that fills rows with its items.
type GridWrap struct {
	widget.GridWrap
	shell *Shell
}

func (w *GridWrap) TypedKey(event *fyne.KeyEvent) { w.shell.routeKey(event, w.GridWrap.TypedKey) }

// NewGridWrap is like NewList.
func NewGridWrap[Item fyne.CanvasObject](s *Shell, length func() int, create func() Item, show func(Item, int), picked func(int)) *GridWrap {
	w := &GridWrap{shell: s}
	w.Length = length
	w.CreateItem = func() fyne.CanvasObject { return create() }
	w.UpdateItem = func(i widget.GridWrapItemID, item fyne.CanvasObject) { show(item.(Item), i) }
	w.OnSelected = func(i widget.GridWrapItemID) {
		w.UnselectAll()
		picked(i)
	}
	w.ExtendBaseWidget(w)
	return w
}

type scrollingList interface {
	Size() fyne.Size
	GetScrollOffset() float32
	ScrollToTop()
	ScrollToOffset(float32)
}

// restoreScroll works around Fyne, which drops the renderer of a widget that is hidden for a minute. A list's new
// renderer is scrolled to the top but lays its rows out at the old offset, so no rows are visible.
func restoreScroll(list scrollingList, r fyne.WidgetRenderer) fyne.WidgetRenderer {
	if offset := list.GetScrollOffset(); !list.Size().IsZero() {
		r.Layout(list.Size())
		list.ScrollToTop()
		list.ScrollToOffset(offset)
	}
	return r
}

func (w *List) CreateRenderer() fyne.WidgetRenderer { return restoreScroll(w, w.List.CreateRenderer()) }

func (w *GridWrap) CreateRenderer() fyne.WidgetRenderer {
	return restoreScroll(w, w.GridWrap.CreateRenderer())
}
