package editor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/export"
	"gridlock/internal/document"
	"gridlock/internal/judge"
	"gridlock/internal/phrase"
	"gridlock/model"
)

// newJudgePanel walks a problem setter from tests to a package.
func newJudgePanel(e *Editor) fyne.CanvasObject {
	section := func(title, about string, buttons ...fyne.CanvasObject) fyne.CanvasObject {
		return container.NewVBox(tight(heading(title), caption(about).wrapped()), container.NewGridWithColumns(len(buttons), buttons...))
	}
	return scrolling(container.NewVBox(
		section("1. Build strong tests", "Start a pack of cases that catch the classic mistakes, or see which of them this pack catches.",
			e.newButton("Build tests…", nil, "Start a new pack with a sample, a ramp, edge cases and traps.", always(e.onTestSet)),
			e.newButton("Audit", nil, "Run a wrong solver for each classic mistake on this pack.", always(e.onAudit))),
		section("2. Hand them to a judge", "A package for Kattis or DOMjudge, plain files, or fields to paste into CodinGame.",
			e.newButton("Export…", nil, "Write a package or test cases (Ctrl+E).", always(func() { e.showExport(export.Kattis) })).primary(),
			e.newButton("CodinGame…", nil, "Show each test and validator with its copy buttons.", always(e.onCodinGame))),
		section("3. Try an answer", "Judge a program's output for the current puzzle. To run a program on every case, use gridlock judge in a terminal.",
			e.newButton("Check an answer…", nil, "Paste an answer and see where it goes wrong.", e.onCheck)),
	))
}

func (e *Editor) onTestSet() {
	game, count := widget.NewSelect(gameTitles(), nil), e.newEntry("")
	game.SetSelected(e.doc.Board().Game().Title())
	count.SetText(strconv.Itoa(judge.DefaultCases))
	form := widget.NewForm(widget.NewFormItem("Game", game), widget.NewFormItem("Cases", count))
	about := caption("The cases open as a new pack. Each has a note that says why it is there.")
	e.showDialog("Build tests", fixed(dialogWidth, 0, container.NewVBox(form, about)), answer{label: "Cancel"}, answer{"Build", func() {
		n, _ := strconv.Atoi(strings.TrimSpace(count.Text)) // TestSet refuses 0
		e.guard(func() { e.buildTestSet(model.Games()[game.SelectedIndex()], n) })
	}})
}

func (e *Editor) buildTestSet(game model.Game, count int) {
	stillAgreed := e.replacer()
	e.runTask("Building tests for "+game.Title(), func(ctx context.Context) func() {
		puzzles, missed, err := judge.TestSet(ctx, game, count, rand.Uint64())
		return func() {
			if err != nil {
				e.showError("Cannot build the tests", err)
				return
			}
			stillAgreed(func() {
				e.replace(document.Opened{Pack: model.Pack{Title: game.Title(), Puzzles: puzzles}, Unsaved: true})
				outcome := "They catch every classic mistake."
				if len(missed) > 0 {
					outcome = "So few leave " + phrase.Count(len(missed), "mistake") + " uncaught."
				}
				e.status.tell("Built %s. %s", phrase.Count(len(puzzles), "case"), outcome)
			})
		}
	})
}

// puzzlesOf lists the pack's puzzles with those of other games blanked, so that
// each keeps its number.
func (e *Editor) puzzlesOf(game model.Game) []model.Puzzle {
	puzzles := e.doc.Pack().Puzzles
	for i, p := range puzzles {
		if p.Board.Game() != game {
			puzzles[i].Board = game.Empty()
		}
	}
	return puzzles
}

func (e *Editor) onAudit() {
	game := e.doc.Board().Game()
	puzzles := e.puzzlesOf(game)
	e.runTask("Running the wrong solvers", func(ctx context.Context) func() {
		// These fail only when cancelled, and then nothing is delivered.
		cases, _, _ := judge.Cases(ctx, puzzles)
		findings, _ := judge.Audit(ctx, game, cases)
		return func() { e.showAudit(game, findings, len(cases), len(puzzles)-len(cases)) }
	})
}

func (e *Editor) showAudit(game model.Game, findings []judge.Finding, cases, leftOut int) {
	slices.SortStableFunc(findings, func(a, b judge.Finding) int { return min(len(a.Cases), 1) - min(len(b.Cases), 1) })
	row := func(left, right *text) fyne.CanvasObject {
		return container.NewBorder(nil, nil, nil, fixed(210, 0, right), left)
	}
	table := tight()
	for _, f := range findings {
		verdict := plain(cmp.Or(f.Summary(), "Not caught"))
		if len(f.Cases) == 0 {
			verdict.bold().setIn("Not caught", theme.ColorNameError)
		}
		table.Add(row(plain(f.Description), verdict))
	}
	missed := judge.Missed(findings)
	summary := fmt.Sprintf("With %s, this pack catches %d of %d mistakes.", phrase.Count(cases, game.Title()+" case"), len(findings)-len(missed), len(findings))
	if leftOut > 0 {
		summary += fmt.Sprintf(" %s left out.", phrase.Count(leftOut, "other puzzle"))
	}
	answers := []answer{{label: "Close"}}
	if len(missed) > 0 {
		answers = append(answers, answer{"Add cases that catch the rest", func() { e.catchMissed(game, missed) }})
	}
	header := container.NewVBox(plain(summary), onSurface(colorCard, 6, row(heading("Mistake"), heading("Caught by puzzles"))))
	e.showDialog("Audit", fixed(600, 400, container.NewBorder(header, nil, nil, nil, scrolling(table))), answers...)
}

func (e *Editor) catchMissed(game model.Game, missed []judge.Mistake) {
	e.runTask("Searching for cases", func(ctx context.Context) func() {
		puzzles, _ := judge.CatchMissed(ctx, game, missed, rand.Uint64()) // after a cancel, nothing is delivered
		return func() {
			e.addRead("add test cases", document.Opened{Pack: model.Pack{Puzzles: puzzles}})
			e.onAudit()
		}
	})
}

func (e *Editor) onCheck() error {
	v := e.doc.Verdict()
	if len(v.Solutions) == 0 {
		return cmp.Or(v.Board.Finished(), errors.New("the board is still being solved"))
	}
	input, verdict := e.newEntry("Paste the program's output here").multiLine(10), plain("").wrapped()
	input.TextStyle.Monospace = true
	input.OnChanged = func(answer string) {
		if err := judge.Check(v.Solutions[0], answer); err != nil {
			verdict.setIn("Wrong answer: "+err.Error()+".", theme.ColorNameError)
		} else {
			verdict.setIn("Accepted.", theme.ColorNameSuccess)
		}
	}
	e.showDialog("Check an answer", container.NewVBox(input, fixed(dialogWidth, 66, verdict)), answer{label: "Close"})
	e.window.Canvas().Focus(input)
	return nil
}
