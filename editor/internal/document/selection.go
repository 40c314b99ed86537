package document

import (
	"slices"

	"gridlock/internal/phrase"
	"gridlock/model"
)

// An ID names one puzzle of the open pack, wherever it is moved and however it is
// edited. Undoing a deletion brings the same ID back.
type ID int

// Len is the number of puzzles, which is never 0.
func (d *Document) Len() int { return len(d.entries) }

// At is the puzzle at a place in the pack, from 0.
func (d *Document) At(place int) ID { return d.entries[place].id }

// Place is where a puzzle stands in the pack, or -1 if it has been deleted.
func (d *Document) Place(id ID) int { return d.places[id] }

// Puzzle returns a puzzle of the pack.
func (d *Document) Puzzle(id ID) model.Puzzle { return d.entry(id).Puzzle }

func (d *Document) entry(id ID) *entry { return d.entries[d.places[id]] }

// Name is a puzzle's name, or else its number.
func (d *Document) Name(id ID) string { return phrase.Name(d.Puzzle(id), d.Place(id)) }

// Current is the puzzle being worked on.
func (d *Document) Current() ID { return d.current }

func idsOf(entries []*entry) []ID {
	ids := make([]ID, len(entries))
	for i, e := range entries {
		ids[i] = e.id
	}
	return ids
}

// Selection lists the selected puzzles in the pack's order.
func (d *Document) Selection() []ID {
	return slices.SortedFunc(slices.Values(d.selected), func(a, b ID) int { return d.Place(a) - d.Place(b) })
}

// SelectionInView lists them in the order of the view.
func (d *Document) SelectionInView() []ID {
	return slices.DeleteFunc(slices.Clone(d.Listed()), func(id ID) bool { return !d.IsSelected(id) })
}

// IsSelected reports whether a puzzle is in the selection.
func (d *Document) IsSelected(id ID) bool {
	_, found := slices.BinarySearch(d.selected, id)
	return found
}

// Select makes one puzzle the current one and the whole selection.
func (d *Document) Select(id ID) { d.setSelection(selectionOf(id)) }

// SelectNext selects the puzzle so many places on in the list, or the nearest.
func (d *Document) SelectNext(by int) {
	if listed := d.Listed(); len(listed) > 0 {
		d.Select(listed[min(max(slices.Index(listed, d.current)+by, 0), len(listed)-1)])
	}
}

// HasNext reports whether a puzzle follows the current one in the list.
func (d *Document) HasNext() bool {
	listed := d.Listed()
	return len(listed) > 0 && listed[len(listed)-1] != d.current
}

// ToggleSelected adds a puzzle to the selection or takes it out.
func (d *Document) ToggleSelected(id ID) {
	ids := d.Selection()
	switch at := slices.Index(ids, id); {
	case at < 0:
		d.setSelection(selectionOf(id, ids...))
	case len(ids) > 1:
		ids = slices.Delete(ids, at, at+1)
		d.setSelection(selectionOf(ids[min(at, len(ids)-1)], ids...))
	}
}

// ExtendSelection selects the listed puzzles from the current one to another.
func (d *Document) ExtendSelection(id ID) {
	listed := d.Listed()
	from, to := slices.Index(listed, d.current), slices.Index(listed, id)
	if from < 0 || to < 0 {
		d.Select(id)
		return
	}
	d.setSelection(selectionOf(d.current, listed[min(from, to):max(from, to)+1]...))
}

// SelectAll selects every listed puzzle.
func (d *Document) SelectAll() { d.SelectThese(d.Listed()) }

// SelectThese selects some puzzles, unless there are none.
func (d *Document) SelectThese(ids []ID) {
	if len(ids) > 0 {
		d.setSelection(d.selectionAmong(ids))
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
func (d *Document) selectionAmong(ids []ID) selection {
	if slices.Contains(ids, d.current) {
		return selectionOf(d.current, ids...)
	}
	return selectionOf(ids[0], ids...)
}

func (d *Document) setSelection(s selection) {
	if s.current != d.current {
		d.Sketch.drop()
	}
	playing := d.Play != nil
	wasSelected := d.selected
	d.selection, d.preview, d.history.typing = s, nil, ""
	d.prune(wasSelected)
	d.settle(PackChanged)
	if playing && d.Play == nil {
		_ = d.StartPlay() // an unfinished puzzle opens for editing instead
	}
}
