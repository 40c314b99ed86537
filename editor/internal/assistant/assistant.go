// Package assistant is the Assist tab: facts about the design, and changes to it.
package assistant

import (
	"cmp"
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridlock/editor/internal/state"
	"gridlock/editor/internal/state/aids"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/study"
	"gridlock/editor/internal/widgets"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/model"
	"gridlock/solver"
)

type panel struct {
	assist               *aids.Assist
	content              fyne.CanvasObject
	values               [len(factNames)]*widgets.Text
	aboutIdeas           *widgets.Text
	further              *widgets.Button
	chartField           fyne.CanvasObject
	changes, suggestions *offerList
	target               *widgets.Entry
}

var factNames = [...]string{"Reachable positions", "Dead ends", "Idle pieces", "Ideas"}

func New(shell *widgets.Shell, parts state.Parts) fyne.CanvasObject {
	p := &panel{assist: parts.Assist, changes: newOfferList(shell, parts.Assist), suggestions: newOfferList(shell, parts.Assist)}
	facts := widgets.Tight()
	for i, name := range factNames {
		p.values[i] = widgets.Heading("").Aligned(fyne.TextAlignTrailing)
		facts.Add(widgets.Border(nil, nil, widgets.Plain(name).Whole(), nil, p.values[i]))
	}
	p.aboutIdeas = widgets.Caption("").Wrapped()
	facts.Add(p.aboutIdeas)
	p.further = shell.NewButton("", nil, "Search again with more memory, to fill in the unknown values.", p.assist.SearchFurther)
	p.chartField = widgets.Field("Positions by count; click a bar to see them", container.NewPadded(newChart(shell, p.assist)))
	p.target = shell.NewEntry("", p.assist.SetTarget)
	p.content = widgets.Scrolling(container.NewVBox(
		facts, p.further, p.chartField,
		widgets.Heading("Changes"), p.changes.content,
		widgets.Border(nil, nil, nil, widgets.Fixed(64, 0, p.target), widgets.Heading("Single edits toward a count of")), p.suggestions.content))
	parts.Feed.Subscribe(change.Assist, p.redraw)
	return p.content
}

func (p *panel) redraw(change.Kind) {
	p.showFacts(p.assist.Facts())
	typed, usual := p.assist.Target()
	p.target.Display(typed)
	p.target.PlaceHolder = strconv.Itoa(usual)
	p.changes.show(p.assist.Changes())
	p.suggestions.show(p.assist.Suggestions())
	p.content.Refresh()
}

func (p *panel) showFacts(a study.Survey) {
	values := [len(factNames)]string{"–", "–", "–", "–"}
	if !a.Done && a.Board != (model.Board{}) {
		values[0] = "searching…"
	}
	if a.Positions > 0 {
		values[0], values[1] = phrase.Number(a.Positions), phrase.Number(a.DeadEnds())
		widgets.SetVisible(p.chartField, a.Solvable)
	} else if a.TooMany {
		values[0], values[1] = "too many to count", "not known"
		widgets.SetVisible(p.chartField, false)
	}
	if !a.Solvable && a.Board != (model.Board{}) { // which takes no survey to know
		values[1] = "all"
	}
	if a.Solvable && a.Done {
		values[2], values[3] = phrase.Idle(a.Idle, a.MaybeIdle), cmp.Or(a.Ideas.String(), "none")
	}
	p.further.Set(fmt.Sprintf("Search further (up to %d GB)", a.Further()), nil)
	widgets.SetVisible(p.further, a.Partial())
	for i, value := range values {
		p.values[i].Set(value)
	}
	musts := lists.Map(a.Ideas.Proven, func(idea solver.Idea) string { return aids.IdeaDemand(a.Board.Game(), idea) })
	p.aboutIdeas.Set("Every shortest solution must " + phrase.List(musts) + ".")
	widgets.SetVisible(p.aboutIdeas, musts != nil)
}
