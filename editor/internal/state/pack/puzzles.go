package pack

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"gridlock/model"
)

var errTooLong = errors.New("the text is longer than 100,000 bytes, and was not taken")

// Title is the pack's title.
func (p *Pack) Title() string { return p.head.Title }

// Contents returns a copy of the pack.
func (p *Pack) Contents() model.Pack {
	pack := p.head
	pack.Puzzles = p.Puzzles(idsOf(p.entries))
	return pack
}

// Puzzles returns some puzzles of the pack.
func (p *Pack) Puzzles(ids []ID) []model.Puzzle {
	puzzles := make([]model.Puzzle, len(ids))
	for i, id := range ids {
		puzzles[i] = p.Puzzle(id)
	}
	return puzzles
}

// SetTitle renames the pack.
func (p *Pack) SetTitle(title string) error {
	return p.setText("change the title", title, func(s *state) { s.head.Title = title })
}

// SetName renames the current puzzle.
func (p *Pack) SetName(name string) error {
	return p.setText("rename", name, func(s *state) { p.alter(s, p.current, func(puzzle *model.Puzzle) { puzzle.Name = name }) })
}

// SetNotes annotates the current puzzle.
func (p *Pack) SetNotes(notes string) error {
	return p.setText("change the notes", notes, func(s *state) { p.alter(s, p.current, func(puzzle *model.Puzzle) { puzzle.Notes = notes }) })
}

// SetCaption gives the current puzzle its words for players.
func (p *Pack) SetCaption(caption string) error {
	return p.setText("change the caption", caption, func(s *state) { p.alter(s, p.current, func(puzzle *model.Puzzle) { puzzle.Caption = caption }) })
}

func (p *Pack) setText(label, text string, alter func(*state)) error {
	if len(text) > model.MaxText {
		return errTooLong
	}
	p.commitTyping(label, alter)
	return nil
}

// alter changes a puzzle in a state that has the present order.
func (p *Pack) alter(s *state, id ID, alter func(*model.Puzzle)) {
	puzzle := p.Puzzle(id)
	alter(&puzzle)
	s.entries[p.Place(id)] = p.entry(id).with(puzzle)
}

// SetBoard changes the current puzzle's board, in one edit with a name.
func (p *Pack) SetBoard(label string, b model.Board) {
	p.SetDesign(label, b, p.Pinned().Pieces())
}

// Pinned is the design with only its pinned pieces.
func (p *Pack) Pinned() model.Board { return cmp.Or(p.Puzzle(p.current).Pinned, p.Design().Cleared()) }

// pinnedOn finds the pinned pieces on a changed board. It is zero if none is left.
func pinnedOn(b model.Board, pins []model.Piece) (pinned model.Board) {
	for _, pin := range pins {
		if piece, ok := Find(b, pin); ok {
			pinned, _ = cmp.Or(pinned, b.Cleared()).Place(piece) // it fits on a fuller board
		}
	}
	return pinned
}

// Find looks for a piece on another board: by its letter, or a wall by its square.
func Find(b model.Board, piece model.Piece) (model.Piece, bool) {
	if piece.Letter == model.WallLetter && b.At(piece.At) == piece.Letter {
		return piece, true
	}
	return b.Piece(piece.Letter)
}

// SetDesign is like SetBoard, with other pins. Those whose pieces are not on the board are dropped.
func (p *Pack) SetDesign(label string, b model.Board, pins []model.Piece) {
	p.ShowLibrary(false)
	s := p.next()
	p.alter(&s, p.current, func(puzzle *model.Puzzle) { puzzle.Board, puzzle.Pinned = b, pinnedOn(b, pins) })
	s.selection = selectionOf(p.current)
	p.commit(label, s)
}

// onSelection commits a change to the selected puzzles.
func (p *Pack) onSelection(label string, alter func(s *state, selected []ID)) error {
	if len(p.Listed()) == 0 {
		return errors.New("no puzzle is in view")
	}
	s := p.next()
	alter(&s, p.Selection())
	p.commit(label, s)
	return nil
}

// Alter changes some puzzles, in one edit with a name.
func (p *Pack) Alter(label string, ids []ID, alter func(ID, *model.Puzzle)) {
	s := p.next()
	for _, id := range ids {
		p.alter(&s, id, func(puzzle *model.Puzzle) { alter(id, puzzle) })
	}
	p.commit(label, s)
}

