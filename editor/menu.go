package editor

import (
	"errors"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"gridlock/export"
	"gridlock/internal/document"
	"gridlock/model"
)

// A command is a menu item. The zero value is a separator.
type command struct {
	label    string
	shortcut fyne.Shortcut // one with no modifier is only shown; keys.go handles it
	run      func() error
}

type commandMenu struct {
	title    string
	commands []command
}

const (
	ctrl      = fyne.KeyModifierShortcutDefault
	ctrlShift = ctrl | fyne.KeyModifierShift
	alt       = fyne.KeyModifierAlt
)

func key(modifier fyne.KeyModifier, name fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: name, Modifier: modifier}
}

func (e *Editor) commands() []commandMenu {
	doc, sketch, nothing := e.doc, &e.doc.Sketch, func() {}
	transform := func(sym model.Symmetry) func() error { return func() error { return sketch.Transform(sym) } }
	return []commandMenu{
		{"File", []command{
			{"New pack", key(ctrl, fyne.KeyN), always(e.onNew)},
			{"Open…", key(ctrl, fyne.KeyO), always(e.onOpen)},
			{"Recover unsaved work…", nil, e.onRecover},
			{},
			{"Save", key(ctrl, fyne.KeyS), always(func() { e.save(nothing) })},
			{"Save as…", key(ctrlShift, fyne.KeyS), always(func() { e.saveAs(nothing) })},
			{},
			{"Import boards…", key(ctrlShift, fyne.KeyO), always(e.onImport)},
			{"Export…", key(ctrl, fyne.KeyE), always(func() { e.showExport(export.Judge) })},
			{"Print booklet…", key(ctrl, fyne.KeyP), always(func() { e.showExport(export.PDF) })},
			{},
			{quitLabel, key(ctrl, fyne.KeyQ), always(e.onQuit)},
		}},
		{"Edit", []command{
			{"Undo", &fyne.ShortcutUndo{}, e.onUndo},
			{"Redo", &fyne.ShortcutRedo{}, e.onRedo},
			{},
			{"Copy as text", &fyne.ShortcutCopy{}, e.onCopy},
			{"Copy as one line", key(ctrlShift, fyne.KeyC), e.onCopyLine},
			{"Copy as a database row", nil, func() error { return e.copyAs(model.Board.Database) }},
			{"Paste boards", &fyne.ShortcutPaste{}, e.onPaste},
			{},
			{"Turn the piece", key(0, fyne.KeySpace), sketch.Rotate},
			{"Lengthen the piece", key(0, fyne.KeyPlus), func() error { return sketch.Resize(1) }},
			{"Shorten the piece", key(0, fyne.KeyMinus), func() error { return sketch.Resize(-1) }},
			{"Relabel the piece…", nil, e.onRelabel},
			{"Pin or unpin the piece", key(ctrl, fyne.KeyK), sketch.TogglePin},
			{"Remove the piece", key(0, fyne.KeyDelete), sketch.RemoveSelected},
		}},
		{"Pack", append(slices.Concat(e.addCommands(), e.selectionCommands()),
			command{},
			command{"Previous puzzle", key(0, fyne.KeyPageUp), always(func() { doc.Select(doc.Current() - 1) })},
			command{"Next puzzle", key(0, fyne.KeyPageDown), always(func() { doc.Select(doc.Current() + 1) })},
			command{"Select all", &fyne.ShortcutSelectAll{}, always(doc.SelectAll)},
			command{"Move up", key(alt, fyne.KeyUp), always(func() { doc.MoveSelection(-1) })},
			command{"Move down", key(alt, fyne.KeyDown), always(func() { doc.MoveSelection(1) })},
			command{"Sort by difficulty", nil, e.onSort},
		)},
		{"Board", []command{
			{"Play or edit", key(ctrl, fyne.KeyT), e.togglePlay},
			{"Use this position", key(ctrl, fyne.KeyU), doc.UsePosition},
			{"Generate or cancel", key(ctrl, fyne.KeyG), e.generate.toggle},
			{},
			{"Flip left to right", key(ctrl, fyne.KeyF), transform(model.FlipLeftRight)},
			{"Flip top to bottom", key(ctrlShift, fyne.KeyF), transform(model.FlipUpDown)},
			{"Turn clockwise", key(ctrl, fyne.KeyR), transform(model.TurnRight)},
			{"Turn anticlockwise", key(ctrlShift, fyne.KeyR), transform(model.TurnLeft)},
			{"Clear", key(ctrl, fyne.KeyL), sketch.Clear},
		}},
		{"View", []command{
			{"Show or hide the solution", key(ctrl, fyne.KeyH), always(func() { e.solution.show.SetChecked(!e.solution.show.Checked) })},
			{"What if", key(ctrl, fyne.KeyI), always(e.whatIf.toggle)},
			{"Next tab", key(ctrl, fyne.KeyJ), always(func() { e.tabs.SelectIndex((e.tabs.SelectedIndex() + 1) % len(e.tabs.Items)) })},
			{},
			e.themeCommand("Light"), e.themeCommand("Dark"), e.themeCommand("System"),
		}},
		{"Help", []command{
			{"Rules and shortcuts", key(0, fyne.KeyF1), always(e.showHelp)},
			{"Open the examples", nil, always(e.onExamples)},
			{"About Gridlock", nil, always(e.showAbout)},
		}},
	}
}

