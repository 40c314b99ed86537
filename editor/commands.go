package editor

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"gridlock/editor/internal/help"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/sketch"
	"gridlock/editor/internal/widgets"
	"gridlock/export"
	"gridlock/internal/base/phrase"
	"gridlock/internal/base/settings"
	"gridlock/model"
)

var always = widgets.Always

func (e *Editor) commands() []commandMenu {
	parts, drawing, files := e.state, e.state.Sketch, e.files
	transform := func(sym model.Symmetry) widgets.Action { return func() error { return drawing.Transform(sym) } }
	return []commandMenu{
		{"File", []command{
			{"New pack", key(ctrl, fyne.KeyN), always(files.New)},
			{"Open…", key(ctrl, fyne.KeyO), always(files.Choose)},
			{"Recover unsaved work…", nil, files.Recover},
			{},
			{"Save", key(ctrl, fyne.KeyS), always(files.Save)},
			{"Save as…", key(ctrlShift, fyne.KeyS), always(files.SaveAs)},
			{},
			{"Import boards or results…", key(ctrlShift, fyne.KeyO), always(files.Import)},
			{"Export…", key(ctrl, fyne.KeyE), always(e.exports.ShowUsual)},
			{"Print…", key(ctrl, fyne.KeyP), always(func() { e.exports.Show(export.PDF) })},
			{"Play in browser", key(ctrlShift, fyne.KeyP), e.exports.PlayInBrowser},
			{},
			{quitLabel, key(ctrl, fyne.KeyQ), always(files.Quit)},
		}},
		{"Edit", []command{
			{"Undo", &fyne.ShortcutUndo{}, e.undo},
			{"Redo", &fyne.ShortcutRedo{}, e.redo},
			{},
			{"Copy as text", &fyne.ShortcutCopy{}, e.copyAs(func(b model.Board) (string, bool) { return b.Grid(), true })},
			{"Copy as one line", key(ctrlShift, fyne.KeyC), e.copyAs(func(b model.Board) (string, bool) { return b.String(), true })},
			{"Copy as a database row", nil, e.copyAs(model.Board.Database)},
			{"Paste boards", &fyne.ShortcutPaste{}, files.Paste},
			{},
			{"Turn the piece", key(0, fyne.KeySpace), drawing.Rotate},
			{"Lengthen the piece", key(0, fyne.KeyPlus), func() error { return drawing.Resize(1) }},
			{"Shorten the piece", key(0, fyne.KeyMinus), func() error { return drawing.Resize(-1) }},
			{"Relabel the piece…", nil, e.relabel},
			{"Pin or unpin the piece", key(ctrl, fyne.KeyK), drawing.TogglePin},
			{"Remove the piece", key(0, fyne.KeyDelete), drawing.RemoveSelected},
		}},
		{"Pack", append(slices.Concat(e.addCommands(), []command{{}}, e.metricCommands()),
			command{},
			command{"Previous puzzle", key(0, fyne.KeyPageUp), always(func() { parts.Listing.SelectNext(-1) })},
			command{"Next puzzle", key(0, fyne.KeyPageDown), always(func() { parts.Listing.SelectNext(1) })},
			command{"Find", key(ctrl, fyne.KeyF), always(e.library.Find)},
			command{"Select all", &fyne.ShortcutSelectAll{}, always(parts.Listing.SelectAll)},
			command{},
			command{"Tiers…", nil, always(e.curator.Tiers)},
			command{"Sort by difficulty", nil, e.sortByDifficulty},
			command{"Compare twins…", nil, e.curator.Twins},
			command{"Thin twins…", nil, e.curator.Thin},
		)},
		{"Selection", append(e.selectionCommands(),
			command{},
			command{"Move up", key(alt, fyne.KeyUp), parts.Hand.UnlessPreviewing(func() error { return parts.Curation.MoveSelection(false) })},
			command{"Move down", key(alt, fyne.KeyDown), parts.Hand.UnlessPreviewing(func() error { return parts.Curation.MoveSelection(true) })},
		)},
		{"Board", []command{
			{"Play or edit", key(ctrl, fyne.KeyT), e.stage.TogglePlay},
			{"Use this position", key(ctrl, fyne.KeyU), parts.Sketch.UsePosition},
			{"Generate or cancel", key(ctrl, fyne.KeyG), always(e.toggleGenerate)},
			{},
			{"Size, exit and position…", key(ctrl, fyne.KeyB), parts.Hand.UnlessPreviewing(always(e.stage.Resize))},
			{"Flip left to right", key(ctrlShift, fyne.KeyL), transform(model.FlipLeftRight)},
			{"Flip top to bottom", key(ctrlShift, fyne.KeyF), transform(model.FlipUpDown)},
			{"Turn clockwise", key(ctrl, fyne.KeyR), transform(model.TurnRight)},
			{"Turn anticlockwise", key(ctrlShift, fyne.KeyR), transform(model.TurnLeft)},
			{"Clear", key(ctrl, fyne.KeyL), drawing.Clear},
		}},
		{"View", []command{
			{"Library or board", key(0, fyne.KeyF3), always(e.library.Toggle)},
			{"Show or hide the solution", key(modifierForHAndM(), fyne.KeyH), always(parts.Playback.ToggleHidden)},
			{"What if", key(ctrl, fyne.KeyI), always(func() { parts.WhatIf.Toggle(false) })},
			{"Backwards", key(ctrlShift, fyne.KeyB), always(func() { parts.WhatIf.Toggle(true) })},
			{"All moves", key(ctrlShift, fyne.KeyI), always(parts.Options.Toggle)},
			{"Next tab", key(ctrl, fyne.KeyJ), always(func() { e.tabs.SelectIndex((e.tabs.SelectedIndex() + 1) % len(e.tabs.Items)) })},
			{},
			e.themeCommand("Light"), e.themeCommand("Dark"), e.themeCommand("System"),
		}},
		{"Help", []command{
			{"Rules and shortcuts", key(0, fyne.KeyF1), always(func() { help.Show(e.shell, parts.Hand.Board().Game(), e.menus()) })},
			{"Open the examples", nil, always(files.Examples)},
			{"About Gridlock", nil, always(func() { help.About(e.shell) })},
		}},
	}
}

