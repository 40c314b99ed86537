package pack

import (
	"cmp"
	"slices"
	"strconv"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/pacing"
	"gridlock/model"
)

// An ID names one puzzle of the open pack, wherever it is moved and however it is
// edited. Undoing a deletion brings the same ID back.
type ID int

// Len is the number of puzzles, which is never 0.
func (p *Pack) Len() int { return len(p.entries) }

// All lists every puzzle, in the pack's order.
func (p *Pack) All() []ID { return lists.Map(p.entries, func(e *entry) ID { return e.id }) }

// At is the puzzle at a place in the pack, from 0.
func (p *Pack) At(place int) ID { return p.entries[place].id }

// Place is a puzzle's index in the pack, or -1 if it has been deleted.
func (p *Pack) Place(id ID) int { return p.places[id] }

// InOrder returns some puzzles' IDs in the pack's order.
func (p *Pack) InOrder(ids []ID) []ID {
	return slices.SortedFunc(slices.Values(ids), func(a, b ID) int { return p.Place(a) - p.Place(b) })
}

func (p *Pack) entry(id ID) *entry { return p.entries[p.places[id]] }

func (p *Pack) Puzzle(id ID) model.Puzzle { return p.entry(id).Puzzle }

func (p *Pack) Puzzles(ids []ID) []model.Puzzle { return lists.Map(ids, p.Puzzle) }

// Name is a puzzle's name, or else its number.
func (p *Pack) Name(id ID) string { return phrase.Name(p.Puzzle(id), p.Place(id)) }

// CurrentPuzzle is the puzzle being edited.
func (p *Pack) CurrentPuzzle() model.Puzzle { return p.Puzzle(p.current) }

// Design is the current puzzle's board.
func (p *Pack) Design() model.Board { return p.CurrentPuzzle().Board }

// Pinned is the design with only its pinned pieces.
func (p *Pack) Pinned() model.Board { return cmp.Or(p.CurrentPuzzle().Pinned, p.Design().Cleared()) }

// IsNew reports whether the pack has only one puzzle, which is blank. Added puzzles replace that one.
func (p *Pack) IsNew() bool {
	return p.Len() == 1 && p.CurrentPuzzle() == model.Puzzle{Board: p.Design().Cleared()}
}

func (p *Pack) Contents() model.Pack {
	pack := p.head
	pack.Puzzles = p.Puzzles(p.All())
	return pack
}

// Excerpt returns a pack of some puzzles. Messages about them will use their numbers in the open pack.
func (p *Pack) Excerpt(ids []ID) model.Pack {
	pack := p.head
	pack.Puzzles = p.Puzzles(ids)
	for i, id := range ids {
		pack.Puzzles[i].Source = "No. " + strconv.Itoa(p.Place(id)+1)
	}
	return pack
}

func (p *Pack) Boards() []model.Board {
	return lists.Map(p.entries, func(e *entry) model.Board { return e.Board })
}

func (p *Pack) Chapters() []pacing.Chapter {
	return pacing.Chapters(p.Len(), func(i int) string { return p.entries[i].Chapter })
}

// ChapterNames lists the names of the pack's chapters, in order.
func (p *Pack) ChapterNames() []string {
	chapters := lists.GroupBy(p.Chapters(), func(c pacing.Chapter) string { return c.Name })
	names := lists.Map(chapters, func(parts []pacing.Chapter) string { return parts[0].Name })
	return lists.Filter(names, func(name string) bool { return name != "" })
}

func (p *Pack) Tags() []string {
	var words []string
	for _, alike := range lists.GroupBy(p.entries, func(e *entry) model.Tags { return e.Tags }) {
		words = append(words, alike[0].Tags.List()...)
	}
	return model.NewTags(words...).List()
}
