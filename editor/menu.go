package editor

import (
	"path/filepath"
	"runtime"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
)

// A command is a menu item. The zero value is a separator.
type command struct {
	label    string
	shortcut fyne.Shortcut // one with no modifier is only shown; keys.go handles it
	run      widgets.Action
}

type commandMenu struct {
	title    string
	commands []command
}

const (
	ctrl      = fyne.KeyModifierShortcutDefault
	ctrlShift = ctrl | fyne.KeyModifierShift
	alt       = fyne.KeyModifierAlt

	quitLabel = "Quit"
)

func key(modifier fyne.KeyModifier, name fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: name, Modifier: modifier}
}

func (e *Editor) menus() []*fyne.Menu {
	return lists.Map(e.commands(), func(m commandMenu) *fyne.Menu { return e.newMenu(m.title, m.commands) })
}

// moveBareKeysToLabels is for the macOS menu bar, where Fyne adds Cmd to a shortcut that has no modifier.
func moveBareKeysToLabels(menus []*fyne.Menu) {
	for _, menu := range menus {
		for _, item := range menu.Items {
			if s, ok := item.Shortcut.(*desktop.CustomShortcut); ok && s.Modifier == 0 {
				item.Label, item.Shortcut = item.Label+" ("+widgets.ShortcutName(s)+")", nil
			}
		}
	}
}

// installMenus builds the menu bar, or rebuilds it after a change of theme or of the recent files.
func (e *Editor) installMenus() {
	menus := e.menus()
	if runtime.GOOS == "darwin" {
		moveBareKeysToLabels(menus)
	}
	var recent []command
	for _, path := range e.files.Recent() {
		label := filepath.Base(path) + "  (" + filepath.Base(filepath.Dir(path)) + ")"
		recent = append(recent, command{label, nil, widgets.Always(func() { e.files.Open(path) })})
	}
	openRecent := &fyne.MenuItem{Label: "Open recent", Disabled: len(recent) == 0}
	if len(recent) > 0 {
		openRecent.ChildMenu = e.newMenu("", recent)
	}
	menus[0].Items = slices.Insert(menus[0].Items, 2, openRecent)
	e.shell.Window.SetMainMenu(fyne.NewMainMenu(menus...))
}

func (e *Editor) newMenu(title string, commands []command) *fyne.Menu {
	menu := fyne.NewMenu(title)
	for _, c := range commands {
		menu.Items = append(menu.Items, &fyne.MenuItem{
			Label: c.label, Shortcut: c.shortcut, IsSeparator: c.run == nil, IsQuit: c.label == quitLabel, Action: func() { e.invoke(c) },
			Checked: c.label == themeLabel(widgets.ChosenTheme(e.shell.App)),
		})
	}
	return menu
}

// invoke runs a command, unless a dialog is open. Menu shortcuts fire even in a text field, so those that edit
// text are passed on to the field.
func (e *Editor) invoke(c command) {
	field := e.shell.Typing()
	forField := field != nil
	switch c.shortcut.(type) {
	case *fyne.ShortcutCopy:
		c.shortcut = &fyne.ShortcutCopy{Clipboard: e.shell.App.Clipboard()}
	case *fyne.ShortcutPaste:
		c.shortcut = &fyne.ShortcutPaste{Clipboard: e.shell.App.Clipboard()}
	case *fyne.ShortcutSelectAll:
	case *fyne.ShortcutUndo, *fyne.ShortcutRedo:
		forField = forField && !field.InPack
	default:
		forField = false
	}
	if forField {
		field.TypedShortcut(c.shortcut)
	} else if !e.shell.InDialog() {
		e.shell.Do(c.run)
	}
}
