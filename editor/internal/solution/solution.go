// Package solution is the tab that lists the moves, and the judge's input and answer.
package solution

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridlock/editor/internal/document"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/phrase"
	"gridlock/model"
	"gridlock/solver"
)

type panel struct {
	shell         *widgets.Shell
	doc           *document.Document
	content       fyne.CanvasObject
	show          *widgets.Check
	metric        *widgets.Select
	moves         *widgets.GridWrap
	notation      []string
	played        int
	visible       bool
	empty         *widgets.Text
	input, answer *copyBox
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
	p.input, p.answer = newCopyBox(shell), newCopyBox(shell)
	p.content = widgets.Border(container.NewHBox(p.show, layout.NewSpacer(), widgets.Fixed(100, 0, p.metric)),
		widgets.Border(nil, nil, widgets.Fixed(122, 0, p.input.content), nil, p.answer.content), nil, nil, container.NewStack(p.moves, container.NewVBox(p.empty)))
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
	answer, empty := "", ""
	switch v := doc.Verdict(); {
	case doc.Play != nil:
		empty = "The solution is hidden while you play."
	case !p.visible:
		empty = "The solution is hidden."
	default:
		p.notation = arrowsOf(v.Solution)
		if judged, known := v.Judged(); known {
			answer = judged.Answer()
		}
	}
	if empty == "" && len(p.notation) == 0 && doc.Verdict().Status != document.Pending {
		empty = "There are no moves to show."
	}
	p.empty.Set(empty)
	p.moves.ScrollToTop()
	p.input.show("Judge's input", doc.Board().Grid())
	if doc.Metric() == game.Metric("") {
		p.answer.show("Answer", answer)
	} else { // the fewest steps and the fewest slides are seldom the same moves
		p.answer.show("Answer: fewest "+string(game.Metric("")), answer)
	}
	p.metric.Options = widgets.Labels(game.Variant().Metrics(), widgets.Named)
	p.metric.Display(widgets.Named(doc.Metric()))
	p.content.Refresh()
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

// A copyBox is text for a judge, with a button that copies it.
type copyBox struct {
	content     fyne.CanvasObject
	title, body *widgets.Text
	text        string
}

func newCopyBox(shell *widgets.Shell) *copyBox {
	b := &copyBox{title: widgets.Caption(""), body: widgets.Monospace("", theme.SizeNameCaptionText)}
	button := shell.NewButton("", theme.ContentCopyIcon(), "Copy this text.", func() error {
		if b.text == "" {
			return errors.New("there is no answer to copy yet")
		}
		shell.Copy(b.text, "the text")
		return nil
	}).Quiet()
	header := widgets.Border(nil, nil, nil, button, b.title)
	b.content = widgets.OnSurface(widgets.CardColour, 8, widgets.Fixed(1, 162, widgets.Border(header, nil, nil, nil, container.NewScroll(b.body))))
	return b
}

func (b *copyBox) show(title, text string) {
	b.text = text
	b.title.Set(title)
	b.body.Set(strings.TrimSuffix(text, "\n"))
}
