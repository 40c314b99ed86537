package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/internal/design/scene"
)

// A Text is a label in any of the theme's colours. Whatever it is given stays
// plain text.
type Text struct {
	widget.RichText
	segment *widget.TextSegment
	palette *scene.Palette // when it was set; a list's spare rows miss a change of theme
}

// NewText is cut short where it lacks room.
func NewText(s string, size fyne.ThemeSizeName, colour fyne.ThemeColorName) *Text {
	t := &Text{segment: &widget.TextSegment{Text: s, Style: widget.RichTextStyle{SizeName: size, ColorName: colour}}}
	t.Segments, t.Truncation, t.Scroll = []widget.RichTextSegment{t.segment}, fyne.TextTruncateEllipsis, container.ScrollNone
	t.ExtendBaseWidget(t)
	return t
}

// Plain is ordinary text.
func Plain(s string) *Text { return NewText(s, theme.SizeNameText, theme.ColorNameForeground) }

// Caption is small and grey.
func Caption(s string) *Text {
	return NewText(s, theme.SizeNameCaptionText, theme.ColorNamePlaceHolder)
}

// Heading is bold.
func Heading(s string) *Text { return Plain(s).Bold() }

// Monospace is for boards and moves.
func Monospace(s string, size fyne.ThemeSizeName) *Text {
	t := NewText(s, size, theme.ColorNameForeground).Whole()
	t.segment.Style.TextStyle.Monospace = true
	return t
}

// Bold makes it so.
func (t *Text) Bold() *Text {
	t.segment.Style.TextStyle.Bold = true
	return t
}

// Wrapped lets it take more lines.
func (t *Text) Wrapped() *Text {
	t.Wrapping, t.Truncation = fyne.TextWrapWord, fyne.TextTruncateOff
	return t
}

// Whole makes it as wide as it needs to be.
func (t *Text) Whole() *Text {
	t.Truncation = fyne.TextTruncateOff
	return t
}

// Aligned places it within its width.
func (t *Text) Aligned(a fyne.TextAlign) *Text {
	t.segment.Style.Alignment = a
	return t
}

// Set changes the words.
func (t *Text) Set(s string) { t.SetIn(s, t.segment.Style.ColorName) }

// SetIn changes the words and their colour.
func (t *Text) SetIn(s string, colour fyne.ThemeColorName) {
	if s != t.segment.Text || colour != t.segment.Style.ColorName || t.palette != Palette() {
		t.segment.Text, t.segment.Style.ColorName, t.palette = s, colour, Palette()
		t.Refresh()
	}
}
