package editor

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridlock/internal/phrase"
)

// The statusLine shows, in order of right: the outcome of the last action, the
// control under the pointer, and what the board will do.
type statusLine struct {
	editor  *Editor
	label   *text
	message string
	colour  fyne.ThemeColorName
	hint    string
}

func newStatusLine(e *Editor) *statusLine { return &statusLine{editor: e, label: plain("")} }

func (s *statusLine) tell(format string, args ...any) {
	s.message, s.colour = fmt.Sprintf(format, args...), theme.ColorNameForeground
	s.refresh()
}

func (s *statusLine) refuse(err error) {
	s.message, s.colour = sentence(err.Error()), theme.ColorNameError
	s.refresh()
}

func (s *statusLine) clear() { s.tell("") }

func (s *statusLine) explain(hint string) {
	if s.hint = hint; hint != "" {
		s.message = ""
	}
	s.refresh()
}

func (s *statusLine) refresh() {
	if s.message != "" {
		s.label.setIn(" "+phrase.OneLine(s.message), s.colour)
	} else {
		s.label.setIn(" "+cmp.Or(s.hint, s.advice()), theme.ColorNamePlaceHolder)
	}
}

func (s *statusLine) advice() string {
	doc := s.editor.doc
	piece, selected := doc.Sketch.Selected()
	switch {
	case doc.Play != nil:
		return "Playing: drag a piece, or type its letter and use the arrow keys. Backspace undoes, ? hints, Esc leaves."
	case doc.Preview() != nil && doc.Preview().Step != nil:
		return "Preview: Up and Down show the other results, Enter keeps this one, Esc goes back."
	case doc.Preview() != nil:
		return "Preview: " + doc.Preview().Title + ". Nothing has changed yet."
	case doc.Playback.Step() > 0:
		return "Showing the solution. Click the board to go back to the design."
	case s.editor.whatIf.on:
		return s.editor.whatIf.advice()
	case s.editor.list.hasKeys:
		return "In the list: Up and Down choose a puzzle, Delete removes it. Click the board, or press Enter, to edit."
	case selected && piece.Length > 1:
		return phrase.Capital(phrase.Piece(doc.Board(), piece)) + ": drag to move it, or a handle to resize. Space turns, a letter relabels, Delete removes."
	case selected:
		return phrase.Capital(phrase.Piece(doc.Board(), piece)) + ": drag to move it; Delete removes it. " + doc.Sketch.Tool().Name + ": click an empty square."
	}
	return doc.Sketch.Tool().Help()
}

// sentence dresses an error for the window. It leaves alone a first word that is
// a piece's letter or a file's name.
func sentence(s string) string {
	if first, _, _ := strings.Cut(s, " "); (len(first) > 1 || strings.HasPrefix(s, "a ") && !strings.HasPrefix(s, "a is") && !strings.HasPrefix(s, "a moves")) && !strings.ContainsAny(first, `.:/\`) {
		s = phrase.Capital(s)
	}
	return strings.TrimSuffix(s, ".") + "."
}
