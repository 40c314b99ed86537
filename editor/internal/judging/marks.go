package judging

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/widgets"
	"gridlock/internal/grade"
	"gridlock/internal/phrase"
)

// showMarks lists the class beside the report of one student. It comes back until the
// marks are saved or given up, since they may have taken minutes.
func (p *panel) showMarks(marks []grade.Mark) *widgets.Dialog {
	report, shown := widgets.Monospace(marks[0].Report(), theme.SizeNameCaptionText).Wrapped(), 0
	page := container.NewVScroll(report)
	var list *widgets.List
	list = widgets.NewList(p.shell, func() int { return len(marks) }, newMarkRow, func(row *markRow, i int) { row.show(marks[i], i == shown) }, func(i int) {
		shown = i
		report.Set(marks[i].Report())
		page.ScrollToTop()
		list.Refresh()
	})
	content := widgets.Border(widgets.Plain(summaryOf(marks)).Wrapped(), nil, nil, nil, container.NewGridWithColumns(2, list, widgets.OnSurface(widgets.CardColour, 8, page)))
	leave := func() {
		p.shell.Ask("Give up the marks?", "They have not been saved.", widgets.Reply("Back", func() { p.showMarks(marks) }), widgets.Reply("Give them up", nil))
	}
	save := func() {
		again := p.showMarks(marks)
		p.shell.ChooseNew("grades.csv", func(path string) { p.saveMarks(path, marks, again) })
	}
	room := p.shell.Window.Canvas().Size()
	return p.shell.ShowDialog("Marks", widgets.Fixed(min(room.Width-80, 960), min(room.Height-160, 560), content), widgets.Reply("Close", leave), widgets.Reply("Save sheet and reports…", save))
}

func summaryOf(marks []grade.Mark) string {
	full, diagnosed := 0, 0
	for _, m := range marks {
		if m.Accepted() == len(m.Cases) {
			full++
		} else if m.Mistakes != nil {
			diagnosed++
		}
	}
	summary := fmt.Sprintf("%s: %d with full marks, %d with a classic mistake.", phrase.Count(len(marks), "submission"), full, diagnosed)
	for _, line := range grade.Unmarked(marks) {
		summary += " " + line + "."
	}
	return summary
}

func (p *panel) saveMarks(path string, marks []grade.Mark, dialog *widgets.Dialog) {
	changes, err := grade.Save(context.Background(), path, marks)
	if err != nil {
		p.shell.ShowError("Cannot save the marks", err)
		return
	}
	dialog.Close()
	done := fmt.Sprintf("Saved %s, and %s in %s.", path, phrase.Count(len(marks), "report"), filepath.Base(grade.ReportFolder(path)))
	if p.shell.Status.Tell(done); len(changes.Replaced) > 0 {
		p.shell.Ask("Saved", done+" That replaced "+phrase.List(changes.Replaced)+", which somebody had changed.", widgets.Close)
	}
}

type markRow struct {
	widget.BaseWidget
	student, score, why *widgets.Text
	highlight           fyne.CanvasObject
}

func newMarkRow() *markRow {
	r := &markRow{student: widgets.Heading(""), score: widgets.Plain("").Whole(), why: widgets.Caption(""), highlight: widgets.OnSurface(theme.ColorNameSelection, 8, layout.NewSpacer())}
	r.ExtendBaseWidget(r)
	return r
}

func (r *markRow) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack(r.highlight, widgets.Tight(widgets.Border(nil, nil, nil, r.score, r.student), r.why)))
}

func (r *markRow) show(m grade.Mark, chosen bool) {
	colour := theme.ColorNameForeground
	if m.Accepted() == len(m.Cases) {
		colour = theme.ColorNameSuccess
	} else if m.Accepted() == 0 {
		colour = theme.ColorNameError
	}
	r.student.Set(phrase.Excerpt(m.Student))
	r.score.SetIn(m.Score(), colour)
	r.why.Set(phrase.Excerpt(cmp.Or(m.Diagnosis(), phrase.Capital(m.Why()), m.Language)))
	widgets.SetVisible(r.highlight, chosen)
}
