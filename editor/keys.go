package editor

import (
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridlock/internal/document"
	"gridlock/model"
)

var arrows = map[fyne.KeyName]model.Direction{fyne.KeyDown: model.Down, fyne.KeyLeft: model.Left, fyne.KeyRight: model.Right, fyne.KeyUp: model.Up}

var upOrDown = map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}

// installKeys sends keys to the board whenever no text field wants them.
func (e *Editor) installKeys() {
	c := e.window.Canvas()
	c.SetOnTypedKey(e.onKey)
	c.SetOnTypedRune(e.onRune)
	c.AddShortcut(key(ctrlShift, fyne.KeyZ), func(fyne.Shortcut) { e.invoke(command{shortcut: &fyne.ShortcutRedo{}, run: e.onRedo}) })
}

func (e *Editor) onKey(event *fyne.KeyEvent) {
	if len(e.dialogs) > 0 {
		if event.Name == fyne.KeyEscape {
			e.dismissDialog()
		}
		return
	}
	action := e.designKey(event.Name)
	if e.doc.Play != nil {
		action = e.playKey(event.Name)
	} else if inList := e.list.key(event.Name); inList != nil {
		action = inList
	}
	if action == nil {
		action = e.menuKey(event.Name)
	}
	if action != nil {
		e.do(action)
	}
}

// menuKey finds the command that a menu shows with a bare key. Keys that type a
// character come through onRune instead, which suits every keyboard layout.
func (e *Editor) menuKey(name fyne.KeyName) func() error {
	for _, m := range e.commands() {
		for _, c := range m.commands {
			if s, ok := c.shortcut.(*desktop.CustomShortcut); ok && s.Modifier == 0 && s.KeyName == name && len(name) > 1 && name != fyne.KeySpace {
				return c.run
			}
		}
	}
	return nil
}

func (e *Editor) designKey(name fyne.KeyName) func() error {
	doc, board := e.doc, e.stage.board
	if p := doc.Preview(); p != nil && p.Step != nil && upOrDown[name] != 0 {
		return always(func() { p.Step(upOrDown[name]) })
	}
	if d, ok := arrows[name]; ok {
		return func() error { board.useKeyboard(); return doc.Sketch.MoveCursor(d) }
	}
	switch name {
	case fyne.KeyReturn, fyne.KeyEnter:
		if p := doc.Preview(); p != nil {
			return always(p.Take)
		}
		return func() error { board.useKeyboard(); return doc.Sketch.Activate() }
	case fyne.KeyBackspace:
		return doc.Sketch.RemoveSelected
	case fyne.KeyHome:
		return func() error { return e.stage.transport.seek(0) }
	case fyne.KeyEnd:
		return func() error { return e.stage.transport.seek(doc.Playback.Len()) }
	case fyne.KeyEscape:
		return always(func() {
			e.stage.transport.pause()
			doc.Playback.Seek(0)
			doc.SetPreview(nil)
		})
	}
	return nil
}

func (e *Editor) playKey(name fyne.KeyName) func() error {
	play := e.doc.Play
	if d, ok := arrows[name]; ok {
		return func() error { return play.Move(d, 1) }
	}
	return map[fyne.KeyName]func() error{
		fyne.KeyBackspace: always(play.Undo), fyne.KeyHome: always(play.Restart), fyne.KeyEscape: e.togglePlay,
	}[name]
}

func (e *Editor) onRune(typed rune) {
	if len(e.dialogs) > 0 {
		return
	}
	sketch, transport := &e.doc.Sketch, e.stage.transport
	e.do(func() error {
		switch play := e.doc.Play; {
		case play != nil && typed == '?':
			return e.onHint()
		case play != nil && unicode.IsLetter(typed):
			letter, _ := document.Letter(play.Board().Game(), typed)
			return play.Select(letter)
		case unicode.IsLetter(typed):
			return sketch.Relabel(typed)
		case '1' <= typed && typed <= '9':
			e.focusBoard()
			sketch.SetTool(int(typed - '1'))
		case typed == ' ':
			return sketch.Rotate()
		case typed == '+' || typed == '=':
			return sketch.Resize(1)
		case typed == '-':
			return sketch.Resize(-1)
		case typed == ',':
			return transport.step(-1)
		case typed == '.':
			return transport.step(1)
		case typed == '/':
			return transport.toggle()
		}
		return nil
	})
}
