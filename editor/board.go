package editor

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"gridlock/internal/scene"
)

// The boardView is one widget for the whole board. It turns pointer events into
// points on the board and hands them to the sketch or to play.
type boardView struct {
	widget.BaseWidget
	editor   *Editor
	renderer *boardRenderer
	hover    *scene.Point
	keyboard bool // the cursor is in use, so it is drawn
}

// A gestureTarget is the document's Sketch or its Play.
type gestureTarget interface {
	Press(scene.Point) error
	Drag(scene.Point)
	Release() error
}

func newBoardView(e *Editor) *boardView {
	v := &boardView{editor: e}
	v.renderer = newBoardRenderer(v)
	v.ExtendBaseWidget(v)
	return v
}

func (v *boardView) CreateRenderer() fyne.WidgetRenderer { return v.renderer }

// geometry gives the place of the board's origin and the size of a square.
func (v *boardView) geometry() (origin fyne.Position, square float32) {
	bounds, size := scene.Bounds(v.editor.doc.Board()), v.Size()
	// Whole pixels keep the edges sharp.
	square = float32(max(1, math.Floor(min(float64(size.Width)/bounds.W, float64(size.Height)/bounds.H))))
	centre := bounds.Centre()
	round := func(x float32) float32 { return float32(math.Round(float64(x))) }
	return fyne.NewPos(round(size.Width/2-float32(centre.X)*square), round(size.Height/2-float32(centre.Y)*square)), square
}

func (v *boardView) pointAt(p fyne.Position) scene.Point {
	origin, square := v.geometry()
	return scene.Point{X: float64((p.X - origin.X) / square), Y: float64((p.Y - origin.Y) / square)}
}

func (v *boardView) target() gestureTarget {
	if play := v.editor.doc.Play; play != nil {
		return play
	}
	return &v.editor.doc.Sketch
}

// MouseDown begins every gesture, because the first Dragged event is already
// past the press, and a tap is lost if the pointer slips.
func (v *boardView) MouseDown(event *desktop.MouseEvent) {
	e, at := v.editor, v.pointAt(event.Position)
	e.focusBoard()
	e.stage.transport.pause()
	v.keyboard, v.hover = false, nil
	e.do(func() error {
		switch {
		case event.Button == desktop.MouseButtonSecondary:
			return e.doc.Sketch.Remove(at.Square())
		case event.Button != desktop.MouseButtonPrimary:
			return nil
		case e.whatIf.offersMove(at.Square()):
			return e.doc.Sketch.MoveSelectedTo(at.Square())
		}
		return v.target().Press(at)
	})
}

func (v *boardView) Dragged(event *fyne.DragEvent) { v.target().Drag(v.pointAt(event.Position)) }

// MouseUp ends a click. A drag that ends outside the widget gets only DragEnd.
func (v *boardView) MouseUp(*desktop.MouseEvent) { v.DragEnd() }

func (v *boardView) DragEnd() {
	if err := v.target().Release(); err != nil {
		v.editor.status.refuse(err)
	}
}

func (v *boardView) MouseIn(event *desktop.MouseEvent) { v.MouseMoved(event) }

func (v *boardView) MouseMoved(event *desktop.MouseEvent) {
	v.hover = new(v.pointAt(event.Position))
	v.renderer.update(false)
}

func (v *boardView) MouseOut() {
	v.hover = nil
	v.renderer.update(false)
}

func (v *boardView) FocusGained()                  {}
func (v *boardView) FocusLost()                    {}
func (v *boardView) TypedRune(typed rune)          { v.editor.onRune(typed) }
func (v *boardView) TypedKey(event *fyne.KeyEvent) { v.editor.onKey(event) }

func (v *boardView) useKeyboard() { v.keyboard, v.hover = true, nil }

func (e *Editor) focusBoard() {
	e.list.hasKeys = false
	e.window.Canvas().Focus(e.stage.board)
}
