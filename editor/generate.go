package editor

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridlock/generator"
	"gridlock/internal/document"
	"gridlock/internal/judge"
	"gridlock/internal/phrase"
	"gridlock/model"
	"gridlock/solver"
)

// The generatePanel runs the generator and offers its results to keep.
type generatePanel struct {
	editor       *Editor
	content      fyne.CanvasObject
	form         *generateForm
	run, keepAll *button
	bar          *widget.ProgressBar
	progress     *text
	list         *widget.List
	results      []generated
	previewed    model.Board
	job          *document.Job
	stop         context.CancelFunc // nil unless a search is running
}

type generated struct {
	solver.Solution
	tier model.Tier
}

func newGeneratePanel(e *Editor) *generatePanel {
	p := &generatePanel{editor: e, form: newGenerateForm(e), job: e.doc.NewJob(), bar: widget.NewProgressBar()}
	p.progress = caption("Results appear here. Click one to preview it.").wrapped()
	p.bar.TextFormatter = func() string { return "" }
	p.run = e.newButton("Generate", nil, "Search for puzzles (Ctrl+G).", p.toggle).primary()
	p.form.onSubmitted = func() { e.do(p.toggle) }
	p.keepAll = e.newButton("Keep all", nil, "Add all of these to the pack.", always(func() { p.keep(p.results...) }))
	p.keepAll.Disable()
	p.list = widget.NewList(func() int { return len(p.results) },
		func() fyne.CanvasObject {
			return newCard(e.newButton("Keep", nil, "Add this puzzle to the pack.", nil))
		},
		func(i widget.ListItemID, o fyne.CanvasObject) { p.showResult(o.(*card), i) })
	p.list.HideSeparators = true
	p.list.OnSelected = func(i widget.ListItemID) { // by keyboard; cards take their own clicks
		p.list.UnselectAll()
		p.preview(i)
	}
	buttons := container.NewGridWithColumns(3, p.form.more, p.run, p.keepAll)
	p.content = container.NewBorder(container.NewVBox(p.form.content, buttons, fixed(1, 4, p.bar), p.progress), nil, nil, nil, p.list)
	return p
}

func (p *generatePanel) refresh(change document.Change) {
	p.form.refresh()
	var previewed model.Board
	if preview := p.editor.doc.Preview(); preview != nil {
		previewed = preview.Board
	}
	if previewed != p.previewed || change&document.PackChanged != 0 && len(p.results) > 0 {
		p.previewed = previewed
		p.setResults(p.results)
	}
}

func (p *generatePanel) showResult(c *card, i int) {
	r := p.results[i]
	game := r.Board.Game()
	c.thumbnail.showBoard(r.Board)
	c.title.set(phrase.Moves(game, r.Metric, r.Count()))
	c.subtitle.setIn(phrase.Capital(string(r.tier)), tierColours[r.tier])
	c.extra.set(phrase.Count(len(r.Board.Pieces()), "piece"))
	c.highlight(r.Board == p.previewed)
	c.onPress = func(*desktop.MouseEvent) { p.preview(i) }
	c.action.OnTapped = func() { p.keep(r) }
	kept := p.editor.doc.Has(r.Board)
	if setEnabled(c.action, !kept); kept {
		c.action.set("Kept", nil)
	} else {
		c.action.set("Keep", nil)
	}
}

func (p *generatePanel) preview(i int) {
	if i < 0 || i >= len(p.results) {
		return
	}
	r := p.results[i]
	take := func() {
		p.keep(r)
		p.preview(p.indexOf(r) + 1)
	}
	p.editor.focusBoard()
	p.list.ScrollTo(i)
	title := "A generated puzzle of " + phrase.Moves(r.Board.Game(), r.Metric, r.Count())
	p.editor.doc.SetPreview(&document.Preview{Board: r.Board, Title: title, Action: "Keep", Take: take, Step: func(by int) { p.preview(p.indexOf(r) + by) }})
}

func (p *generatePanel) indexOf(r generated) int {
	return slices.IndexFunc(p.results, func(other generated) bool { return other.Board == r.Board })
}

func (p *generatePanel) unkept(results []generated) (puzzles []model.Puzzle) {
	for _, r := range results {
		if !p.editor.doc.Has(r.Board) {
			puzzles = append(puzzles, model.Puzzle{Board: r.Board})
		}
	}
	return puzzles
}

