package menu

import (
	"math"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridlock/editor/internal/state/sketch"
	"gridlock/editor/internal/widgets"
	"gridlock/model"
)

var arrows = map[fyne.KeyName]model.Direction{fyne.KeyDown: model.Down, fyne.KeyLeft: model.Left, fyne.KeyRight: model.Right, fyne.KeyUp: model.Up}

func (m *Menu) onKey(name fyne.KeyName) {
	if name == fyne.KeyEnter {
		name = fyne.KeyReturn
	}
	meanings := []func(fyne.KeyName) widgets.Action{m.listKey, m.previewKey, m.designKey, m.menuKey}
	if m.parts.Screen.InLibrary() {
		meanings = []func(fyne.KeyName) widgets.Action{m.Library.Key, m.listKey, m.menuKey}
	} else if m.parts.Play.On() {
		meanings = []func(fyne.KeyName) widgets.Action{m.playKey, m.menuKey}
	}
	for _, meaning := range meanings {
		if action := meaning(name); action != nil {
			m.shell.Do(action)
			return
		}
	}
}

// menuKey finds the command that a menu shows with a bare key. Keys that type a
// character come through onRune instead, which suits every keyboard layout.
func (m *Menu) menuKey(name fyne.KeyName) widgets.Action {
	if len(name) == 1 || name == fyne.KeySpace {
		return nil
	}
	for _, list := range m.commands() {
		for _, c := range list.commands {
			if s, ok := c.shortcut.(*desktop.CustomShortcut); ok && s.Modifier == 0 && s.KeyName == name {
				return c.run
			}
		}
	}
	return nil
}

// listKey follows a click in the list. Left, Right, Enter and Escape go back to
// the board.
func (m *Menu) listKey(name fyne.KeyName) widgets.Action {
	if !m.parts.Screen.InList() {
		return nil
	}
	switch name {
	case fyne.KeyUp, fyne.KeyDown:
		return always(func() { m.parts.Listing.SelectNext(widgets.UpOrDown[name]) })
	case fyne.KeyDelete, fyne.KeyBackspace:
		return m.Delete
	case fyne.KeyLeft, fyne.KeyRight, fyne.KeyReturn, fyne.KeyEscape:
		return always(func() {
			m.shell.Home()
			m.parts.Sketch.UseKeyboard()
		})
	}
	return nil
}

func (m *Menu) previewKey(name fyne.KeyName) widgets.Action {
	switch p := m.parts.Hand.Preview(); {
	case p == nil:
	case name == fyne.KeyReturn:
		return always(p.Take)
	case p.Browse != nil && widgets.UpOrDown[name] != 0:
		return always(func() { p.Browse(widgets.UpOrDown[name]) })
	}
	return nil
}

func (m *Menu) designKey(name fyne.KeyName) widgets.Action {
	parts := m.parts
	if d, ok := arrows[name]; ok {
		return func() error { return parts.Sketch.MoveCursor(d) }
	}
	return map[fyne.KeyName]widgets.Action{
		fyne.KeyReturn:    parts.Sketch.Activate,
		fyne.KeyBackspace: parts.Sketch.RemoveSelected,
		fyne.KeyHome:      func() error { return parts.Playback.Seek(0) },
		fyne.KeyEnd:       func() error { return parts.Playback.Seek(math.MaxInt) },
		fyne.KeyEscape: always(func() {
			parts.Playback.Stop()
			parts.Hand.SetPreview(nil)
			parts.Sketch.Deselect()
		}),
	}[name]
}

func (m *Menu) playKey(name fyne.KeyName) widgets.Action {
	play := m.parts.Play
	if d, ok := arrows[name]; ok {
		return func() error { return play.Move(d, 1) }
	}
	return map[fyne.KeyName]widgets.Action{fyne.KeyBackspace: play.Undo, fyne.KeyHome: always(play.Restart), fyne.KeyEscape: m.togglePlay}[name]
}

func (m *Menu) onRune(typed rune) {
	drawing, playback := m.parts.Sketch, m.parts.Playback
	m.shell.Do(func() error {
		switch play := m.parts.Play; {
		case m.parts.Screen.InLibrary():
			return m.Library.Rune(typed)
		case typed == '*':
			return m.parts.Hand.OnPack(m.parts.Curation.Star)()
		case play.On() && typed == '?':
			return play.AskHint()
		case play.On() && unicode.IsLetter(typed):
			letter, _ := sketch.Letter(play.Board(), typed)
			return play.Select(letter)
		case unicode.IsLetter(typed):
			return drawing.Relabel(typed)
		case '1' <= typed && typed <= '9':
			m.shell.Home()
			drawing.SetTool(int(typed - '1'))
		case typed == ' ':
			return drawing.Rotate()
		case typed == '+' || typed == '=':
			return drawing.Resize(1)
		case typed == '-':
			return drawing.Resize(-1)
		case typed == ',':
			return playback.Skip(-1)
		case typed == '.':
			return playback.Skip(1)
		case typed == '/':
			return playback.ToggleAnimation()
		}
		return nil
	})
}
