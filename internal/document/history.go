package document

import (
	"slices"

	"gridlock/model"
)

// A step is one undoable change: the puzzles from an index on are replaced. It
// holds only those, so a long history of a large pack stays small.
type step struct {
	label         string
	at            int
	before, after side
}

// A side is one end of a step.
type side struct {
	entries  []entry
	title    string
	current  int
	marked   []int
	revision int
}

type history struct {
	steps     []step
	done      int    // steps[:done] can be undone and the rest redone
	typing    string // the label of the last step, while more typing may join it
	revision  int    // names the pack's present state
	revisions int    // how many have been named
}

// splice replaces puzzles from:to, and selects the given ones. It does nothing
// if that would change nothing.
func (d *Document) splice(label string, from, to int, puzzles []model.Puzzle, title string, selected []int) {
	entries := entriesOf(puzzles)
	h := &d.history
	before := side{slices.Clone(d.entries[from:to]), d.title, d.current, slices.Clone(d.marked), h.revision}
	if title == d.title && slices.Equal(entries, before.entries) {
		return
	}
	if h.typing == label {
		h.done--
		before = h.steps[h.done].before
	}
	h.revisions++
	after := side{entries, title, selected[0], selected, h.revisions}
	if slices.Contains(selected, d.current) && len(selected) > 1 && len(entries) == to-from {
		after.current = d.current
	}
	h.steps, h.done = append(h.steps[:h.done], step{label, from, before, after}), h.done+1
	d.enter(from, to, after)
}

func entriesOf(puzzles []model.Puzzle) []entry {
	entries := make([]entry, len(puzzles))
	for i, p := range puzzles {
		p.Source = ""
		entries[i] = entry{p, p.Board.Canonical()}
	}
	return entries
}

// typed is a splice that joins the previous one of its kind, so that a name
// typed letter by letter is undone at once.
func (d *Document) typed(label string, puzzle model.Puzzle, title string) {
	revision := d.history.revision
	d.splice(label, d.current, d.current+1, []model.Puzzle{puzzle}, title, d.Selection())
	if d.history.revision != revision {
		d.history.typing = label
	}
}

func (d *Document) enter(from, to int, s side) {
	d.index.remove(d.entries[from:to])
	if len(s.entries) != to-from || s.current != d.current {
		d.Sketch.leave()
	}
	d.entries = slices.Replace(d.entries, from, to, s.entries...)
	d.addToIndex(s.entries)
	d.title, d.current, d.marked, d.preview = s.title, s.current, slices.Clone(s.marked), nil
	d.history.revision, d.history.typing = s.revision, ""
	d.scheduleDraft()
	d.settle(PackChanged)
}

// Revision changes whenever the pack does, and comes back with undo.
func (d *Document) Revision() int { return d.history.revision }

// Undo takes back the last change and returns its name, or "" if there is none.
func (d *Document) Undo() string {
	h := &d.history
	if h.done == 0 {
		return ""
	}
	h.done--
	s := h.steps[h.done]
	d.enter(s.at, s.at+len(s.after.entries), s.before)
	return s.label
}

// Redo makes the last undone change again and returns its name, or "".
func (d *Document) Redo() string {
	h := &d.history
	if h.done == len(h.steps) {
		return ""
	}
	s := h.steps[h.done]
	h.done++
	d.enter(s.at, s.at+len(s.before.entries), s.after)
	return s.label
}
