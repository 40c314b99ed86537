package document

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"gridlock/editor/internal/job"
	"gridlock/internal/assist"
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
	open            bool
	design          assist.Design // zero while it is closed
	game            model.Game    // that the typed target was for
	target          string
	facts           solver.Analysis
	changes         Offers
	suggestions     Offers
}

// Offers are some proposals, or a word on why there are none.
type Offers struct {
	List []Offer
	None string
}

// An Offer is a proposal in words.
type Offer struct {
	assist.Proposal
	Title, Detail string // in lower case
}

func (o Offer) String() string {
	return phrase.Capital(strings.TrimSuffix(o.Title+": "+o.Detail, ": "))
}

var searching = Offers{None: "Searching…"}

// SetOpen tells whether anybody is looking.
func (a *Assist) SetOpen(open bool) {
	a.open = open
	a.doc.announce(ViewChanged)
}

// Facts are zero until they are known.
func (a *Assist) Facts() solver.Analysis { return a.facts }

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
		design = assist.Design{Board: b, Metric: b.Game().Metric(a.doc.metric), Pinned: a.doc.Sketch.Pinned().Pieces()}
	}
	if design.Board == a.design.Board && design.Metric == a.design.Metric && slices.Equal(design.Pinned, a.design.Pinned) {
		return 0
	}
	a.design, a.facts, a.changes, a.suggestions = design, solver.Analysis{}, searching, Offers{}
	a.job.Cancel()
	a.suggestJob.Cancel()
	if a.open && design.Board.Game() != a.game {
		a.game, a.target = design.Board.Game(), ""
	}
	if err := design.Board.Finished(); err != nil {
		a.changes = Offers{None: phrase.Sentence(err.Error())}
	} else {
		a.survey()
	}
	return AssistChanged
}

func (a *Assist) survey() {
	design := a.design
	a.job.Start(func(ctx context.Context, deliver func(func())) {
		// These fail only when cancelled, and then nothing is delivered.
		facts, err := solver.Analyze(ctx, design.Board, design.Metric)
		if err != nil {
			return
		}
		deliver(func() {
			a.facts = facts
			a.suggest()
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
		offers.None = "No few edits give it a solution."
	} else {
		if p, ok := design.MakeHardest(facts); ok {
			offers.List = append(offers.List, Offer{p, "make hardest", "same pieces, moved"})
		}
		if p, ok, _ := design.RemoveIdle(ctx); ok {
			offers.List = append(offers.List, Offer{p, "remove idle pieces", inWords(design.Board, p.Edits)})
		}
		offers.None = "This is its hardest position, and every piece counts."
	}
	if len(design.Pinned) > 0 {
		offers.None = "Nothing to offer that leaves the pinned pieces where they are."
	}
	return offers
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
	if a.facts.Positions == 0 {
		return
	}
	typed, usual := a.Target()
	target, err := strconv.Atoi(cmp.Or(strings.TrimSpace(typed), strconv.Itoa(usual)))
	if err != nil || target < 1 {
		a.suggestJob.Cancel()
		a.suggestions = Offers{None: "Type a whole number from 1 up."}
		return
	}
	a.suggestions = searching
	design := a.design
	a.suggestJob.Start(func(ctx context.Context, deliver func(func())) {
		proposals, _ := design.Suggest(ctx, target, mostOffers) // after a cancel, nothing is delivered
		offers := Offers{None: "No single edit gets nearer to that."}
		for _, p := range proposals {
			what, where := p.Edits[0].Describe(design.Board)
			offers.List = append(offers.List, Offer{p, what, where})
		}
		deliver(func() {
			a.suggestions = offers
			a.doc.announce(AssistChanged)
		})
	})
}
