package document

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"gridlock/editor/internal/job"
	"gridlock/internal/level"
	"gridlock/internal/phrase"
)

// twins counts each puzzle's twins afresh whenever the pack's boards change. The old
// counts stand until the new ones come.
type twins struct {
	doc        *Document
	job        *job.Job
	stale      bool
	counting   bool
	ids        []ID
	likenesses []*level.Likeness
	counts     map[ID]int
}

func (t *twins) reset() {
	t.job.Cancel()
	*t = twins{doc: t.doc, job: t.job}
}

func (t *twins) of(id ID) int {
	if count, known := t.counts[id]; known && t.doc.Len() <= level.MostForTwins {
		return count
	}
	return -1
}

// follow needs every puzzle's likeness.
func (t *twins) follow() {
	if !t.stale {
		return
	}
	t.stale = false
	ids := t.doc.All()
	likenesses := t.doc.likenesses(ids)
	if slices.Equal(ids, t.ids) && slices.Equal(likenesses, t.likenesses) {
		return
	}
	t.ids, t.likenesses, t.counting = ids, likenesses, true
	t.job.Start(func(ctx context.Context, deliver func(func())) {
		counts := map[ID]int{}
		for i, count := range level.CountTwins(ctx, likenesses) {
			counts[ids[i]] = count
		}
		deliver(func() {
			t.counts, t.counting, t.doc.listing.made = counts, false, time.Time{}
			t.doc.learnt()
		})
	})
}

func (d *Document) likenesses(ids []ID) []*level.Likeness {
	all := make([]*level.Likeness, len(ids))
	for i, id := range ids {
		all[i] = d.index.byID[id].likeness
	}
	return all
}

// TwinsUnknown says why twins cannot be told, if they cannot.
func (d *Document) TwinsUnknown() error {
	switch {
	case d.Len() > level.MostForTwins:
		return fmt.Errorf("twins are found only among %s or fewer; make a new pack from a part of this one", phrase.Count(level.MostForTwins, "puzzle"))
	case d.twins.stale || d.twins.counting:
		return errors.New("twins are still being found; try again in a moment")
	}
	return nil
}

// TwinsOf lists a puzzle's twins among those in view, as far as they are known.
func (d *Document) TwinsOf(id ID) (ids []ID) {
	for _, other := range d.Listed() {
		if other != id && d.Resemblance(id, other) != level.Unlike {
			ids = append(ids, other)
		}
	}
	return ids
}

// FlagsTwin reports whether to mark a puzzle. In a shortlist, only a twin that is in
// view too matters.
func (d *Document) FlagsTwin(id ID) bool {
	const shortlist = 300
	return d.twins.of(id) > 0 && (len(d.Listed()) > shortlist || len(d.TwinsOf(id)) > 0)
}

// Resemblance tells why two puzzles are twins.
func (d *Document) Resemblance(a, b ID) level.Resemblance {
	return d.index.byID[a].likeness.Resembles(d.index.byID[b].likeness)
}

// SpareTwins lists the puzzles in view to delete so that no twins are left there. Of
// two twins the starred one stays, or else the first.
func (d *Document) SpareTwins() (spare []ID) {
	var starred, others []ID
	for _, id := range d.Listed() {
		switch r := d.Row(id); {
		case r.Twins == 0:
		case level.Starred(r.Puzzle):
			starred = append(starred, id)
		default:
			others = append(others, id)
		}
	}
	ids := append(starred, others...)
	for _, i := range level.Thin(d.likenesses(ids)) {
		spare = append(spare, ids[i])
	}
	return spare
}
