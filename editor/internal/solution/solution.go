// Package solution is the tab that lists the moves.
package solution

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/play"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
	"gridlock/model"
	"gridlock/solver"
)

type panel struct {
	shell    *widgets.Shell
	parts    state.Parts
	content  fyne.CanvasObject
	show     *widgets.Check
	metric   *widgets.Select
	moves    *widgets.GridWrap
	notation []string
	played   int
	hidden   string // why the solution is, if it is
	empty    *widgets.Text
	which    *widgets.Text
	others   fyne.CanvasObject
}

func New(shell *widgets.Shell, parts state.Parts) fyne.CanvasObject {
	p := &panel{shell: shell, parts: parts, empty: widgets.Caption("").Aligned(fyne.TextAlignCenter)}
	p.show = shell.NewCheck("Show", func(bool) {
		parts.Playback.ToggleHidden()
		shell.Home()
	})
	p.metric = shell.NewSelect([]string{""}, func(i int) {
		parts.Pack.SetMetric(parts.Hand.Board().Game(), parts.Hand.Board().Variant().Metrics()[i])
		shell.Home()
	})
	p.moves = widgets.NewGridWrap(shell, func() int { return len(p.notation) }, newMoveChip,
		func(chip *moveChip, i int) { chip.show(i, p.notation[i], p.played) },
		func(i int) {
			shell.Do(func() error { return parts.Playback.Seek(i + 1) })
			shell.Home()
		})
	another := func(icon fyne.Resource, by int) fyne.CanvasObject {
		return shell.NewButton("", icon, "Show another solution that is as short.", func() error { return parts.Playback.Another(by) }).Quiet()
	}
	p.which = widgets.Caption("").Aligned(fyne.TextAlignCenter)
	p.others = widgets.Border(nil, nil, another(theme.NavigateBackIcon(), -1), another(theme.NavigateNextIcon(), 1), p.which)
	p.content = widgets.Border(container.NewHBox(p.show, layout.NewSpacer(), widgets.Fixed(100, 0, p.metric)),
		p.others, nil, nil, container.NewStack(p.moves, container.NewVBox(p.empty)))
	parts.Feed.Subscribe(change.Play|change.Playback|change.Verdict, p.redraw)
	return p.content
}

func (p *panel) redraw(changed change.Kind) {
	playback := p.parts.Playback
	p.show.Display(!playback.Hidden())
	widgets.SetEnabled(p.show, !p.parts.Play.On())
	hidden := ""
	if p.parts.Play.On() {
		hidden = "The solution is hidden while you play."
	} else if playback.Hidden() {
		hidden = "The solution is hidden."
	}
	if changed.Has(change.Verdict) || hidden != p.hidden {
		p.hidden, p.played = hidden, playback.Played()
		p.rebuild()
	} else if playback.Played() != p.played {
		p.played = playback.Played()
		p.moves.Refresh()
		p.moves.ScrollTo(max(p.played-1, 0))
	}
}

func (p *panel) rebuild() {
	parts, game := p.parts, p.parts.Hand.Board().Game()
	p.notation = nil
	empty := p.hidden
	if empty == "" {
		p.notation = arrowsOf(parts.Playback.Solution())
	}
	if empty == "" && len(p.notation) == 0 && parts.Hand.Verdict().Status != analysis.Pending {
		empty = "There are no moves to show."
	}
	p.empty.Set(empty)
	p.moves.ScrollToTop()
	p.which.Set(whichOf(parts.Playback.Which()))
	widgets.SetVisible(p.others, len(p.notation) > 0 && parts.Hand.Verdict().Decided())
	p.metric.Options = lists.Map(game.Variant().Metrics(), widgets.Named)
	p.metric.Display(widgets.Named(parts.Hand.Metric()))
	p.content.Refresh()
}

func whichOf(which, of int, search play.OthersSearch) string {
	switch {
	case search == play.NotSought:
		return "Other shortest solutions"
	case search == play.Seeking:
		return "Searching…"
	case search == play.TooLarge:
		return "Too many positions to find others"
	case search == play.SomeFound:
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
