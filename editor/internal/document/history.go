package document

import (
	"errors"
	"slices"

	"gridlock/internal/level"
	"gridlock/model"
)

// An entry is a puzzle as it is at one time. An edit makes a new entry with the
// same ID, so the history can share the rest.
type entry struct {
	model.Puzzle
	id        ID
	canonical model.Board
	played    level.Played
}

// A state is all that undo brings back.
type state struct {
	head    model.Pack // all but its puzzles
	entries []*entry
	selection
	revision int
}

// An edit is one undoable change. Its two states hold only the entries that
// differ, so a long history of a large pack stays small.
type edit struct {
	label         string
	at            int // where those entries start
	before, after state
}

type history struct {
	edits     []edit
	done      int    // edits[:done] can be undone and the rest redone
	typing    string // the label of the last edit, while more typing may join it
	revisions int    // how many have been named
}

func (d *Document) newEntries(puzzles ...model.Puzzle) []*entry {
	entries := make([]*entry, len(puzzles))
	for i, p := range puzzles {
		p.Source = ""
		entries[i] = &entry{p, ID(len(d.places)), p.Board.Canonical(), level.PlayedOf(p)}
		d.places = append(d.places, -1)
	}
	return entries
}

// with returns e as it is if p is no change.
func (e *entry) with(p model.Puzzle) *entry {
	switch {
	case p == e.Puzzle:
		return e
	case p.Board == e.Board && p.Plays == e.Plays:
		return &entry{p, e.id, e.canonical, e.played}
	}
	return &entry{p, e.id, p.Board.Canonical(), level.PlayedOf(p)}
}

// next returns a copy of the state, to change and commit.
func (d *Document) next() state {
	s := d.state
	s.entries = slices.Clone(s.entries)
	return s
}

// commit makes a state the present one, as an edit. It does nothing if that would
// change nothing in the pack.
func (d *Document) commit(label string, after state) {
	e := difference(d.state, after)
	if len(e.before.entries)+len(e.after.entries) == 0 && sameHead(d.head, after.head) {
		return
	}
	h := &d.history
	h.revisions++
	e.label, e.after.revision = label, h.revisions
	h.edits, h.done = append(h.edits[:h.done], e), h.done+1
	d.enter(e.at, e.before, e.after, 0)
}

func sameHead(a, b model.Pack) bool {
	return a.Title == b.Title && a.Conventional == b.Conventional && sameMetrics(a, b)
}

func sameMetrics(a, b model.Pack) bool {
	return !slices.ContainsFunc(model.Games(), func(g model.Game) bool { return a.Metric(g) != b.Metric(g) })
}

func difference(before, after state) edit {
	old, fresh := before.entries, after.entries
	at := 0
	for len(old) > 0 && len(fresh) > 0 && old[0] == fresh[0] {
		old, fresh, at = old[1:], fresh[1:], at+1
	}
	for len(old) > 0 && len(fresh) > 0 && old[len(old)-1] == fresh[len(fresh)-1] {
		old, fresh = old[:len(old)-1], fresh[:len(fresh)-1]
	}
	before.entries, after.entries = slices.Clone(old), slices.Clone(fresh)
	return edit{at: at, before: before, after: after}
}

// commitTyping joins a keystroke to the edit that the last one made, so that a
// name typed letter by letter is undone at once, and a name typed back as it was
// is no edit at all.
func (d *Document) commitTyping(label string, change func(*state)) {
	h := &d.history
	if h.typing == label {
		last := h.edits[h.done-1]
		h.edits, h.done = h.edits[:h.done-1], h.done-1
		d.swap(last.at, last.after, last.before)
	}
	revision, s := d.revision, d.next()
	change(&s)
	d.commit(label, s)
	if d.revision != revision {
		h.typing = label
	} else {
		d.enter(0, state{}, state{d.head, nil, d.selection, revision}, 0)
	}
}

// swap replaces the entries of one state, from a place on, with another's.
func (d *Document) swap(at int, from, to state) {
	d.index.remove(from.entries)
	for _, e := range from.entries {
		d.places[e.id] = -1
	}
	entries := slices.Replace(d.entries, at, at+len(from.entries), to.entries...)
	moved := entries[at:]
	if len(from.entries) == len(to.entries) {
		moved = to.entries
	}
	for i, e := range moved {
		d.places[e.id] = at + i
	}
	recount := !sameMetrics(d.head, to.head)
	d.state = state{to.head, entries, to.selection, to.revision}
	if recount {
		d.index.reset()
		to.entries = entries
	}
	d.index.add(to.entries)
}

func (d *Document) enter(at int, from, to state, change Change) {
	if to.current != d.current {
		d.Sketch.drop()
	}
	d.swap(at, from, to)
	d.preview, d.history.typing = nil, ""
	d.index.yield()
	d.findSurprises()
	d.relist()
	d.scheduleDraft()
	d.settle(change | PackChanged)
}

// Revision changes whenever the pack does, and comes back with undo.
func (d *Document) Revision() int { return d.revision }

// Undo takes back the last edit, or in play the last move, and names it.
func (d *Document) Undo() (string, error) {
	h := &d.history
	switch {
	case d.Play != nil:
		return "a move", d.Play.Undo()
	case h.done == 0:
		return "", errors.New("there is nothing to undo")
	}
	h.done--
	e := h.edits[h.done]
	d.enter(e.at, e.after, e.before, 0)
	return e.label, nil
}

// Redo makes again what Undo took back, and names it.
func (d *Document) Redo() (string, error) {
	h := &d.history
	switch {
	case d.Play != nil:
		return "a move", d.Play.Redo()
	case h.done == len(h.edits):
		return "", errors.New("there is nothing to redo")
	}
	e := h.edits[h.done]
	h.done++
	d.enter(e.at, e.before, e.after, 0)
	return e.label, nil
}
