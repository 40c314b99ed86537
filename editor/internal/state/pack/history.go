package pack

import (
	"errors"
	"reflect"
	"slices"

	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/study"
	"gridlock/internal/design/playtest"
	"gridlock/model"
)

// An entry is a puzzle as it is at one time. An edit makes a new entry with the
// same ID, so the history can share the rest.
type entry struct {
	model.Puzzle
	id        ID
	canonical model.Board
	played    playtest.Played
}

// A state is everything that undo restores.
type state struct {
	head    model.Pack // everything but the puzzles
	entries []*entry
	selection
	revision int
}

// A step is one undoable change. Its two states hold only the entries that
// differ, so a long history of a large pack stays small.
type step struct {
	label         string
	at            int // where those entries start
	before, after state
}

type history struct {
	edits     []step
	done      int    // edits[:done] can be undone and the rest redone
	typing    typing // the field of the last edit, while further keystrokes may merge into it
	revisions int    // the highest revision number used
}

// A typing identifies the text field, of one puzzle, that is being typed in.
type typing struct {
	label string
	id    ID
}

func (p *Pack) newEntries(puzzles ...model.Puzzle) []*entry {
	entries := make([]*entry, len(puzzles))
	for i, puzzle := range puzzles {
		puzzle.Source = ""
		entries[i] = &entry{puzzle, ID(len(p.places)), puzzle.Board.Canonical(), playtest.PlayedOf(puzzle)}
		p.places = append(p.places, -1)
	}
	return entries
}

// with returns the entry for a changed puzzle, or e itself if nothing changed.
func (e *entry) with(puzzle model.Puzzle) *entry {
	switch {
	case puzzle == e.Puzzle:
		return e
	case puzzle.Board == e.Board && puzzle.Plays == e.Plays:
		return &entry{puzzle, e.id, e.canonical, e.played}
	}
	return &entry{puzzle, e.id, puzzle.Board.Canonical(), playtest.PlayedOf(puzzle)}
}

// commit records an edit that leads to after, and applies it. It does nothing if the pack would not change.
func (p *Pack) commit(label string, after state, also change.Kind) {
	e := difference(p.state, after)
	if len(e.before.entries)+len(e.after.entries) == 0 && sameHead(p.head, after.head) {
		return
	}
	h := &p.history
	h.revisions++
	e.label, e.after.revision = label, h.revisions
	h.edits, h.done = append(h.edits[:h.done], e), h.done+1
	p.apply(e.at, e.before, e.after, also)
}

func sameHead(a, b model.Pack) bool {
	return a.Title == b.Title && a.Conventional == b.Conventional && reflect.DeepEqual(a.Problem, b.Problem) && sameMetrics(a, b) &&
		!slices.ContainsFunc(model.Games(), func(g model.Game) bool { return a.TierStarts(g) != b.TierStarts(g) })
}

func sameMetrics(a, b model.Pack) bool {
	return !slices.ContainsFunc(model.Games(), func(g model.Game) bool { return a.Metric(g) != b.Metric(g) })
}

func difference(before, after state) step {
	old, fresh := before.entries, after.entries
	at := 0
	for len(old) > 0 && len(fresh) > 0 && old[0] == fresh[0] {
		old, fresh, at = old[1:], fresh[1:], at+1
	}
	for len(old) > 0 && len(fresh) > 0 && old[len(old)-1] == fresh[len(fresh)-1] {
		old, fresh = old[:len(old)-1], fresh[:len(fresh)-1]
	}
	before.entries, after.entries = slices.Clone(old), slices.Clone(fresh)
	return step{at: at, before: before, after: after}
}

// commitTyping merges a keystroke into the previous keystroke's edit. A name typed letter by letter is then undone
// in one step, and a name typed back as it was leaves no edit.
func (p *Pack) commitTyping(label, text string, store func(*model.Pack, *model.Puzzle)) error {
	if len(text) > model.MaxText {
		return ErrTooLong
	}
	h, field := &p.history, typing{label, p.current}
	if h.typing == field {
		last := h.edits[h.done-1]
		h.edits, h.done = h.edits[:h.done-1], h.done-1
		p.swap(last.at, last.after, last.before)
	}
	revision, e := p.revision, p.Begin()
	e.Alter([]ID{p.current}, func(_ int, puzzle *model.Puzzle) { store(&e.Settings, puzzle) })
	if e.Commit(label); p.revision != revision {
		h.typing = field
	} else {
		p.apply(0, state{}, state{p.head, nil, p.selection, revision}, 0)
	}
	return nil
}

// EndTyping makes the next keystroke an edit of its own.
func (p *Pack) EndTyping() { p.history.typing = typing{} }

// swap replaces the entries of from, which start at index at, with the entries of to.
func (p *Pack) swap(at int, from, to state) {
	left, joined := from.entries, to.entries
	recount := !sameMetrics(p.head, to.head)
	if recount {
		left = p.entries
	}
	leftKeys := p.countCopies(left, -1)
	for _, e := range from.entries {
		p.places[e.id] = -1
	}
	p.entries = slices.Replace(p.entries, at, at+len(from.entries), to.entries...)
	moved := p.entries[at:]
	if len(from.entries) == len(to.entries) {
		moved = to.entries
	}
	for i, e := range moved {
		p.places[e.id] = at + i
	}
	if p.head, p.revision = to.head, to.revision; recount {
		joined = p.entries
	}
	p.study.Exchange(leftKeys, p.countCopies(joined, 1))
}

// countCopies adds delta to the count of each entry's board, and returns the entries' keys.
func (p *Pack) countCopies(entries []*entry, delta int) (keys []study.Key) {
	for _, e := range entries {
		p.copies[e.canonical] += delta
		keys = append(keys, p.Key(e.Board))
	}
	return keys
}

func (p *Pack) apply(at int, from, to state, also change.Kind) {
	p.swap(at, from, to)
	p.findSurprises()
	p.selection = to.selection
	p.EndTyping()
	p.feed.Announce(change.Edited | also)
}

// Revision identifies the pack's contents. Each edit makes a new revision, and undo restores the previous one.
func (p *Pack) Revision() int { return p.revision }

// InEffect reports whether the edit that made a revision has been done and not undone.
func (p *Pack) InEffect(revision int) bool {
	_, found := slices.BinarySearchFunc(p.history.edits[:p.history.done], revision, func(e step, revision int) int { return e.after.revision - revision })
	return found
}

// Undo reverts the last edit, and returns its label.
func (p *Pack) Undo() (string, error) {
	h := &p.history
	if h.done == 0 {
		return "", errors.New("there is nothing to undo")
	}
	h.done--
	e := h.edits[h.done]
	p.apply(e.at, e.after, e.before, 0)
	return e.label, nil
}

// Redo repeats the last undone edit, and returns its label.
func (p *Pack) Redo() (string, error) {
	h := &p.history
	if h.done == len(h.edits) {
		return "", errors.New("there is nothing to redo")
	}
	e := h.edits[h.done]
	h.done++
	p.apply(e.at, e.before, e.after, 0)
	return e.label, nil
}
