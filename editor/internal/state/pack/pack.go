// Package pack is the open pack: its puzzles, undo, the view, and the selection.
package pack

import (
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/study"
	"gridlock/internal/design/level"
	"gridlock/internal/design/playtest"
	"gridlock/internal/design/table"
	"gridlock/model"
)

// A Pack is the one that a window has open.
type Pack struct {
	feed  *change.Feed
	study *study.Study

	state
	places    []int               // by ID: the index in entries, or -1
	copies    map[model.Board]int // by canonical board
	surprises []playtest.Surprise // by place; nil unless the pack has results
	history   history
	listing   listing
}

// New has one empty puzzle.
func New(feed *change.Feed, known *study.Study) *Pack {
	p := &Pack{feed: feed, study: known}
	feed.Follow(change.Pack|change.Counts, p.follow)
	p.Open(model.Pack{})
	return p
}

// Open starts on another pack, with no history.
func (p *Pack) Open(opened model.Pack) {
	if len(opened.Puzzles) == 0 {
		opened.Puzzles = []model.Puzzle{{Board: model.Games()[0].Empty()}}
	}
	revision := p.history.revisions + 1
	*p = Pack{
		feed: p.feed, study: p.study, copies: map[model.Board]int{}, history: history{revisions: revision},
		listing: listing{inLibrary: p.InLibrary() && len(opened.Puzzles) > 1, chartsTime: p.ChartsTime()},
	}
	p.study.Forget()
	entries := p.newEntries(opened.Puzzles...)
	opened.Puzzles = nil
	p.enter(0, state{}, state{opened, entries, selectionOf(entries[0].id), revision}, change.Opened)
}

// Design is the current puzzle's board.
func (p *Pack) Design() model.Board { return p.Puzzle(p.current).Board }

// MetricOf is how the pack counts a game.
func (p *Pack) MetricOf(g model.Game) model.Metric { return p.head.Metric(g) }

// Key is a board as the pack counts it.
func (p *Pack) Key(b model.Board) study.Key { return study.Key{Board: b, Metric: p.MetricOf(b.Game())} }

// SetMetric chooses how the pack counts a game.
func (p *Pack) SetMetric(g model.Game, metric model.Metric) {
	s := p.next()
	s.head = level.CountedIn(s.head, "") // for a map of its own
	s.head.Metrics[g] = metric
	p.commit("count in "+string(metric), s)
}

// TierStarts are those of a game, as the pack counts it.
func (p *Pack) TierStarts(g model.Game) model.TierStarts { return p.head.TierStarts(g) }

// SetTierStarts chooses them.
func (p *Pack) SetTierStarts(g model.Game, starts model.TierStarts) error {
	s := p.next()
	err := s.head.SetTierStarts(g, starts)
	p.commit("change the tiers", s)
	return err
}

// Ranked adds the tier that the pack gives a count.
func (p *Pack) Ranked(s level.Summary) level.Summary { return s.In(p.head) }

// Conventional reports whether the pack's statement promises boards like the published ones.
func (p *Pack) Conventional() bool { return p.head.Conventional }

// Problem is the one that the pack states, or nil. The caller must not change it.
func (p *Pack) Problem() *model.Problem { return p.head.Problem }

// SetProblem states one that has been checked, or with nil the published one. The pack then counts as it does.
func (p *Pack) SetProblem(problem *model.Problem, conventional bool) {
	s := p.next()
	if s.head.Problem, s.head.Conventional = problem, conventional; problem != nil {
		s.head = level.CountedIn(s.head, "") // for a map of its own
		s.head.Metrics[problem.Game] = problem.Game.Metric(problem.Metric)
	}
	p.commit("change the problem", s)
}

// Boards lists every puzzle's.
func (p *Pack) Boards() []model.Board {
	boards := make([]model.Board, p.Len())
	for i, e := range p.entries {
		boards[i] = e.Board
	}
	return boards
}

// Has reports whether the pack holds a canonical board.
func (p *Pack) Has(canonical model.Board) bool { return p.copies[canonical] > 0 }

// SameAs finds another puzzle that is the same as one, up to letters and symmetry.
// Empty boards do not count.
func (p *Pack) SameAs(id ID) (ID, bool) {
	canonical := p.entry(id).canonical
	if p.copies[canonical] > 1 && len(canonical.Pieces()) > 0 {
		for _, e := range p.entries {
			if e.id != id && e.canonical == canonical {
				return e.id, true
			}
		}
	}
	return 0, false
}

// Summary is a puzzle's verdict as far as it is known.
func (p *Pack) Summary(id ID) level.Summary {
	return p.Ranked(p.study.Of(p.Key(p.entry(id).Board)).Summary)
}

// Hurry asks for a puzzle to be studied before the others, because it is on show.
func (p *Pack) Hurry(id ID) { p.study.Hurry(p.Key(p.entry(id).Board)) }

// Row is a copy of all that is known of a puzzle.
func (p *Pack) Row(id ID) table.Row {
	e := p.entry(id)
	r := table.Row{Number: p.Place(id) + 1, Puzzle: e.Puzzle, Study: p.study.Of(p.Key(e.Board)), Twins: p.study.Twins(e.Board), Played: e.played}
	if r.Summary = p.Ranked(r.Summary); p.HasResults() {
		r.Surprise = p.surprises[p.Place(id)]
	}
	return r
}
