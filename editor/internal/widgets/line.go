package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"gridlock/internal/base/phrase"
)

// A Line is small text for a screenful of cells, where a Text would take too long to
// lay out. Its owner sets it again after a change of theme.
type Line struct {
	*canvas.Text
	whole string
	width float32
}

// NewLine returns an empty one.
func NewLine() *Line {
	return &Line{Text: &canvas.Text{TextSize: theme.CaptionTextSize(), Color: theme.Color(theme.ColorNameForeground)}}
}

// Set changes the words and their colour.
func (l *Line) Set(s string, colour fyne.ThemeColorName) {
	if c := theme.Color(colour); s != l.whole || c != l.Color {
		l.whole, l.Color = s, c
		l.fit()
	}
}

// Place gives it its room.
func (l *Line) Place(x, y, width, height float32) {
	Place(l.Text, x, y, width, height)
	if width != l.width {
		l.width = width
		l.fit()
	}
}

// fit measures only text that could be too wide.
func (l *Line) fit() {
	runes := []rune(phrase.Excerpt(phrase.OneLine(l.whole)))
	text := string(runes)
	widest := 0.62 * l.TextSize // of Latin text, on average
	for n := len(runes); n > 0 && float32(len(text))*widest > l.width; {
		width := fyne.MeasureText(text, l.TextSize, l.TextStyle).Width
		if width <= l.width {
			break
		}
		n = min(n-1, int(float32(n)*l.width/width))
		text = string(runes[:n]) + "…"
	}
	l.Text.Text = text
	l.Refresh()
}
