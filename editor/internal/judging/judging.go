// Package judging is the Judge tab, which walks a problem setter from tests to a package.
package judging

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/document"
	"gridlock/editor/internal/widgets"
	"gridlock/export"
	"gridlock/internal/judge"
	"gridlock/internal/phrase"
	"gridlock/internal/testset"
	"gridlock/model"
)

// Links are what the tab needs of the rest of the window.
type Links struct {
	Export      func(export.Format)
	LeaveOut    func(refused *export.RefusedError, puzzles []model.Puzzle, then func(rest []model.Puzzle))
	ReplacePack func(make func(open func(document.Opened)))
}

type panel struct {
	Links
	shell *widgets.Shell
	doc   *document.Document
}

// New builds the tab.
func New(shell *widgets.Shell, doc *document.Document, links Links) fyne.CanvasObject {
	p := &panel{links, shell, doc}
	section := func(title, about string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
		return container.NewVBox(widgets.Tight(widgets.Heading(title), widgets.Caption(about).Wrapped()), container.NewGridWithColumns(len(buttons), buttons...))
	}
	return widgets.Scrolling(container.NewVBox(newTestCase(shell, doc),
		section("1. Build strong tests", "Start a pack of cases that catch the classic mistakes, or see which of them this pack catches.",
			shell.NewButton("Build tests…", nil, "Start a new pack with a sample, a ramp, edge cases and traps.", widgets.Always(p.onTestSet)),
			shell.NewButton("Audit", nil, "Run a wrong solver for each classic mistake on this pack.", widgets.Always(p.onAudit))),
		section("2. Hand them to a judge", "A package for Kattis or DOMjudge, plain files, or fields to paste into CodinGame.",
			shell.NewButton("Export…", nil, "Write a package or test cases (Ctrl+E).", widgets.Always(func() { p.Export(export.Kattis) })).Primary(),
			shell.NewButton("CodinGame…", nil, "Show each test and validator with its copy buttons.", widgets.Always(p.onCodinGame))),
		section("3. Try an answer", "Judge a program's output for the current puzzle. To run a program on every case, use gridlock judge in a terminal.",
			shell.NewButton("Check an answer…", nil, "Paste an answer and see where it goes wrong.", p.onCheck)),
	))
}

func (p *panel) onTestSet() {
	game, count := p.shell.NewSelect(widgets.Labels(model.Games(), model.Game.Title), nil), p.shell.NewEntry("", nil)
	game.SetSelected(p.doc.Board().Game().Title())
	count.SetText(strconv.Itoa(testset.DefaultCases))
	form := widget.NewForm(widget.NewFormItem("Game", game), widget.NewFormItem("Cases", count))
	about := widgets.Caption("The cases open as a new pack. Each has a note that says why it is there.")
	p.shell.ShowDialog("Build tests", widgets.Fixed(widgets.DialogWidth, 0, container.NewVBox(form, about)), widgets.Cancel, widgets.Answer{Label: "Build", Then: func() {
		n, _ := strconv.Atoi(strings.TrimSpace(count.Text)) // Build refuses 0
		p.ReplacePack(func(open func(document.Opened)) { p.buildTestSet(model.Games()[game.SelectedIndex()], n, open) })
	}})
}

func (p *panel) buildTestSet(game model.Game, count int, open func(document.Opened)) {
	p.shell.RunTask("Building tests for "+game.Title(), func(ctx context.Context) func() {
		puzzles, missed, err := testset.Build(ctx, game, count, rand.Uint64())
		return func() {
			if err != nil {
				p.shell.ShowError("Cannot build the tests", err)
				return
			}
			open(document.Opened{Pack: model.Pack{Title: game.Title(), Puzzles: puzzles}, Unsaved: true})
			outcome := "They catch every classic mistake."
			if len(missed) > 0 {
				outcome = "So few leave " + phrase.Count(len(missed), "mistake") + " uncaught."
			}
			p.shell.Status.Tell(fmt.Sprintf("Built %s. %s", phrase.Count(len(puzzles), "case"), outcome))
		}
	})
}

func (p *panel) onCheck() error {
	v := p.doc.Verdict()
	solution, known := v.Judged()
	if !known || !v.Board.Standard() {
		return cmp.Or(v.Board.Finished(), judge.Knows(v.Board), errors.New("the board is still being solved"))
	}
	input, verdict := p.shell.NewEntry("Paste the program's output here", nil).Lines(10), widgets.Plain("").Wrapped()
	input.TextStyle.Monospace = true
	input.OnChanged = func(answer string) {
		if err := judge.Check(solution, answer); err != nil {
			verdict.SetIn("Wrong answer: "+err.Error()+".", theme.ColorNameError)
		} else {
			verdict.SetIn("Accepted.", theme.ColorNameSuccess)
		}
	}
	p.shell.ShowDialog("Check an answer", container.NewVBox(input, widgets.Fixed(widgets.DialogWidth, 66, verdict)), widgets.Close)
	p.shell.Focus(input)
	return nil
}
