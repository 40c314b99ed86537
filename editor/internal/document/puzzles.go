package document

import (
	"errors"
	"slices"
	"strconv"

	"gridlock/model"
)

var errTooLong = errors.New("the text is longer than 100,000 bytes, and was not taken")

// Title is the pack's title.
func (d *Document) Title() string { return d.head.Title }

// Pack returns a copy of the pack.
func (d *Document) Pack() model.Pack {
	pack := d.head
	pack.Puzzles = d.Puzzles(idsOf(d.entries))
	return pack
}

// Puzzles returns some puzzles of the pack.
func (d *Document) Puzzles(ids []ID) []model.Puzzle {
	puzzles := make([]model.Puzzle, len(ids))
	for i, id := range ids {
		puzzles[i] = d.Puzzle(id)
	}
	return puzzles
}

// SetTitle renames the pack.
func (d *Document) SetTitle(title string) error {
	return d.setText("change the title", title, func(s *state) { s.head.Title = title })
}

// SetName renames the current puzzle.
func (d *Document) SetName(name string) error {
	return d.setText("rename", name, func(s *state) { d.alter(s, d.current, func(p *model.Puzzle) { p.Name = name }) })
}

// SetNotes annotates the current puzzle.
func (d *Document) SetNotes(notes string) error {
	return d.setText("change the notes", notes, func(s *state) { d.alter(s, d.current, func(p *model.Puzzle) { p.Notes = notes }) })
}

func (d *Document) setText(label, text string, change func(*state)) error {
	if len(text) > model.MaxText {
		return errTooLong
	}
	d.commitTyping(label, change)
	return nil
}

// alter changes a puzzle in a state that has the present order.
func (d *Document) alter(s *state, id ID, change func(*model.Puzzle)) {
	p := d.Puzzle(id)
	change(&p)
	s.entries[d.Place(id)] = d.entry(id).with(p)
}

// SetBoard changes the current puzzle's board, in one edit with a name.
func (d *Document) SetBoard(label string, b model.Board) {
	d.setDesign(label, b, d.Sketch.Pinned().Pieces())
}

// setDesign keeps the pins whose pieces are still on the board.
func (d *Document) setDesign(label string, b model.Board, pins []model.Piece) {
	d.ShowLibrary(false)
	s := d.next()
	d.alter(&s, d.current, func(p *model.Puzzle) { p.Board, p.Pinned = b, pinnedOn(b, pins) })
	s.selection = selectionOf(d.current)
	d.commit(label, s)
}

// onSelection commits a change to the selected puzzles, unless a preview hides them.
func (d *Document) onSelection(label string, change func(s *state, selected []ID)) error {
	if d.preview != nil {
		return ErrNotInPack
	} else if len(d.Listed()) == 0 {
		return errors.New("no puzzle is in view")
	}
	s := d.next()
	change(&s, d.Selection())
	d.commit(label, s)
	return nil
}

// ErrNotInPack refuses to treat a preview as a puzzle.
var ErrNotInPack = errors.New("a preview is not in the pack; go back to the puzzle first")

func (d *Document) alterSelected(label string, change func(*model.Puzzle)) error {
	return d.onSelection(label, func(s *state, selected []ID) {
		for _, id := range selected {
			d.alter(s, id, change)
		}
	})
}

// ToggleSample marks the selected puzzles as samples, or as secret if the current
// one is a sample.
func (d *Document) ToggleSample() error {
	sample := !d.Puzzle(d.current).Sample
	return d.alterSelected("mark as sample", func(p *model.Puzzle) { p.Sample = sample })
}

// Add puts puzzles at the end of the pack and selects them. They take the place
// of a new pack's one untouched puzzle.
func (d *Document) Add(label string, puzzles ...model.Puzzle) {
	if len(puzzles) == 0 {
		return
	}
	s := d.next()
	if first := d.entries[0].Puzzle; d.Len() == 1 && first == blank(first.Board) && first != puzzles[0] {
		s.entries = nil
	}
	if len(d.Listed()) == 0 {
		d.listing.view = View{}
	}
	d.insert(&s, len(s.entries), puzzles)
	d.commit(label, s)
}

func (d *Document) insert(s *state, place int, puzzles []model.Puzzle) {
	added := d.newEntries(puzzles...)
	s.entries, s.selection = slices.Insert(s.entries, place, added...), d.selectionAmong(idsOf(added))
}

func blank(like model.Board) model.Puzzle { return model.Puzzle{Board: like.Cleared()} }

// AddBlank adds a puzzle with no pieces yet.
func (d *Document) AddBlank(b model.Board) {
	d.ShowLibrary(false)
	d.Add("add a puzzle", model.Puzzle{Board: b, Chapter: d.entries[d.Len()-1].Chapter})
}

// Duplicate puts copies of the selected puzzles after them.
func (d *Document) Duplicate() error {
	return d.onSelection("duplicate", func(s *state, selected []ID) {
		copies := d.Puzzles(selected)
		for i, p := range copies {
			copies[i].Chapter = copies[len(copies)-1].Chapter // which is where they land
			if name := p.Name + " copy"; p.Name != "" && len(name) <= model.MaxText {
				copies[i].Name = name
			}
		}
		d.insert(s, d.Place(selected[len(selected)-1])+1, copies)
	})
}

func (d *Document) isSelectedEntry(e *entry) bool { return d.IsSelected(e.id) }

// Delete removes the selected puzzles.
func (d *Document) Delete() error {
	return d.onSelection("delete", d.remove)
}

// DeleteThese removes some puzzles, in one edit with a name.
func (d *Document) DeleteThese(label string, ids []ID) {
	s := d.next()
	d.remove(&s, ids)
	d.commit(label, s)
}

// remove selects the nearest puzzle in view. Removing them all leaves an empty one.
func (d *Document) remove(s *state, ids []ID) {
	gone := make([]bool, len(d.places))
	for _, id := range ids {
		gone[id] = true
	}
	s.entries = slices.DeleteFunc(s.entries, func(e *entry) bool { return gone[e.id] })
	if len(s.entries) == 0 {
		s.entries = d.newEntries(blank(d.Board()))
	}
	s.selection = selectionOf(s.entries[0].id)
	passed := false
	for _, id := range d.Listed() {
		passed = passed || id == d.current
		if !gone[id] {
			s.selection = selectionOf(id)
			if passed {
				break
			}
		}
	}
}

// Excerpt returns a pack of some puzzles, which a message will name by their
// numbers in this one.
func (d *Document) Excerpt(ids []ID) model.Pack {
	pack := d.head
	pack.Puzzles = d.Puzzles(ids)
	for i, id := range ids {
		pack.Puzzles[i].Source = "No. " + strconv.Itoa(d.Place(id)+1)
	}
	return pack
}

// All lists every puzzle, in the pack's order.
func (d *Document) All() []ID { return idsOf(d.entries) }
