package widgets

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridlock/internal/base/phrase"
)

// A Status is the line that shows, in order of right: the outcome of the last
// action, the control under the pointer, and what the board will do.
type Status struct {
	Label                 *Text
	message, hint, advice string
	colour                fyne.ThemeColorName
}

// Tell gives an action's outcome.
func (s *Status) Tell(message string) {
	s.message, s.colour = message, theme.ColorNameForeground
	s.show()
}

// Refuse says why an action was not taken.
func (s *Status) Refuse(err error) {
	s.message, s.colour = phrase.Sentence(err.Error()), theme.ColorNameError
	s.show()
}

// Explain describes what is under the pointer, or with "" stops.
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
