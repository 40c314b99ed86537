package document

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"gridlock/editor/internal/job"
	"gridlock/internal/assist"
	"gridlock/internal/level"
	"gridlock/internal/phrase"
	"gridlock/model"
	"gridlock/solver"
)

const mostOffers = 4

// Assist has the facts about the design and offers changes to it. It searches only
// while it is open.
type Assist struct {
	doc             *Document
	job, suggestJob *job.Job
	open, begun     bool
	design          assist.Design // zero while it is closed
	game            model.Game    // that the typed target was for
	target          string
	facts           solver.Analysis
	ideas           level.Ideas
	changes         Offers
	suggestions     Offers
}

// Offers are some proposals, and a word on why there are no more.
type Offers struct {
	List []Offer
	Note string
}

// An Offer is a proposal in words.
type Offer struct {
	assist.Proposal
	Title, Detail string // in lower case
}

func (o Offer) String() string {
	return phrase.Capital(strings.TrimSuffix(o.Title+": "+o.Detail, ": "))
}

var searching = Offers{Note: "Searching…"}

// SetOpen tells whether anybody is looking.
func (a *Assist) SetOpen(open bool) {
	a.open = open
	a.doc.announce(ViewChanged)
}

// Facts are zero until they are known.
func (a *Assist) Facts() solver.Analysis { return a.facts }

// Ideas are the design's, once its facts are known.
func (a *Assist) Ideas() level.Ideas { return a.ideas }

// Changes are the offers that take one click.
func (a *Assist) Changes() Offers { return a.changes }

// Suggestions are the single edits toward the target.
func (a *Assist) Suggestions() Offers { return a.suggestions }

// Moves words a count of the design's.
func (a *Assist) Moves(n int) string { return phrase.Moves(a.design.Board.Game(), a.design.Metric, n) }

// Idle lists the pieces to mark on the board.
func (a *Assist) Idle() []rune {
	if !a.facts.Solvable {
		return nil
	}
	return a.facts.Idle
}

// Target is the count to aim at as it was typed, and the one used if none was.
func (a *Assist) Target() (typed string, usual int) { return a.target, max(a.facts.Count(), 0)*5/4 + 2 }

// SetTarget aims the suggestions at a count.
func (a *Assist) SetTarget(typed string) {
	a.target = typed
	a.suggest()
	a.doc.announce(AssistChanged)
}

// Apply makes an offer's change.
func (a *Assist) Apply(o Offer) { a.doc.SetBoard(o.Title, o.Board) }

// Preview shows an offer's board.
func (a *Assist) Preview(o Offer) {
	a.doc.SetPreview(&Preview{Board: o.Board, Edits: o.Edits, Title: o.String(), Action: "Apply", Take: func() { a.Apply(o) }})
}

func (a *Assist) follow() Change {
	var design assist.Design
	if b := a.doc.Design(); a.open {
		design = assist.Design{Board: b, Metric: a.doc.MetricOf(b.Game()), Pinned: a.doc.Sketch.Pinned().Pieces()}
	}
	if design.Board == a.design.Board && design.Metric == a.design.Metric && slices.Equal(design.Pinned, a.design.Pinned) {
		return a.begin()
	}
	a.design, a.facts, a.changes, a.suggestions, a.begun = design, solver.Analysis{}, searching, Offers{}, false
	a.ideas = level.Ideas{}
	a.job.Cancel()
	a.suggestJob.Cancel()
	if a.open && design.Board.Game() != a.game {
		a.game, a.target = design.Board.Game(), ""
	}
	return a.begin() | AssistChanged
}

// begin waits for the verdict, since the board in hand comes first.
func (a *Assist) begin() Change {
	v := a.doc.verdict
	if a.begun || !a.open || v.Board != a.design.Board || v.Status == level.Pending {
		return 0
	}
	switch v.Status {
	case level.Unfinished:
		a.changes = Offers{Note: phrase.Sentence(v.Board.Finished().Error())}
	case level.Undecided:
		a.changes = Offers{Note: "The board is too large to say more about."}
	default:
		a.begun, a.changes, a.facts.Solution = true, searching, v.Solution
		a.suggest()
		a.survey()
	}
	return AssistChanged
}

