package editor

import (
	"errors"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/internal/document"
	"gridlock/internal/phrase"
	"gridlock/model"
	"gridlock/solver"
)

// The solutionPanel lists the moves, and the judge's input and answer.
type solutionPanel struct {
	editor        *Editor
	content       fyne.CanvasObject
	show          *widget.Check
	metric        *widget.RadioGroup
	moves         *widget.GridWrap
	notation      []string
	step          int
	empty         *text
	input, answer *text
	wasVisible    bool
}

func newSolutionPanel(e *Editor) *solutionPanel {
	p := &solutionPanel{editor: e, empty: caption("").aligned(fyne.TextAlignCenter)}
	p.show = widget.NewCheck("Show", func(bool) {
		e.doc.Playback.Seek(0)
		e.refresh(document.ViewChanged)
		e.focusBoard()
	})
	p.show.Checked = true
	p.metric = widget.NewRadioGroup(nil, func(name string) {
		e.doc.SetMetric(model.Metric(strings.ToLower(name)))
		e.focusBoard()
	})
	p.metric.Horizontal, p.metric.Required = true, true
	p.moves = widget.NewGridWrap(func() int { return len(p.notation) }, newMoveChip, func(i widget.GridWrapItemID, o fyne.CanvasObject) {
		o.(*moveChip).show(i, p.notation[i], p.step)
	})
	p.moves.OnSelected = func(i widget.GridWrapItemID) {
		p.moves.UnselectAll()
		e.do(func() error { return e.stage.transport.seek(i + 1) })
		e.focusBoard()
	}
	var input, answer fyne.CanvasObject
	p.input, input = p.newCopyBox("Judge's input", func() string { return e.doc.Board().Grid() })
	p.answer, answer = p.newCopyBox("Answer", p.judgesAnswer)
	p.content = container.NewBorder(container.NewHBox(p.show, layout.NewSpacer(), p.metric),
		container.NewBorder(nil, nil, fixed(122, 0, input), nil, answer), nil, nil, container.NewStack(p.moves, container.NewVBox(p.empty)))
	return p
}

func (p *solutionPanel) newCopyBox(title string, contents func() string) (*text, fyne.CanvasObject) {
	body := monospace("")
	copyButton := p.editor.newButton("", theme.ContentCopyIcon(), "Copy this text.", func() error {
		if contents() == "" {
			return errors.New("there is no answer to copy yet")
		}
		p.editor.copyText(contents(), "the "+strings.ToLower(title))
		return nil
	}).quiet()
	header := container.NewBorder(nil, nil, nil, copyButton, caption(title))
	return body, onSurface(colorCard, 8, fixed(1, 162, container.NewBorder(header, nil, nil, nil, container.NewScroll(body))))
}

func monospace(s string) *text {
	t := plain(s).whole()
	t.segment.Style.TextStyle.Monospace, t.segment.Style.SizeName = true, theme.SizeNameCaptionText
	return t
}

func (p *solutionPanel) judgesAnswer() string {
	if solutions := p.editor.doc.Verdict().Solutions; len(solutions) > 0 {
		return solutions[0].Answer()
	}
	return ""
}

// visible reports whether the solution may be shown. Play would be spoilt by it.
func (p *solutionPanel) visible() bool { return p.show.Checked && p.editor.doc.Play == nil }

func (p *solutionPanel) refresh(change document.Change) {
	doc := p.editor.doc
	if change&(document.BoardChanged|document.VerdictChanged) != 0 || p.visible() != p.wasVisible {
		p.wasVisible = p.visible()
		p.rebuild()
	} else if step := doc.Playback.Step(); step != p.step {
		p.step = step
		p.moves.Refresh()
		p.moves.ScrollTo(max(step-1, 0))
	}
}

func (p *solutionPanel) rebuild() {
	doc := p.editor.doc
	answer, empty := "", "The solution is hidden."
	if setEnabled(p.show, doc.Play == nil); doc.Play != nil {
		empty = "The solution is hidden while you play."
	}
	if p.notation, p.step = nil, doc.Playback.Step(); p.visible() {
		p.notation, answer, empty = arrowsOf(doc.Solution()), p.judgesAnswer(), "There are no moves to show."
	}
	if len(p.notation) > 0 || doc.Verdict().Status == document.Pending {
		empty = ""
	}
	p.empty.set(empty)
	p.moves.ScrollToTop()
	p.moves.Refresh()
	p.input.set(strings.TrimSuffix(doc.Board().Grid(), "\n"))
	p.answer.set(strings.TrimSuffix(answer, "\n"))

	p.metric.Options, p.metric.Selected = metricNames(doc.Board().Game()), phrase.Capital(string(doc.Metric()))
	setVisible(p.metric, len(p.metric.Options) > 1)
	p.content.Refresh()
}

// arrowsOf gives a distance only where the player chooses it.
func arrowsOf(s solver.Solution) []string {
	written := make([]string, len(s.Moves))
	for i, m := range s.Moves {
		if s.Metric == s.Board.Game().Metric("") {
			m.Distance = 0
		}
		written[i] = phrase.Arrow(m)
	}
	return written
}

func metricNames(g model.Game) (names []string) {
	for _, metric := range g.Metrics() {
		names = append(names, phrase.Capital(string(metric)))
	}
	return names
}

// A moveChip is one move of the solution.
type moveChip struct {
	widget.BaseWidget
	background   *surface
	number, move *text
}

func newMoveChip() fyne.CanvasObject {
	c := &moveChip{background: newSurface(colorCard, 6), number: caption("").whole().aligned(fyne.TextAlignTrailing), move: monospace("").bold()}
	c.move.segment.Style.SizeName = theme.SizeNameText
	c.ExtendBaseWidget(c)
	return c
}

func (c *moveChip) CreateRenderer() fyne.WidgetRenderer {
	const width, height, middle = 64, 28, 29
	place(c.number, 0, 1, middle+3, height)
	place(c.move, middle-3, 1, width-middle, height)
	return widget.NewSimpleRenderer(fixed(width, height, c.background, container.NewWithoutLayout(c.number, c.move)))
}

func (c *moveChip) show(i int, move string, played int) {
	c.number.set(strconv.Itoa(i + 1))
	c.move.set(move)
	if i == played-1 {
		c.background.set(theme.ColorNameFocus)
	} else {
		c.background.set(colorCard)
	}
}
