package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// An Entry is a text field that can keep its text in step with the state.
type Entry struct {
	widget.Entry
	shell    *Shell
	InPack   bool // its text is part of the pack, so Undo goes to the pack and not to the field
	updating bool
	original string // the text when the field got the focus
}

// NewEntry calls typed, which may be nil, for what the user types.
func (s *Shell) NewEntry(placeholder string, typed func(string)) *Entry {
	e := &Entry{shell: s}
	e.PlaceHolder, e.Wrapping = placeholder, fyne.TextWrap(fyne.TextTruncateClip)
	e.OnChanged = func(text string) {
		if typed != nil && !e.updating {
			typed(text)
		}
	}
	e.ExtendBaseWidget(e)
	return e
}

// NewPackEntry builds a field for text that is stored in the pack. Enter leaves the field. In a one-line field,
// Escape restores the earlier text.
func (s *Shell) NewPackEntry(placeholder string, store func(string) error) *Entry {
	e := s.NewEntry(placeholder, func(text string) { s.Do(func() error { return store(text) }) })
	e.InPack, e.OnSubmitted = true, func(string) { s.Home() }
	return e
}

// Lines makes the field multi-line, with this many rows visible.
func (e *Entry) Lines(rows int) *Entry {
	e.MultiLine, e.Wrapping = true, fyne.TextWrapWord
	e.SetMinRowsVisible(rows)
	return e
}

// Display sets the text without calling the handler.
func (e *Entry) Display(text string) *Entry {
	if text != e.Text {
		e.updating, e.original = true, text
		e.SetText(text)
		e.updating = false
	}
	return e
}

// Edit focuses the field and selects all its text.
func (e *Entry) Edit() {
	e.shell.Focus(e)
	e.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (e *Entry) AcceptsTab() bool { return false }

func (e *Entry) FocusGained() {
	e.original = e.Text
	e.Entry.FocusGained()
}

func (e *Entry) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape && e.InPack && !e.MultiLine {
		e.SetText(e.original)
	}
	e.shell.routeKey(event, e.Entry.TypedKey)
}
