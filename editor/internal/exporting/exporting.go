// Package exporting is the export dialog, built from each format's description.
package exporting

import (
	"errors"
	"path/filepath"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/pack"
	"gridlock/editor/internal/widgets"
	"gridlock/export"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/formats"
	"gridlock/internal/judging/judge"
	"gridlock/model"
)

// Exports opens the export dialog for one window.
type Exports struct {
	shell      *widgets.Shell
	parts      state.Parts
	strengthen func() // adds the test cases that the pack lacks
}

func New(shell *widgets.Shell, parts state.Parts, strengthen func()) *Exports {
	return &Exports{shell, parts, strengthen}
}

// packing chooses whether a package is written as a zip or as a folder.
var packing = &formats.Setting{Name: "packing", Label: "As", OfPack: true, Choices: []string{"A zip", "A folder"}}

// A scope is a choice of which puzzles to export.
type scope struct {
	name string
	ids  []pack.ID
}

func (s scope) label() string { return s.name + " (" + phrase.Number(len(s.ids)) + ")" }

// scopes lists the choices. oneGame is the index of the one with exactly the puzzles of the problem's game.
func scopes(parts state.Parts) (all []scope, oneGame int) {
	all = []scope{{"The whole pack", parts.Pack.All()}}
	for _, game := range model.Games() {
		ids := lists.Filter(parts.Pack.All(), func(id pack.ID) bool { return parts.Pack.Puzzle(id).Board.Game() == game })
		if len(ids) > 0 && len(ids) < parts.Pack.Len() {
			if game == parts.Hand.Statement().Game {
				oneGame = len(all)
			}
			all = append(all, scope{"The " + game.Title() + " puzzles", ids})
		}
	}
	if selection := parts.Pack.Selection(); len(selection) > 1 {
		all = append(all, scope{"The selection", selection})
	}
	return append(all, scope{"The current puzzle", []pack.ID{parts.Pack.Current()}}), oneGame
}

type form struct {
	*Exports
	kind, scope *widgets.Select
	scopes      []scope
	oneGame     int
	scopeChosen bool
	values      map[*formats.Setting]string
	fields      *fyne.Container
	about       *widgets.Text
}

// ShowUsual opens the dialog on the likeliest format: a page for a pack of levels, and
// test cases for any other.
func (x *Exports) ShowUsual() {
	if b := x.parts.Hand.Board(); x.parts.Pack.Settings().Problem == nil && (x.parts.Hand.Metric() != b.Game().Metric("") || !b.Standard() || len(x.parts.Pack.ChapterNames()) > 0) {
		x.Show(export.HTML)
	} else {
		x.Show(export.Judge)
	}
}

// Show opens the dialog with a format chosen.
func (x *Exports) Show(format export.Format) { x.show(format, false) }

// ShowSelection opens the dialog to export the selected puzzles.
func (x *Exports) ShowSelection() { x.show(export.HTML, true) }

func (x *Exports) show(format export.Format, selection bool) {
	f := &form{Exports: x, values: map[*formats.Setting]string{}, fields: container.NewStack(), about: widgets.Caption("")}
	f.scopes, f.oneGame = scopes(x.parts)
	f.scope = x.shell.NewSelect(lists.Map(f.scopes, scope.label), func(int) { f.scopeChosen = true })
	if selection {
		f.scope.SetSelectedIndex(len(f.scopes) - min(len(x.parts.Pack.Selection()), 2))
	}
	var dialog *widgets.Dialog
	f.kind = x.shell.NewSelect(lists.Map(formats.All, func(d formats.Format) string { return d.Title }), func(int) {
		f.showFields()
		dialog.Fit()
	})
	f.kind.Groups = lists.Map(formats.All, func(d formats.Format) string { return d.Purpose })
	f.kind.Display(formats.Named(format).Title)
	f.showFields()
	title := "Export"
	if format == export.PDF {
		title = "Print to a PDF"
	}
	dialog = x.shell.ShowDialog(title, widgets.Fixed(widgets.DialogWidth+60, 0, container.NewVBox(f.fields, f.about)), widgets.Cancel, widgets.Reply("Export…", f.choosePath))
}

