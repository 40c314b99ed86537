package editor

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"gridlock/export"
	"gridlock/internal/judge"
	"gridlock/internal/phrase"
	"gridlock/model"
)

// An exportKind is a format and the shape it is written in.
type exportKind struct {
	label     string
	format    export.Format
	extension string // of the one file; empty for a folder
	about     string
}

var exportKinds = []exportKind{
	{"Judge test cases", export.Judge, "", "NN-name.in and NN-name.ans for each puzzle, in a folder that you choose."},
	{"Kattis or DOMjudge package (zip)", export.Kattis, ".zip", "A whole problem: statement, cases, validators, right and wrong solutions."},
	{"Kattis package (folder)", export.Kattis, "", "The same problem, in a new folder inside the one that you choose."},
	{"CodinGame tests (JSON)", export.CodinGame, ".json", "Test and validator pairs, for Lunar Lockout."},
	{"Booklet to print (PDF)", export.PDF, ".pdf", "Six cards to a page with name, tier and par, and the solutions at the back."},
	{"Pictures (PNG)", export.PNG, ".png", "A file for one puzzle, or a folder for several."},
	{"Pictures (SVG)", export.SVG, ".svg", "A file for one puzzle, or a folder for several."},
}

const (
	authorPreference  = "author"
	licensePreference = "license"
	paperPreference   = "paper"
)

// An exportForm is the export dialog's contents.
type exportForm struct {
	editor               *Editor
	kind, license, paper *widget.Select
	scope                *widget.Select
	scopes               [][]int
	oneGame              int // the scope that holds the current puzzle's game alone
	scopeChosen          bool
	title, author        *entry
	solution, caption    *widget.Check
	about                *text
	form                 *widget.Form
}

func (e *Editor) showExport(format export.Format) {
	prefs := e.app.Preferences()
	f := &exportForm{editor: e, title: e.newEntry("The game's name"), author: e.newEntry(""), about: caption(""), form: widget.NewForm()}
	f.title.SetText(e.doc.Title())
	f.author.SetText(prefs.String(authorPreference))
	f.license, f.paper = widget.NewSelect(export.Licenses(), nil), widget.NewSelect(export.Papers(), nil)
	f.license.SetSelected(prefs.StringWithFallback(licensePreference, export.Licenses()[0]))
	f.paper.SetSelected(prefs.StringWithFallback(paperPreference, export.Papers()[0]))
	f.solution, f.caption = widget.NewCheck("Draw each move of the solution", nil), widget.NewCheck("Add the name and count", nil)
	f.caption.Checked = true
	f.scope = widget.NewSelect(nil, nil)
	f.listScopes()
	f.kind = widget.NewSelect(nil, nil)
	for _, kind := range exportKinds {
		f.kind.Options = append(f.kind.Options, kind.label)
	}
	f.kind.SetSelectedIndex(slices.IndexFunc(exportKinds, func(k exportKind) bool { return k.format == format }))
	f.showFields()
	title := "Export"
	if format == export.PDF {
		title = "Print booklet"
	}
	dialog := e.showDialog(title, fixed(dialogWidth+40, 0, container.NewVBox(f.form, f.about)), answer{label: "Cancel"}, answer{"Export…", f.choosePath})
	f.kind.OnChanged = func(string) {
		f.showFields()
		dialog.fit()
	}
}

func (f *exportForm) listScopes() {
	doc := f.editor.doc
	add := func(label string, indexes []int) {
		f.scope.Options, f.scopes = append(f.scope.Options, label), append(f.scopes, indexes)
	}
	var all []int
	byGame := map[model.Game][]int{}
	for i := range doc.Len() {
		game := doc.Puzzle(i).Board.Game()
		all, byGame[game] = append(all, i), append(byGame[game], i)
	}
	add(fmt.Sprintf("The whole pack (%s)", phrase.Number(len(all))), all)
	for _, game := range model.Games() {
		if n := len(byGame[game]); n > 0 && n < len(all) {
			if game == doc.Board().Game() {
				f.oneGame = len(f.scopes)
			}
			add(fmt.Sprintf("The %s puzzles (%s)", game.Title(), phrase.Number(n)), byGame[game])
		}
	}
	if selection := doc.Selection(); len(selection) > 1 {
		add(fmt.Sprintf("The selection (%s)", phrase.Number(len(selection))), selection)
	}
	add("The current puzzle", []int{doc.Current()})
	f.scope.OnChanged = func(string) { f.scopeChosen = true }
}

func (f *exportForm) showFields() {
	kind := exportKinds[f.kind.SelectedIndex()]
	item := widget.NewFormItem
	f.form.Items = []*widget.FormItem{item("Format", f.kind), item("Puzzles", f.scope)}
	switch kind.format {
	case export.Kattis:
		f.form.Items = append(f.form.Items, item("Title", f.title), item("Author", f.author), item("Licence", f.license))
	case export.PDF:
		f.form.Items = append(f.form.Items, item("Title", f.title), item("Author", f.author), item("Paper", f.paper))
	case export.PNG, export.SVG:
		f.form.Items = append(f.form.Items, item("", f.solution), item("", f.caption))
	}
	if forJudge := kind.format == export.Judge || kind.format == export.Kattis || kind.format == export.CodinGame; !f.scopeChosen {
		f.scope.Selected = f.scope.Options[0]
		if forJudge { // a problem has one game
			f.scope.Selected = f.scope.Options[f.oneGame]
		}
		f.scope.Refresh()
	}
	f.about.set(kind.about)
	f.form.Refresh()
}

