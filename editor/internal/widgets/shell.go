// Package widgets has the window's buttons, cards, charts, dialogs, layouts and
// theme. It knows nothing of the editor's state.
package widgets

import (
	"strings"

	"fyne.io/fyne/v2"

	"gridlock/editor/internal/job"
)

// A Shell is what all the panels of one window share: the keyboard, the status
// line, dialogs and file choosers.
type Shell struct {
	App    fyne.App
	Window fyne.Window
	Status *Status

	// OnKey and OnRune receive the keys that no control uses, while no dialog is open.
	OnKey  func(fyne.KeyName)
	OnRune func(rune)
	// Home returns the keyboard focus to the board.
	Home func()
	// Chooser shows a file chooser. It starts in the folder of OpenFile, unless that is "".
	Chooser  func(choice Choice, done func(path string, err error))
	OpenFile func() string

	jobs    *job.Group
	task    *job.Job
	dialogs []*Dialog
}

func NewShell(app fyne.App, title string, jobs *job.Group) *Shell {
	applyTheme(app)
	s := &Shell{App: app, Window: app.NewWindow(title), Status: &Status{Label: Plain("")}, jobs: jobs, task: jobs.New()}
	s.Window.Canvas().SetOnTypedKey(s.TypedKey)
	s.Window.Canvas().SetOnTypedRune(s.TypedRune)
	return s
}

// TypedKey handles a key that the focused control does not use.
func (s *Shell) TypedKey(event *fyne.KeyEvent) {
	switch {
	case !s.InDialog():
		s.OnKey(event.Name)
	case event.Name == fyne.KeyEscape:
		s.topDialog().dismiss()
	case s.browses(event.Name):
		s.topDialog().Browse(UpOrDown[event.Name])
	}
}

// UpOrDown maps the Up and Down keys to steps through a list.
var UpOrDown = map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}

func (s *Shell) browses(key fyne.KeyName) bool {
	return s.InDialog() && s.topDialog().Browse != nil && UpOrDown[key] != 0
}

// TypedRune handles a character that the focused control does not use.
func (s *Shell) TypedRune(typed rune) {
	if !s.InDialog() {
		s.OnRune(typed)
	}
}

// routeKey passes a key to the focused control, unless the window needs it.
// Escape closes the control's dialog, or else returns the focus to the board.
func (s *Shell) routeKey(event *fyne.KeyEvent, control func(*fyne.KeyEvent)) {
	switch key := event.Name; {
	case key == fyne.KeyEscape && !s.InDialog():
		s.Home()
	case key == fyne.KeyEscape, key == fyne.KeyF1, key == fyne.KeyF2, key == fyne.KeyF3, s.browses(key):
		s.TypedKey(event)
	default:
		control(event)
	}
}

func (s *Shell) Focus(control fyne.Focusable) { s.Window.Canvas().Focus(control) }

// Typing returns the focused text field, or nil.
func (s *Shell) Typing() *Entry {
	field, _ := s.Window.Canvas().Focused().(*Entry)
	return field
}

// An Action is something that the user asks for. Its error says why it is refused.
type Action = func() error

// Always adapts an action that cannot be refused.
func Always(action func()) Action {
	return func() error {
		action()
		return nil
	}
}

// Do runs an action, and shows why if it is refused.
func (s *Shell) Do(action Action) {
	s.Status.Tell("")
	if err := action(); err != nil {
		s.Status.Refuse(err)
	}
}

// Copy puts text on the clipboard, and reports that in the status line.
func (s *Shell) Copy(text, what string) {
	s.App.Clipboard().SetContent(text)
	s.Status.Tell("Copied " + what + ".")
}

// ShortcutName writes one as in "Ctrl+Shift+S".
func ShortcutName(s fyne.KeyboardShortcut) string {
	var parts []string
	for i, modifier := range []fyne.KeyModifier{fyne.KeyModifierControl, fyne.KeyModifierSuper, fyne.KeyModifierAlt, fyne.KeyModifierShift} {
		if s.Mod()&modifier != 0 {
			parts = append(parts, [...]string{"Ctrl", "Cmd", "Alt", "Shift"}[i])
		}
	}
	name := strings.NewReplacer(string(fyne.KeyPageUp), "Page Up", string(fyne.KeyPageDown), "Page Down").Replace(string(s.Key()))
	return strings.Join(append(parts, name), "+")
}