func (f *form) showFields() {
	kind := formats.All[f.kind.SelectedIndex()]
	items := []*widget.FormItem{widget.NewFormItem("Format", f.kind), widget.NewFormItem("Puzzles", f.scope)}
	if kind.Shape == formats.Package {
		items = append(items, f.field(packing))
	}
	items = append(items, lists.Map(kind.Settings, f.field)...)
	if !f.scopeChosen && kind.ForJudge { // a problem has one game
		f.scope.Display(f.scope.Options[f.oneGame])
	} else if !f.scopeChosen {
		f.scope.Display(f.scope.Options[0])
	}
	f.about.Set(kind.About)
	widgets.SetForm(f.fields, items...)
}

func (f *form) field(s *formats.Setting) *widget.FormItem {
	if _, seen := f.values[s]; !seen && s.Name == "title" {
		f.values[s] = f.parts.Pack.Settings().Title
	} else if !seen && !s.OfPack {
		f.values[s] = f.shell.App.Preferences().String(s.Name)
	}
	switch {
	case s.Switch:
		return widget.NewFormItem("", f.shell.NewCheck(s.Label, func(on bool) { f.values[s] = strconv.FormatBool(on) }).Display(f.values[s] == "true"))
	case s.Choices != nil:
		return widget.NewFormItem(s.Label, f.shell.NewSelect(s.Choices, func(i int) { f.values[s] = s.Choices[i] }).Display(f.values[s]))
	}
	return widget.NewFormItem(s.Label, f.shell.NewEntry(s.Blank, func(typed string) { f.values[s] = typed }).Display(f.values[s]))
}

func (f *form) options(kind formats.Format) (opts export.Options, err error) {
	opts.Format = kind.Name
	for _, s := range kind.Settings {
		if !s.OfPack {
			f.shell.App.Preferences().SetString(s.Name, f.values[s])
		}
		if f.values[s] != "" {
			err = errors.Join(err, s.Set(&opts, f.values[s]))
		}
	}
	return opts, err
}

func (f *form) choosePath() {
	kind := formats.All[f.kind.SelectedIndex()]
	opts, err := f.options(kind)
	if err != nil {
		f.shell.ShowError("Nothing was exported", err)
		return
	}
	if f.scope.SelectedIndex() == 0 && f.parts.Pack.Settings().Title == "" && opts.Title != "" { // so that it is typed only once
		f.shell.Do(func() error { return f.parts.Pack.SetTitle(opts.Title) })
	}
	pack := f.parts.Pack.Excerpt(f.scopes[f.scope.SelectedIndex()].ids)
	name := f.parts.File.FileName(string(judge.MainGame(pack.Puzzles)))
	if len(pack.Puzzles) == 1 && !kind.ForJudge {
		name = phrase.Slug(pack.Puzzles[0].Name, name)
	}
	toFile := func(name string) {
		opts.Overwrite = true // choosing the file confirms that
		f.shell.ChooseNew(name, func(path string) { f.export(path, pack, opts, nil) })
	}
	toFolder := func(inside string) {
		f.shell.Choose(widgets.Choice{Folder: true}, func(path string) { f.export(filepath.Join(path, inside), pack, opts, nil) })
	}
	problem := strings.ReplaceAll(phrase.Slug(opts.Title, phrase.Slug(name, "problem")), "-", "")
	switch {
	case kind.Shape == formats.Package && f.values[packing] != packing.Choices[1]:
		toFile(problem + ".zip")
	case kind.Shape == formats.Package:
		toFolder(problem)
	case kind.Shape == formats.OneFile, kind.Shape == formats.FilePerPuzzle && len(pack.Puzzles) == 1:
		toFile(name + kind.Extension)
	default:
		toFolder("")
	}
}
