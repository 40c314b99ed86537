package menu

import (
	"math"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridlock/editor/internal/document"
	"gridlock/editor/internal/widgets"
	"gridlock/model"
)

var arrows = map[fyne.KeyName]model.Direction{fyne.KeyDown: model.Down, fyne.KeyLeft: model.Left, fyne.KeyRight: model.Right, fyne.KeyUp: model.Up}

var upOrDown = map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}

func (m *Menu) onKey(name fyne.KeyName) {
	if name == fyne.KeyEnter {
		name = fyne.KeyReturn
	}
	meanings := []func(fyne.KeyName) widgets.Action{m.listKey, m.previewKey, m.designKey, m.menuKey}
	if m.doc.InLibrary() {
		meanings = []func(fyne.KeyName) widgets.Action{m.Library.Key, m.listKey, m.menuKey}
	} else if m.doc.Play != nil {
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
	if !m.doc.InList() {
		return nil
	}
	switch name {
	case fyne.KeyUp, fyne.KeyDown:
		return always(func() { m.doc.SelectNext(upOrDown[name]) })
	case fyne.KeyDelete, fyne.KeyBackspace:
		return m.Delete
	case fyne.KeyLeft, fyne.KeyRight, fyne.KeyReturn, fyne.KeyEscape:
		return always(func() {
			m.shell.Home()
			m.doc.Sketch.UseKeyboard()
		})
	}
	return nil
}

func (m *Menu) previewKey(name fyne.KeyName) widgets.Action {
	switch p := m.doc.Preview(); {
	case p == nil:
	case name == fyne.KeyReturn:
		return always(p.Take)
	case p.Browse != nil && upOrDown[name] != 0:
		return always(func() { p.Browse(upOrDown[name]) })
	}
	return nil
}

func (m *Menu) designKey(name fyne.KeyName) widgets.Action {
	doc := m.doc
	if d, ok := arrows[name]; ok {
		return func() error { return doc.Sketch.MoveCursor(d) }
	}
	return map[fyne.KeyName]widgets.Action{
		fyne.KeyReturn:    doc.Sketch.Activate,
		fyne.KeyBackspace: doc.Sketch.RemoveSelected,
		fyne.KeyHome:      func() error { return doc.Playback.Seek(0) },
		fyne.KeyEnd:       func() error { return doc.Playback.Seek(math.MaxInt) },
		fyne.KeyEscape: always(func() {
			doc.Playback.Stop()
			doc.SetPreview(nil)
		}),
	}[name]
}

func (m *Menu) playKey(name fyne.KeyName) widgets.Action {
	play := m.doc.Play
	if d, ok := arrows[name]; ok {
		return func() error { return play.Move(d, 1) }
	}
	return map[fyne.KeyName]widgets.Action{fyne.KeyBackspace: play.Undo, fyne.KeyHome: always(play.Restart), fyne.KeyEscape: m.togglePlay}[name]
}

func (m *Menu) onRune(typed rune) {
	sketch, playback := &m.doc.Sketch, &m.doc.Playback
	m.shell.Do(func() error {
		switch play := m.doc.Play; {
		case m.doc.InLibrary():
			return m.Library.Rune(typed)
		case typed == '*':
			return m.doc.Star()
		case play != nil && typed == '?':
			return play.AskHint()
		case play != nil && unicode.IsLetter(typed):
			letter, _ := document.Letter(play.Board().Game(), typed)
			return play.Select(letter)
		case unicode.IsLetter(typed):
			return sketch.Relabel(typed)
		case '1' <= typed && typed <= '9':
			m.shell.Home()
			sketch.SetTool(int(typed - '1'))
		case typed == ' ':
			return sketch.Rotate()
		case typed == '+' || typed == '=':
			return sketch.Resize(1)
		case typed == '-':
			return sketch.Resize(-1)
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
