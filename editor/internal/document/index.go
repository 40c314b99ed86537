package document

import (
	"context"
	"slices"
	"time"

	"gridlock/editor/internal/job"
	"gridlock/model"
	"gridlock/solver"
)

// An index knows each puzzle's count and which puzzles repeat. Counts fill in
// behind the user's back, a batch at a time.
type index struct {
	counts  map[model.Board]int
	copies  map[model.Board]int // by canonical board
	waiting []model.Board
	wanted  []model.Board // asked for lately, so solved first
	job     *job.Job
	busy    bool
}

const (
	batchTime  = 80 * time.Millisecond
	mostWanted = 64
)

func (x *index) reset() {
	x.job.Cancel()
	*x = index{counts: map[model.Board]int{}, copies: map[model.Board]int{}, job: x.job}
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
	for _, e := range entries {
		x.copies[e.canonical]++
		if _, known := x.counts[e.Board]; !known && e.Board.Finished() == nil {
			x.waiting = append(x.waiting, e.Board)
		}
	}
}

func (d *Document) solveBatch() {
	x := &d.index
	for len(x.waiting) > 0 && !x.lacks(x.waiting[0]) {
		x.waiting = x.waiting[1:]
	}
	if x.busy || len(x.waiting) == 0 {
		return
	}
	boards := slices.Concat(x.wanted, x.waiting[:min(len(x.waiting), 4096)])
	x.busy, x.wanted = true, nil
	x.job.Start(func(ctx context.Context, deliver func(func())) {
		var counts []int
		for began := time.Now(); len(counts) < len(boards) && time.Since(began) < batchTime; {
			s, _ := solver.Solve(ctx, boards[len(counts)], "") // after a cancel, nothing is delivered
			counts = append(counts, s.Count())
		}
		deliver(func() {
			for i, moves := range counts {
				x.counts[boards[i]] = moves
			}
			x.busy = false
			d.announce(CountsChanged)
			d.solveBatch()
		})
	})
}

func (x *index) lacks(b model.Board) bool {
	_, known := x.counts[b]
	return !known
}

// Summary is a puzzle's verdict as far as it is known.
func (d *Document) Summary(id ID) Summary {
	b := d.entry(id).Board
	if moves, known := d.index.counts[b]; known {
		return summarize(b.Game(), moves)
	} else if b.Finished() != nil {
		return Summary{Status: Unfinished}
	}
	return Summary{}
}

// Hurry asks for a puzzle to be solved before the others, because it is on show.
func (d *Document) Hurry(id ID) {
	if x, b := &d.index, d.entry(id).Board; d.Summary(id).Status == Pending && !slices.Contains(x.wanted, b) {
		x.wanted = append(x.wanted[max(len(x.wanted)-mostWanted, 0):], b)
	}
}

// Has reports whether the pack holds a board, up to letters and symmetry.
func (d *Document) Has(b model.Board) bool { return d.index.copies[b.Canonical()] > 0 }

// Twin finds another puzzle that is the same as one, up to letters and symmetry.
// Empty boards do not count.
func (d *Document) Twin(id ID) (ID, bool) {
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