func (a *Assist) survey() {
	design, solution := a.design, a.facts.Solution
	a.job.Start(func(ctx context.Context, deliver func(func())) {
		facts, err := solver.Limit{Positions: 2 * sideLimit}.Analyze(ctx, design.Board, design.Metric)
		if err != nil { // after a cancel, nothing is delivered
			facts = solver.Analysis{Solution: solution, TooMany: true}
		}
		ideas := level.IdeasOf(ctx, solution)
		deliver(func() {
			a.facts, a.ideas = facts, ideas
			a.doc.announce(AssistChanged)
		})
		changes := oneClickChanges(ctx, design, facts)
		deliver(func() {
			a.changes = changes
			a.doc.announce(AssistChanged)
		})
	})
}

func oneClickChanges(ctx context.Context, design assist.Design, facts solver.Analysis) (offers Offers) {
	if !facts.Solvable {
		repairs, _ := design.MakeSolvable(ctx, mostOffers)
		for _, p := range repairs {
			offers.List = append(offers.List, Offer{p, "make solvable", inWords(design.Board, p.Edits)})
		}
		offers.Note = "None of the edits that were tried is known to give it a solution."
	} else {
		if p, ok := design.MakeHardest(facts); ok {
			offers.List = append(offers.List, Offer{p, "make hardest", "by moves a player could make"})
		}
		if p, ok, _ := design.RemoveIdle(ctx); ok {
			offers.List = append(offers.List, Offer{p, "remove idle pieces", inWords(design.Board, p.Edits)})
		}
		offers.Note = whyNoChange(design, facts)
	}
	if len(offers.List) > 0 {
		offers.Note = ""
	}
	return offers
}

func whyNoChange(design assist.Design, facts solver.Analysis) string {
	switch harder := facts.HardestMoves > facts.Count(); {
	case facts.TooMany:
		return "There are too many positions to find the hardest."
	case harder && len(facts.Hardest.Pieces()) < len(design.Board.Pieces()):
		return "In its hardest position a pod has already left."
	case harder || facts.Idle != nil:
		return "Nothing to offer that leaves the pinned pieces where they are."
	case facts.MaybeIdle != nil:
		return "This is its hardest position."
	}
	return "This is its hardest position, and every piece counts."
}

func inWords(b model.Board, edits []assist.Edit) string {
	var parts []string
	for _, e := range edits {
		what, where := e.Describe(b)
		parts = append(parts, strings.TrimSpace(what+" "+where))
	}
	return strings.Join(parts, "; ")
}

func (a *Assist) suggest() {
	if !a.begun {
		return
	}
	typed, usual := a.Target()
	target, err := strconv.Atoi(cmp.Or(strings.TrimSpace(typed), strconv.Itoa(usual)))
	if err != nil || target < 1 {
		a.suggestJob.Cancel()
		a.suggestions = Offers{Note: "Type a whole number from 1 up."}
		return
	}
	a.suggestions = searching
	design, now := a.design, a.facts.Count()
	a.suggestJob.Start(func(ctx context.Context, deliver func(func())) {
		var list []Offer
		show := func(offers Offers) {
			deliver(func() {
				a.suggestions = offers
				a.doc.announce(AssistChanged)
			})
		}
		// It fails only when cancelled, and then nothing is delivered.
		undecided, _ := design.Suggest(ctx, now, target, mostOffers, func(best []assist.Proposal) {
			list = nil
			for _, p := range best {
				what, where := p.Edits[0].Describe(design.Board)
				list = append(list, Offer{p, what, where})
			}
			show(Offers{list, searching.Note})
		})
		switch {
		case undecided > 0:
			show(Offers{list, phrase.Count(undecided, "more edit") + " made the board too large to decide."})
		case len(list) == 0:
			show(Offers{Note: "No single edit gets nearer to that."})
		default:
			show(Offers{List: list})
		}
	})
}

// IdeaDemand says what every shortest solution must do to have an idea.
func IdeaDemand(g model.Game, idea solver.Idea) string {
	switch {
	case idea == solver.Everyone:
		return "move every piece"
	case idea == solver.Crossing:
		return "take a pod over the port without stopping"
	case g == model.Lunar:
		return "take a pod farther from the port"
	}
	return "move x away from the exit"
}
