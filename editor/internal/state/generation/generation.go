// Package generation asks the generator for puzzles: new ones, or ones to replace others.
package generation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/hand"
	"gridlock/editor/internal/state/pack"
	"gridlock/editor/internal/state/sketch"
	"gridlock/generator"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/pacing"
	"gridlock/model"
	"gridlock/solver"
)

// Generation runs the generator, and holds its results until they are kept.
type Generation struct {
	feed     *change.Feed
	pack     *pack.Pack
	hand     *hand.Hand
	setAside func(model.Pack) error
	job      *job.Job
	form     Form
	followed model.Variant // the current puzzle's variant, to detect when it changes

	stop     context.CancelFunc // nil unless a search is running
	done     float64
	report   Report
	latest   []Result
	earlier  []Result            // from earlier searches, and not kept when the latest began
	chapters int                 // how many the latest search asked for
	keptBy   map[model.Board]int // the revision of the pack that each result's Keep made
}

// New takes setAside, which saves puzzles for recovery.
func New(feed *change.Feed, jobs *job.Group, open *pack.Pack, held *hand.Hand, setAside func(model.Pack) error) *Generation {
	g := &Generation{feed: feed, pack: open, hand: held, setAside: setAside, job: jobs.New(), form: newForm(), keptBy: map[model.Board]int{}}
	feed.Follow(change.Closing, func(change.Kind) { g.closePack() })
	feed.Follow(change.Pack, func(change.Kind) {
		if v := open.Design().Variant(); v != g.followed {
			g.followed, g.form.Variant = v, v
		}
	})
	return g
}

type Result struct {
	solver.Solution
	Tags model.Tags // for its role in a set with chapters, such as "breather"

	canonical model.Board
	place     int // in the order in which KeepAll adds results; 0 until the search ends
}

// A Report says how a search is going, or how it ended.
type Report struct {
	Text           string
	Short, Refused bool
}

// Form returns the form, with the open pack's metric and tiers.
func (g *Generation) Form() Form { return g.form.inPack(g.pack.Settings()) }

func (g *Generation) Edit(alter func(*Form)) {
	g.form = g.Form()
	alter(&g.form)
	g.feed.Announce(change.Generation)
}

// Pinned is the number of pieces that a search of the form's board could keep.
func (g *Generation) Pinned() int {
	if g.form.Variant != g.followed {
		return 0
	}
	return len(g.pack.Pinned().Pieces())
}

// Boards lists the variants to offer: those of the presets, and that of the current puzzle.
func (g *Generation) Boards() (variants []model.Variant) {
	for _, game := range model.Games() {
		for _, p := range sketch.Presets(game) {
			variants = append(variants, p.Board.Variant())
		}
	}
	variants = slices.Compact(variants)
	if !slices.Contains(variants, g.followed) {
		variants = append(variants, g.followed)
	}
	return variants
}

// closePack ends the search and saves its results for recovery. They do not suit the next pack, since they were
// made in this pack's metric and to differ from its puzzles.
func (g *Generation) closePack() {
	g.job.Cancel()
	g.stop, g.done, g.report = nil, 0, Report{}
	g.latest, g.earlier = nil, g.unkept(slices.Concat(g.latest, g.earlier))
	if err := g.SetAside(); err != nil {
		g.report = Report{Text: phrase.Sentence("the last pack's results stay here, since they cannot be kept for recovery: " + err.Error()), Refused: true}
	} else if len(g.earlier) > 0 {
		g.earlier, g.report.Text = nil, "The previous pack's results that you did not keep are under File > Recover unsaved work."
	}
	g.feed.Announce(change.Generation)
}

// Running reports whether a search is running, and the fraction of its puzzles that it has found.
func (g *Generation) Running() (running bool, done float64) { return g.stop != nil, g.done }

// Report describes the search's progress or outcome.
func (g *Generation) Report() Report { return g.report }

// Results lists the latest search's puzzles in the order that they were found, and the earlier ones to show
// below them. Those are hidden while a search runs, since each new result would push them down.
func (g *Generation) Results() (latest, earlier []Result) {
	if g.stop != nil {
		return g.latest, nil
	}
	return g.latest, g.earlier
}

