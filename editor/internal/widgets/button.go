package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/internal/design/scene"
)

// A Button shows its hint in the status line, since Fyne has no tooltips. Enter presses it.
type Button struct {
	widget.Button
	Hint    string // for the status line
	shell   *Shell
	ring    canvas.Rectangle // Fyne's tint for the focus does not show on a blue button
	palette *scene.Palette   // at the last Set, since a list's unused rows are not told of a change of theme
}

// NewButton builds a button. The label or the icon may be empty.
func (s *Shell) NewButton(label string, icon fyne.Resource, hint string, action Action) *Button {
	b := &Button{shell: s, Hint: hint}
	b.Text, b.Icon, b.OnTapped = label, icon, func() { s.Do(action) }
	b.ring.Hidden, b.ring.StrokeWidth, b.ring.CornerRadius = true, 2, 5
	b.ExtendBaseWidget(b)
	return b
}

// Quiet removes the button's background.
func (b *Button) Quiet() *Button {
	b.Importance = widget.LowImportance
	return b
}

func (b *Button) Primary() *Button {
	b.Importance = widget.HighImportance
	return b
}

func (b *Button) Set(label string, icon fyne.Resource) {
	if label != b.Text || icon != b.Icon || b.palette != Palette() {
		b.Text, b.Icon, b.palette = label, icon, Palette()
		b.Refresh()
	}
}

// SetOn shows a quiet button as pressed, or not.
func (b *Button) SetOn(on bool) {
	importance := widget.LowImportance
	if on {
		importance = widget.HighImportance
	}
	if importance != b.Importance {
		b.Importance = importance
		b.Refresh()
	}
}

// Tapped takes the focus from a text field, so that Ctrl+Z then undoes the button's action and not the typing.
func (b *Button) Tapped(event *fyne.PointEvent) {
	if b.shell.Typing() != nil && !b.shell.InDialog() {
		b.shell.Home()
	}
	b.Button.Tapped(event)
}

func (b *Button) MouseIn(event *desktop.MouseEvent) {
	b.Button.MouseIn(event)
	b.shell.Status.Explain(b.Hint)
}

func (b *Button) MouseOut() {
	b.Button.MouseOut()
	b.shell.Status.Explain("")
}

func (b *Button) FocusGained() {
	b.ring.Hidden = false
	b.Button.FocusGained()
}

func (b *Button) FocusLost() {
	b.ring.Hidden = true
	b.Button.FocusLost()
}

func (b *Button) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace:
		b.Tapped(nil)
	default:
		b.shell.TypedKey(event)
	}
}

func (b *Button) CreateRenderer() fyne.WidgetRenderer { return ringed{b.Button.CreateRenderer(), b} }

type ringed struct {
	fyne.WidgetRenderer
	button *Button
}

func (r ringed) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), &r.button.ring)
}

func (r ringed) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	Place(&r.button.ring, 2, 2, size.Width-4, size.Height-4)
}

func (r ringed) Refresh() {
	r.button.ring.StrokeColor = theme.Color(theme.ColorNamePrimary)
	if r.button.Importance == widget.HighImportance {
		r.button.ring.StrokeColor = theme.Color(theme.ColorNameForegroundOnPrimary)
	}
	r.WidgetRenderer.Refresh()
}

// SetEnabled enables or disables a control, without a repaint if nothing changes.
func SetEnabled(w fyne.Disableable, enabled bool) {
	if enabled && w.Disabled() {
		w.Enable()
	} else if !enabled && !w.Disabled() {
		w.Disable()
	}
}
