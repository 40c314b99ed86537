package listing

import (
	"slices"

	"gridlock/editor/internal/state/pack"
	"gridlock/internal/base/lists"
)

// Selection lists the selected puzzles in the order of the view.
func (l *Listing) Selection() []pack.ID { return lists.Filter(l.ids, l.pack.IsSelected) }

// Place is the current puzzle's place in view, or -1 if nothing is in view.
func (l *Listing) Place() int { return slices.Index(l.ids, l.pack.Current()) }

// HasNext reports whether a puzzle follows the current one.
func (l *Listing) HasNext() bool { return l.Place() < len(l.ids)-1 }

// SelectNext moves the selection by some places in the view, stopping at either end.
func (l *Listing) SelectNext(by int) {
	if len(l.ids) > 0 {
		l.pack.Select(l.ids[min(max(l.Place()+by, 0), len(l.ids)-1)])
	}
}

// SelectTo selects the puzzles from the current one to the one at a place in view.
func (l *Listing) SelectTo(place int) {
	l.pack.Select(l.ids[min(l.Place(), place) : max(l.Place(), place)+1]...)
}

func (l *Listing) SelectAll() { l.pack.Select(l.ids...) }
