package pack

import (
	"errors"
	"slices"

	"gridlock/internal/design/level"
	"gridlock/internal/design/table"
	"gridlock/model"
)

// MoveTo gathers the selected puzzles before or after another, and in its chapter.
func (p *Pack) MoveTo(target ID, after bool) error {
	if p.View().Order != nil {
		return errors.New("the view is sorted; go back to the pack's order to move puzzles")
	} else if p.IsSelected(target) {
		return nil
	}
	return p.onSelection("reorder", func(s *state, selected []ID) {
		p.gather(s, selected, p.Puzzle(target).Chapter, func(rest []*entry) int {
			if after {
				return slices.Index(rest, p.entry(target)) + 1
			}
			return slices.Index(rest, p.entry(target))
		})
	})
}

// MoveSelection takes the selected puzzles past the next one in view, or the one before.
func (p *Pack) MoveSelection(later bool) error {
	listed, selected := p.Listed(), p.Selection()
	i := slices.Index(listed, selected[0]) - 1
	if later {
		i = slices.Index(listed, selected[len(selected)-1]) + 1
	}
	if i < 0 || i >= len(listed) {
		return nil
	}
	// At a chapter's edge, the first move only crosses it.
	crossing := p.Puzzle(listed[i]).Chapter != p.Puzzle(p.current).Chapter
	return p.MoveTo(listed[i], later != crossing)
}

// gather puts the selected puzzles together in a chapter, at a place among the rest.
func (p *Pack) gather(s *state, selected []ID, chapter string, place func(rest []*entry) int) {
	moved := make([]*entry, len(selected))
	for i, id := range selected {
		puzzle := p.Puzzle(id)
		puzzle.Chapter = chapter
		moved[i] = p.entry(id).with(puzzle)
	}
	s.entries = slices.DeleteFunc(s.entries, p.isSelectedEntry)
	s.entries = slices.Insert(s.entries, place(s.entries), moved...)
}

// SortByDifficulty orders the pack by game and count, with the boards that have no
// count last. Equal counts go by solving time, where the library has found it.
func (p *Pack) SortByDifficulty() error {
	ids := p.All()
	if slices.ContainsFunc(ids, func(id ID) bool { return p.Summary(id).Status == level.Pending }) {
		return errors.New("the pack is still being solved; sort it when every puzzle shows its count")
	}
	ids, games := p.ordered(ids, table.ByCount, false), model.Games()
	slices.SortStableFunc(ids, func(a, b ID) int {
		return slices.Index(games, p.Summary(a).Game) - slices.Index(games, p.Summary(b).Game)
	})
	p.reorder(ids)
	return nil
}

// KeepOrder makes the order of a sorted view the pack's.
func (p *Pack) KeepOrder() error {
	if p.View().Order == nil {
		return errors.New("the view is in the pack's order; sort it in the library first")
	}
	p.reorder(p.Listed())
	return nil
}

// reorder deals some puzzles out again among the places that they hold. The chapters
// stay where they are, so they keep their sizes.
func (p *Pack) reorder(ids []ID) {
	places := make([]int, len(ids))
	for i, id := range ids {
		places[i] = p.Place(id)
	}
	slices.Sort(places)
	s := p.next()
	for i, id := range ids {
		puzzle := p.Puzzle(id)
		puzzle.Chapter = p.entries[places[i]].Chapter
		s.entries[places[i]] = p.entry(id).with(puzzle)
	}
	p.commit("sort", s)
	p.SetView(View{Filter: p.View().Filter})
}
