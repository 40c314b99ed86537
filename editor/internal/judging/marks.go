package judging

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/grade"
)

// showMarks lists the class beside one student's report. Marking can take minutes, so closing the dialog asks
// whether to save the marks.
func (p *panel) showMarks(m marking, saved string) *widgets.Dialog {
	marks := m.marks
	report, shown := widgets.Monospace(marks[0].Report(), theme.SizeNameText).Wrapped(), 0
	page := container.NewVScroll(widgets.InCodeFont(report))
	var list *widgets.List
	list = p.shell.NewList(func() int { return len(marks) }, func() (fyne.CanvasObject, func(int)) { return newMarkRow(marks, &shown) }, func(i int) {
		shown = i
		report.Set(marks[i].Report())
		page.ScrollToTop()
		list.Refresh()
	})
	content := widgets.Border(widgets.Plain(summaryOf(m)+saved).Wrapped(), nil, nil, nil, container.NewGridWithColumns(2, list, widgets.OnSurface(widgets.CardColour, 8, page)))
	save := func() {
		again := p.showMarks(m, saved)
		p.shell.ChooseNew("grades.csv", func(path string) { p.saveMarks(path, m, again, false) })
	}
	leave := func() {
		if saved == "" {
			p.shell.Ask("Save the marks?", "If you do not save them, you will have to run the programs again.",
				widgets.Reply("Back", func() { p.showMarks(m, saved) }), widgets.Reply("Don't save", nil), widgets.Reply("Save…", save))
		}
	}
	room := p.shell.Window.Canvas().Size()
	dialog := p.shell.ShowDialog("Marks", widgets.Fixed(min(room.Width-80, 960), min(room.Height-160, 560), content), widgets.Reply("Close", leave),
		widgets.Reply("Stress those that pass", func() { p.stress(m, p.showMarks(m, saved)) }), widgets.Reply("Save sheet and reports…", save))
	dialog.Browse = func(by int) { list.Select(shown + by) } // Select ignores an index out of range
	return dialog
}

func summaryOf(class marking) string {
	full := lists.Count(class.marks, func(m grade.Mark) bool { return m.Accepted() == len(m.Cases) })
	diagnosed := lists.Count(class.marks, func(m grade.Mark) bool { return m.Accepted() < len(m.Cases) && m.Mistakes != nil })
	summary := fmt.Sprintf("%s: %d with full marks, %d with a classic mistake.", phrase.Count(len(class.marks), "submission"), full, diagnosed)
	return strings.Join(append([]string{summary}, lists.Map(grade.Warnings(class.marks), phrase.Sentence)...), " ")
}

func (p *panel) saveMarks(path string, m marking, dialog *widgets.Dialog, force bool) {
	switch err := grade.Save(context.Background(), path, m.marks, force); {
	case errors.Is(err, fs.ErrExist) && !force:
		p.shell.Ask("Replace it?", err.Error()+".", widgets.Cancel, widgets.Reply("Replace", func() { p.saveMarks(path, m, dialog, true) }))
	case err != nil:
		p.shell.ShowError("Cannot save the marks", err)
	default:
		dialog.Close()
		p.showMarks(m, fmt.Sprintf("\nSaved %s, and %s in %s.", path, phrase.Count(len(m.marks), "report"), filepath.Base(grade.ReportFolder(path))))
	}
}

func newMarkRow(marks []grade.Mark, chosen *int) (fyne.CanvasObject, func(int)) {
	student, score, why, back := widgets.Heading(""), widgets.Plain("").Whole(), widgets.Caption(""), widgets.NewSurface("", 8)
	return container.NewStack(back, widgets.Tight(widgets.Border(nil, nil, nil, score, student), why)), func(i int) {
		m, colour := marks[i], theme.ColorNameForeground
		if m.Accepted() == len(m.Cases) {
			colour = theme.ColorNameSuccess
		} else if m.Percent() == 0 {
			colour = theme.ColorNameError
		}
		student.Set(phrase.Excerpt(m.Student))
		score.SetIn(m.Score(), colour)
		why.Set(phrase.Excerpt(cmp.Or(m.Diagnosis(), m.Why(), m.Language)))
		back.Highlight(i == *chosen, theme.ColorNameSelection)
	}
}
