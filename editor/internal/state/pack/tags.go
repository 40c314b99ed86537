package pack

import (
	"errors"
	"slices"
	"strings"

	"gridlock/internal/design/table"
	"gridlock/model"
)

// Star stars the selected puzzles, or takes their stars away if the current one has
// one. From a single puzzle it moves on to the next.
func (p *Pack) Star() error {
	add, remove := []string{table.Star}, []string(nil)
	if table.Starred(p.Row(p.current).Puzzle) {
		add, remove = remove, add
	}
	err := p.retag("star", add, remove)
	if err == nil && len(p.selected) == 1 {
		p.SelectNext(1)
	}
	return err
}

// Unstar takes the stars from some puzzles.
func (p *Pack) Unstar(ids []ID) error {
	p.SelectThese(ids)
	defer p.SetView(p.View()) // or the selection would keep them in view
	return p.retag("unstar", nil, []string{table.Star})
}

// SharedTags lists those that every selected puzzle has.
func (p *Pack) SharedTags() []string {
	shared := p.entry(p.current).Tags.List()
	for _, id := range p.selected {
		tags := p.entry(id).Tags.List()
		shared = slices.DeleteFunc(shared, func(tag string) bool { return !slices.Contains(tags, tag) })
	}
	return shared
}

// SetSharedTags replaces those with some that are parted by commas. A tag that only
// some of the puzzles have stays on them.
func (p *Pack) SetSharedTags(typed string) error {
	if len(typed) > mostTagText {
		return errors.New("the tags are longer than 1,000 bytes, and were not taken")
	}
	return p.retag("tag", strings.Split(typed, ","), p.SharedTags())
}

const mostTagText = 1000

func (p *Pack) retag(label string, add, remove []string) error {
	return p.alterSelected(label, func(puzzle *model.Puzzle) {
		kept := slices.DeleteFunc(puzzle.Tags.List(), func(tag string) bool { return slices.Contains(remove, tag) })
		puzzle.Tags = model.NewTags(append(kept, add...)...)
	})
}
