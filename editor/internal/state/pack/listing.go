package pack

import (
	"slices"
	"strings"
	"time"

	"gridlock/editor/internal/state/change"
	"gridlock/generator"
	"gridlock/internal/design/level"
	"gridlock/internal/design/pacing"
	"gridlock/internal/design/table"
	"gridlock/model"
	"gridlock/solver"
)

// A View is which puzzles the list and the library show, and in what order. It
// never changes the pack. The zero value shows the pack as it is.
type View struct {
	Filter
	Order      *table.Column
	Descending bool
}

// A Filter lets through the puzzles that meet all its parts that are set.
type Filter struct {
	Text  string // in the name, caption, notes or chapter
	Game  model.Game
	Size  string
	Tier  model.Tier
	Moves generator.Range
	Tag   string
	Idea  solver.Idea
	Twins bool
}

func (f Filter) matcher(p *Pack) func(ID) bool {
	words := strings.Fields(strings.ToLower(f.Text))
	return func(id ID) bool {
		r := p.Row(id)
		switch {
		case f.Game != "" && r.Game != f.Game,
			f.Size != "" && r.Board.Variant().Size() != f.Size,
			f.Tier != "" && r.Tier != f.Tier,
			f.Moves.Max > 0 && (r.Status != level.Solvable || r.Moves < f.Moves.Min || r.Moves > f.Moves.Max),
			f.Tag != "" && !slices.Contains(r.Tags.List(), f.Tag),
			f.Idea != "" && !slices.Contains(r.Ideas.Proven, f.Idea),
			f.Twins && r.Twins < 1:
			return false
		case len(words) == 0:
			return true
		}
		text := strings.ToLower(p.Name(id) + " " + r.Caption + " " + r.Notes + " " + r.Chapter)
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	}
}

type listing struct {
	view       View
	ids        []ID
	made       time.Time
	inLibrary  bool
	chartsTime bool
}

// Listed gives the puzzles in view, which the caller must not change. The selection
// moves and grows among these alone. One that stops meeting the filter stays in view
// for as long as it is selected.
func (p *Pack) Listed() []ID { return p.listing.ids }

// View is the present one.
func (p *Pack) View() View { return p.listing.view }

// SetView filters and sorts, and drops from the selection what is no longer in view.
func (p *Pack) SetView(v View) {
	p.listing.view, p.listing.ids = v, nil
	p.choose(p.selection, p.relist, 0)
}

// relist applies the view afresh. What is selected stays in view, unless nothing was.
func (p *Pack) relist() {
	l := &p.listing
	ids, matches := p.All(), l.view.matcher(p)
	if l.view.Filter != (Filter{}) {
		keepSelected := len(l.ids) > 0
		ids = slices.DeleteFunc(ids, func(id ID) bool { return !matches(id) && !(keepSelected && p.IsSelected(id)) })
	}
	if l.view.Order != nil {
		ids = p.ordered(ids, l.view.Order, l.view.Descending)
	}
	l.ids, l.made = ids, time.Now()
}

// prune takes out of view what only the selection had kept there.
func (p *Pack) prune(wasSelected []ID) {
	l := &p.listing
	matches := l.view.matcher(p)
	gone := slices.DeleteFunc(slices.Clone(wasSelected), func(id ID) bool { return p.IsSelected(id) || matches(id) })
	if len(gone) > 0 || !slices.Contains(l.ids, p.current) && l.view != (View{}) {
		l.ids = []ID{p.current}
		p.relist()
	}
}

// follow takes in new knowledge, which may change what is in view. While more is coming it
// does that seldom, so that the view holds still between times.
func (p *Pack) follow(k change.Kind) {
	l := &p.listing
	p.study.Resume(l.inLibrary || l.chartsTime || l.view != View{})
	if before := l.ids; k.Has(change.Counts) && l.view != (View{}) && (p.study.Busy() == "" || time.Since(l.made) > time.Second) {
		if p.relist(); !slices.Equal(before, l.ids) {
			p.choose(p.selection, func() {}, 0)
		}
	}
}

func (p *Pack) ordered(ids []ID, by *table.Column, descending bool) []ID {
	sorted := make([]ID, len(ids))
	for i, from := range by.Order(len(ids), func(i int) table.Row { return p.Row(ids[i]) }, descending) {
		sorted[i] = ids[from]
	}
	return sorted
}

// ListedChapters cuts the puzzles in view into chapters. A sorted view is in one piece.
func (p *Pack) ListedChapters() []pacing.Chapter {
	ids := p.listing.ids
	if p.listing.view.Order != nil {
		return []pacing.Chapter{{To: len(ids)}}
	}
	return pacing.Chapters(len(ids), func(i int) string { return p.entry(ids[i]).Chapter })
}

// InLibrary reports whether the library is on show, rather than the board.
func (p *Pack) InLibrary() bool { return p.listing.inLibrary }

// ShowLibrary opens the library, or goes back to the board.
func (p *Pack) ShowLibrary(open bool) {
	if open == p.InLibrary() {
		return
	}
	if p.listing.inLibrary = open; !open && len(p.listing.ids) == 0 {
		p.listing.view.Filter = Filter{}
		p.relist()
	}
	p.feed.Announce(change.Pack | change.View)
}

// ChartsTime reports whether the curve shows solving times, rather than counts.
func (p *Pack) ChartsTime() bool { return p.listing.chartsTime }

// ToggleChart goes from one to the other.
func (p *Pack) ToggleChart() {
	p.listing.chartsTime = !p.listing.chartsTime
	p.feed.Announce(change.Pack | change.View)
}

// Tags lists those that the pack uses.
func (p *Pack) Tags() []string {
	sets := map[model.Tags]bool{}
	for _, e := range p.entries {
		sets[e.Tags] = true
	}
	var words []string
	for tags := range sets {
		words = append(words, tags.List()...)
	}
	return model.NewTags(words...).List()
}

// Variants lists those that the pack has, in the order of their first puzzles.
func (p *Pack) Variants() (variants []model.Variant) {
	for _, e := range p.entries {
		if v := e.Board.Variant(); !slices.Contains(variants, v) {
			variants = append(variants, v)
		}
	}
	return variants
}
