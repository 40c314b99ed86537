// Package aids answers questions about edits that have not been made.
package aids

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/hand"
	"gridlock/editor/internal/state/pack"
	"gridlock/editor/internal/state/study"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/pergame"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/assist"
	"gridlock/model"
	"gridlock/solver"
)

// MostOffers is the length of the longest list of offers.
const MostOffers = 4

// Assist has the facts about the design and offers changes to it. It searches only
// while it is open.
type Assist struct {
	feed  *change.Feed
	study *study.Study
	pack  *pack.Pack
	hand  *hand.Hand

	job, suggestJob, browseJob *job.Job
	open                       bool
	begun, offering            bool              // the analysis, and the changes that follow from it
	design                     assist.Design     // zero while it is closed
	verdict                    analysis.Analysis // the design's, once begun
	game                       model.Game        // that the typed target was for
	target                     string
	changes                    Offers
	suggestions                Offers
}

// Offers are some proposals, and a word on why there are no more.
type Offers struct {
	List []Offer
	Note string
	// Searching means that the list may still change or move, so it is not yet safe to click Apply in it.
	Searching bool
}

// An Offer is a proposal in words.
type Offer struct {
	assist.Proposal
	Title, Detail string // in lower case
}

func (o Offer) String() string {
	return phrase.Capital(strings.TrimSuffix(o.Title+": "+o.Detail, ": "))
}

var searching = Offers{Note: "Searching…", Searching: true}

func NewAssist(feed *change.Feed, jobs *job.Group, known *study.Study, open *pack.Pack, held *hand.Hand) *Assist {
	a := &Assist{feed: feed, study: known, pack: open, hand: held, job: jobs.New(), suggestJob: jobs.New(), browseJob: jobs.New()}
	feed.Follow(change.Pack|change.Verdict|change.Assist, a.follow)
	return a
}

// SetOpen tells whether anybody is looking.
func (a *Assist) SetOpen(open bool) {
	a.open = open
	a.feed.Announce(change.Assist)
}

// Facts are zero until they are known.
func (a *Assist) Facts() study.Survey { return a.study.Survey() }

// Changes are the offers that take one click.
func (a *Assist) Changes() Offers { return a.changes }

// Suggestions are the single edits toward the target. They are shown below the
// changes, so they are not final until those are.
func (a *Assist) Suggestions() Offers {
	if s := a.suggestions; len(s.List) > 0 && (s.Searching || a.changes.Searching) {
		return Offers{s.List, "Searching… To use one of these now, click its picture.", true}
	}
	return a.suggestions
}

// Moves words a count of the design's.
func (a *Assist) Moves(n int) string { return phrase.Moves(a.design.Board.Game(), a.design.Metric, n) }

// Idle lists the pieces to mark on the board.
func (a *Assist) Idle() []rune {
	if !a.Facts().Solvable {
		return nil
	}
	return a.Facts().Idle
}

// Target is the count to aim at as it was typed, and the one used if none was.
func (a *Assist) Target() (typed string, usual int) {
	return a.target, max(a.Facts().Count(), 0)*5/4 + 2
}

func (a *Assist) SetTarget(typed string) {
	a.target = typed
	a.suggest()
	a.feed.Announce(change.Assist)
}

// SearchFurther gives more room to facts that are partly unknown.
func (a *Assist) SearchFurther() error {
	if !a.Facts().Partial() {
		return errors.New("there is nothing more to find out")
	}
	a.job.Cancel()
	a.study.StartSurvey(a.Facts().Further() * analysis.Verdict)
	a.changes, a.offering = searching, false
	a.feed.Announce(change.Assist)
	return nil
}

func (a *Assist) Apply(o Offer) { a.pack.SetBoard(o.Title, o.Board) }

func (a *Assist) Preview(o Offer) {
	a.hand.SetPreview(&hand.Preview{Board: o.Board, OfDesign: true, Edits: o.Edits, Title: o.String(), Action: "Apply", Take: func() { a.Apply(o) }})
}

// Browse previews the positions at one distance from the goal, any of which can become the design.
func (a *Assist) Browse(distance int, refuse func(error)) {
	const most = 500
	design, verdict := a.design, a.verdict
	var show func(boards []model.Board, i int)
	show = func(boards []model.Board, i int) {
		a.hand.SetPreview(&hand.Preview{
			Board: boards[i], OfDesign: true, Title: fmt.Sprintf("Position %d of %d, at %s from the goal", i+1, len(boards), a.Moves(distance)), Action: "Use this",
			Take:   func() { a.pack.SetBoard("use another position", boards[i]) },
			Browse: func(by int) { show(boards, (i+by+len(boards))%len(boards)) },
		})
	}
	a.browseJob.Start(func(ctx context.Context, deliver func(func())) {
		boards := design.Positions(ctx, verdict, distance, most)
		deliver(func() {
			if len(boards) == 0 {
				refuse(errors.New("no position at that count was found with every pod on the board and the pinned pieces in place"))
			} else {
				show(boards, 0)
			}
		})
	})
}