func (f *exportForm) choosePath() {
	e, kind := f.editor, exportKinds[f.kind.SelectedIndex()]
	e.app.Preferences().SetString(authorPreference, f.author.Text)
	e.app.Preferences().SetString(licensePreference, f.license.Selected)
	e.app.Preferences().SetString(paperPreference, f.paper.Selected)
	opts := export.Options{Format: kind.format, Author: f.author.Text, License: f.license.Selected, Paper: f.paper.Selected, Solution: f.solution.Checked, Bare: !f.caption.Checked}
	pack := model.Pack{Title: f.title.Text}
	all := e.numberedPuzzles()
	for _, i := range f.scopes[f.scope.SelectedIndex()] {
		pack.Puzzles = append(pack.Puzzles, all[i])
	}
	name := e.suggestName(string(judge.MainGame(pack.Puzzles)))
	switch kind.format {
	case export.Kattis:
		name = strings.ReplaceAll(phrase.Slug(pack.Title, phrase.Slug(name, "problem")), "-", "")
	case export.PNG, export.SVG:
		if name = phrase.Slug(pack.Puzzles[0].Name, name); len(pack.Puzzles) > 1 {
			kind.extension = ""
		}
	}
	if kind.extension != "" {
		opts.Overwrite = true // choosing the file confirms that
		e.chooseNew(name+kind.extension, func(path string) { e.export(path, pack, opts) })
		return
	}
	e.choose(Choice{Folder: true}, func(path string) {
		if kind.format == export.Kattis {
			path = filepath.Join(path, name)
		}
		e.export(path, pack, opts)
	})
}

// numberedPuzzles lists the pack so that a refusal names a puzzle as the list does.
func (e *Editor) numberedPuzzles() []model.Puzzle {
	puzzles := e.doc.Pack().Puzzles
	for i := range puzzles {
		puzzles[i].Source = fmt.Sprintf("No. %d", i+1)
	}
	return puzzles
}

func (e *Editor) export(path string, pack model.Pack, opts export.Options) {
	e.runTask("Exporting", func(ctx context.Context) func() {
		var warnings []string
		opts.Warn = func(message string) { warnings = append(warnings, sentence(message)) }
		err := export.Write(ctx, path, pack, opts)
		return func() {
			done := fmt.Sprintf("Exported %s to %s.", phrase.Count(len(pack.Puzzles), "puzzle"), path)
			if refused, ok := errors.AsType[*export.RefusedError](err); ok {
				e.offerToLeaveOut(refused, pack.Puzzles, func(rest []model.Puzzle) { e.export(path, model.Pack{Title: pack.Title, Puzzles: rest}, opts) })
			} else if errors.Is(err, fs.ErrExist) && !opts.Overwrite {
				opts.Overwrite = true
				e.ask("Replace it?", sentence(err.Error()), answer{label: "Cancel"}, answer{"Replace", func() { e.export(path, pack, opts) }})
			} else if err != nil {
				e.showError("Nothing was exported", err)
			} else if e.status.tell("%s", done); len(warnings) > 0 {
				e.ask("Exported", done+"\n\n"+strings.Join(warnings, "\n"), answer{label: "Close"})
			}
		}
	})
}

func (e *Editor) offerToLeaveOut(refused *export.RefusedError, puzzles []model.Puzzle, then func(rest []model.Puzzle)) {
	rest := slices.Clone(puzzles)
	for _, r := range refused.Puzzles {
		rest[r.Index] = model.Puzzle{}
	}
	answers := []answer{{label: "Cancel"}}
	if rest = slices.DeleteFunc(rest, func(p model.Puzzle) bool { return p == model.Puzzle{} }); len(rest) > 0 {
		answers = append(answers, answer{"Leave them out", func() { then(rest) }})
	}
	e.ask("The judge cannot take "+phrase.Count(len(refused.Puzzles), "puzzle"), byReason(refused.Puzzles), answers...)
}

// byReason gives each reason once, over the puzzles that it holds for.
func byReason(refusals []export.Refusal) string {
	var reasons, paragraphs []string
	names := map[string][]string{}
	for _, r := range refusals {
		reason := r.Reason.Error()
		if names[reason] == nil {
			reasons = append(reasons, reason)
		}
		names[reason] = append(names[reason], excerpt(phrase.Where(r.Puzzle, r.Index)))
	}
	for _, reason := range reasons {
		const most = 40
		listed := names[reason]
		if len(listed) > most {
			listed = append(listed[:most], phrase.Number(len(listed)-most)+" more")
		}
		paragraphs = append(paragraphs, sentence(reason)+"\n"+phrase.List(listed))
	}
	return strings.Join(paragraphs, "\n\n")
}
