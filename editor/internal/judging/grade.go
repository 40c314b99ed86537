package judging

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/confine"
	"gridlock/internal/judging/grade"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/submission"
)

func (p *panel) chooseClass(folder bool) {
	p.shell.Choose(widgets.Choice{Folder: folder}, func(path string) {
		findSet := p.testSetFinder()
		p.shell.RunTask("Finding the submissions", func(ctx context.Context, _ widgets.Progress) func() {
			class, err := submission.Open(path)
			if err != nil {
				return func() { p.shell.ShowError("Cannot mark the class", err) }
			}
			defer class.Close()
			set := findSet(ctx)
			limit := judge.DefaultTime
			if set.Problem != nil {
				limit = set.TimeLimit(ctx, set.cases)
			}
			return func() { p.confirmMarking(path, class, set, limit.String(), "") }
		})
	})
}

// confirmMarking asks for the user's consent before any submitted program is run.
func (p *panel) confirmMarking(path string, class *submission.Class, set testSet, seconds, command string) {
	if len(set.cases) == 0 {
		p.shell.Ask("Cannot mark the class", "The pack has no "+set.Game.Title()+" case that a judge would take. Open your tests, or press Build tests.", widgets.Close)
		return
	}
	if _, err := set.Groups(set.cases); err != nil {
		p.shell.ShowError("Cannot mark the class", err)
		return
	}
	about := fmt.Sprintf("%s in %s will be compiled and run on %s.", phrase.Count(len(class.Submissions), "submission"), filepath.Base(path), set)
	if len(class.Skipped) > 0 {
		about += " Left out: " + phrase.Several(class.Skipped) + "."
	}
	unconfined, limit := confine.Available(), p.shell.NewEntry("", nil).Display(seconds)
	safety, start := widgets.Plain("Each program is confined to its own files, with no network.").Wrapped(), "Run the programs"
	if unconfined != nil {
		safety.SetIn(phrase.Sentence(unconfined.Error())+" They would run with all your rights, and could read or delete your files.", theme.ColorNameWarning)
		start = "Trust them and run"
	}
	run := p.shell.NewEntry("by language, or such as ruby main.rb {input}", nil).Display(command)
	form := widget.NewForm(widget.NewFormItem("Time for a case", limit), widget.NewFormItem("Run", run))
	content := widgets.Fixed(widgets.DialogWidth, 0, container.NewVBox(widgets.Plain(about).Wrapped(), safety, form))
	p.shell.ShowDialog("Mark a class", content, widgets.Cancel, widgets.Reply(start, func() {
		a, title, err := grade.Assignment{Statement: set.Statement, Cases: set.cases, Trust: unconfined != nil}, "Invalid time limit", error(nil)
		if a.TimeLimit, err = phrase.ParseDuration(strings.TrimSpace(limit.Text)); err == nil && strings.TrimSpace(run.Text) != "" {
			a.Run, err = submission.ParseRun(run.Text)
			title = "That command cannot be run"
		}
		if err != nil {
			p.confirmMarking(path, class, set, limit.Text, run.Text)
			p.shell.ShowError(title, err)
		} else {
			p.mark(path, a)
		}
	}))
}

func (p *panel) mark(path string, a grade.Assignment) {
	p.shell.RunTask("Marking", func(ctx context.Context, progress widgets.Progress) func() {
		class, err := submission.Open(path)
		if err != nil {
			return func() { p.shell.ShowError("Cannot mark the class", err) }
		}
		defer class.Close()
		a.Progress = progress
		marks, _ := a.Mark(ctx, class.Submissions) // after a cancel, nothing is delivered
		return func() { p.showMarks(marks, "") }
	})
}
