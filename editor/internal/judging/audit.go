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

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/internal/judging/testset"
)

// A testSet is the pack's puzzles that are valid cases under the problem statement.
type testSet struct {
	judge.Statement
	cases   []judge.Case
	leftOut []string // each puzzle that is not a valid case, with the reason
}

// testSetFinder copies what it needs from the state, and returns a function that finds the test set in the
// background.
func (p *panel) testSetFinder() func(context.Context) testSet {
	st, puzzles := p.parts.Hand.Statement(), p.parts.Pack.Contents().Puzzles
	return func(ctx context.Context) testSet {
		cases, refusals, _ := st.Sift(ctx, puzzles) // after a cancel, nothing is delivered
		return testSet{st, cases, lists.Map(refusals, func(r judge.Refusal) string {
			return fmt.Sprintf("%s: %v", phrase.Excerpt(phrase.Name(r.Puzzle, r.Index)), r.Reason)
		})}
	}
}

func (s testSet) String() string {
	text := phrase.Count(len(s.cases), s.Game.Title()+" case")
	if len(s.leftOut) > 0 {
		text += fmt.Sprintf(" (%s left out, such as %s)", phrase.Count(len(s.leftOut), "other puzzle"), s.leftOut[0])
	}
	return text
}

// Strengthen adds cases to the pack for the mistakes that it misses, and then shows its audit.
func Strengthen(shell *widgets.Shell, parts state.Parts) {
	p := &panel{shell: shell, parts: parts}
	p.audit(p.strengthen)
}

func (p *panel) onAudit() { p.audit(p.showAudit) }

func (p *panel) audit(then func(testSet, []mistake.Finding)) {
	findSet := p.testSetFinder()
	p.shell.RunTask("Running the wrong solvers", func(ctx context.Context, _ widgets.Progress) func() {
		set := findSet(ctx)
		findings, _ := mistake.Audit(ctx, set.Statement, set.cases) // after a cancel, nothing is delivered
		return func() { then(set, findings) }
	})
}

func (p *panel) showAudit(set testSet, findings []mistake.Finding) {
	missed, thin := mistake.Missed(findings), mistake.Thin(findings)
	summary := fmt.Sprintf("With %s, this pack catches %d of %d mistakes.", set, len(findings)-len(missed), len(findings))
	if len(thin) > 0 {
		summary += fmt.Sprintf(" For %d of those, it has fewer than two secret cases.", len(thin))
	}
	answers := []widgets.Answer{widgets.Close}
	if len(missed)+len(thin) > 0 {
		answers = append(answers, widgets.Reply("Add cases that catch the rest", func() { p.strengthen(set, findings) }))
	}
	weakestFirst := slices.SortedStableFunc(slices.Values(findings), func(f, g mistake.Finding) int {
		return cmp.Or(min(len(f.Cases), 1)-min(len(g.Cases), 1), g.Lacking()-f.Lacking())
	})
	table := widgets.Tight()
	for _, kind := range mistake.ByKind(weakestFirst) {
		title, verdict := mistake.Row(kind, "Not caught")
		caughtBy := widgets.Plain(verdict)
		if weakest := kind[0]; len(weakest.Cases) == 0 {
			caughtBy.Bold().SetIn(verdict, theme.ColorNameError)
		} else if weakest.Lacking() > 0 {
			caughtBy.SetIn(verdict+" (too few)", theme.ColorNameWarning)
		}
		table.Add(auditRow(widgets.Plain(title), caughtBy))
	}
	header := container.NewVBox(widgets.Plain(summary).Wrapped(), widgets.OnSurface(widgets.CardColour, 6, auditRow(widgets.Heading("Mistake"), widgets.Heading("Caught by puzzles"))))
	p.shell.ShowDialog("Audit", widgets.Fixed(640, 400, widgets.Border(header, nil, nil, nil, widgets.Scrolling(table))), answers...)
}

func auditRow(left, right *widgets.Text) fyne.CanvasObject {
	return widgets.Border(nil, nil, nil, widgets.Fixed(230, 0, right), left)
}

func (p *panel) strengthen(set testSet, findings []mistake.Finding) {
	p.shell.RunTask("Searching for cases", func(ctx context.Context, progress widgets.Progress) func() {
		request := testset.Request{Statement: set.Statement, Seed: rand.Uint64(), Progress: progress}
		puzzles, _ := testset.Strengthen(ctx, request, findings, set.cases) // after a cancel, nothing is delivered
		return func() {
			p.parts.Pack.Add("add test cases", puzzles...)
			p.onAudit()
		}
	})
}
