package widgets

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridlock/internal/base/phrase"
)

// A Status is the status line. It shows the first of these that is set: the last action's outcome, a hint for the
// control under the pointer, and advice on using the board.
type Status struct {
	Label                 *Text
	message, hint, advice string
	colour                fyne.ThemeColorName
}

// Tell shows an action's outcome.
func (s *Status) Tell(message string) {
	s.message, s.colour = message, theme.ColorNameForeground
	s.show()
}

// Refuse says why an action was not taken.
func (s *Status) Refuse(err error) {
	s.message, s.colour = phrase.Sentence(err.Error()), theme.ColorNameError
	s.show()
}

// Explain shows a hint for what is under the pointer. An empty hint clears it.
func (s *Status) Explain(hint string) {
	s.hint = hint
	if hint != "" {
		s.message = ""
	}
	s.show()
}

// Advise sets what is shown when there is nothing else to say.
func (s *Status) Advise(advice string) {
	s.advice = advice
	s.show()
}

func (s *Status) show() {
	if s.message != "" {
		s.Label.SetIn(" "+phrase.OneLine(s.message), s.colour)
	} else {
		s.Label.SetIn(" "+cmp.Or(s.hint, s.advice), theme.ColorNamePlaceHolder)
	}
}
