package curation

import (
	"errors"
	"slices"
	"strings"

	"gridlock/editor/internal/state/pack"
	"gridlock/internal/design/table"
	"gridlock/model"
)

// Star stars the selected puzzles, or unstars them if the current one is starred. If only one is selected, it then
// selects the next.
func (c *Curation) Star() error {
	add, remove := []string{table.Star}, []string(nil)
	if table.Starred(c.pack.CurrentPuzzle()) {
		add, remove = remove, add
	}
	err := c.retag("star", add, remove)
	if err == nil && len(c.pack.Selection()) == 1 {
		c.listing.SelectNext(1)
	}
	return err
}

func (c *Curation) Unstar(ids []pack.ID) error {
	c.pack.Select(ids...)
	defer c.listing.SetView(c.listing.View()) // or the selection would keep them in view
	return c.retag("unstar", nil, []string{table.Star})
}

// SharedTags lists the tags that every selected puzzle has.
func (c *Curation) SharedTags() []string {
	shared := c.pack.CurrentPuzzle().Tags.List()
	for _, id := range c.pack.Selection() {
		tags := c.pack.Puzzle(id).Tags.List()
		shared = slices.DeleteFunc(shared, func(tag string) bool { return !slices.Contains(tags, tag) })
	}
	return shared
}

// SetSharedTags replaces the shared tags with a comma-separated list. A tag that only some of the puzzles have
// stays on them.
func (c *Curation) SetSharedTags(typed string) error {
	if len(typed) > mostTagText {
		return errors.New("the tags are longer than 1,000 bytes, and were not saved in the pack")
	}
	return c.retag("tag", strings.Split(typed, ","), c.SharedTags())
}

const mostTagText = 1000

func (c *Curation) retag(label string, add, remove []string) error {
	return c.alterSelected(label, func(puzzle *model.Puzzle) {
		kept := slices.DeleteFunc(puzzle.Tags.List(), func(tag string) bool { return slices.Contains(remove, tag) })
		puzzle.Tags = model.NewTags(append(kept, add...)...)
	})
}
