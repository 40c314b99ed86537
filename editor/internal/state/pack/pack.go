// Package pack is the open pack: its puzzles and settings, the selection, and undo.
package pack

import (
	"slices"

	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/study"
	"gridlock/internal/base/lists"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/playtest"
	"gridlock/internal/design/table"
	"gridlock/model"
)

// A Pack is the pack that a window has open.
type Pack struct {
	feed  *change.Feed
	study *study.Study

	state
	places    []int               // by ID: the index in entries, or -1
	copies    map[model.Board]int // by canonical board
	surprises []playtest.Surprise // by place; nil unless the pack has results
	history   history
}

// New returns a pack with one empty puzzle.
func New(feed *change.Feed, known *study.Study) *Pack {
	p := &Pack{feed: feed, study: known}
	p.Open(model.Pack{})
	return p
}

// Open replaces the pack with another, and clears the undo history.
func (p *Pack) Open(opened model.Pack) {
	if len(opened.Puzzles) == 0 {
		opened.Puzzles = []model.Puzzle{{Board: model.Games()[0].Empty()}}
	}
	revision := p.history.revisions + 1
	*p = Pack{feed: p.feed, study: p.study, copies: map[model.Board]int{}, history: history{revisions: revision}}
	p.study.Forget()
	entries := p.newEntries(opened.Puzzles...)
	opened.Puzzles = nil
	p.apply(0, state{}, state{opened, entries, selection{}.with(entries[0].id), revision}, change.Opened)
}

// Settings is the pack without its puzzles. The caller must not change its maps or its problem.
func (p *Pack) Settings() model.Pack { return p.head }

// Key pairs a board with the pack's metric for its game.
func (p *Pack) Key(b model.Board) study.Key {
	return study.Key{Board: b, Metric: p.head.Metric(b.Game())}
}

// Has reports whether the pack holds a canonical board.
func (p *Pack) Has(canonical model.Board) bool { return p.copies[canonical] > 0 }

// SameAs finds another puzzle that is the same as one, up to letters and symmetry.
// Empty boards do not count.
func (p *Pack) SameAs(id ID) (ID, bool) {
	canonical := p.entry(id).canonical
	if p.copies[canonical] < 2 || len(canonical.Pieces()) == 0 {
		return 0, false
	}
	return p.At(slices.IndexFunc(p.entries, func(e *entry) bool { return e.id != id && e.canonical == canonical })), true
}

// Summary is a puzzle's verdict as far as it is known.
func (p *Pack) Summary(id ID) analysis.Summary {
	return p.study.Of(p.Key(p.entry(id).Board)).In(p.head)
}

// Row is a copy of all that is known of a puzzle.
func (p *Pack) Row(id ID) table.Row {
	e := p.entry(id)
	r := table.Row{Number: p.Place(id) + 1, Puzzle: e.Puzzle, Row: p.study.Of(p.Key(e.Board)), Twins: p.study.Twins(e.Board), Played: e.played}
	if r.Summary = r.In(p.head); p.HasResults() {
		r.Surprise = p.surprises[p.Place(id)]
	}
	return r
}

func (p *Pack) HasResults() bool { return p.surprises != nil }

func (p *Pack) findSurprises() {
	p.surprises = nil
	if slices.ContainsFunc(p.entries, func(e *entry) bool { return e.Plays != model.Plays{} }) {
		p.surprises = playtest.Surprises(lists.Map(p.entries, func(e *entry) playtest.Played { return e.played }))
	}
}
