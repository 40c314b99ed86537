package pack

import (
	"slices"

	"gridlock/editor/internal/state/change"
)

// A selection never changes, so the history can share it.
type selection struct {
	current  ID
	selected []ID // sorted; it includes current
}

// with returns a selection of ids. The current puzzle stays current if it is among them; otherwise the first
// becomes current.
func (s selection) with(ids ...ID) selection {
	if !slices.Contains(ids, s.current) {
		s.current = ids[0]
	}
	return selection{s.current, slices.Sorted(slices.Values(ids))}
}

// Current is the puzzle being worked on.
func (p *Pack) Current() ID { return p.current }

// Selection lists the selected puzzles in the pack's order.
func (p *Pack) Selection() []ID { return p.InOrder(p.selected) }

// IsSelected reports whether a puzzle is in the selection.
func (p *Pack) IsSelected(id ID) bool {
	_, found := slices.BinarySearch(p.selected, id)
	return found
}

// Select makes some puzzles the selection, unless there are none.
func (p *Pack) Select(ids ...ID) {
	if len(ids) > 0 {
		p.Confine(ids)
		p.EndTyping()
		p.feed.Announce(change.Selected)
	}
}

// Confine is Select without the announcement, for the listing, which makes its own.
func (p *Pack) Confine(ids []ID) { p.selection = p.with(ids...) }

// ToggleSelected adds a puzzle to the selection or takes it out.
func (p *Pack) ToggleSelected(id ID) {
	ids := p.Selection()
	if at := slices.Index(ids, id); at < 0 {
		p.current, ids = id, append(ids, id)
	} else if ids = slices.Delete(ids, at, at+1); len(ids) > 0 {
		p.current = ids[min(at, len(ids)-1)]
	}
	p.Select(ids...)
}
