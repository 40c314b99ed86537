package generator

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"gridlock/model"
)

// A brief is what one attempt is asked for.
type brief struct {
	*Request
	number int
	// In a crafted set, the slot as it stood, and which it is.
	slot  slot
	place int
}

// An outcome is the best that one attempt reached.
type outcome struct {
	brief
	board model.Board
	moves int // 0 if it reached nothing that suits the request
}

// An attempter makes attempts, one after another.
type attempter interface {
	attempt(ctx context.Context, b brief) outcome
	// record is the most moves that are worth aiming at with so many helpers.
	record(helpers int) int
}

// The attempts of one search are numbered, and run side by side. Each depends only on the
// seed and its brief, and their outcomes are taken in that order, which is why
// the number of jobs cannot change the result.
type attempts struct {
	*run
	newAttempter func(*Request, *tally) attempter
	taken        map[string]bool
	waiting      map[int]outcome
	tally        tally
	byMoves      map[int]int // the results
	twins        int         // in a row
	briefed      int
	// A crafted set is briefed slot by slot, and again for each that an outcome leaves empty.
	slots []slot
	queue []brief
}

// A tally is what the attempts report while they run.
type tally struct {
	tried   atomic.Int64
	nearest atomic.Int64
	moves   Range
}

func (t *tally) reached(moves int) {
	for {
		old := t.nearest.Load()
		if !t.moves.prefers(moves, int(old)) || t.nearest.CompareAndSwap(old, int64(moves)) {
			return
		}
	}
}

// anneal searches until the request is met or ctx ends.
func (r *run) anneal(ctx context.Context, newAttempter func(*Request, *tally) attempter) error {
	s := &attempts{run: r, newAttempter: newAttempter, taken: map[string]bool{}, byMoves: map[int]int{}, waiting: map[int]outcome{}, tally: tally{moves: r.Moves}}
	for _, b := range r.Avoid {
		if b.Variant() == r.Variant {
			s.taken[s.family(b)] = true
		}
	}
	if r.Crafted {
		s.slots = r.slots(newAttempter(&r.Request, &s.tally).record)
	}
	for place := range s.slots {
		s.ask(place)
	}
	working, stop := context.WithCancel(ctx)
	briefs := make(chan brief, 4*r.Jobs) // so that none waits while an outcome is checked
	outcomes := s.startAttempts(working, briefs)
	err := s.collect(ctx, briefs, outcomes)
	stop()
	close(briefs)
	for o := range outcomes {
		s.waiting[o.number] = o
	}
	// After a cancel, what later attempts had found is better kept than lost.
	for _, attempt := range slices.Sorted(maps.Keys(s.waiting)) {
		if err == nil && !r.done() && !r.result.OnlyTwins {
			err = s.take(ctx, s.waiting[attempt])
		}
	}
	s.readTally()
	if err == nil && !r.done() {
		err = ctx.Err()
	}
	return err
}

// ask queues an attempt, which in a crafted set is at the slot in some place.
func (s *attempts) ask(place int) {
	b := brief{Request: &s.Request, number: s.briefed, place: place}
	if s.Crafted {
		b.slot = s.slots[place]
	}
	if b.slot.teaches {
		b.Request = new(s.Request)
		b.Pieces = b.slot.pieces(&s.Request)
	}
	s.queue, s.briefed = append(s.queue, b), s.briefed+1
}

// startAttempts works on briefs until they end, and then closes the channel.
func (s *attempts) startAttempts(ctx context.Context, briefs <-chan brief) <-chan outcome {
	outcomes := make(chan outcome, s.Jobs)
	var workers sync.WaitGroup
	for range s.Jobs {
		workers.Go(func() {
			a := s.newAttempter(&s.Request, &s.tally)
			for b := range briefs {
				outcomes <- a.attempt(ctx, b)
			}
		})
	}
	go func() {
		workers.Wait()
		close(outcomes)
	}()
	return outcomes
}

func (s *attempts) collect(ctx context.Context, briefs chan<- brief, outcomes <-chan outcome) error {
	ticker := time.NewTicker(reportEvery)
	defer ticker.Stop()
	for next := 0; !s.done() && !s.result.OnlyTwins && ctx.Err() == nil; {
		if o, ready := s.waiting[next]; ready {
			delete(s.waiting, next)
			next++
			if err := s.take(ctx, o); err != nil {
				return err
			}
			continue
		}
		if len(s.queue) == 0 && !s.Crafted {
			s.ask(0)
		}
		offer, first := briefs, brief{}
		if len(s.queue) == 0 {
			offer = nil
		} else {
			first = s.queue[0]
		}
		select {
		case offer <- first:
			s.queue = s.queue[1:]
		case o := <-outcomes:
			s.waiting[o.number] = o
		case <-ctx.Done():
		case <-ticker.C:
			s.readTally()
			s.report()
		}
	}
	return nil
}

func (s *attempts) readTally() {
	s.result.Tried = int(s.tally.tried.Load())
	s.reached(int(s.tally.nearest.Load()))
}

func (s *attempts) take(ctx context.Context, o outcome) error {
	if s.Crafted && s.slots[o.place].filled {
		return nil
	}
	kept := s.accepts(ctx, o)
	if s.Crafted {
		s.review(o, kept)
	}
	if !kept {
		return nil
	}
	s.taken[s.family(o.board)], s.twins = true, 0
	s.byMoves[o.moves]++
	return s.keep(ctx, o.board, o.moves)
}

func (s *attempts) accepts(ctx context.Context, o outcome) bool {
	if o.moves == 0 {
		return false
	}
	switch family := s.family(o.board); {
	case !s.taken[family] && !s.Moves.contains(o.moves):
		s.missed(o.board, o.moves)
	case s.Crafted && o.moves != o.slot.moves && ctx.Err() == nil, !s.Crafted && s.crowded(o):
	case s.taken[family] || !s.admits(ctx, o.board):
		s.twins++
		s.result.OnlyTwins = s.Varied && s.twins == s.patience()
	default:
		return true
	}
	return false
}

// review fills a slot, or asks for it again: twice over if it is hard, to keep the processors busy.
func (s *attempts) review(o outcome, kept bool) {
	const mostAhead = 16
	slot := &s.slots[o.place]
	if slot.filled = kept; kept {
		return
	}
	met := 0
	if n := len(s.result.Puzzles); n > 0 {
		met = s.result.Puzzles[o.number%n].Count()
	}
	slot.fail(o.moves, met)
	if s.ask(o.place); slot.failures > 1 && s.briefed-o.number < mostAhead {
		s.ask(o.place)
	}
}

func rushFamily(b model.Board) string {
	family := layoutOf(b)
	for _, mirror := range []model.Symmetry{model.FlipLeftRight, model.FlipUpDown} {
		if mirrored, ok := b.Transform(mirror); ok {
			family = min(family, layoutOf(mirrored))
		}
	}
	return family
}

// layoutOf writes what no move changes: the walls, and the lengths in each lane in
// order. Lots with different layouts are never positions of one puzzle.
func layoutOf(b model.Board) string {
	rows, cols := b.Size()
	lanes := make([]string, rows+cols)
	for i := range rows * cols {
		at := model.Square{Row: i / cols, Col: i % cols}
		switch p, _ := b.PieceAt(at); {
		case p.Length == 0 || p.At != at:
		case p.Letter == model.WallLetter:
			lanes = append(lanes, at.String())
		case p.Vertical:
			lanes[rows+at.Col] += strconv.Itoa(p.Length)
		default:
			lanes[at.Row] += strconv.Itoa(p.Length)
		}
	}
	return strings.Join(lanes, "/")
}