// Transform flips or turns the selected puzzles, with their exits and pins.
func (p *Pack) Transform(sym model.Symmetry) error {
	return p.alterSelected("flip or turn", func(puzzle *model.Puzzle) {
		puzzle.Board, puzzle.Pinned = puzzle.Board.Turned(sym), pinnedOn(puzzle.Board.Turned(sym), puzzle.Pinned.Turned(sym).Pieces())
	})
}

func (p *Pack) alterSelected(label string, alter func(*model.Puzzle)) error {
	return p.onSelection(label, func(s *state, selected []ID) {
		for _, id := range selected {
			p.alter(s, id, alter)
		}
	})
}

// ToggleSample marks the selected puzzles as samples, or as secret if the current
// one is a sample.
func (p *Pack) ToggleSample() error {
	sample := !p.Puzzle(p.current).Sample
	return p.alterSelected("mark as sample", func(puzzle *model.Puzzle) { puzzle.Sample = sample })
}

// Add puts puzzles at the end of the pack and selects them.
func (p *Pack) Add(label string, puzzles ...model.Puzzle) { p.addAt(p.Len(), label, puzzles) }

// AddHere puts them after the selected ones, and in their chapter.
func (p *Pack) AddHere(label string, puzzles ...model.Puzzle) {
	last := slices.MaxFunc(p.selected, func(a, b ID) int { return p.Place(a) - p.Place(b) })
	for i := range puzzles {
		puzzles[i].Chapter = p.Puzzle(last).Chapter
	}
	p.addAt(p.Place(last)+1, label, puzzles)
}

// IsNew reports whether the pack has only one puzzle, which is untouched. What is added takes its place.
func (p *Pack) IsNew() bool { return p.Len() == 1 && p.entries[0].Puzzle == blank(p.Design()) }

func (p *Pack) addAt(place int, label string, puzzles []model.Puzzle) {
	if len(puzzles) == 0 {
		return
	}
	s := p.next()
	if p.IsNew() && p.entries[0].Puzzle != puzzles[0] {
		s.entries, place = nil, 0
	}
	if len(p.Listed()) == 0 {
		p.listing.view = View{}
	}
	p.insert(&s, place, puzzles)
	p.commit(label, s)
}

func (p *Pack) insert(s *state, place int, puzzles []model.Puzzle) {
	added := p.newEntries(puzzles...)
	s.entries, s.selection = slices.Insert(s.entries, place, added...), p.selectionAmong(idsOf(added))
}

func blank(like model.Board) model.Puzzle { return model.Puzzle{Board: like.Cleared()} }

// AddBlank adds a puzzle with no pieces yet.
func (p *Pack) AddBlank(b model.Board) {
	p.ShowLibrary(false)
	p.AddHere("add a puzzle", model.Puzzle{Board: b})
}

// Duplicate puts copies of the selected puzzles after them.
func (p *Pack) Duplicate() error {
	return p.onSelection("duplicate", func(s *state, selected []ID) {
		copies := p.Puzzles(selected)
		for i, puzzle := range copies {
			copies[i].Chapter = copies[len(copies)-1].Chapter // which is where they land
			if name := puzzle.Name + " copy"; puzzle.Name != "" && len(name) <= model.MaxText {
				copies[i].Name = name
			}
		}
		p.insert(s, p.Place(selected[len(selected)-1])+1, copies)
	})
}

func (p *Pack) isSelectedEntry(e *entry) bool { return p.IsSelected(e.id) }

// Delete removes the selected puzzles.
func (p *Pack) Delete() error {
	return p.onSelection("delete", p.remove)
}

// DeleteThese removes some puzzles, in one edit with a name.
func (p *Pack) DeleteThese(label string, ids []ID) {
	s := p.next()
	p.remove(&s, ids)
	p.commit(label, s)
}

// remove selects the nearest puzzle in view. Removing them all leaves an empty one.
func (p *Pack) remove(s *state, ids []ID) {
	gone := make([]bool, len(p.places))
	for _, id := range ids {
		gone[id] = true
	}
	s.entries = slices.DeleteFunc(s.entries, func(e *entry) bool { return gone[e.id] })
	if len(s.entries) == 0 {
		s.entries = p.newEntries(blank(p.Design()))
	}
	s.selection = selectionOf(s.entries[0].id)
	passed := false
	for _, id := range p.Listed() {
		passed = passed || id == p.current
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
func (p *Pack) Excerpt(ids []ID) model.Pack {
	pack := p.head
	pack.Puzzles = p.Puzzles(ids)
	for i, id := range ids {
		pack.Puzzles[i].Source = "No. " + strconv.Itoa(p.Place(id)+1)
	}
	return pack
}

// All lists every puzzle, in the pack's order.
func (p *Pack) All() []ID { return idsOf(p.entries) }
