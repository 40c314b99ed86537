// Package generate is the tab that asks the generator for puzzles and lists them.
package generate

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/generation"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
	"gridlock/model"
)

type panel struct {
	shell          *widgets.Shell
	parts          state.Parts
	generation     *generation.Generation
	content        fyne.CanvasObject
	form           *form
	run, cancel    *widgets.Button // two, so that a late click on Cancel cannot start another search
	keepAll, clear *widgets.Button
	game           *widgets.Button // shown in place of the results, until there are some
	bar            *widget.ProgressBar
	report         *widgets.Text
	list           *widgets.List
	results        []generation.Result
	latest         int // how many of them are the latest search's
	previewed      model.Board
}

func New(shell *widgets.Shell, parts state.Parts) fyne.CanvasObject {
	g := parts.Generation
	p := &panel{shell: shell, parts: parts, generation: g, form: newForm(shell, g), bar: widget.NewProgressBar(), report: widgets.Caption("").Wrapped()}
	p.bar.TextFormatter = func() string { return "" }
	options := shell.NewButton("Options…", nil, "Ideas, pieces, walls, lean, unique, seed and time limit.", widgets.Always(p.form.showOptions))
	p.run = shell.NewButton("Generate", nil, "Search for puzzles (Ctrl+G).", widgets.Always(g.Toggle)).Primary()
	p.game = shell.NewButton("Make a whole game", nil, "Search for 40 crafted levels in four chapters, from the easiest up to expert.", widgets.Always(func() {
		g.Edit(func(form *generation.Form) { form.AskForGame(parts.Pack.Settings()) })
		g.Toggle()
	}))
	p.cancel = shell.NewButton("Cancel", nil, "Stop the search, and keep what it has found (Ctrl+G).", widgets.Always(g.Toggle)).Quiet()
	p.keepAll = shell.NewButton("Keep all", nil, "Add the latest search's puzzles, easiest first, after the selected one or in chapters at the end.", widgets.Always(func() { p.tellKept(g.KeepAll()) }))
	p.clear = shell.NewButton("", theme.DeleteIcon(), "Clear the results of this search and of earlier ones.", g.Clear).Quiet()
	p.list = shell.NewList(func() int { return len(p.results) }, func() (fyne.CanvasObject, func(int)) {
		c := widgets.NewCard(shell.NewButton("Keep", nil, "Add this puzzle after the selected one, in its chapter.", nil))
		return c, func(i int) { p.showResult(c, i) }
	}, p.preview)
	// The report's height is fixed, or a longer one would move the Keep buttons.
	report := widgets.Fixed(1, 56, container.NewVScroll(p.report))
	progress := widgets.Border(nil, nil, nil, container.NewHBox(p.cancel, p.clear), container.NewVBox(layout.NewSpacer(), widgets.Fixed(1, 4, p.bar), layout.NewSpacer()))
	header := container.NewVBox(p.form.content, container.NewGridWithColumns(3, options, p.run, p.keepAll), p.form.extras, widgets.Tight(progress, report))
	p.content = widgets.Border(header, nil, nil, nil, container.NewStack(p.list, container.NewVBox(p.game)))
	parts.Feed.Subscribe(change.Generation|change.Pack|change.Preview, p.redraw)
	return p.content
}

func (p *panel) redraw(changed change.Kind) {
	height := p.content.MinSize().Height
	p.showResults(changed.Has(change.Pack))
	p.form.redraw(len(p.results) > 0)
	p.showProgress()
	if p.content.MinSize().Height != height {
		p.content.Refresh()
	}
}

func (p *panel) showProgress() {
	running, done := p.generation.Running()
	if done != p.bar.Value {
		p.bar.SetValue(done)
	}
	report, colour := p.generation.Report(), theme.ColorNamePlaceHolder
	if report.Refused {
		colour = theme.ColorNameError
	} else if report.Short {
		colour = theme.ColorNameWarning
	}
	p.report.SetIn(cmp.Or(report.Text, "Results appear here. Click one to preview it."), colour)
	widgets.SetVisible(p.game, !running && len(p.results) == 0)
	widgets.SetEnabled(p.run, !running)
	widgets.SetEnabled(p.cancel, running)
	widgets.SetEnabled(p.clear, !running && len(p.results) > 0)
	widgets.SetEnabled(p.keepAll, len(p.generation.Keepable()) > 0)
}

func (p *panel) showResults(packChanged bool) {
	latest, earlier := p.generation.Results()
	results, previewed := slices.Concat(latest, earlier), model.Board{}
	if preview := p.parts.Hand.Preview(); preview != nil {
		previewed = preview.Board
	}
	same := len(latest) == p.latest && previewed == p.previewed &&
		slices.EqualFunc(results, p.results, func(a, b generation.Result) bool { return a.Board == b.Board })
	if same && !packChanged {
		return
	}
	browsed := previewed != p.previewed
	p.results, p.latest, p.previewed = results, len(latest), previewed
	p.list.Refresh()
	if i := slices.IndexFunc(results, func(r generation.Result) bool { return r.Board == previewed }); browsed && i >= 0 {
		p.list.ScrollTo(i)
	}
}

func (p *panel) showResult(c *widgets.Card, i int) {
	r := p.results[i]
	extra := phrase.Count(len(r.Board.Pieces()), "piece")
	if i >= p.latest {
		extra += " · from an earlier search"
	} else if tags := r.Tags.List(); len(tags) > 0 {
		extra += " · " + phrase.Commas(tags)
	}
	c.Thumbnail.ShowBoard(r.Board)
	summary := analysis.Known(r.Solution).Summary.In(p.parts.Pack.Settings())
	c.Title.Set(summary.Count())
	c.Subtitle.SetIn(widgets.Named(summary.Tier), widgets.TierColour(summary.Tier))
	c.Extra.Set(extra)
	c.Highlight(r.Board == p.previewed)
	c.OnPress = func(*desktop.MouseEvent) { p.preview(i) }
	c.Action.OnTapped = func() { p.tellKept(p.generation.Keep(r)) }
	widgets.SetEnabled(c.Action, !p.generation.Kept(r))
	if c.Action.Disabled() {
		c.Action.Set("Kept", nil)
	} else {
		c.Action.Set("Keep", nil)
	}
}

func (p *panel) preview(i int) {
	p.shell.Home()
	p.generation.Preview(i)
}

func (p *panel) tellKept(n int) {
	p.shell.Status.Tell("Added " + phrase.Count(n, "puzzle") + " to the pack.")
}