// Kept reports whether a result is in the pack, or was kept and then edited or deleted. Undoing the Keep makes it
// false again.
func (g *Generation) Kept(r Result) bool {
	return g.pack.Has(r.canonical) || g.pack.InEffect(g.keptBy[r.Board])
}

func (g *Generation) unkept(results []Result) []Result {
	return slices.DeleteFunc(slices.Clone(results), g.Kept)
}

func puzzlesOf(results []Result) []model.Puzzle {
	return lists.Map(results, func(r Result) model.Puzzle { return model.Puzzle{Board: r.Board} })
}

// Keep adds results after the selected puzzles, and returns how many were new to the pack.
func (g *Generation) Keep(results ...Result) int {
	results = g.unkept(results)
	g.pack.AddHere("keep generated puzzles", puzzlesOf(results)...)
	return g.noteKept(results)
}

// noteKept records the edit that has just added some results to the pack, and returns their number.
func (g *Generation) noteKept(results []Result) int {
	for _, r := range results {
		g.keptBy[r.Board] = g.pack.Revision()
	}
	return len(results)
}

// Keepable lists what KeepAll would add, in order: easiest first, or as arranged for chapters.
// That arrangement is known only when the search ends.
func (g *Generation) Keepable() []Result {
	if g.stop != nil && g.chapters > 0 {
		return nil
	}
	results := g.unkept(g.latest)
	slices.SortStableFunc(results, func(a, b Result) int { return cmp.Or(a.place-b.place, a.Count()-b.Count()) })
	return results
}

// KeepAll adds the latest search's results. If the form asked for chapters, they go after the pack's own.
func (g *Generation) KeepAll() int {
	results := g.Keepable()
	puzzles := puzzlesOf(results)
	if g.chapters > 0 {
		for i, r := range results {
			puzzles[i].Tags = r.Tags
		}
		pacing.Number(puzzles, g.chapters, g.pack.Contents())
		g.pack.Add("keep generated puzzles", puzzles...)
	} else {
		g.pack.AddHere("keep generated puzzles", puzzles...)
	}
	g.pack.Select(g.pack.Current()) // or the next command would act on the whole set
	return g.noteKept(results)
}

func (g *Generation) Clear() error {
	if err := g.SetAside(); err != nil {
		return fmt.Errorf("the results were not cleared, since they cannot be kept for recovery: %w", err)
	}
	g.latest, g.earlier, g.report = nil, nil, Report{Text: "Cleared. File > Recover unsaved work has any that were not kept."}
	g.feed.Announce(change.Generation)
	return nil
}

// SetAside saves the results that were not kept, for recovery.
func (g *Generation) SetAside() error {
	if rest := g.unkept(slices.Concat(g.latest, g.earlier)); len(rest) > 0 {
		return g.setAside(model.Pack{Title: "Generated puzzles", Puzzles: puzzlesOf(rest)})
	}
	return nil
}

// Preview previews the result at an index in the list. An index out of range does nothing.
func (g *Generation) Preview(i int) {
	results := slices.Concat(g.Results())
	if i < 0 || i >= len(results) {
		return
	}
	r := results[i]
	browse := func(by int) {
		g.Preview(slices.IndexFunc(slices.Concat(g.Results()), func(other Result) bool { return other.Board == r.Board }) + by)
	}
	take := func() {
		g.Keep(r)
		browse(1)
	}
	title := "A generated puzzle of " + phrase.Moves(r.Board.Game(), r.Metric, r.Count())
	g.hand.SetPreview(&hand.Preview{Board: r.Board, Title: title, Action: "Keep", Take: take, Browse: browse})
}

// Toggle starts a search, or stops the one that is running and keeps its results.
func (g *Generation) Toggle() {
	defer g.feed.Announce(change.Generation)
	if g.stop != nil {
		g.stop()
		return
	}
	request, err := g.Form().parse()
	if err != nil {
		g.report = Report{Text: phrase.Sentence(err.Error()), Refused: true}
		return
	}
	if g.form.KeepPinned && g.Pinned() > 0 {
		request.Keep = g.pack.Pinned()
	}
	request.Avoid, g.chapters = g.pack.Boards(), request.Chapters
	request.Opening = request.Chapters > 0 && g.pack.IsNew()
	ctx, stop := context.WithTimeout(context.Background(), request.limit)
	g.stop, g.done, g.report = stop, 0, Report{Text: "Searching…"}
	g.latest, g.earlier = nil, g.unkept(slices.Concat(g.latest, g.earlier))
	g.job.Start(func(jobCtx context.Context, deliver func(func())) {
		defer context.AfterFunc(jobCtx, stop)()
		g.search(ctx, request.Request, deliver)
	})
}