// modifierForHAndM adds Shift on macOS, where Cmd+H hides a window and Cmd+M minimises it.
func modifierForHAndM() fyne.KeyModifier {
	if runtime.GOOS == "darwin" {
		return ctrlShift
	}
	return ctrl
}

// addCommands has a command for each preset board. Each game's first preset has a shortcut.
func (e *Editor) addCommands() (commands []command) {
	for i, game := range model.Games() {
		shortcut := key(ctrl, fyne.KeyName(rune('1'+i)))
		for _, preset := range sketch.Presets(game) {
			commands = append(commands, command{"Add " + game.Title() + " " + preset.Name, shortcut, always(func() {
				e.state.Screen.ShowLibrary(false)
				e.state.Pack.AddHere("add a puzzle", model.Puzzle{Board: preset.Board})
				e.shell.Home()
			})})
			shortcut = nil
		}
	}
	return commands
}

// metricCommands has a command for each game, which switches to the game's next metric.
func (e *Editor) metricCommands() (commands []command) {
	for _, game := range model.Games() {
		label := "Count " + game.Title() + " in " + strings.Replace(phrase.Commas(game.Variant().Metrics()), ",", " or", 1)
		commands = append(commands, command{label, nil, always(func() {
			other := settings.NextMetric(game, e.state.Pack.Settings().Metric(game))
			e.state.Pack.SetMetric(game, other)
			e.shell.Status.Tell(fmt.Sprintf("The pack now counts %s in %s.", game.Title(), other))
		})})
	}
	return commands
}

func (e *Editor) selectionCommands() []command {
	commands := []command{
		{"Star or unstar", key(0, fyne.KeyAsterisk), e.state.Curation.Star},
		{"Tags…", nil, always(e.curator.Tag)},
		{"Rename", key(0, fyne.KeyF2), always(e.rename)},
		{"Put in a chapter…", nil, always(e.curator.PutInChapter)},
		{"Split into chapters…", nil, always(e.curator.Split)},
		{"Mark or unmark as sample", key(modifierForHAndM(), fyne.KeyM), e.state.Curation.ToggleSample},
		{"Clear play-test results", nil, e.state.Curation.ClearResults},
		{},
		{"New pack from these", nil, always(e.files.NewFromSelection)},
		{"Export these…", nil, always(e.exports.ShowSelection)},
		{},
		{"Replace…", nil, e.curator.Replace},
		{"Remove idle pieces", nil, always(e.curator.RemoveIdle)},
		{"Duplicate", key(ctrl, fyne.KeyD), e.state.Curation.Duplicate},
		{"Delete", key(ctrlShift, fyne.KeyD), e.deleteSelection},
	}
	for i, c := range commands {
		if c.run != nil {
			commands[i].run = e.state.Hand.UnlessPreviewing(c.run)
		}
	}
	return commands
}

func (e *Editor) themeCommand(name string) command {
	return command{themeLabel(name), nil, always(func() {
		widgets.ChooseTheme(e.shell.App, name)
		e.state.Feed.Announce(change.Redraw)
		e.installMenus()
	})}
}

func themeLabel(name string) string { return name + " theme" }

func (e *Editor) rename() {
	if e.state.Screen.InLibrary() || len(e.state.Pack.Selection()) > 1 {
		e.curator.Rename()
	} else {
		e.stage.Rename()
	}
}

// The actions below report success first, since an error then replaces that message.

func (e *Editor) deleteSelection() error {
	e.shell.Status.Tell("Deleted " + phrase.Count(len(e.state.Pack.Selection()), "puzzle") + ". Undo takes that back.")
	return e.state.Hand.UnlessPreviewing(e.state.Curation.Delete)()
}

func (e *Editor) sortByDifficulty() error {
	e.shell.Status.Tell("Sorted by difficulty. Undo takes that back.")
	return e.state.Curation.SortByDifficulty()
}

func (e *Editor) undo() error { return e.undoOrRedo("Undid", e.state.Play.Undo, e.state.Pack.Undo) }
func (e *Editor) redo() error { return e.undoOrRedo("Redid", e.state.Play.Redo, e.state.Pack.Redo) }

// undoOrRedo acts on moves during play, and on edits otherwise.
func (e *Editor) undoOrRedo(verb string, move func() error, edit func() (label string, err error)) error {
	if e.state.Play.On() {
		e.shell.Status.Tell(verb + ": a move.")
		return move()
	}
	label, err := edit()
	e.shell.Status.Tell(verb + ": " + label + ".")
	return err
}

func (e *Editor) copyAs(write func(model.Board) (string, bool)) widgets.Action {
	return func() error {
		text, boards, err := e.state.File.Copy(e.state.Playback.Shown(), write)
		if err == nil {
			e.shell.Copy(text, phrase.Count(boards, "board"))
		}
		return err
	}
}

func (e *Editor) toggleGenerate() {
	e.tabs.Select(e.generateTab)
	e.state.Generation.Toggle()
}

func (e *Editor) relabel() error {
	if _, ok := e.state.Sketch.Selected(); !ok {
		return errors.New("select a piece first")
	}
	e.shell.Home()
	e.shell.Status.Tell("Type the new letter. If another piece has it, the two swap letters.")
	return nil
}