func (a *Assist) follow(k change.Kind) {
	var design assist.Design
	if b := a.pack.Design(); a.open {
		design = assist.Design{Board: b, Metric: a.pack.Settings().Metric(b.Game()), Pinned: a.pack.Pinned().Pieces(), Trick: a.pack.CurrentPuzzle().Trick}
	}
	if k.Has(change.Opened) || design.Board != a.design.Board || design.Metric != a.design.Metric || design.Trick != a.design.Trick || !slices.Equal(design.Pinned, a.design.Pinned) {
		a.restart(design)
	}
	switch v := a.hand.Verdict(); {
	case a.open && !a.begun && v.Board == design.Board: // the board in hand comes first
		a.begin(v)
	case !a.offering && a.Facts().Done:
		a.offerChanges()
	}
}

func (a *Assist) restart(design assist.Design) {
	a.design, a.changes, a.suggestions, a.begun, a.offering = design, searching, Offers{}, false, false
	a.verdict = analysis.Analysis{}
	a.study.StopSurvey()
	a.browseJob.Cancel()
	a.job.Cancel()
	a.suggestJob.Cancel()
	if a.open && design.Board.Game() != a.game {
		a.game, a.target = design.Board.Game(), ""
	}
	a.feed.Announce(change.Assist)
}

func (a *Assist) begin(v study.Verdict) {
	note := searching.Note
	switch v.Status {
	case analysis.Pending:
	case analysis.Unfinished:
		note = phrase.Sentence(v.Board.Finished().Error())
	case analysis.Undecided:
		note = "The board is too large to say more about."
	default:
		a.begun, a.verdict = true, v.Analysis
		a.study.StartSurvey(analysis.InHand)
		a.suggest()
	}
	if a.begun || note != a.changes.Note {
		a.show(&a.changes, Offers{Note: note, Searching: note == searching.Note})
	}
}

func (a *Assist) show(list *Offers, offers Offers) {
	*list = offers
	a.feed.Announce(change.Assist)
}

func (a *Assist) offerChanges() {
	design, verdict, facts := a.design, a.verdict, a.Facts().Survey
	a.offering = true
	a.job.Start(func(ctx context.Context, deliver func(func())) {
		changes := oneClickChanges(ctx, design, verdict, facts)
		deliver(func() { a.show(&a.changes, changes) })
	})
}

func oneClickChanges(ctx context.Context, design assist.Design, verdict analysis.Analysis, facts analysis.Survey) (offers Offers) {
	if !facts.Solvable {
		repairs, _ := design.MakeSolvable(ctx, MostOffers)
		offers.List = lists.Map(repairs, func(p assist.Proposal) Offer { return Offer{p, "make solvable", inWords(design.Board, p.Edits)} })
		offers.Note = "No edit was found that makes the board solvable."
	} else {
		if p, ok := design.MakeHardest(ctx, verdict, facts.HardestMoves); ok {
			offers.List = append(offers.List, Offer{p, "make hardest", "the same pieces, on other squares"})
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

func whyNoChange(design assist.Design, facts analysis.Survey) string {
	switch {
	case facts.TooMany:
		return "There are too many positions to find the hardest."
	case facts.HardestMoves > facts.Count():
		return "In each harder position, a pinned piece has moved or a pod has left."
	case slices.ContainsFunc(design.Pinned, func(p model.Piece) bool { return slices.Contains(facts.Idle, p.Letter) }):
		return "It can reach no harder position, and the idle pieces are pinned."
	case len(facts.Idle)+len(facts.MaybeIdle) > 0:
		return "It can reach no harder position."
	}
	return "It can reach no harder position, and no piece is idle."
}

func inWords(b model.Board, edits []assist.Edit) string {
	return strings.Join(lists.Map(edits, func(e assist.Edit) string {
		what, where := e.Describe(b)
		return strings.TrimSpace(what + " " + where)
	}), "; ")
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
	design, now := a.design, a.Facts().Count()
	a.suggestJob.Start(func(ctx context.Context, deliver func(func())) {
		var list []Offer
		show := func(offers Offers) { deliver(func() { a.show(&a.suggestions, offers) }) }
		// It fails only when cancelled, and then nothing is delivered.
		undecided, _ := design.Suggest(ctx, now, target, MostOffers, func(best []assist.Proposal) {
			list = lists.Map(best, func(p assist.Proposal) Offer {
				what, where := p.Edits[0].Describe(design.Board)
				return Offer{p, what, where}
			})
			show(Offers{List: list, Searching: true})
		})
		switch {
		case undecided > 0:
			show(Offers{List: list, Note: phrase.Count(undecided, "more edit") + " made the board too large to decide."})
		case len(list) == 0:
			show(Offers{Note: "No single edit gets nearer to that count."})
		default:
			show(Offers{List: list})
		}
	})
}

// IdeaDemand says what every shortest solution must do to have an idea.
func IdeaDemand(g model.Game, idea solver.Idea) string { return demands[g][idea] }

var demands = pergame.Table(map[model.Game]map[solver.Idea]string{
	model.Lunar: {
		solver.Detour: "take a pod farther from the port", solver.Everyone: "move every piece",
		solver.Crossing: "take a pod over the port without stopping", solver.Return: "move one bot in two opposite directions",
	},
	model.Rush: {
		solver.Detour: "move x away from the exit", solver.Everyone: "move every piece",
		solver.Return: "move one vehicle there and back", solver.Stages: "move x forward before its way is clear",
	},
})
