package document

import (
	"context"
	"slices"
	"time"

	"gridlock/editor/internal/job"
	"gridlock/internal/level"
	"gridlock/model"
)

// An index learns about the pack's puzzles behind the user's back, a batch at a time.
type index struct {
	doc     *Document
	job     *job.Job
	studies map[model.Board]*study
	byID    []*study
	copies  map[model.Board]int // by canonical board

	running *chore // nil while nothing is
	cursors []int  // for each chore, the place in the pack before which it is done
	wanted  []ID   // on show lately, so served first
}

// A study is what is known of one board, in the pack's metric.
type study struct {
	board model.Board
	level.Study
	searched int // the positions that its search was allowed
	likeness *level.Likeness
}

func (s *study) learn(summary level.Summary, searched int) {
	if !s.Decided() && searched > s.searched {
		s.Summary, s.searched = summary, searched
	}
}

const (
	batchTime  = 80 * time.Millisecond
	batchSize  = 2048
	mostWanted = 256
)

// reset forgets everything, for another pack or another metric.
func (x *index) reset() {
	x.job.Cancel()
	*x = index{doc: x.doc, job: x.job, studies: map[model.Board]*study{}, copies: map[model.Board]int{}}
}

func (x *index) remove(entries []*entry) {
	for _, e := range entries {
		x.copies[e.canonical]--
		if x.copies[e.canonical] == 0 {
			delete(x.copies, e.canonical)
		}
	}
}

func (x *index) add(entries []*entry) {
	x.byID = append(x.byID, make([]*study, len(x.doc.places)-len(x.byID))...)
	for _, e := range entries {
		x.copies[e.canonical]++
		x.byID[e.id] = x.studyOf(e.Board)
	}
	x.cursors, x.doc.twins.stale = make([]int, len(chores)), true
}

func (x *index) studyOf(b model.Board) *study {
	if x.studies[b] == nil {
		x.studies[b] = &study{board: b, Study: level.Study{Summary: level.Unsearched(b, x.doc.head.Metric(b.Game()))}}
	}
	return x.studies[b]
}

// learn takes the verdict of the board in hand, which had the longest search.
func (x *index) learn(b model.Board, summary level.Summary) {
	x.studyOf(b).learn(summary, x.doc.verdict.positions)
}

// yield stops a slow chore, which resume takes up again in its turn.
func (x *index) yield() {
	if x.running != nil && x.running.slow {
		x.job.Cancel()
		x.running = nil
	}
}

// resume starts the next batch of the most urgent chore, unless one is running.
func (x *index) resume() {
	for i, c := range chores {
		if x.running != nil || c.slow && x.doc.verdict.Status == level.Pending {
			return
		}
		if c.needed != nil && !c.needed(x.doc) {
			continue
		}
		if batch := x.batchFor(c, &x.cursors[i]); len(batch) > 0 {
			x.start(c, batch)
		} else if c == likening {
			x.doc.twins.follow()
		}
	}
}

func (x *index) batchFor(c *chore, cursor *int) (batch []*study) {
	entries, taken := x.doc.entries, map[*study]bool{}
	take := func(id ID) {
		if s := x.byID[id]; c.lacks(s) && !taken[s] {
			batch, taken[s] = append(batch, s), true
		}
	}
	for _, id := range slices.Backward(x.wanted) {
		take(id)
	}
	for *cursor < len(entries) && !c.lacks(x.byID[entries[*cursor].id]) {
		*cursor++
	}
	for _, e := range entries[*cursor:min(*cursor+batchSize, len(entries))] {
		take(e.id)
	}
	return batch
}

func (x *index) start(c *chore, batch []*study) {
	copies := make([]study, len(batch))
	for i, s := range batch {
		copies[i] = *s
	}
	x.running = c
	x.job.Start(func(ctx context.Context, deliver func(func())) {
		var records []func(*study)
		for began := time.Now(); len(records) < len(batch) && time.Since(began) < batchTime; {
			records = append(records, c.work(ctx, copies[len(records)]))
		}
		deliver(func() {
			for i, record := range records {
				record(batch[i])
			}
			x.running = nil
			x.resume()
			x.doc.learnt()
		})
	})
}

// Summary is a puzzle's verdict as far as it is known.
func (d *Document) Summary(id ID) level.Summary { return d.index.byID[id].Summary }

// Hurry asks for a puzzle to be studied before the others, because it is on show.
func (d *Document) Hurry(id ID) {
	if x := &d.index; !slices.Contains(x.wanted, id) {
		x.wanted = append(x.wanted[max(len(x.wanted)-mostWanted, 0):], id)
	}
}

// Has reports whether the pack holds a board, up to letters and symmetry.
func (d *Document) Has(b model.Board) bool { return d.index.copies[b.Canonical()] > 0 }

// SameAs finds another puzzle that is the same as one, up to letters and symmetry.
// Empty boards do not count.
func (d *Document) SameAs(id ID) (ID, bool) {
	canonical := d.entry(id).canonical
	if d.index.copies[canonical] > 1 && len(canonical.Pieces()) > 0 {
		for _, e := range d.entries {
			if e.id != id && e.canonical == canonical {
				return e.id, true
			}
		}
	}
	return 0, false
}
