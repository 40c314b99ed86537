// Package judging is the Judge tab: building tests, auditing and exporting them, and marking a class.
package judging

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/file"
	"gridlock/editor/internal/widgets"
	"gridlock/export"
	"gridlock/internal/judging/judge"
	"gridlock/model"
)

// Links are what the tab needs of the rest of the window.
type Links struct {
	Export      func(export.Format)
	LeaveOut    func(refused []export.Refusal, puzzles []model.Puzzle, then func(rest []model.Puzzle))
	ReplacePack func(make func(open func(file.Opened)))
}

type panel struct {
	Links
	shell *widgets.Shell
	parts state.Parts
}

func New(shell *widgets.Shell, parts state.Parts, links Links) fyne.CanvasObject {
	p := &panel{links, shell, parts}
	button := func(label, help string, action func()) *widgets.Button {
		return shell.NewButton(label, nil, help, widgets.Always(action))
	}
	row := func(buttons ...fyne.CanvasObject) *fyne.Container { return container.NewGridWithRows(1, buttons...) }
	section := func(title string, rows ...fyne.CanvasObject) *fyne.Container {
		return widgets.Captioned(widgets.Heading(title), container.NewVBox(rows...))
	}
	stated := widgets.Caption("").Wrapped()
	parts.Feed.Subscribe(change.Edited|change.Board, func(change.Kind) { stated.Set(problemInWords(parts.Hand.Statement())) })
	return widgets.Scrolling(container.NewVBox(
		section("1. Set the problem", row(
			button("Build tests…", "Start a new pack for homework or a contest, with cases that catch the classic mistakes.", p.onTestSet),
			button("Problem…", "Set the metric, lots, limits and marking of this pack's problem.", p.onProblem))),
		stated,
		section("2. Check it and hand it out", row(
			button("Audit", "See which of the classic mistakes this pack catches.", p.onAudit),
			button("Stress…", "Choose a folder of programs, and search for boards that catch those that pass this pack.", func() {
				p.chooseClass(true, marking{title: "Stress the programs that pass", stress: true})
			})), row(
			button("Statement…", "Write the problem as a page to hand out, with its samples.", func() { p.Export(export.Statement) }),
			button("Export…", "Write a package for Kattis, DOMjudge, Gradescope or Polygon.", p.onExport),
			button("CodinGame…", "Show each test and validator with its copy buttons.", p.onCodinGame))),
		section("3. Mark a class", row(
			button("From a folder…", "Mark a folder with a source file, folder or zip for each student.", func() { p.chooseClass(true, marking{title: "Mark a class"}) }),
			button("From a zip…", "Mark the zip of submissions that a learning system gives you.", func() { p.chooseClass(false, marking{title: "Mark a class"}) }))),
		newTestCase(shell, parts),
		shell.NewButton("Check an answer…", nil, "Paste a program's output for this puzzle, and see where it goes wrong.", p.onCheck),
	))
}

func (p *panel) onExport() {
	if p.parts.Hand.Statement().Homework() {
		p.Export(export.Gradescope)
	} else {
		p.Export(export.Kattis)
	}
}

func (p *panel) onCheck() error {
	solution, err := p.parts.Hand.JudgeAnswer()
	if err != nil {
		return fmt.Errorf("cannot check an answer: %w", err)
	}
	input, verdict := p.shell.NewEntry("Paste the program's output here", nil).Lines(10), widgets.Plain("").Wrapped()
	input.TextStyle.Monospace = true
	input.OnChanged = func(answer string) {
		if err := judge.Check(solution, answer); err != nil {
			text := "Wrong answer: " + err.Error() + "."
			if credit, _, _ := p.parts.Hand.Statement().Assess(solution, answer); credit > 0 && p.parts.Hand.Statement().Homework() {
				text += fmt.Sprintf(" It earns %.0f%% of the case.", 100*credit)
			}
			verdict.SetIn(text, theme.ColorNameError)
		} else {
			verdict.SetIn("Accepted.", theme.ColorNameSuccess)
		}
	}
	p.shell.ShowDialog("Check an answer", container.NewVBox(input, widgets.Fixed(widgets.DialogWidth, 66, verdict)), widgets.Close)
	p.shell.Focus(input)
	return nil
}