const quitLabel = "Quit"

func (e *Editor) addCommands() (commands []command) {
	for i, game := range model.Games() {
		commands = append(commands, command{"Add a " + game.Title() + " puzzle", key(ctrl, fyne.KeyName(rune('1'+i))), always(func() {
			e.doc.AddBlank(game)
			e.focusBoard()
		})})
	}
	return commands
}

func (e *Editor) selectionCommands() []command {
	doc := e.doc
	return []command{
		{"Duplicate", key(ctrl, fyne.KeyD), e.onSelection(doc.Duplicate)},
		{"Rename", key(0, fyne.KeyF2), e.onSelection(e.onRename)},
		{"Mark or unmark as sample", key(ctrl, fyne.KeyM), e.onSelection(func() { doc.SetSample(!doc.Puzzle(doc.Current()).Sample) })},
		{"Delete", key(ctrlShift, fyne.KeyD), e.onDelete},
	}
}

func (e *Editor) themeCommand(name string) command {
	return command{name + " theme", nil, always(func() {
		e.app.Preferences().SetString(themePreference, name)
		e.applyTheme()
		e.refresh(document.PackChanged)
	})}
}

func (e *Editor) installMenu() {
	var menus []*fyne.Menu
	for _, m := range e.commands() {
		menus = append(menus, fyne.NewMenu(m.title, e.menuItems(m.commands)...))
	}
	var recent []command
	for _, path := range e.recentFiles() {
		recent = append(recent, command{filepath.Base(path) + "  (" + filepath.Base(filepath.Dir(path)) + ")", nil, always(func() { e.open(path) })})
	}
	openRecent := &fyne.MenuItem{Label: "Open recent", Disabled: len(recent) == 0}
	if len(recent) > 0 {
		openRecent.ChildMenu = fyne.NewMenu("", e.menuItems(recent)...)
	}
	menus[0].Items = slices.Insert(menus[0].Items, 2, openRecent)
	e.window.SetMainMenu(fyne.NewMainMenu(menus...))
}

func (e *Editor) menuItems(commands []command) (items []*fyne.MenuItem) {
	for _, c := range commands {
		items = append(items, &fyne.MenuItem{
			Label: c.label, Shortcut: c.shortcut, IsSeparator: c.run == nil, IsQuit: c.label == quitLabel, Action: func() { e.invoke(c) },
		})
	}
	return items
}

// invoke runs a command. Menu shortcuts fire whatever has the focus, so those that
// mean something to a text field are passed on, and none acts behind a dialog.
func (e *Editor) invoke(c command) {
	field, typing := e.window.Canvas().Focused().(*entry)
	switch c.shortcut.(type) {
	case *fyne.ShortcutCopy:
		c.shortcut = &fyne.ShortcutCopy{Clipboard: e.app.Clipboard()}
	case *fyne.ShortcutPaste:
		c.shortcut = &fyne.ShortcutPaste{Clipboard: e.app.Clipboard()}
	case *fyne.ShortcutSelectAll:
	case *fyne.ShortcutUndo, *fyne.ShortcutRedo:
		typing = typing && !field.inPack
	default:
		typing = false
	}
	if typing {
		field.TypedShortcut(c.shortcut)
	} else if len(e.dialogs) == 0 {
		e.do(c.run)
	}
}

func (e *Editor) onUndo() error {
	if e.doc.Play != nil {
		e.doc.Play.Undo()
		return nil
	}
	return e.travel("Undid", e.doc.Undo(), "there is nothing to undo")
}

func (e *Editor) onRedo() error { return e.travel("Redid", e.doc.Redo(), "there is nothing to redo") }

func (e *Editor) travel(verb, label, refusal string) error {
	if label == "" {
		return errors.New(refusal)
	}
	e.status.tell("%s: %s.", verb, label)
	return nil
}

func (e *Editor) onRename() {
	e.window.Canvas().Focus(e.stage.name)
	e.stage.name.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (e *Editor) onRelabel() error {
	if _, ok := e.doc.Sketch.Selected(); !ok {
		return errors.New("select a piece first")
	}
	e.focusBoard()
	e.status.tell("Type the new letter. A piece that already has it takes the old one.")
	return nil
}
