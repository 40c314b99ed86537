package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"gridlock/internal/base/phrase"
)

// A Line is one line of small text, for cells so numerous that a Text would be too slow to lay out. Call Set again
// after a change of theme.
type Line struct {
	*canvas.Text
	whole string
	width float32
}

func NewLine() *Line {
	return &Line{Text: &canvas.Text{TextSize: theme.CaptionTextSize(), Color: theme.Color(theme.ColorNameForeground)}}
}

func (l *Line) Set(s string, colour fyne.ThemeColorName) {
	if c := theme.Color(colour); s != l.whole || c != l.Color {
		l.whole, l.Color = s, c
		l.fit()
	}
}

// Place moves and sizes the line, and shortens its text to fit.
func (l *Line) Place(x, y, width, height float32) {
	Place(l.Text, x, y, width, height)
	if width != l.width {
		l.width = width
		l.fit()
	}
}

// fit shortens the text to the width. Measuring is slow, so it skips text that is clearly short enough.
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
