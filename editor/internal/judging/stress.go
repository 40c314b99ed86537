package judging

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/stress"
	"gridlock/internal/judging/submission"
	"gridlock/model"
)

// stress searches for boards that catch the programs that pass. The dialog of their marks may be nil.
func (p *panel) stress(m marking, marks *widgets.Dialog) {
	p.withClass(p.shell.RunSearch, "Stressing, for up to a minute", m.path, func(ctx context.Context, progress widgets.Progress, class *submission.Class) func() {
		m.Progress = progress
		programs, cases := stress.Search{Assignment: m.Assignment, Timeout: time.Minute, Seed: rand.Uint64N(1e9), Choose: true}.Class(ctx, class.Submissions, m.marks)
		return func() { p.showStress(m, marks, programs, cases) }
	})
}

func (p *panel) showStress(m marking, marks *widgets.Dialog, programs []*stress.Program, cases []model.Puzzle) {
	failed, failures, others := 0, "", ""
	for _, program := range programs {
		if line := phrase.OneLine(program.Summary()) + "\n"; program.Failure != nil {
			failed, failures = failed+1, failures+line+program.Example()
		} else {
			others += line
		}
	}
	answers := []widgets.Answer{widgets.Close}
	add := func() { p.parts.Pack.Add("add test cases", cases...) }
	if cases != nil && marks == nil { // marks that stayed open would be out of date
		answers = append(answers, widgets.Reply("Add "+phrase.Count(len(cases), "case"), add))
	}
	if cases != nil {
		answers = append(answers, widgets.Reply("Add and mark again", func() {
			add()
			m.stress = false
			p.mark(m, marks)
		}))
	}
	summary := fmt.Sprintf("%s: %d passed the tests, and %d of those failed a new board.", phrase.Count(len(m.marks), "submission"), len(programs), failed)
	page := container.NewVScroll(widgets.InCodeFont(widgets.Monospace(failures+others, theme.SizeNameText).Wrapped()))
	p.shell.ShowDialog("Stress", widgets.Fixed(720, 480, widgets.Border(widgets.Plain(summary), nil, nil, nil, widgets.OnSurface(widgets.CardColour, 8, page))), answers...)
}