// search runs off the UI goroutine. Results go back in batches, since a
// thousand may arrive in a second.
func (g *Generation) search(ctx context.Context, request generator.Request, deliver func(func())) {
	var fresh []Result
	request.OnPuzzle = func(s solver.Solution) {
		fresh = append(fresh, Result{Solution: s, canonical: s.Board.Canonical()})
	}
	request.OnProgress = func(p generator.Progress) {
		batch := fresh
		fresh = nil
		deliver(func() {
			g.add(batch)
			g.done = float64(p.Found) / float64(request.Count)
			g.report.Text = fmt.Sprintf("%d of %d: %s", p.Found, request.Count, phrase.Progress(request.Game, request.Metric, p.Tried, p.Found, p.Nearest))
			g.feed.Announce(change.Generation)
		})
	}
	result, err := generator.Generate(ctx, request)
	var set []model.Puzzle
	if request.Chapters > 0 {
		result.Puzzles, set = pacing.Arrange(result.Puzzles, request.Chapters, request.Crafted)
	} else {
		slices.SortStableFunc(result.Puzzles, func(a, b solver.Solution) int { return a.Count() - b.Count() })
	}
	places := map[model.Board]int{result.NearestMiss.Board: len(result.Puzzles)}
	for i, s := range result.Puzzles {
		places[s.Board] = i
	}
	if result.NearestMiss.Solvable {
		request.OnPuzzle(result.NearestMiss)
	}
	deliver(func() {
		g.stop()
		g.stop, g.done, g.report = nil, 0, outcomeOf(request, result, err)
		if request.Chapters > 0 && !g.report.Refused {
			g.report.Text += " Keep all puts them in chapters."
		}
		g.add(fresh)
		for i, r := range g.latest {
			if g.latest[i].place = places[r.Board]; places[r.Board] < len(set) {
				g.latest[i].Tags = set[places[r.Board]].Tags
			}
		}
		g.feed.Announce(change.Generation)
	})
}

// add lists a result once, even if an earlier search found it too.
func (g *Generation) add(batch []Result) {
	found := map[model.Board]bool{}
	for _, r := range batch {
		found[r.Board] = true
		delete(g.keptBy, r.Board)
	}
	g.earlier = slices.DeleteFunc(slices.Clone(g.earlier), func(r Result) bool { return found[r.Board] })
	g.latest = slices.Concat(g.latest, batch)
}

func outcomeOf(request generator.Request, result generator.Result, err error) Report {
	text := fmt.Sprintf("Found %s of %s (seed %d).", phrase.Number(result.Found), phrase.Number(request.Count), request.Seed)
	switch {
	case result.Found == request.Count:
		return Report{Text: text + " Click to preview."}
	case result.Exhausted && request.Crafted:
		text += " All others have an idle piece, or are twins of these or of the pack's puzzles."
	case result.Exhausted && request.Varied:
		text += " All others are twins of these or of the pack's puzzles."
	case result.OnlyTwins:
		text += " The search finds only twins; allow more counts, or a larger board."
	case result.Exhausted && result.Found == 0:
		text = "No new puzzle matches these settings."
	case result.Exhausted:
		text += " No more exist, apart from any that the pack has."
	case errors.Is(err, context.DeadlineExceeded):
		text += " The time ran out; Options can allow more."
		if request.Crafted {
			text += " The search is quicker with Crafted unticked."
		}
	case errors.Is(err, context.Canceled):
		text += " Cancelled."
	case err != nil:
		return Report{Text: phrase.Sentence(err.Error()), Refused: true}
	}
	if miss := result.NearestMiss; miss.Solvable {
		text += " The nearest miss, at " + phrase.Moves(request.Game, miss.Metric, miss.Count()) + ", is listed after them."
	}
	return Report{Text: text, Short: true}
}
