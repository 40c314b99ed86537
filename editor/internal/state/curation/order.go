package curation

import (
	"errors"
	"slices"

	"gridlock/editor/internal/state/pack"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/table"
	"gridlock/model"
)

// MoveTo moves the selected puzzles before or after target, and into its chapter.
func (c *Curation) MoveTo(target pack.ID, after bool) error {
	if c.listing.View().Order != nil {
		return errors.New("the view is sorted; go back to the pack's order to move puzzles")
	} else if c.pack.IsSelected(target) {
		return nil
	}
	place := slices.Index(c.unselected(), target)
	if after {
		place++
	}
	return c.onSelection("reorder", func(e *pack.Edit, selected []pack.ID) { c.gather(e, selected, c.chapterOf(target), place) })
}

// MoveSelection moves the selected puzzles past the next puzzle in view, or past the previous one.
func (c *Curation) MoveSelection(later bool) error {
	listed, selected := c.listing.IDs(), c.pack.Selection()
	i := slices.Index(listed, selected[0]) - 1
	if later {
		i = slices.Index(listed, selected[len(selected)-1]) + 1
	}
	if i < 0 || i >= len(listed) {
		return nil
	}
	// At the edge of a chapter, the first move changes only the chapter.
	crossing := c.chapterOf(listed[i]) != c.chapterOf(c.pack.Current())
	return c.MoveTo(listed[i], later != crossing)
}

func (c *Curation) unselected() []pack.ID { return slices.DeleteFunc(c.pack.All(), c.pack.IsSelected) }

// gather puts the selected puzzles together in a chapter, at an index among the unselected ones.
func (c *Curation) gather(e *pack.Edit, selected []pack.ID, chapter string, place int) {
	e.Order = slices.Insert(c.unselected(), place, selected...)
	e.Alter(selected, func(_ int, p *model.Puzzle) { p.Chapter = chapter })
}

// SortByDifficulty orders the pack by game and count, with the boards that have no
// count last. Equal counts go by solving time, where the library has found it.
func (c *Curation) SortByDifficulty() error {
	ids := c.pack.All()
	if slices.ContainsFunc(ids, func(id pack.ID) bool { return c.pack.Summary(id).Status == analysis.Pending }) {
		return errors.New("the pack is still being solved; sort it when every puzzle shows its count")
	}
	ids, games := c.listing.Sorted(ids, table.ByCount, false), model.Games()
	slices.SortStableFunc(ids, func(a, b pack.ID) int {
		return slices.Index(games, c.pack.Summary(a).Game) - slices.Index(games, c.pack.Summary(b).Game)
	})
	c.reorder(ids)
	return nil
}

// KeepOrder reorders the pack to match the sorted view.
func (c *Curation) KeepOrder() error {
	if c.listing.View().Order == nil {
		return errors.New("the view is in the pack's order; sort it in the library first")
	}
	c.reorder(c.listing.IDs())
	return nil
}

// reorder rearranges some puzzles among the places that they occupy. Each place keeps its chapter, so chapters
// keep their sizes.
func (c *Curation) reorder(ids []pack.ID) {
	e, were := c.pack.Begin(), c.pack.InOrder(ids)
	e.Alter(ids, func(i int, p *model.Puzzle) { e.Order[c.pack.Place(were[i])], p.Chapter = ids[i], c.chapterOf(were[i]) })
	e.Commit("sort")
	c.listing.Unsort()
}
