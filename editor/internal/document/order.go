package document

import (
	"errors"
	"slices"

	"gridlock/internal/level"
	"gridlock/model"
)

// MoveTo gathers the selected puzzles before or after another, and in its chapter.
func (d *Document) MoveTo(target ID, after bool) error {
	if d.View().Order != nil {
		return errors.New("the view is sorted; go back to the pack's order to move puzzles")
	} else if d.IsSelected(target) {
		return nil
	}
	return d.onSelection("reorder", func(s *state, selected []ID) {
		d.gather(s, selected, d.Puzzle(target).Chapter, func(rest []*entry) int {
			if after {
				return slices.Index(rest, d.entry(target)) + 1
			}
			return slices.Index(rest, d.entry(target))
		})
	})
}

// MoveSelection takes the selected puzzles past the next one in view, or the one before.
func (d *Document) MoveSelection(later bool) error {
	listed, selected := d.Listed(), d.Selection()
	i := slices.Index(listed, selected[0]) - 1
	if later {
		i = slices.Index(listed, selected[len(selected)-1]) + 1
	}
	if i < 0 || i >= len(listed) {
		return nil
	}
	// At a chapter's edge, the first move only crosses it.
	crossing := d.Puzzle(listed[i]).Chapter != d.Puzzle(d.current).Chapter
	return d.MoveTo(listed[i], later != crossing)
}

// gather puts the selected puzzles together in a chapter, at a place among the rest.
func (d *Document) gather(s *state, selected []ID, chapter string, place func(rest []*entry) int) {
	moved := make([]*entry, len(selected))
	for i, id := range selected {
		p := d.Puzzle(id)
		p.Chapter = chapter
		moved[i] = d.entry(id).with(p)
	}
	s.entries = slices.DeleteFunc(s.entries, d.isSelectedEntry)
	s.entries = slices.Insert(s.entries, place(s.entries), moved...)
}

// SortByDifficulty orders the pack by game and count, with the boards that have no
// count last. Equal counts go by solving time, where the library has found it.
func (d *Document) SortByDifficulty() error {
	ids := d.All()
	if slices.ContainsFunc(ids, func(id ID) bool { return d.Summary(id).Status == level.Pending }) {
		return errors.New("the pack is still being solved; sort it when every puzzle shows its count")
	}
	ids, games := d.ordered(ids, level.ByCount, false), model.Games()
	slices.SortStableFunc(ids, func(a, b ID) int {
		return slices.Index(games, d.Summary(a).Game) - slices.Index(games, d.Summary(b).Game)
	})
	d.reorder(ids)
	return nil
}

// KeepOrder makes the order of a sorted view the pack's.
func (d *Document) KeepOrder() error {
	if d.View().Order == nil {
		return errors.New("the view is in the pack's order; sort it in the library first")
	}
	d.reorder(d.Listed())
	return nil
}

// reorder deals some puzzles out again among the places that they hold. The chapters
// stay where they are, so they keep their sizes.
func (d *Document) reorder(ids []ID) {
	places := make([]int, len(ids))
	for i, id := range ids {
		places[i] = d.Place(id)
	}
	slices.Sort(places)
	s := d.next()
	for i, id := range ids {
		p := d.Puzzle(id)
		p.Chapter = d.entries[places[i]].Chapter
		s.entries[places[i]] = d.entry(id).with(p)
	}
	d.commit("sort", s)
	d.SetView(View{Filter: d.View().Filter})
}
