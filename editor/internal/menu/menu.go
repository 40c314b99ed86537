// Package menu turns menus and keys into calls on the editor's state.
package menu

import (
	"path/filepath"
	"runtime"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridlock/editor/internal/state/aids"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/curation"
	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/state/hand"
	"gridlock/editor/internal/state/listing"
	"gridlock/editor/internal/state/pack"
	"gridlock/editor/internal/state/play"
	"gridlock/editor/internal/state/screen"
	"gridlock/editor/internal/state/sketch"
	"gridlock/editor/internal/widgets"
	"gridlock/export"
)

// Parts are what it needs of the editor's state.
type Parts struct {
	Feed     *change.Feed
	Pack     *pack.Pack
	Screen   *screen.Screen
	Listing  *listing.Listing
	Curation *curation.Curation
	Hand     *hand.Hand
	Play     *play.Play
	Playback *play.Playback
	Sketch   *sketch.Sketch
	WhatIf   *aids.WhatIf
	File     *file.File
}

// Files is what the File menu does.
type Files interface {
	New()
	NewFromSelection()
	Choose()
	Open(path string)
	Recent() []string
	Recover() error
	Save()
	SaveAs()
	Import()
	Paste() error
	Examples()
	Quit()
}

// Exports are the ways out.
type Exports interface {
	Show(export.Format)
	ShowUsual()
	ShowSelection()
	PlayInBrowser() error
}

// A Curator has the dialogs about the selection.
type Curator interface {
	Tag()
	PutInChapter()
	Split()
	Rename()
	Replace() error
	RemoveIdle()
	Tiers()
	Twins() error
	Thin() error
}

// A Library is the view of the whole pack.
type Library interface {
	Toggle()
	Find()
	Key(fyne.KeyName) widgets.Action
	Rune(rune) error
}

// Links are what the menus need of the rest of the window.
type Links struct {
	Files                                          Files
	Curator                                        Curator
	Library                                        Library
	Exports                                        Exports
	Rename, Resize, Generate, NextTab, Help, About func()
}

// A Menu is one window's commands.
type Menu struct {
	Links
	shell *widgets.Shell
	parts Parts
}

// New takes the shell's keys. The menus appear with Install.
func New(shell *widgets.Shell, parts Parts, links Links) *Menu {
	m := &Menu{links, shell, parts}
	shell.OnKey, shell.OnRune = m.onKey, m.onRune
	shell.Window.Canvas().AddShortcut(key(ctrlShift, fyne.KeyZ), func(fyne.Shortcut) { m.invoke(command{shortcut: &fyne.ShortcutRedo{}, run: m.redo}) })
	return m
}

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

// All lists the commands, menu by menu.
func (m *Menu) All() (menus []*fyne.Menu) {
	for _, list := range m.commands() {
		menus = append(menus, m.menu(list.title, list.commands))
	}
	return menus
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

// Install builds the menu bar, or builds it again.
func (m *Menu) Install() {
	menus := m.All()
	if runtime.GOOS == "darwin" {
		moveBareKeysToLabels(menus)
	}
	var recent []command
	for _, path := range m.Files.Recent() {
		label := filepath.Base(path) + "  (" + filepath.Base(filepath.Dir(path)) + ")"
		recent = append(recent, command{label, nil, widgets.Always(func() { m.Files.Open(path) })})
	}
	openRecent := &fyne.MenuItem{Label: "Open recent", Disabled: len(recent) == 0}
	if len(recent) > 0 {
		openRecent.ChildMenu = m.menu("", recent)
	}
	menus[0].Items = slices.Insert(menus[0].Items, 2, openRecent)
	m.shell.Window.SetMainMenu(fyne.NewMainMenu(menus...))
}

// Add is the menu of empty puzzles.
func (m *Menu) Add() *fyne.Menu { return m.menu("", m.addCommands()) }

// Selection is the menu of what can be done to the selected puzzles.
func (m *Menu) Selection() *fyne.Menu { return m.menu("", m.selectionCommands()) }

func (m *Menu) menu(title string, commands []command) *fyne.Menu {
	menu := fyne.NewMenu(title)
	for _, c := range commands {
		menu.Items = append(menu.Items, &fyne.MenuItem{
			Label: c.label, Shortcut: c.shortcut, IsSeparator: c.run == nil, IsQuit: c.label == quitLabel, Action: func() { m.invoke(c) },
			Checked: c.label == themeLabel(widgets.ChosenTheme(m.shell.App)),
		})
	}
	return menu
}

// invoke runs a command. Menu shortcuts fire whatever has the focus, so those that
// mean something to a text field are passed on, and none acts behind a dialog.
func (m *Menu) invoke(c command) {
	field := m.shell.Typing()
	forField := field != nil
	switch c.shortcut.(type) {
	case *fyne.ShortcutCopy:
		c.shortcut = &fyne.ShortcutCopy{Clipboard: m.shell.App.Clipboard()}
	case *fyne.ShortcutPaste:
		c.shortcut = &fyne.ShortcutPaste{Clipboard: m.shell.App.Clipboard()}
	case *fyne.ShortcutSelectAll:
	case *fyne.ShortcutUndo, *fyne.ShortcutRedo:
		forField = forField && !field.InPack()
	default:
		forField = false
	}
	if forField {
		field.TypedShortcut(c.shortcut)
	} else if !m.shell.InDialog() {
		m.shell.Do(c.run)
	}
}
