package menu

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/sketch"
	"gridlock/editor/internal/widgets"
	"gridlock/export"
	"gridlock/internal/base/phrase"
	"gridlock/internal/base/settings"
	"gridlock/model"
)

var always = widgets.Always

func (m *Menu) commands() []commandMenu {
	parts, drawing, files := m.parts, m.parts.Sketch, m.Files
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
			{"Export…", key(ctrl, fyne.KeyE), always(m.Exports.ShowUsual)},
			{"Print…", key(ctrl, fyne.KeyP), always(func() { m.Exports.Show(export.PDF) })},
			{"Play in browser", key(ctrlShift, fyne.KeyP), m.Exports.PlayInBrowser},
			{},
			{quitLabel, key(ctrl, fyne.KeyQ), always(files.Quit)},
		}},
		{"Edit", []command{
			{"Undo", &fyne.ShortcutUndo{}, m.undo},
			{"Redo", &fyne.ShortcutRedo{}, m.redo},
			{},
			{"Copy as text", &fyne.ShortcutCopy{}, m.copyAs(func(b model.Board) (string, bool) { return b.Grid(), true })},
			{"Copy as one line", key(ctrlShift, fyne.KeyC), m.copyAs(func(b model.Board) (string, bool) { return b.String(), true })},
			{"Copy as a database row", nil, m.copyAs(model.Board.Database)},
			{"Paste boards", &fyne.ShortcutPaste{}, files.Paste},
			{},
			{"Turn the piece", key(0, fyne.KeySpace), drawing.Rotate},
			{"Lengthen the piece", key(0, fyne.KeyPlus), func() error { return drawing.Resize(1) }},
			{"Shorten the piece", key(0, fyne.KeyMinus), func() error { return drawing.Resize(-1) }},
			{"Relabel the piece…", nil, m.relabel},
			{"Pin or unpin the piece", key(ctrl, fyne.KeyK), drawing.TogglePin},
			{"Remove the piece", key(0, fyne.KeyDelete), drawing.RemoveSelected},
		}},
		{"Pack", append(slices.Concat(m.addCommands(), []command{{}}, m.metricCommands()),
			command{},
			command{"Previous puzzle", key(0, fyne.KeyPageUp), always(func() { parts.Listing.SelectNext(-1) })},
			command{"Next puzzle", key(0, fyne.KeyPageDown), always(func() { parts.Listing.SelectNext(1) })},
			command{"Find", key(ctrl, fyne.KeyF), always(m.Library.Find)},
			command{"Select all", &fyne.ShortcutSelectAll{}, always(parts.Listing.SelectAll)},
			command{},
			command{"Tiers…", nil, always(m.Curator.Tiers)},
			command{"Sort by difficulty", nil, m.sort},
			command{"Compare twins…", nil, m.Curator.Twins},
			command{"Thin twins…", nil, m.Curator.Thin},
		)},
		{"Selection", append(m.selectionCommands(),
			command{},
			command{"Move up", key(alt, fyne.KeyUp), parts.Hand.OnPack(func() error { return parts.Curation.MoveSelection(false) })},
			command{"Move down", key(alt, fyne.KeyDown), parts.Hand.OnPack(func() error { return parts.Curation.MoveSelection(true) })},
		)},
		{"Board", []command{
			{"Play or edit", key(ctrl, fyne.KeyT), m.togglePlay},
			{"Use this position", key(ctrl, fyne.KeyU), parts.Sketch.UsePosition},
			{"Generate or cancel", key(ctrl, fyne.KeyG), always(m.Generate)},
			{},
			{"Size, exit and position…", key(ctrl, fyne.KeyB), parts.Hand.OnPack(always(m.Resize))},
			{"Flip left to right", key(ctrlShift, fyne.KeyL), transform(model.FlipLeftRight)},
			{"Flip top to bottom", key(ctrlShift, fyne.KeyF), transform(model.FlipUpDown)},
			{"Turn clockwise", key(ctrl, fyne.KeyR), transform(model.TurnRight)},
			{"Turn anticlockwise", key(ctrlShift, fyne.KeyR), transform(model.TurnLeft)},
			{"Clear", key(ctrl, fyne.KeyL), drawing.Clear},
		}},
		{"View", []command{
			{"Library or board", key(0, fyne.KeyF3), always(m.Library.Toggle)},
			{"Show or hide the solution", key(besideMacOS(), fyne.KeyH), always(parts.Playback.ToggleHidden)},
			{"What if", key(ctrl, fyne.KeyI), always(parts.WhatIf.Toggle)},
			{"Next tab", key(ctrl, fyne.KeyJ), always(m.NextTab)},
			{},
			m.themeCommand("Light"), m.themeCommand("Dark"), m.themeCommand("System"),
		}},
		{"Help", []command{
			{"Rules and shortcuts", key(0, fyne.KeyF1), always(m.Help)},
			{"Open the examples", nil, always(files.Examples)},
			{"About Gridlock", nil, always(m.About)},
		}},
	}
}

