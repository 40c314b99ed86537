package document

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/recovery"
	"gridlock/generator"
	"gridlock/internal/level"
	"gridlock/internal/phrase"
	"gridlock/model"
	"gridlock/solver"
)

// Generation runs the generator, and holds its results until they are kept.
type Generation struct {
	doc      *Document
	job      *job.Job
	form     Form
	followed model.Variant // the design's, when last looked at
	pinned   int

	stop     context.CancelFunc // nil unless a search is running
	done     float64
	report   Report
	results  []Result // the latest search's, then earlier ones that were not kept
	latest   int      // how many are the latest search's
	chapters int      // that it was asked for
}

// A Result is a generated puzzle.
type Result struct {
	solver.Solution
	Summary level.Summary
}

// A Report says how a search is going, or how it ended.
type Report struct {
	Text           string
	Short, Refused bool
}

// Form is the request as it stands.
func (g *Generation) Form() Form { return g.form }

// Edit changes the form.
func (g *Generation) Edit(change func(*Form)) {
	change(&g.form)
	g.settleForm()
	g.doc.announce(GenerationChanged)
}

// Pinned is the number of pieces that a search of the form's board could keep.
func (g *Generation) Pinned() int {
	if g.form.Variant != g.followed {
		return 0
	}
	return g.pinned
}

// Boards lists the variants to offer: the presets', and the design's.
func (g *Generation) Boards() (variants []model.Variant) {
	for _, game := range model.Games() {
		for _, p := range Presets(game) {
			variants = append(variants, p.Board.Variant())
		}
	}
	variants = slices.Compact(variants)
	if !slices.Contains(variants, g.followed) {
		variants = append(variants, g.followed)
	}
	return variants
}

func (g *Generation) settleForm() {
	g.form.Metric = g.doc.MetricOf(g.form.Variant.Game)
	g.form = g.form.settled()
}

func (g *Generation) follow() Change {
	before, pinned := g.form, g.doc.Sketch.Pinned()
	if pinned.Variant() != g.followed {
		g.followed, g.form.Variant = pinned.Variant(), pinned.Variant()
	}
	g.settleForm()
	count := len(pinned.Pieces())
	if g.form == before && count == g.pinned {
		return 0
	}
	g.pinned = count
	return GenerationChanged
}

// Running reports whether a search is, and what part of it is done.
func (g *Generation) Running() (running bool, done float64) { return g.stop != nil, g.done }

// Report is the latest word on the search.
func (g *Generation) Report() Report { return g.report }

// Results lists the latest search's puzzles, and after them any earlier ones.
func (g *Generation) Results() (latest, earlier []Result) {
	return g.results[:g.latest], g.results[g.latest:]
}

// Unkept drops the results that the pack has.
func (g *Generation) Unkept(results []Result) []Result {
	return slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return g.doc.Has(r.Board) })
}

func puzzlesOf(results []Result) []model.Puzzle {
	puzzles := make([]model.Puzzle, len(results))
	for i, r := range results {
		puzzles[i].Board = r.Board
	}
	return puzzles
}

// Keep adds results to the pack, and tells how many were new to it.
func (g *Generation) Keep(results ...Result) int {
	puzzles := puzzlesOf(g.Unkept(results))
	g.doc.Add("keep generated puzzles", puzzles...)
	return len(puzzles)
}

// KeepAll adds the latest search's results, in chapters if it was asked for some.
func (g *Generation) KeepAll() int {
	puzzles := puzzlesOf(g.Unkept(g.results[:g.latest]))
	if g.chapters > 0 {
		level.Number(puzzles, g.chapters, g.doc.Pack())
	}
	g.doc.Add("keep generated puzzles", puzzles...)
	g.doc.Select(g.doc.Current()) // or the next command would act on the whole set
	return len(puzzles)
}

// Clear empties the list of results.
func (g *Generation) Clear() {
	g.doc.reportDraft(g.setAside())
	g.results, g.latest, g.report = nil, 0, Report{Text: "Cleared. File > Recover unsaved work has any that were not kept."}
	g.doc.announce(GenerationChanged)
}

func (g *Generation) setAside() error {
	if unkept := g.Unkept(g.results); len(unkept) > 0 {
		return recovery.SetAside(g.doc.autosave.Folder, model.Pack{Title: "Generated puzzles", Puzzles: puzzlesOf(unkept)})
	}
	return nil
}

