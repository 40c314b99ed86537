package listing

import (
	"slices"

	"gridlock/editor/internal/state/pack"
	"gridlock/internal/base/lists"
	"gridlock/internal/design/table"
	"gridlock/internal/design/twins"
)

func (l *Listing) likeness(id pack.ID) *twins.Likeness {
	return l.study.Likeness(l.pack.Key(l.pack.Puzzle(id).Board))
}

// TwinsOf lists a puzzle's twins among those in view, as far as they are known.
func (l *Listing) TwinsOf(id pack.ID) []pack.ID {
	return lists.Filter(l.ids, func(other pack.ID) bool { return other != id && l.Resemblance(id, other) != twins.Unlike })
}

// FlagsTwin reports whether to mark a puzzle as a twin. In a short view, only twins that are also in view count.
func (l *Listing) FlagsTwin(id pack.ID) bool {
	const shortlist = 300
	return l.study.Twins(l.pack.Puzzle(id).Board) > 0 && (len(l.ids) > shortlist || len(l.TwinsOf(id)) > 0)
}

// Resemblance tells why two puzzles are twins.
func (l *Listing) Resemblance(a, b pack.ID) twins.Resemblance {
	return l.likeness(a).Resembles(l.likeness(b))
}

// SpareTwins lists the puzzles to delete so that no twins remain in view. Of two twins it keeps the starred one,
// or else the first.
func (l *Listing) SpareTwins() []pack.ID {
	starred := func(id pack.ID) bool { return table.Starred(l.pack.Puzzle(id)) }
	ids := lists.Filter(l.ids, func(id pack.ID) bool { return l.pack.Row(id).Twins != 0 })
	ids = append(lists.Filter(ids, starred), slices.DeleteFunc(ids, starred)...)
	return lists.Map(twins.Thin(lists.Map(ids, l.likeness)), func(i int) pack.ID { return ids[i] })
}