// besideMacOS is for the keys that hide and minimise a window there.
func besideMacOS() fyne.KeyModifier {
	if runtime.GOOS == "darwin" {
		return ctrlShift
	}
	return ctrl
}

// addCommands gives each game's first preset a shortcut.
func (m *Menu) addCommands() (commands []command) {
	for i, game := range model.Games() {
		shortcut := key(ctrl, fyne.KeyName(rune('1'+i)))
		for _, preset := range sketch.Presets(game) {
			commands = append(commands, command{"Add " + game.Title() + " " + preset.Name, shortcut, always(func() {
				m.parts.Screen.ShowLibrary(false)
				m.parts.Pack.AddHere("add a puzzle", model.Puzzle{Board: preset.Board})
				m.shell.Home()
			})})
			shortcut = nil
		}
	}
	return commands
}

// metricCommands has one for each game, which goes through its metrics.
func (m *Menu) metricCommands() (commands []command) {
	for _, game := range model.Games() {
		label := "Count " + game.Title() + " in " + strings.Replace(phrase.Commas(game.Variant().Metrics()), ",", " or", 1)
		commands = append(commands, command{label, nil, always(func() {
			other := settings.NextMetric(game, m.parts.Pack.Settings().Metric(game))
			m.parts.Pack.SetMetric(game, other)
			m.shell.Status.Tell(fmt.Sprintf("The pack now counts %s in %s.", game.Title(), other))
		})})
	}
	return commands
}

func (m *Menu) selectionCommands() []command {
	commands := []command{
		{"Star or unstar", key(0, fyne.KeyAsterisk), m.parts.Curation.Star},
		{"Tags…", nil, always(m.Curator.Tag)},
		{"Rename", key(0, fyne.KeyF2), always(m.rename)},
		{"Put in a chapter…", nil, always(m.Curator.PutInChapter)},
		{"Split into chapters…", nil, always(m.Curator.Split)},
		{"Mark or unmark as sample", key(besideMacOS(), fyne.KeyM), m.parts.Curation.ToggleSample},
		{"Clear play-test results", nil, m.parts.Curation.ClearResults},
		{},
		{"New pack from these", nil, always(m.Files.NewFromSelection)},
		{"Export these…", nil, always(m.Exports.ShowSelection)},
		{},
		{"Replace…", nil, m.Curator.Replace},
		{"Remove idle pieces", nil, always(m.Curator.RemoveIdle)},
		{"Duplicate", key(ctrl, fyne.KeyD), m.parts.Curation.Duplicate},
		{"Delete", key(ctrlShift, fyne.KeyD), m.Delete},
	}
	for i, c := range commands {
		if c.run != nil {
			commands[i].run = m.parts.Hand.OnPack(c.run)
		}
	}
	return commands
}

func (m *Menu) themeCommand(name string) command {
	return command{themeLabel(name), nil, always(func() {
		widgets.ChooseTheme(m.shell.App, name)
		m.parts.Feed.Announce(change.Redraw)
		m.Install()
	})}
}

func themeLabel(name string) string { return name + " theme" }

func (m *Menu) rename() {
	if m.parts.Screen.InLibrary() || len(m.parts.Pack.Selection()) > 1 {
		m.Curator.Rename()
	} else {
		m.Rename()
	}
}

// The actions below tell first what they do, since a refusal replaces that.

// Delete removes the selected puzzles.
func (m *Menu) Delete() error {
	m.shell.Status.Tell("Deleted " + phrase.Count(len(m.parts.Pack.Selection()), "puzzle") + ". Undo takes that back.")
	return m.parts.Hand.OnPack(m.parts.Curation.Delete)()
}

func (m *Menu) sort() error {
	m.shell.Status.Tell("Sorted by difficulty. Undo takes that back.")
	return m.parts.Curation.SortByDifficulty()
}

func (m *Menu) undo() error {
	if m.parts.Play.On() {
		m.shell.Status.Tell("Undid: a move.")
		return m.parts.Play.Undo()
	}
	label, err := m.parts.Pack.Undo()
	m.shell.Status.Tell("Undid: " + label + ".")
	return err
}

func (m *Menu) redo() error {
	if m.parts.Play.On() {
		m.shell.Status.Tell("Redid: a move.")
		return m.parts.Play.Redo()
	}
	label, err := m.parts.Pack.Redo()
	m.shell.Status.Tell("Redid: " + label + ".")
	return err
}

func (m *Menu) copyAs(write func(model.Board) (string, bool)) widgets.Action {
	return func() error {
		text, boards, err := m.parts.File.Copy(m.parts.Playback.Shown(), write)
		if err == nil {
			m.shell.Copy(text, phrase.Count(boards, "board"))
		}
		return err
	}
}

func (m *Menu) togglePlay() error {
	m.shell.Home()
	return m.parts.Play.Toggle()
}

func (m *Menu) relabel() error {
	if _, ok := m.parts.Sketch.Selected(); !ok {
		return errors.New("select a piece first")
	}
	m.shell.Home()
	m.shell.Status.Tell("Type the new letter. A piece that already has it takes the old one.")
	return nil
}
