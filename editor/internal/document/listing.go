package document

import (
	"slices"
	"strings"
	"time"

	"gridlock/generator"
	"gridlock/internal/level"
	"gridlock/model"
	"gridlock/solver"
)

// A View is which puzzles the list and the library show, and in what order. It
// never changes the pack. The zero value shows the pack as it is.
type View struct {
	Filter
	Order      *level.Column
	Descending bool
}

// A Filter lets through the puzzles that meet all its parts that are set.
type Filter struct {
	Text  string // in the name, notes or chapter
	Game  model.Game
	Size  string
	Tier  model.Tier
	Moves generator.Range
	Tag   string
	Idea  solver.Idea
	Twins bool
}

func (f Filter) matcher(d *Document) func(ID) bool {
	words := strings.Fields(strings.ToLower(f.Text))
	return func(id ID) bool {
		r := d.Row(id)
		switch {
		case f.Game != "" && r.Game != f.Game,
			f.Size != "" && r.Board.Variant().Size() != f.Size,
			f.Tier != "" && r.Tier != f.Tier,
			f.Moves.Max > 0 && (r.Status != level.Solvable || r.Moves < f.Moves.Min || r.Moves > f.Moves.Max),
			f.Tag != "" && !slices.Contains(r.Tags.List(), f.Tag),
			f.Idea != "" && !slices.Contains(r.Ideas(), f.Idea),
			f.Twins && r.Twins < 1:
			return false
		case len(words) == 0:
			return true
		}
		text := strings.ToLower(d.Name(id) + " " + r.Notes + " " + r.Chapter)
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	}
}

type listing struct {
	view      View
	ids       []ID
	made      time.Time
	inLibrary bool
}

// Listed gives the puzzles in view, which the caller must not change. The selection
// moves and grows among these alone. One that stops meeting the filter stays in view
// for as long as it is selected.
func (d *Document) Listed() []ID { return d.listing.ids }

// View is the present one.
func (d *Document) View() View { return d.listing.view }

// SetView filters and sorts, and drops from the selection what is no longer in view.
func (d *Document) SetView(v View) {
	d.listing.view, d.listing.ids = v, nil
	d.relist()
	d.settle(PackChanged)
}

// relist applies the view afresh. The selection gives way to a filter only when
// there was nothing in view.
func (d *Document) relist() {
	l := &d.listing
	ids, matches := d.All(), l.view.matcher(d)
	if l.view.Filter != (Filter{}) {
		keepSelected := len(l.ids) > 0
		ids = slices.DeleteFunc(ids, func(id ID) bool { return !matches(id) && !(keepSelected && d.IsSelected(id)) })
	}
	if l.view.Order != nil {
		ids = d.ordered(ids, l.view.Order, l.view.Descending)
	}
	if len(l.ids) == 0 && len(ids) > 0 && l.view != (View{}) {
		selected := slices.DeleteFunc(slices.Clone(ids), func(id ID) bool { return !d.IsSelected(id) })
		if len(selected) == 0 {
			selected = ids[:1]
		}
		d.selection = d.selectionAmong(selected)
	}
	l.ids, l.made = ids, time.Now()
}

// prune takes out of view what only the selection had kept there.
func (d *Document) prune(wasSelected []ID) {
	l := &d.listing
	matches := l.view.matcher(d)
	gone := slices.DeleteFunc(slices.Clone(wasSelected), func(id ID) bool { return d.IsSelected(id) || matches(id) })
	if len(gone) > 0 || !slices.Contains(l.ids, d.current) && l.view != (View{}) {
		l.ids = []ID{d.current}
		d.relist()
	}
}

// learnt follows new knowledge, which may change what is in view. While more is
// coming it does that seldom, so that the view holds still between times.
func (d *Document) learnt() {
	before := d.listing.ids
	if d.listing.view != (View{}) && (d.index.running == nil || time.Since(d.listing.made) > time.Second) {
		d.relist()
		if !slices.Equal(before, d.listing.ids) {
			d.settle(PackChanged | CountsChanged)
			return
		}
	}
	d.announce(CountsChanged)
}

func (d *Document) ordered(ids []ID, by *level.Column, descending bool) []ID {
	rows, sorted := make([]level.Row, len(ids)), make([]ID, len(ids))
	for i, id := range ids {
		rows[i] = d.Row(id)
	}
	for i, from := range by.Order(rows, descending) {
		sorted[i] = ids[from]
	}
	return sorted
}

// Row is all that is known of a puzzle. The caller must not change it.
func (d *Document) Row(id ID) level.Row {
	e := d.entry(id)
	r := level.Row{Number: d.Place(id) + 1, Puzzle: &e.Puzzle, Study: &d.index.byID[id].Study, Twins: d.twins.of(id), Played: e.played}
	if d.HasResults() {
		r.Surprise = d.surprises[d.Place(id)]
	}
	return r
}

// ListedChapters cuts the puzzles in view into chapters. A sorted view is in one piece.
func (d *Document) ListedChapters() []level.Chapter {
	ids := d.listing.ids
	if d.listing.view.Order != nil {
		return []level.Chapter{{To: len(ids)}}
	}
	return level.Chapters(len(ids), func(i int) string { return d.entry(ids[i]).Chapter })
}

// InLibrary reports whether the library is on show, rather than the board.
func (d *Document) InLibrary() bool { return d.listing.inLibrary }

// ShowLibrary opens the library, or goes back to the board.
func (d *Document) ShowLibrary(open bool) {
	switch {
	case open == d.InLibrary():
		return
	case open:
		d.StopPlay()
		d.preview = nil
	case len(d.listing.ids) == 0:
		d.listing.view.Filter = Filter{}
		d.relist()
	}
	d.listing.inLibrary = open
	d.settle(PackChanged | GenerationChanged)
}

// Tags lists those that the pack uses.
func (d *Document) Tags() []string {
	sets := map[model.Tags]bool{}
	for _, e := range d.entries {
		sets[e.Tags] = true
	}
	var words []string
	for tags := range sets {
		words = append(words, tags.List()...)
	}
	return model.NewTags(words...).List()
}

// Variants lists those that the pack has, in the order of their first puzzles.
func (d *Document) Variants() (variants []model.Variant) {
	for _, e := range d.entries {
		if v := e.Board.Variant(); !slices.Contains(variants, v) {
			variants = append(variants, v)
		}
	}
	return variants
}
