package editor

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"gridlock/internal/assist"
	"gridlock/internal/document"
	"gridlock/internal/phrase"
	"gridlock/model"
	"gridlock/solver"
)

// The assistPanel gives facts about the current puzzle and proposes changes to
// it. It searches only while its tab is open.
type assistPanel struct {
	editor               *Editor
	content              fyne.CanvasObject
	job, suggestJob      *document.Job
	board                model.Board // what the panel is about; zero while it is closed
	metric               model.Metric
	facts                solver.Analysis
	values               [len(factNames)]*text
	chart                *chart
	chartField           fyne.CanvasObject
	game                 model.Game // that the typed target was for
	changes, suggestions *fyne.Container
	target               *entry
}

var factNames = [...]string{"Reachable positions", "Shortest solutions", "Idle pieces", "Hardest position"}

const mostProposals = 4

func newAssistPanel(e *Editor) *assistPanel {
	p := &assistPanel{editor: e, job: e.doc.NewJob(), suggestJob: e.doc.NewJob(), changes: container.NewVBox(), suggestions: container.NewVBox()}
	facts := tight()
	for i, name := range factNames {
		p.values[i] = heading("").aligned(fyne.TextAlignTrailing)
		facts.Add(container.NewBorder(nil, nil, plain(name).whole(), nil, p.values[i]))
	}
	p.chart = newChart(e, 46, func() int { return len(p.facts.ByDistance) }, func(i int) (float64, fyne.ThemeColorName) {
		if i == p.facts.Count() {
			return float64(p.facts.ByDistance[i]), theme.ColorNamePrimary
		}
		return float64(p.facts.ByDistance[i]), theme.ColorNameDisabled
	})
	p.chart.explain = func(i int) string {
		return fmt.Sprintf("%s at %s from the goal.", phrase.Count(p.facts.ByDistance[i], "position"), p.moves(i))
	}
	p.chartField = field("Positions, from solved to hardest", container.NewPadded(p.chart))
	p.target = e.newEntry("")
	p.target.OnChanged = func(string) { p.suggest() }
	p.content = scrolling(container.NewVBox(
		facts, p.chartField,
		heading("Changes"), p.changes,
		container.NewBorder(nil, nil, nil, fixed(64, 0, p.target), heading("Single edits toward a count of")), p.suggestions))
	return p
}

func (p *assistPanel) moves(n int) string { return phrase.Moves(p.board.Game(), p.metric, n) }

// idle lists the pieces to mark on the board.
func (p *assistPanel) idle() []rune {
	if !p.facts.Solvable {
		return nil
	}
	return p.facts.Idle
}

func (p *assistPanel) refresh() {
	doc := p.editor.doc
	b := doc.Puzzle(doc.Current()).Board
	metric := b.Game().Metric(doc.Metric())
	if p.editor.tabs.Selected().Content != p.content {
		b = model.Board{}
	}
	if b == p.board && metric == p.metric {
		return
	}
	p.board, p.metric, p.facts = b, metric, solver.Analysis{}
	p.job.Cancel()
	p.suggestJob.Cancel()
	if b == (model.Board{}) {
		return
	}
	if b.Game() != p.game {
		p.game = b.Game()
		p.target.SetText("")
	}
	p.showFacts()
	if err := b.Finished(); err != nil {
		p.fill(p.changes, caption(sentence(err.Error())).wrapped())
		p.fill(p.suggestions)
		return
	}
	p.fill(p.changes, caption("Searching…"))
	p.fill(p.suggestions)
	p.job.Start(func(ctx context.Context, deliver func(func())) {
		// These fail only when cancelled, and then nothing is delivered.
		facts, err := solver.Analyze(ctx, b, metric)
		if err != nil {
			return
		}
		deliver(func() {
			p.facts = facts
			p.showFacts()
			p.suggest()
		})
		titles, proposals := oneClickChanges(ctx, facts)
		deliver(func() {
			p.showProposals(p.changes, titles, proposals, "This is its hardest position, and every piece counts.")
		})
	})
}

