package pack

import (
	"slices"

	"gridlock/editor/internal/state/change"
	"gridlock/internal/base/lists"
	"gridlock/model"
)

// An Edit is a change in preparation. The pack stays as it is until Commit.
type Edit struct {
	Settings model.Pack // whose maps and problem must be replaced, not changed
	Order    []ID       // a puzzle that is left out is deleted

	pack      *Pack
	changed   map[ID]*entry
	selection selection
	kind      change.Kind // to announce besides Edited
}

func (p *Pack) Begin() *Edit {
	return &Edit{Settings: p.head, Order: p.All(), pack: p, changed: map[ID]*entry{}, selection: p.selection}
}

func (e *Edit) entry(id ID) *entry {
	if changed := e.changed[id]; changed != nil {
		return changed
	}
	return e.pack.entry(id)
}

// Alter changes some puzzles. It passes each one's index in ids.
func (e *Edit) Alter(ids []ID, alter func(int, *model.Puzzle)) {
	for i, id := range ids {
		puzzle := e.entry(id).Puzzle
		alter(i, &puzzle)
		e.changed[id] = e.entry(id).with(puzzle)
	}
}

// Insert adds puzzles at a place in Order, and selects them.
func (e *Edit) Insert(place int, puzzles ...model.Puzzle) {
	var ids []ID
	for _, added := range e.pack.newEntries(puzzles...) {
		ids, e.changed[added.id] = append(ids, added.id), added
	}
	e.Order, e.kind = slices.Insert(e.Order, place, ids...), change.Added
	e.Select(ids...)
}

func (e *Edit) Select(ids ...ID) { e.selection = e.selection.with(ids...) }

// Commit applies the edit, with a label for undo. It does nothing if the pack would not change.
func (e *Edit) Commit(label string) {
	e.pack.commit(label, state{head: e.Settings, entries: lists.Map(e.Order, e.entry), selection: e.selection}, e.kind)
}
