package pack

import (
	"slices"

	"gridlock/internal/design/playtest"
	"gridlock/model"
)

// HasResults reports whether any puzzle has been play-tested.
func (p *Pack) HasResults() bool { return p.surprises != nil }

func (p *Pack) findSurprises() {
	p.surprises = nil
	if slices.ContainsFunc(p.entries, func(e *entry) bool { return e.Plays != model.Plays{} }) {
		played := make([]playtest.Played, p.Len())
		for i, e := range p.entries {
			played[i] = e.played
		}
		p.surprises = playtest.Surprises(played)
	}
}

// AddResults gives the puzzles the plays of their boards, in one edit, and selects the
// first that they flag.
func (p *Pack) AddResults(plays []model.Play) playtest.Receipt {
	s, puzzles := p.next(), p.Contents().Puzzles
	receipt := playtest.AddResults(puzzles, plays)[0]
	for i, puzzle := range puzzles {
		s.entries[i] = s.entries[i].with(puzzle)
	}
	p.commit("add results", s)
	if i := slices.IndexFunc(p.Listed(), func(id ID) bool { return p.Row(id).Surprise != "" }); i >= 0 {
		p.Select(p.Listed()[i])
	}
	return receipt
}

// ClearResults takes those of the selected puzzles away.
func (p *Pack) ClearResults() error {
	return p.alterSelected("clear results", func(puzzle *model.Puzzle) { puzzle.Plays = model.Plays{} })
}
