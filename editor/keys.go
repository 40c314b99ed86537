package editor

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

// bindKeys handles the keys that no control uses, and Redo's second shortcut.
func (e *Editor) bindKeys() {
	e.shell.OnKey, e.shell.OnRune = e.onKey, e.onRune
	e.shell.Window.Canvas().AddShortcut(key(ctrlShift, fyne.KeyZ), func(fyne.Shortcut) { e.invoke(command{shortcut: &fyne.ShortcutRedo{}, run: e.redo}) })
}

func (e *Editor) onKey(name fyne.KeyName) {
	if name == fyne.KeyEnter {
		name = fyne.KeyReturn
	}
	meanings := []func(fyne.KeyName) widgets.Action{e.listKey, e.previewKey, e.designKey, e.menuKey}
	if e.state.Screen.InLibrary() {
		meanings = []func(fyne.KeyName) widgets.Action{e.library.Key, e.listKey, e.menuKey}
	} else if e.state.Play.On() {
		meanings = []func(fyne.KeyName) widgets.Action{e.playKey, e.menuKey}
	}
	for _, meaning := range meanings {
		if action := meaning(name); action != nil {
			e.shell.Do(action)
			return
		}
	}
}

// menuKey leaves keys that type a character to onRune, which suits every keyboard layout.
func (e *Editor) menuKey(name fyne.KeyName) widgets.Action {
	if len(name) == 1 || name == fyne.KeySpace {
		return nil
	}
	for _, list := range e.commands() {
		for _, c := range list.commands {
			if s, ok := c.shortcut.(*desktop.CustomShortcut); ok && s.Modifier == 0 && s.KeyName == name {
				return c.run
			}
		}
	}
	return nil
}

// listKey handles keys after a click in the puzzle list. Left, Right, Enter and Escape return to the board.
func (e *Editor) listKey(name fyne.KeyName) widgets.Action {
	if !e.state.Screen.InList() {
		return nil
	}
	switch name {
	case fyne.KeyUp, fyne.KeyDown:
		return always(func() { e.state.Listing.SelectNext(widgets.UpOrDown[name]) })
	case fyne.KeyDelete, fyne.KeyBackspace:
		return e.deleteSelection
	case fyne.KeyLeft, fyne.KeyRight, fyne.KeyReturn, fyne.KeyEscape:
		return always(func() {
			e.shell.Home()
			e.state.Sketch.UseKeyboard()
		})
	}
	return nil
}

func (e *Editor) previewKey(name fyne.KeyName) widgets.Action {
	switch p := e.state.Hand.Preview(); {
	case p == nil:
	case name == fyne.KeyReturn:
		return always(p.Take)
	case p.Browse != nil && widgets.UpOrDown[name] != 0:
		return always(func() { p.Browse(widgets.UpOrDown[name]) })
	}
	return nil
}

func (e *Editor) designKey(name fyne.KeyName) widgets.Action {
	parts := e.state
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
			parts.Sketch.Deselect()
			parts.Hand.Dismiss()
		}),
	}[name]
}

func (e *Editor) playKey(name fyne.KeyName) widgets.Action {
	play := e.state.Play
	if d, ok := arrows[name]; ok {
		return func() error { return play.Move(d, 1) }
	}
	return map[fyne.KeyName]widgets.Action{fyne.KeyBackspace: play.Undo, fyne.KeyHome: always(play.Restart), fyne.KeyEscape: e.stage.TogglePlay}[name]
}

func (e *Editor) onRune(typed rune) {
	drawing, playback := e.state.Sketch, e.state.Playback
	e.shell.Do(func() error {
		switch play := e.state.Play; {
		case e.state.Screen.InLibrary():
			return e.library.Rune(typed)
		case typed == '*':
			return e.state.Hand.UnlessPreviewing(e.state.Curation.Star)()
		case play.On() && typed == '?':
			return play.AskHint()
		case play.On() && unicode.IsLetter(typed):
			letter, _ := sketch.Letter(play.Board(), typed)
			return play.Select(letter)
		case unicode.IsLetter(typed):
			return drawing.Relabel(typed)
		case '1' <= typed && typed <= '9':
			e.shell.Home()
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