// Preview shows a result by its place in the list, if there is one there.
func (g *Generation) Preview(i int) {
	if i < 0 || i >= len(g.results) {
		return
	}
	r := g.results[i]
	browse := func(by int) {
		g.Preview(slices.IndexFunc(g.results, func(other Result) bool { return other.Board == r.Board }) + by)
	}
	take := func() {
		g.Keep(r)
		browse(1)
	}
	title := "A generated puzzle of " + phrase.Moves(r.Board.Game(), r.Metric, r.Count())
	g.doc.SetPreview(&Preview{Board: r.Board, Title: title, Action: "Keep", Take: take, Browse: browse})
}

// Toggle starts a search, or stops the one that is running and keeps its results.
func (g *Generation) Toggle() {
	defer g.doc.announce(GenerationChanged)
	if g.stop != nil {
		g.stop()
		return
	}
	request, err := g.form.request()
	if err != nil {
		g.report = Report{Text: phrase.Sentence(err.Error()), Refused: true}
		return
	}
	if g.form.KeepPinned && g.Pinned() > 0 {
		request.Keep = g.doc.Sketch.Pinned()
	}
	request.Avoid, g.chapters = g.doc.boards(), request.chapters
	ctx, stop := context.WithTimeout(context.Background(), request.limit)
	g.stop, g.done, g.report = stop, 0, Report{Text: "Searching…"}
	g.results, g.latest = g.Unkept(g.results), 0
	g.job.Start(func(jobCtx context.Context, deliver func(func())) {
		defer context.AfterFunc(jobCtx, stop)()
		g.search(ctx, request.Request, request.chapters > 0, deliver)
	})
}

// search runs off the document's goroutine. Results go back in batches, since a
// thousand may arrive in a second.
func (g *Generation) search(ctx context.Context, request generator.Request, ramp bool, deliver func(func())) {
	var fresh []Result
	request.OnPuzzle = func(s solver.Solution) {
		fresh = append(fresh, Result{s, level.Summarize(s)})
	}
	request.OnProgress = func(p generator.Progress) {
		batch := fresh
		fresh = nil
		deliver(func() {
			g.add(batch)
			g.done = float64(p.Found) / float64(request.Count)
			g.report.Text = fmt.Sprintf("%d of %d: %s", p.Found, request.Count, phrase.Progress(request.Game, request.Metric, p.Tried, p.Found, p.Nearest))
			g.doc.announce(GenerationChanged)
		})
	}
	result, err := generator.Generate(ctx, request)
	if ramp {
		result.Puzzles = level.Ramp(result.Puzzles)
	}
	slices.SortStableFunc(result.Puzzles, func(a, b solver.Solution) int { return a.Count() - b.Count() })
	if result.NearestMiss.Solvable {
		request.OnPuzzle(result.NearestMiss)
	}
	deliver(func() {
		g.stop()
		g.stop, g.done, g.report = nil, 0, outcomeOf(request, result, err)
		if ramp && !g.report.Refused {
			g.report.Text += " Keep all puts them in chapters."
		}
		g.add(fresh)
		for i, s := range result.Puzzles {
			g.results[i] = Result{s, level.Summarize(s)}
		}
		g.doc.announce(GenerationChanged)
	})
}

// add lists a result once, even if an earlier search found it too.
func (g *Generation) add(batch []Result) {
	found := map[model.Board]bool{}
	for _, r := range batch {
		found[r.Board] = true
	}
	latest, earlier := g.Results()
	earlier = slices.DeleteFunc(slices.Clone(earlier), func(r Result) bool { return found[r.Board] })
	g.results, g.latest = slices.Concat(latest, batch, earlier), g.latest+len(batch)
}

func outcomeOf(request generator.Request, result generator.Result, err error) Report {
	text := fmt.Sprintf("Found %s of %s (seed %d).", phrase.Number(result.Found), phrase.Number(request.Count), request.Seed)
	switch {
	case result.Found == request.Count:
		return Report{Text: text + " Click to preview."}
	case result.Exhausted && request.Varied:
		text += " Any others are twins of these, or of the pack's."
	case result.OnlyTwins:
		text += " The search finds only twins; allow more counts, or a larger board."
	case result.Exhausted && result.Found == 0:
		text = "None exists, apart from any that the pack has."
	case result.Exhausted:
		text += " No more exist, apart from any that the pack has."
	case errors.Is(err, context.DeadlineExceeded):
		text += " The time ran out; Options can allow more."
	case errors.Is(err, context.Canceled):
		text += " Cancelled."
	case err != nil:
		return Report{Text: phrase.Sentence(err.Error()), Refused: true}
	}
	if miss := result.NearestMiss; miss.Solvable {
		text += " The nearest miss, at " + phrase.Moves(request.Game, miss.Metric, miss.Count()) + ", follows them."
	}
	return Report{Text: text, Short: true}
}
