package document

import (
	"errors"
	"slices"
	"strings"

	"gridlock/internal/level"
	"gridlock/model"
)

// Star stars the selected puzzles, or takes their stars away if the current one has
// one. From a single puzzle it moves on to the next.
func (d *Document) Star() error {
	add, remove := []string{level.Star}, []string(nil)
	if level.Starred(d.Row(d.current).Puzzle) {
		add, remove = remove, add
	}
	err := d.retag("star", add, remove)
	if err == nil && len(d.selected) == 1 {
		d.SelectNext(1)
	}
	return err
}

// Unstar takes the stars from some puzzles.
func (d *Document) Unstar(ids []ID) error {
	d.SelectThese(ids)
	defer d.SetView(d.View()) // or the selection would keep them in view
	return d.retag("unstar", nil, []string{level.Star})
}

// SharedTags lists those that every selected puzzle has.
func (d *Document) SharedTags() []string {
	shared := d.entry(d.current).Tags.List()
	for _, id := range d.selected {
		tags := d.entry(id).Tags.List()
		shared = slices.DeleteFunc(shared, func(tag string) bool { return !slices.Contains(tags, tag) })
	}
	return shared
}

// SetSharedTags replaces those with some that are parted by commas. A tag that only
// some of the puzzles have stays on them.
func (d *Document) SetSharedTags(typed string) error {
	if len(typed) > mostTagText {
		return errors.New("the tags are longer than 1,000 bytes, and were not taken")
	}
	return d.retag("tag", strings.Split(typed, ","), d.SharedTags())
}

const mostTagText = 1000

func (d *Document) retag(label string, add, remove []string) error {
	return d.alterSelected(label, func(p *model.Puzzle) {
		kept := slices.DeleteFunc(p.Tags.List(), func(tag string) bool { return slices.Contains(remove, tag) })
		p.Tags = model.NewTags(append(kept, add...)...)
	})
}
