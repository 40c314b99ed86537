package pack

import (
	"slices"

	"gridlock/editor/internal/state/change"
	"gridlock/internal/base/phrase"
	"gridlock/model"
)

// An ID names one puzzle of the open pack, wherever it is moved and however it is
// edited. Undoing a deletion brings the same ID back.
type ID int

// Len is the number of puzzles, which is never 0.
func (p *Pack) Len() int { return len(p.entries) }

// At is the puzzle at a place in the pack, from 0.
func (p *Pack) At(place int) ID { return p.entries[place].id }

// Place is where a puzzle stands in the pack, or -1 if it has been deleted.
func (p *Pack) Place(id ID) int { return p.places[id] }

// Puzzle returns a puzzle of the pack.
func (p *Pack) Puzzle(id ID) model.Puzzle { return p.entry(id).Puzzle }

func (p *Pack) entry(id ID) *entry { return p.entries[p.places[id]] }

// Name is a puzzle's name, or else its number.
func (p *Pack) Name(id ID) string { return phrase.Name(p.Puzzle(id), p.Place(id)) }

// Current is the puzzle being worked on.
func (p *Pack) Current() ID { return p.current }

func idsOf(entries []*entry) []ID {
	ids := make([]ID, len(entries))
	for i, e := range entries {
		ids[i] = e.id
	}
	return ids
}

// Selection lists the selected puzzles in the pack's order.
func (p *Pack) Selection() []ID {
	return slices.SortedFunc(slices.Values(p.selected), func(a, b ID) int { return p.Place(a) - p.Place(b) })
}

// SelectionInView lists them in the order of the view.
func (p *Pack) SelectionInView() []ID {
	return slices.DeleteFunc(slices.Clone(p.Listed()), func(id ID) bool { return !p.IsSelected(id) })
}

// IsSelected reports whether a puzzle is in the selection.
func (p *Pack) IsSelected(id ID) bool {
	_, found := slices.BinarySearch(p.selected, id)
	return found
}

// Select makes one puzzle the current one and the whole selection.
func (p *Pack) Select(id ID) { p.setSelection(selectionOf(id)) }

// SelectNext selects the puzzle so many places on in the list, or the nearest.
func (p *Pack) SelectNext(by int) {
	if listed := p.Listed(); len(listed) > 0 {
		p.Select(listed[min(max(slices.Index(listed, p.current)+by, 0), len(listed)-1)])
	}
}

// HasNext reports whether a puzzle follows the current one in the list.
func (p *Pack) HasNext() bool {
	listed := p.Listed()
	return len(listed) > 0 && listed[len(listed)-1] != p.current
}

// ToggleSelected adds a puzzle to the selection or takes it out.
func (p *Pack) ToggleSelected(id ID) {
	ids := p.Selection()
	switch at := slices.Index(ids, id); {
	case at < 0:
		p.setSelection(selectionOf(id, ids...))
	case len(ids) > 1:
		ids = slices.Delete(ids, at, at+1)
		p.setSelection(selectionOf(ids[min(at, len(ids)-1)], ids...))
	}
}

// ExtendSelection selects the listed puzzles from the current one to another.
func (p *Pack) ExtendSelection(id ID) {
	listed := p.Listed()
	from, to := slices.Index(listed, p.current), slices.Index(listed, id)
	if from < 0 || to < 0 {
		p.Select(id)
		return
	}
	p.setSelection(selectionOf(p.current, listed[min(from, to):max(from, to)+1]...))
}

// SelectAll selects every listed puzzle.
func (p *Pack) SelectAll() { p.SelectThese(p.Listed()) }

// SelectThese selects some puzzles, unless there are none.
func (p *Pack) SelectThese(ids []ID) {
	if len(ids) > 0 {
		p.setSelection(p.selectionAmong(ids))
	}
}

// A selection never changes, so the history can share it.
type selection struct {
	current  ID
	selected []ID // sorted; it includes current
}

func selectionOf(current ID, others ...ID) selection {
	ids := append([]ID{current}, others...)
	slices.Sort(ids)
	return selection{current, slices.Compact(ids)}
}

// selectionAmong keeps the current puzzle current if it is one of ids.
func (p *Pack) selectionAmong(ids []ID) selection {
	if slices.Contains(ids, p.current) {
		return selectionOf(p.current, ids...)
	}
	return selectionOf(ids[0], ids...)
}

func (p *Pack) setSelection(s selection) {
	wasSelected := p.selected
	p.choose(s, func() { p.prune(wasSelected) }, change.Selected)
}

// choose is the one way to change the selection. The view is then brought up to date, and
// what it leaves out is dropped from the selection, unless nothing at all is in view.
func (p *Pack) choose(s selection, updateView func(), why change.Kind) {
	p.selection = s
	updateView()
	if listed := p.Listed(); len(listed) > 0 && len(listed) < p.Len() {
		if inView := p.SelectionInView(); len(inView) == 0 {
			p.selection = selectionOf(listed[0])
		} else if len(inView) < len(p.selected) {
			p.selection = p.selectionAmong(inView)
		}
	}
	if why.Has(change.Edited|change.Selected) || p.current != s.current {
		p.EndTyping()
	}
	p.feed.Announce(why | change.Pack | change.View)
}
