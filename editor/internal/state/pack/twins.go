package pack

import (
	"gridlock/internal/design/table"
	"gridlock/internal/design/twins"
)

func (p *Pack) likeness(id ID) *twins.Likeness { return p.study.Likeness(p.Key(p.entry(id).Board)) }

// TwinsOf lists a puzzle's twins among those in view, as far as they are known.
func (p *Pack) TwinsOf(id ID) (ids []ID) {
	for _, other := range p.Listed() {
		if other != id && p.Resemblance(id, other) != twins.Unlike {
			ids = append(ids, other)
		}
	}
	return ids
}

// FlagsTwin reports whether to mark a puzzle. In a shortlist, only a twin that is in
// view too matters.
func (p *Pack) FlagsTwin(id ID) bool {
	const shortlist = 300
	return p.study.Twins(p.entry(id).Board) > 0 && (len(p.Listed()) > shortlist || len(p.TwinsOf(id)) > 0)
}

// Resemblance tells why two puzzles are twins.
func (p *Pack) Resemblance(a, b ID) twins.Resemblance {
	return p.likeness(a).Resembles(p.likeness(b))
}

// SpareTwins lists the puzzles in view to delete so that no twins are left there. Of
// two twins the starred one stays, or else the first.
func (p *Pack) SpareTwins() (spare []ID) {
	var starred, others []ID
	for _, id := range p.Listed() {
		switch r := p.Row(id); {
		case r.Twins == 0:
		case table.Starred(r.Puzzle):
			starred = append(starred, id)
		default:
			others = append(others, id)
		}
	}
	ids := append(starred, others...)
	likenesses := make([]*twins.Likeness, len(ids))
	for i, id := range ids {
		likenesses[i] = p.likeness(id)
	}
	for _, i := range twins.Thin(likenesses) {
		spare = append(spare, ids[i])
	}
	return spare
}
