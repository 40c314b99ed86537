package judging

import (
	"context"
	"errors"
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

// A marking is a class, what it is marked on, and at last its marks.
type marking struct {
	title, path string
	stress      bool // the programs that pass, instead of showing the marks
	grade.Assignment
	marks []grade.Mark
}

// withClass runs a task on the submissions at path.
func (p *panel) withClass(run func(string, widgets.Task), title, path string, work func(context.Context, widgets.Progress, *submission.Class) func()) {
	run(title, func(ctx context.Context, progress widgets.Progress) func() {
		class, err := submission.Open(path)
		if err != nil {
			return func() { p.shell.ShowError("Cannot mark the class", err) }
		}
		defer class.Close()
		return work(ctx, progress, class)
	})
}

func (p *panel) chooseClass(folder bool, m marking) {
	p.shell.Choose(widgets.Choice{Folder: folder}, func(path string) {
		findSet := p.testSetFinder()
		m.path = path
		p.withClass(p.shell.RunTask, "Finding the submissions", path, func(ctx context.Context, _ widgets.Progress, class *submission.Class) func() {
			set := findSet(ctx)
			limit := judge.DefaultTime
			if set.Problem != nil {
				limit = set.TimeLimit(ctx, set.cases)
			}
			return func() { p.confirmMarking(m, class, set, limit.String(), "") }
		})
	})
}

// confirmMarking asks for the user's consent before any submitted program is run.
func (p *panel) confirmMarking(m marking, class *submission.Class, set testSet, seconds, command string) {
	if len(set.cases) == 0 {
		p.shell.Ask("Cannot mark the class", "The pack has no "+set.Game.Title()+" case that a judge would take. Open your tests, or press Build tests.", widgets.Close)
		return
	}
	if _, err := set.Groups(set.cases); err != nil {
		p.shell.ShowError("Cannot mark the class", err)
		return
	}
	about := fmt.Sprintf("%s in %s will be compiled and run on %s.", phrase.Count(len(class.Submissions), "submission"), filepath.Base(m.path), set)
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
	p.shell.ShowDialog(m.title, content, widgets.Cancel, widgets.Reply(start, func() {
		a, title, err := grade.Assignment{Statement: set.Statement, Trust: unconfined != nil}, "Invalid time limit", error(nil)
		if a.TimeLimit, err = phrase.ParseDuration(strings.TrimSpace(limit.Text)); err == nil && strings.TrimSpace(run.Text) != "" {
			a.Run, err = submission.ParseRun(run.Text)
			title = "That command cannot be run"
		}
		if err != nil {
			p.confirmMarking(m, class, set, limit.Text, run.Text)
			p.shell.ShowError(title, err)
		} else {
			m.Assignment = a
			p.mark(m, nil)
		}
	}))
}

// mark uses the pack's cases as they are now. After a cancel it shows the marks so far, and leaves open the
// dialog of earlier marks, which may be nil.
func (p *panel) mark(m marking, earlier *widgets.Dialog) {
	findSet := p.testSetFinder()
	p.withClass(p.shell.RunSearch, "Marking", m.path, func(ctx context.Context, progress widgets.Progress, class *submission.Class) func() {
		m.Cases, m.Progress, m.marks = findSet(ctx).cases, progress, nil
		err := ctx.Err()
		if err == nil {
			m.marks, err = m.Mark(ctx, class.Submissions)
		}
		return func() {
			switch {
			case len(m.marks) == 0 && errors.Is(err, context.Canceled):
			case len(m.marks) == 0:
				p.shell.ShowError("Cannot mark the class", err)
			case err != nil:
				p.showMarks(m, "")
			case m.stress:
				p.stress(m, nil)
			default:
				earlier.Close()
				p.showMarks(m, "")
			}
		}
	})
}
