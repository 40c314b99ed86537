// Package solution is the tab that lists the moves.
package solution

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/document"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/level"
	"gridlock/internal/phrase"
	"gridlock/model"
	"gridlock/solver"
)

type panel struct {
	shell    *widgets.Shell
	doc      *document.Document
	content  fyne.CanvasObject
	show     *widgets.Check
	metric   *widgets.Select
	moves    *widgets.GridWrap
	notation []string
	played   int
	visible  bool
	empty    *widgets.Text
	which    *widgets.Text
	others   fyne.CanvasObject
}

// New builds the tab.
func New(shell *widgets.Shell, doc *document.Document) fyne.CanvasObject {
	p := &panel{shell: shell, doc: doc, empty: widgets.Caption("").Aligned(fyne.TextAlignCenter)}
	p.show = shell.NewCheck("Show", func(bool) {
		doc.Playback.ToggleHidden()
		shell.Home()
	})
	p.metric = shell.NewSelect([]string{""}, func(i int) {
		doc.SetMetric(doc.Board().Game(), doc.Board().Variant().Metrics()[i])
		shell.Home()
	})
	p.moves = widgets.NewGridWrap(shell, func() int { return len(p.notation) }, newMoveChip,
		func(chip *moveChip, i int) { chip.show(i, p.notation[i], p.played) },
		func(i int) {
			shell.Do(func() error { return doc.Playback.Seek(i + 1) })
			shell.Home()
		})
	another := func(icon fyne.Resource, by int) fyne.CanvasObject {
		return shell.NewButton("", icon, "Show another solution that is as short.", func() error { return doc.Playback.Another(by) }).Quiet()
	}
	p.which = widgets.Caption("").Aligned(fyne.TextAlignCenter)
	p.others = widgets.Border(nil, nil, another(theme.NavigateBackIcon(), -1), another(theme.NavigateNextIcon(), 1), p.which)
	p.content = widgets.Border(container.NewHBox(p.show, layout.NewSpacer(), widgets.Fixed(100, 0, p.metric)),
		p.others, nil, nil, container.NewStack(p.moves, container.NewVBox(p.empty)))
	doc.Subscribe(document.ViewChanged|document.VerdictChanged, p.redraw)
	return p.content
}

func (p *panel) redraw(change document.Change) {
	playback := &p.doc.Playback
	p.show.Display(!playback.Hidden())
	widgets.SetEnabled(p.show, p.doc.Play == nil)
	if change&(document.BoardChanged|document.VerdictChanged) != 0 || playback.Visible() != p.visible {
		p.visible, p.played = playback.Visible(), playback.Played()
		p.rebuild()
	} else if playback.Played() != p.played {
		p.played = playback.Played()
		p.moves.Refresh()
		p.moves.ScrollTo(max(p.played-1, 0))
	}
}

func (p *panel) rebuild() {
	doc, game := p.doc, p.doc.Board().Game()
	p.notation = nil
	empty := ""
	switch {
	case doc.Play != nil:
		empty = "The solution is hidden while you play."
	case !p.visible:
		empty = "The solution is hidden."
	default:
		p.notation = arrowsOf(doc.Playback.Solution())
	}
	if empty == "" && len(p.notation) == 0 && doc.Verdict().Status != level.Pending {
		empty = "There are no moves to show."
	}
	p.empty.Set(empty)
	p.moves.ScrollToTop()
	p.which.Set(whichOf(doc.Playback.Which()))
	widgets.SetVisible(p.others, len(p.notation) > 0)
	p.metric.Options = widgets.Labels(game.Variant().Metrics(), widgets.Named)
	p.metric.Display(widgets.Named(doc.Metric()))
	p.content.Refresh()
}

func whichOf(which, of int, search document.OthersSearch) string {
	switch {
	case search == document.NotSought:
		return "Other shortest solutions"
	case search == document.Seeking:
		return "Searching…"
	case search == document.TooLarge:
		return "Too many positions to find others"
	case search == document.SomeFound:
		return fmt.Sprintf("Solution %d of %d, picked from more", which, of)
	case of == 1:
		return "The only shortest solution"
	}
	return fmt.Sprintf("Solution %d of %d", which, of)
}

// arrowsOf gives a distance only where the player chooses it.
func arrowsOf(s solver.Solution) []string {
	written := make([]string, len(s.Moves))
	for i, m := range s.Moves {
		if s.Metric == model.Steps || s.Board.Game() == model.Lunar {
			m.Distance = 0
		}
		written[i] = phrase.Arrow(m)
	}
	return written
}