func oneClickChanges(ctx context.Context, a solver.Analysis) (titles []string, proposals []assist.Proposal) {
	if !a.Solvable {
		proposals, _ = assist.MakeSolvable(ctx, a.Board, a.Metric, mostProposals)
		return slices.Repeat([]string{"Make solvable"}, len(proposals)), proposals
	}
	if a.HardestMoves > a.Count() {
		titles = append(titles, "Make hardest")
		proposals = append(proposals, assist.Proposal{Board: a.Hardest, Edits: []string{"Same pieces, moved"}, Moves: a.HardestMoves})
	}
	if lean, ok, _ := assist.RemoveIdle(ctx, a.Board, a.Metric); ok {
		titles, proposals = append(titles, "Remove idle pieces"), append(proposals, lean)
	}
	return titles, proposals
}

func (p *assistPanel) showFacts() {
	a, values := p.facts, [len(factNames)]string{"–", "–", "–", "–"}
	if a.Positions > 0 {
		values[0], values[1] = phrase.Number(a.Positions), brief(a.ShortestSolutions.String())
	}
	if a.Solvable {
		values[2], values[3] = cmp.Or(strings.Join(strings.Split(string(a.Idle), ""), " "), "none"), p.moves(a.HardestMoves)
	}
	for i, value := range values {
		p.values[i].set(value)
	}
	if a.Positions > 0 {
		setVisible(p.chartField, a.Solvable)
	}
	p.chart.mark(a.Count())
	p.editor.stage.board.renderer.update(false)
}

// brief writes a number too long for its place as a power of ten.
func brief(digits string) string {
	if len(digits) <= 12 {
		return phrase.Digits(digits)
	}
	power := strings.Map(func(c rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[c-'0'] }, strconv.Itoa(len(digits)-1))
	return fmt.Sprintf("%s.%s × 10%s", digits[:1], digits[1:3], power)
}

// suggest aims at the typed count, or else a little above the present one.
func (p *assistPanel) suggest() {
	if p.facts.Positions == 0 {
		return
	}
	b, metric, target := p.board, p.metric, max(p.facts.Count(), 0)*5/4+2
	p.target.SetPlaceHolder(strconv.Itoa(target))
	if typed := strings.TrimSpace(p.target.Text); typed != "" {
		var err error
		if target, err = strconv.Atoi(typed); err != nil || target < 1 {
			p.suggestJob.Cancel()
			p.fill(p.suggestions, caption("Type a whole number from 1 up."))
			return
		}
	}
	p.fill(p.suggestions, caption("Searching…"))
	p.suggestJob.Start(func(ctx context.Context, deliver func(func())) {
		proposals, _ := assist.Suggest(ctx, b, metric, target, mostProposals) // after a cancel, nothing is delivered
		deliver(func() { p.showProposals(p.suggestions, nil, proposals, "No single edit gets nearer to that.") })
	})
}

func (p *assistPanel) showProposals(into *fyne.Container, titles []string, proposals []assist.Proposal, none string) {
	var cards []fyne.CanvasObject
	for i, proposal := range proposals {
		what, where := strings.Join(proposal.Edits, "; "), p.moves(proposal.Moves)
		if p.facts.Solvable && proposal.Moves != p.facts.Count() {
			where += fmt.Sprintf(" (%+d)", proposal.Moves-p.facts.Count())
		}
		title, _, _ := strings.Cut(strings.Replace(what, " at ", " to ", 1), " to ")
		detail := phrase.Capital(strings.TrimPrefix(what, title+" "))
		if i < len(titles) {
			title, detail = titles[i], what
		} else if title == what {
			detail = ""
		}
		cards = append(cards, p.newProposalCard(title, where, detail, proposal))
	}
	if len(cards) == 0 {
		cards = append(cards, caption(none).wrapped())
	}
	p.fill(into, cards...)
}

func (p *assistPanel) newProposalCard(title, count, detail string, proposal assist.Proposal) *card {
	e := p.editor
	apply := func() { e.doc.SetBoard(strings.ToLower(title[:1])+title[1:], proposal.Board) }
	edits := strings.Join(proposal.Edits, "; ")
	c := newCard(e.newButton("Apply", nil, edits+". Click the picture to see it first.", always(apply)))
	c.thumbnail.showBoard(proposal.Board)
	c.title.set(title)
	c.subtitle.setIn(count, theme.ColorNamePrimary)
	c.extra.set(detail)
	c.onPress = func(*desktop.MouseEvent) {
		e.focusBoard()
		e.doc.SetPreview(&document.Preview{Board: proposal.Board, Title: edits, Action: "Apply", Take: apply})
	}
	return c
}

func (p *assistPanel) fill(box *fyne.Container, objects ...fyne.CanvasObject) {
	box.Objects = objects
	p.content.Refresh()
}