func (p *generatePanel) keep(results ...generated) {
	puzzles := p.unkept(results)
	p.editor.doc.Add("keep generated puzzles", puzzles...)
	p.editor.status.tell("Added %s to the pack.", phrase.Count(len(puzzles), "puzzle"))
}

func (p *generatePanel) setResults(results []generated) {
	p.results = results
	setEnabled(p.keepAll, slices.ContainsFunc(results, func(r generated) bool { return !p.editor.doc.Has(r.Board) }))
	p.list.Refresh()
}

// toggle starts a search, or stops the one that is running and keeps its results.
func (p *generatePanel) toggle() error {
	p.editor.showTab(p.content)
	if p.stop != nil {
		p.stop()
		return nil
	}
	request, limit, err := p.form.request()
	if err != nil {
		p.report(sentence(err.Error()), theme.ColorNameError)
		return nil
	}
	for _, puzzle := range p.editor.doc.Pack().Puzzles {
		request.Avoid = append(request.Avoid, puzzle.Board)
	}
	search, stop := context.WithTimeout(context.Background(), limit)
	p.stop, p.bar.Max = stop, float64(request.Count)
	p.bar.SetValue(0)
	p.run.set("Cancel", nil)
	p.setResults(nil)
	p.report("Searching…", theme.ColorNamePlaceHolder)
	p.job.Start(func(ctx context.Context, deliver func(func())) {
		defer context.AfterFunc(ctx, stop)()
		p.search(search, request, deliver)
	})
	return nil
}

// search runs off the UI goroutine. Results go back in batches, since a thousand
// may arrive in a second.
func (p *generatePanel) search(ctx context.Context, request generator.Request, deliver func(func())) {
	var fresh []generated
	request.OnPuzzle = func(s solver.Solution) {
		tier, _ := judge.Tier(context.WithoutCancel(ctx), s) // it fails only when cancelled
		fresh = append(fresh, generated{s, tier})
	}
	request.OnProgress = func(progress generator.Progress) {
		batch := fresh
		fresh = nil
		deliver(func() {
			if len(batch) > 0 {
				p.setResults(append(p.results, batch...))
			}
			p.bar.SetValue(float64(progress.Found))
			p.report(fmt.Sprintf("%d of %d: %s", progress.Found, request.Count, phrase.Progress(request.Game, request.Metric, progress.Tried, progress.Found, progress.Nearest)), theme.ColorNamePlaceHolder)
		})
	}
	result, err := generator.Generate(ctx, request)
	if result.NearestMiss.Solvable {
		request.OnPuzzle(result.NearestMiss)
	}
	deliver(func() {
		p.stop()
		p.stop = nil
		p.run.set("Generate", nil)
		p.bar.SetValue(0)
		results := append(p.results, fresh...)
		slices.SortStableFunc(results[:result.Found], func(a, b generated) int { return a.Count() - b.Count() })
		p.setResults(results)
		p.report(outcomeOf(request, result, err))
	})
}

func outcomeOf(request generator.Request, result generator.Result, err error) (string, fyne.ThemeColorName) {
	parts := []string{fmt.Sprintf("Found %s of %s (seed %d).", phrase.Number(result.Found), phrase.Number(request.Count), request.Seed)}
	switch {
	case result.Found == request.Count:
		return parts[0] + " Click to preview.", theme.ColorNamePlaceHolder
	case result.Exhausted && result.Found == 0:
		parts = []string{"None exists, apart from any that the pack has."}
	case result.Exhausted:
		parts = append(parts, "No more exist, apart from any that the pack has.")
	case errors.Is(err, context.DeadlineExceeded):
		parts = append(parts, "The time ran out; Options can allow more.")
	case errors.Is(err, context.Canceled):
		parts = append(parts, "Cancelled.")
	case err != nil:
		return sentence(err.Error()), theme.ColorNameError
	}
	if miss := result.NearestMiss; miss.Solvable {
		parts = append(parts, "The nearest miss, at "+phrase.Moves(request.Game, miss.Metric, miss.Count())+", is listed last.")
	}
	return strings.Join(parts, " "), theme.ColorNameWarning
}

func (p *generatePanel) report(message string, colour fyne.ThemeColorName) {
	height := p.progress.MinSize().Height
	if p.progress.setIn(message, colour); p.progress.MinSize().Height != height {
		p.content.Refresh()
	}
}
