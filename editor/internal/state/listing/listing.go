// Package listing decides which puzzles are in view in the list and the library, and keeps the selection within
// them.
package listing

import (
	"slices"
	"strings"
	"time"

	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/pack"
	"gridlock/editor/internal/state/screen"
	"gridlock/editor/internal/state/study"
	"gridlock/generator"
	"gridlock/internal/base/lists"
	"gridlock/internal/design/analysis"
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

// A Filter matches the puzzles that satisfy every field that is set.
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

func (f Filter) matcher(p *pack.Pack) func(pack.ID) bool {
	words := strings.Fields(strings.ToLower(f.Text))
	return func(id pack.ID) bool {
		r := p.Row(id)
		switch {
		case f.Game != "" && r.Game != f.Game,
			f.Size != "" && r.Board.Variant().Size() != f.Size,
			f.Tier != "" && r.Tier != f.Tier,
			f.Moves.Max > 0 && (r.Status != analysis.Solvable || r.Moves < f.Moves.Min || r.Moves > f.Moves.Max),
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

// A Listing applies a view to the open pack.
type Listing struct {
	feed   *change.Feed
	study  *study.Study
	pack   *pack.Pack
	screen *screen.Screen

	view     View
	ids      []pack.ID
	selected []pack.ID // the selection when the view was last updated
	made     time.Time
}

// New lists the whole pack. Create it before the parts above it, so that its handler runs before theirs.
func New(feed *change.Feed, known *study.Study, open *pack.Pack, shown *screen.Screen) *Listing {
	l := &Listing{feed: feed, study: known, pack: open, screen: shown}
	feed.Follow(change.Pack|change.Library|change.Chart|change.Counts, l.follow)
	return l
}

// IDs returns the puzzles in view; the caller must not change the slice. A puzzle that stops matching the filter
// stays in view while it is selected.
func (l *Listing) IDs() []pack.ID { return l.ids }

func (l *Listing) View() View { return l.view }

// SetView filters and sorts, and drops from the selection what is no longer in view.
func (l *Listing) SetView(v View) {
	l.view, l.ids = v, nil
	l.relist()
	l.feed.Announce(change.Listing)
}

// Unsort goes back to the pack's order, with the same filter.
func (l *Listing) Unsort() { l.SetView(View{Filter: l.view.Filter}) }

func (l *Listing) follow(k change.Kind) {
	switch empty, before := len(l.ids) == 0, l.ids; {
	case k.Has(change.Opened), k.Has(change.Added) && empty:
		l.SetView(View{})
	case k.Has(change.Library) && !l.screen.InLibrary() && empty:
		l.SetView(View{Order: l.view.Order, Descending: l.view.Descending})
	case k.Has(change.Edited):
		l.relist()
	case k.Has(change.Selected):
		l.prune()
	// While more counts are coming, the view changes at most once a second.
	case k.Has(change.Counts) && l.view != View{} && (l.study.Busy() == "" || time.Since(l.made) > time.Second):
		if l.relist(); !slices.Equal(before, l.ids) {
			l.feed.Announce(change.Listing)
		}
	}
	l.study.Resume(l.screen.InLibrary() || l.screen.ChartsTime() || l.view != View{})
}

// relist applies the view again. Selected puzzles stay in view, unless the view was empty.
func (l *Listing) relist() {
	ids, matches := l.pack.All(), l.view.matcher(l.pack)
	if l.view.Filter != (Filter{}) {
		keepSelected := len(l.ids) > 0
		ids = slices.DeleteFunc(ids, func(id pack.ID) bool { return !matches(id) && !(keepSelected && l.pack.IsSelected(id)) })
	}
	if l.view.Order != nil {
		ids = l.Sorted(ids, l.view.Order, l.view.Descending)
	}
	l.ids, l.made = ids, time.Now()
	l.confineSelection()
}

// prune removes from view the puzzles that were listed only because they had been selected.
func (l *Listing) prune() {
	matches := l.view.matcher(l.pack)
	stale := slices.ContainsFunc(l.selected, func(id pack.ID) bool { return !l.pack.IsSelected(id) && !matches(id) })
	if stale || l.view != (View{}) && !slices.Contains(l.ids, l.pack.Current()) {
		l.ids = []pack.ID{l.pack.Current()}
		l.relist()
	}
	l.confineSelection()
}

// confineSelection deselects the puzzles that are out of view, unless the view is empty.
func (l *Listing) confineSelection() {
	if len(l.ids) > 0 && len(l.ids) < l.pack.Len() {
		inView := l.Selection()
		if len(inView) == 0 {
			inView = l.ids[:1]
		}
		l.pack.Confine(inView)
	}
	l.selected = l.pack.Selection()
}

func (l *Listing) Sorted(ids []pack.ID, by *table.Column, descending bool) []pack.ID {
	order := by.Order(len(ids), func(i int) table.Row { return l.pack.Row(ids[i]) }, descending)
	return lists.Map(order, func(from int) pack.ID { return ids[from] })
}

// Chapters divides the puzzles in view into chapters. A sorted view is one unnamed chapter.
func (l *Listing) Chapters() []pacing.Chapter {
	if l.view.Order != nil {
		return []pacing.Chapter{{To: len(l.ids)}}
	}
	return pacing.Chapters(len(l.ids), func(i int) string { return l.pack.Puzzle(l.ids[i]).Chapter })
}

// Hurry has a puzzle analysed before the others, because it is on screen.
func (l *Listing) Hurry(id pack.ID) { l.study.Hurry(l.pack.Key(l.pack.Puzzle(id).Board)) }

// Selection lists the selected puzzles in the order of the view.
func (l *Listing) Selection() []pack.ID { return lists.Filter(l.ids, l.pack.IsSelected) }

// Place is the current puzzle's place in view, or -1 if nothing is in view.
func (l *Listing) Place() int { return slices.Index(l.ids, l.pack.Current()) }

// HasNext reports whether a puzzle follows the current one.
func (l *Listing) HasNext() bool { return l.Place() < len(l.ids)-1 }

// SelectNext moves the selection by some places in the view, stopping at either end.
func (l *Listing) SelectNext(by int) {
	if len(l.ids) > 0 {
		l.pack.Select(l.ids[min(max(l.Place()+by, 0), len(l.ids)-1)])
	}
}

// SelectTo selects the puzzles from the current one to the one at a place in view.
func (l *Listing) SelectTo(place int) {
	l.pack.Select(l.ids[min(l.Place(), place) : max(l.Place(), place)+1]...)
}

func (l *Listing) SelectAll() { l.pack.Select(l.ids...) }
