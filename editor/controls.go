package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/internal/scene"
)

// A text is a label in any of the theme's colours. Whatever it is given stays
// plain text.
type text struct {
	widget.RichText
	segment *widget.TextSegment
	palette *scene.Palette // when it was set; a list's spare rows miss a change of theme
}

func newText(s string, size fyne.ThemeSizeName, colour fyne.ThemeColorName) *text {
	t := &text{segment: &widget.TextSegment{Text: s, Style: widget.RichTextStyle{SizeName: size, ColorName: colour}}}
	t.Segments, t.Truncation, t.Scroll = []widget.RichTextSegment{t.segment}, fyne.TextTruncateEllipsis, container.ScrollNone
	t.ExtendBaseWidget(t)
	return t
}

func plain(s string) *text { return newText(s, theme.SizeNameText, theme.ColorNameForeground) }

func caption(s string) *text {
	return newText(s, theme.SizeNameCaptionText, theme.ColorNamePlaceHolder)
}

func heading(s string) *text { return plain(s).bold() }

func (t *text) bold() *text {
	t.segment.Style.TextStyle.Bold = true
	return t
}

func (t *text) wrapped() *text {
	t.Wrapping, t.Truncation = fyne.TextWrapWord, fyne.TextTruncateOff
	return t
}

// whole makes the text as wide as it needs to be.
func (t *text) whole() *text {
	t.Truncation = fyne.TextTruncateOff
	return t
}

func (t *text) aligned(a fyne.TextAlign) *text {
	t.segment.Style.Alignment = a
	return t
}

func (t *text) set(s string) { t.setIn(s, t.segment.Style.ColorName) }

func (t *text) setIn(s string, colour fyne.ThemeColorName) {
	if s != t.segment.Text || colour != t.segment.Style.ColorName || t.palette != palette() {
		t.segment.Text, t.segment.Style.ColorName, t.palette = s, colour, palette()
		t.Refresh()
	}
}

// A button explains itself in the status line, since Fyne has no tooltips, and
// answers to Enter and Escape.
type button struct {
	widget.Button
	editor *Editor
	hint   string
}

func (e *Editor) newButton(label string, icon fyne.Resource, hint string, action func() error) *button {
	b := &button{editor: e, hint: hint}
	b.Text, b.Icon, b.OnTapped = label, icon, func() { e.do(action) }
	b.ExtendBaseWidget(b)
	return b
}

func (b *button) quiet() *button {
	b.Importance = widget.LowImportance
	return b
}

func (b *button) primary() *button {
	b.Importance = widget.HighImportance
	return b
}

func (b *button) set(label string, icon fyne.Resource) {
	if label != b.Text || icon != b.Icon {
		b.Text, b.Icon = label, icon
		b.Refresh()
	}
}

// Tapped takes the keys from a text field, so that Ctrl+Z undoes what the button did.
func (b *button) Tapped(event *fyne.PointEvent) {
	if _, typing := b.editor.window.Canvas().Focused().(*entry); typing && len(b.editor.dialogs) == 0 {
		b.editor.focusBoard()
	}
	b.Button.Tapped(event)
}

func (b *button) MouseIn(event *desktop.MouseEvent) {
	b.Button.MouseIn(event)
	b.editor.status.explain(b.hint)
}

func (b *button) MouseOut() {
	b.Button.MouseOut()
	b.editor.status.explain("")
}

func (b *button) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeyReturn, fyne.KeyEnter, fyne.KeySpace:
		b.Tapped(nil)
	default:
		b.editor.onKey(event)
	}
}

// An entry leaves on Escape, and can keep its text in step with the document.
type entry struct {
	widget.Entry
	editor   *Editor
	inPack   bool // its text is part of the pack, so undo belongs to the document
	updating bool
}

func (e *Editor) newEntry(placeholder string) *entry {
	t := &entry{editor: e}
	t.PlaceHolder, t.Wrapping = placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	t.ExtendBaseWidget(t)
	return t
}

func (t *entry) multiLine(rows int) *entry {
	t.MultiLine, t.Wrapping = true, fyne.TextWrapWord
	t.SetMinRowsVisible(rows)
	return t
}

func (t *entry) bind(store func(string) error) *entry {
	t.inPack = true
	t.OnChanged = func(s string) {
		if !t.updating {
			t.editor.do(func() error { return store(s) })
		}
	}
	t.OnSubmitted = func(string) { t.editor.focusBoard() }
	return t
}

// show sets the text without reporting it as typed.
func (t *entry) show(s string) {
	if s != t.Text {
		t.updating = true
		t.SetText(s)
		t.updating = false
	}
}

func (t *entry) AcceptsTab() bool { return false }

func (t *entry) TypedKey(event *fyne.KeyEvent) {
	if event.Name != fyne.KeyEscape {
		t.Entry.TypedKey(event)
	} else if !t.editor.dismissDialog() {
		t.editor.focusBoard()
	}
}

func setEnabled(w fyne.Disableable, enabled bool) {
	if enabled && w.Disabled() {
		w.Enable()
	} else if !enabled && !w.Disabled() {
		w.Disable()
	}
}

// showChecked sets a box without reporting it as clicked.
func showChecked(c *widget.Check, checked bool) {
	if c.Checked != checked {
		c.Checked = checked
		c.Refresh()
	}
}

// A surface is a rectangle in one of the theme's colours, or in none.
type surface struct {
	widget.BaseWidget
	colour fyne.ThemeColorName
	shape  *canvas.Rectangle
}

func newSurface(colour fyne.ThemeColorName, radius float32) *surface {
	s := &surface{colour: colour, shape: &canvas.Rectangle{CornerRadius: radius}}
	s.ExtendBaseWidget(s)
	return s
}

func onSurface(colour fyne.ThemeColorName, radius float32, content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(newSurface(colour, radius), content)
}

func (s *surface) set(colour fyne.ThemeColorName) {
	if colour != s.colour || colour != "" && s.shape.FillColor != theme.Color(colour) {
		s.colour = colour
		s.Refresh()
	}
}

func (s *surface) CreateRenderer() fyne.WidgetRenderer {
	s.paint()
	return widget.NewSimpleRenderer(s.shape)
}

func (s *surface) Refresh() {
	s.paint()
	s.BaseWidget.Refresh()
}

func (s *surface) paint() {
	if s.shape.FillColor = nil; s.colour != "" {
		s.shape.FillColor = theme.Color(s.colour)
	}
}
