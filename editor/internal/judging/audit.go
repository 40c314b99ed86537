package judging

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/widgets"
	"gridlock/internal/judge"
	"gridlock/internal/mistake"
	"gridlock/internal/phrase"
	"gridlock/internal/testset"
	"gridlock/model"
)

// puzzlesOf lists the pack's puzzles with those of other games blanked, so that
// each keeps its number.
func (p *panel) puzzlesOf(game model.Game) []model.Puzzle {
	puzzles := p.doc.Pack().Puzzles
	for i, p := range puzzles {
		if p.Board.Game() != game {
			puzzles[i].Board = game.Empty()
		}
	}
	return puzzles
}

func (p *panel) onAudit() {
	game := p.doc.Board().Game()
	puzzles := p.puzzlesOf(game)
	p.shell.RunTask("Running the wrong solvers", func(ctx context.Context) func() {
		// These fail only when cancelled, and then nothing is delivered.
		cases, _, _ := judge.Cases(ctx, puzzles)
		findings, _ := mistake.Audit(ctx, game, cases)
		return func() { p.showAudit(game, findings, len(cases), len(puzzles)-len(cases)) }
	})
}

func (p *panel) showAudit(game model.Game, findings []mistake.Finding, cases, leftOut int) {
	slices.SortStableFunc(findings, func(a, b mistake.Finding) int { return min(len(a.Cases), 1) - min(len(b.Cases), 1) })
	row := func(left, right *widgets.Text) fyne.CanvasObject {
		return widgets.Border(nil, nil, nil, widgets.Fixed(210, 0, right), left)
	}
	table := widgets.Tight()
	for _, f := range findings {
		verdict := widgets.Plain(cmp.Or(f.Summary(), "Not caught"))
		if len(f.Cases) == 0 {
			verdict.Bold().SetIn("Not caught", theme.ColorNameError)
		}
		table.Add(row(widgets.Plain(f.Description), verdict))
	}
	missed := mistake.Missed(findings)
	summary := fmt.Sprintf("With %s, this pack catches %d of %d mistakes.", phrase.Count(cases, game.Title()+" case"), len(findings)-len(missed), len(findings))
	if leftOut > 0 {
		summary += fmt.Sprintf(" %s left out.", phrase.Count(leftOut, "other puzzle"))
	}
	answers := []widgets.Answer{widgets.Close}
	if len(missed) > 0 {
		answers = append(answers, widgets.Answer{Label: "Add cases that catch the rest", Then: func() { p.catchMissed(game, missed) }})
	}
	header := container.NewVBox(widgets.Plain(summary), widgets.OnSurface(widgets.CardColour, 6, row(widgets.Heading("Mistake"), widgets.Heading("Caught by puzzles"))))
	p.shell.ShowDialog("Audit", widgets.Fixed(600, 400, widgets.Border(header, nil, nil, nil, widgets.Scrolling(table))), answers...)
}

func (p *panel) catchMissed(game model.Game, missed []mistake.Mistake) {
	p.shell.RunTask("Searching for cases", func(ctx context.Context) func() {
		puzzles, _ := testset.CatchMissed(ctx, game, missed, rand.Uint64()) // after a cancel, nothing is delivered
		return func() {
			p.doc.Add("add test cases", puzzles...)
			p.onAudit()
		}
	})
}
