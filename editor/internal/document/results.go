package document

import (
	"slices"

	"gridlock/internal/level"
	"gridlock/model"
)

// HasResults reports whether any puzzle has been play-tested.
func (d *Document) HasResults() bool { return d.surprises != nil }

func (d *Document) findSurprises() {
	d.surprises = nil
	if slices.ContainsFunc(d.entries, func(e *entry) bool { return e.Plays != model.Plays{} }) {
		played := make([]level.Played, d.Len())
		for i, e := range d.entries {
			played[i] = e.played
		}
		d.surprises = level.Surprises(played)
	}
}

// AddResults gives the puzzles the plays of their boards, in one edit, and selects the
// first that they flag.
func (d *Document) AddResults(plays []model.Play) level.Receipt {
	s, puzzles := d.next(), d.Pack().Puzzles
	receipt := level.AddResults(puzzles, plays)[0]
	for i, p := range puzzles {
		s.entries[i] = s.entries[i].with(p)
	}
	d.commit("add results", s)
	if i := slices.IndexFunc(d.Listed(), func(id ID) bool { return d.Row(id).Surprise != "" }); i >= 0 {
		d.Select(d.Listed()[i])
	}
	return receipt
}

// ClearResults takes those of the selected puzzles away.
func (d *Document) ClearResults() error {
	return d.alterSelected("clear results", func(p *model.Puzzle) { p.Plays = model.Plays{} })
}
