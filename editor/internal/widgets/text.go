package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/internal/design/scene"
)

// A Text is a label in any of the theme's colours. Its text is never parsed as markup.
type Text struct {
	widget.RichText
	segment *widget.TextSegment
	palette *scene.Palette // at the last Set, since a list's unused rows are not told of a change of theme
}

// NewText builds a label that ends with an ellipsis if it does not fit.
func NewText(s string, size fyne.ThemeSizeName, colour fyne.ThemeColorName) *Text {
	t := &Text{segment: &widget.TextSegment{Text: s, Style: widget.RichTextStyle{SizeName: size, ColorName: colour}}}
	t.Segments, t.Truncation, t.Scroll = []widget.RichTextSegment{t.segment}, fyne.TextTruncateEllipsis, container.ScrollNone
	t.ExtendBaseWidget(t)
	return t
}

func Plain(s string) *Text { return NewText(s, theme.SizeNameText, theme.ColorNameForeground) }

// Caption is small and grey.
func Caption(s string) *Text {
	return NewText(s, theme.SizeNameCaptionText, theme.ColorNamePlaceHolder)
}

func Heading(s string) *Text { return Plain(s).Bold() }

// Monospace is for boards and moves.
func Monospace(s string, size fyne.ThemeSizeName) *Text {
	t := NewText(s, size, theme.ColorNameForeground).Whole()
	t.segment.Style.TextStyle.Monospace = true
	return t
}

func (t *Text) Bold() *Text {
	t.segment.Style.TextStyle.Bold = true
	return t
}

// Wrapped makes the text wrap instead of being cut short.
func (t *Text) Wrapped() *Text {
	t.Wrapping, t.Truncation = fyne.TextWrapWord, fyne.TextTruncateOff
	return t
}

// Whole makes the label as wide as its text.
func (t *Text) Whole() *Text {
	t.Truncation = fyne.TextTruncateOff
	return t
}

func (t *Text) Aligned(a fyne.TextAlign) *Text {
	t.segment.Style.Alignment = a
	return t
}

// Set changes the text, and keeps its colour.
func (t *Text) Set(s string) { t.SetIn(s, t.segment.Style.ColorName) }

// SetIn changes the text and its colour.
func (t *Text) SetIn(s string, colour fyne.ThemeColorName) {
	if s != t.segment.Text || colour != t.segment.Style.ColorName || t.palette != Palette() {
		t.segment.Text, t.segment.Style.ColorName, t.palette = s, colour, Palette()
		t.Refresh()
	}
}
