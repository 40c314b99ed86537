package stage

import (
	"cmp"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/sketch"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/design/scene"
)

// The Board is one widget for the whole board. It converts pointer events to board coordinates, and passes them to
// the sketch or to play.
type Board struct {
	widget.BaseWidget
	shell    *widgets.Shell
	parts    state.Parts
	renderer *boardRenderer
	hover    *scene.Point
}

func newBoard(shell *widgets.Shell, parts state.Parts) *Board {
	v := &Board{shell: shell, parts: parts}
	v.renderer = newBoardRenderer(v)
	v.ExtendBaseWidget(v)
	parts.Feed.Subscribe(change.Pack|change.Library|change.ListFocus|change.Preview|change.Verdict|change.Play|change.Playback|change.Sketch|change.WhatIf|change.Assist|change.Reasons|change.Options, func(changed change.Kind) {
		v.renderer.update(!changed.Has(change.Board))
		shell.Status.Advise(advice(parts))
	})
	return v
}

func (v *Board) CreateRenderer() fyne.WidgetRenderer { return v.renderer }

// Geometry returns the position of the board's origin and the size of a square.
func (v *Board) Geometry() (origin fyne.Position, square float32) {
	bounds, size := scene.Bounds(v.parts.Hand.Board()), v.Size()
	const coordinates = 18 // the room that they take above the frame, and on its left
	// Whole pixels keep the edges sharp.
	square = float32(max(1, math.Floor(min(float64(size.Width-coordinates)/bounds.W, float64(size.Height-coordinates)/bounds.H))))
	centre := bounds.Centre()
	round := func(x float32) float32 { return float32(math.Round(float64(x))) }
	return fyne.NewPos(round((size.Width+coordinates)/2-float32(centre.X)*square), round((size.Height+coordinates)/2-float32(centre.Y)*square)), square
}

func (v *Board) pointAt(p fyne.Position) scene.Point {
	origin, square := v.Geometry()
	return scene.Point{X: float64((p.X - origin.X) / square), Y: float64((p.Y - origin.Y) / square)}
}

// MouseDown begins every gesture, because the first Dragged event is already
// past the press, and a tap is lost if the pointer slips.
func (v *Board) MouseDown(event *desktop.MouseEvent) {
	at := v.pointAt(event.Position)
	v.shell.Home()
	v.hover = nil
	switch event.Button {
	case desktop.MouseButtonPrimary:
		v.shell.Do(func() error {
			if v.parts.Play.On() {
				return v.parts.Play.Press(at)
			} else if offer, ok := v.parts.WhatIf.Offer(at.Square()); ok {
				return v.parts.Sketch.PressOffer(at, offer)
			}
			return v.parts.Sketch.Press(at)
		})
	case desktop.MouseButtonSecondary:
		v.shell.Do(func() error { return v.parts.Sketch.Remove(at.Square()) })
	}
}

// Dragged tells both play and the sketch. Each ignores a drag that it did not begin.
func (v *Board) Dragged(event *fyne.DragEvent) {
	v.parts.Play.Drag(v.pointAt(event.Position))
	v.parts.Sketch.Drag(v.pointAt(event.Position))
}

// MouseUp ends a click. A drag that ends outside the widget gets only DragEnd.
func (v *Board) MouseUp(*desktop.MouseEvent) { v.DragEnd() }

func (v *Board) DragEnd() {
	if err := cmp.Or(v.parts.Play.Release(), v.parts.Sketch.Release()); err != nil {
		v.shell.Status.Refuse(err)
	}
}

func (v *Board) MouseIn(event *desktop.MouseEvent) { v.MouseMoved(event) }

func (v *Board) MouseMoved(event *desktop.MouseEvent) {
	v.hover = new(v.pointAt(event.Position))
	hint := ""
	if v.onGate() {
		hint = "Drag the exit to any place on the frame."
	}
	v.shell.Status.Explain(hint)
	v.renderer.update(false)
}

func (v *Board) MouseOut() {
	v.hover = nil
	v.shell.Status.Explain("")
	v.renderer.update(false)
}

func (v *Board) onGate() bool {
	return v.hover != nil && !v.parts.Play.On() && v.parts.Hand.Preview() == nil && sketch.OnGate(v.parts.Hand.Board(), *v.hover)
}

func (v *Board) Cursor() desktop.Cursor {
	if v.onGate() {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

func (v *Board) FocusGained()         {}
func (v *Board) FocusLost()           {}
func (v *Board) TypedRune(typed rune) { v.shell.TypedRune(typed) }
func (v *Board) TypedKey(event *fyne.KeyEvent) {
	v.hover = nil
	v.shell.TypedKey(event)
}
