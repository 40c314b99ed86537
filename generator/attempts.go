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

	"gridlock/internal/design/pacing"
	"gridlock/model"
)

// A task is what one attempt is asked for.
type task struct {
	*Request
	number int
	// In a crafted set, a copy of the slot to fill, and its index.
	slot  slot
	index int
}

// An outcome is the best that one attempt reached.
type outcome struct {
	task
	board model.Board
	moves int // 0 if it reached nothing that suits the request
}

type attempter interface {
	attempt(ctx context.Context, b task) outcome
	// record is the most moves that are worth aiming at with so many helpers.
	record(helpers int) int
}

// The attempts of one search are numbered, and run in parallel. Each depends only on the
// seed and its task, and their outcomes are taken in order of number, so
// the number of jobs cannot change the result.
type attempts struct {
	*run
	newAttempter func(*Request, *counters) attempter
	waiting      map[int]outcome
	counters     counters
	byMoves      map[int]int // how many results have each count
	twins        int         // how many have been found in a row
	queued       int
	// A crafted set has a task for each slot, and another whenever an attempt fails to fill it.
	slots []slot
	queue []task
}

// counters hold the progress that the attempts report while they run.
type counters struct {
	tried   atomic.Int64
	nearest atomic.Int64
	moves   Range
}

func (t *counters) reached(moves int) {
	for {
		old := t.nearest.Load()
		if !t.moves.prefers(moves, int(old)) || t.nearest.CompareAndSwap(old, int64(moves)) {
			return
		}
	}
}

// anneal searches until the request is met or ctx ends.
func (r *run) anneal(ctx context.Context, newAttempter func(*Request, *counters) attempter) error {
	s := &attempts{run: r, newAttempter: newAttempter, byMoves: map[int]int{}, waiting: map[int]outcome{}, counters: counters{moves: r.Moves}}
	if r.Crafted {
		s.slots = r.slots(newAttempter(&r.Request, &s.counters).record)
	}
	for index := range s.slots {
		s.ask(index)
	}
	working, stop := context.WithCancel(ctx)
	tasks := make(chan task, 4*r.Jobs) // so that no worker waits while an outcome is checked
	outcomes := s.startAttempts(working, tasks)
	err := s.collect(ctx, tasks, outcomes)
	stop()
	close(tasks)
	for o := range outcomes {
		s.waiting[o.number] = o
	}
	// After a cancel, keep what later attempts had already found.
	for _, attempt := range slices.Sorted(maps.Keys(s.waiting)) {
		if err == nil && !r.done() && !r.result.OnlyTwins {
			err = s.take(ctx, s.waiting[attempt])
		}
	}
	s.readCounters()
	if err == nil && !r.done() {
		err = ctx.Err()
	}
	return err
}

// ask queues an attempt, which in a crafted set is for the slot of some index.
func (s *attempts) ask(index int) {
	b := task{Request: &s.Request, number: s.queued, index: index}
	if s.Crafted {
		b.slot = s.slots[index]
	}
	if b.slot.opening {
		b.Request = new(s.Request)
		b.Pieces.Max = min(s.Pieces.Max, pacing.OpeningPieces-s.Pods)
	}
	s.queue, s.queued = append(s.queue, b), s.queued+1
}

// startAttempts runs tasks until their channel is closed, and then closes the outcomes.
func (s *attempts) startAttempts(ctx context.Context, tasks <-chan task) <-chan outcome {
	outcomes := make(chan outcome, s.Jobs)
	var workers sync.WaitGroup
	for range s.Jobs {
		workers.Go(func() {
			a := s.newAttempter(&s.Request, &s.counters)
			for b := range tasks {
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

func (s *attempts) collect(ctx context.Context, tasks chan<- task, outcomes <-chan outcome) error {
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
		offer, first := chan<- task(nil), task{} // a nil channel is never selected
		if len(s.queue) > 0 {
			offer, first = tasks, s.queue[0]
		}
		select {
		case offer <- first:
			s.queue = s.queue[1:]
		case o := <-outcomes:
			s.waiting[o.number] = o
		case <-ctx.Done():
		case <-ticker.C:
			s.readCounters()
			s.report()
		}
	}
	return nil
}

func (s *attempts) readCounters() {
	s.result.Tried = int(s.counters.tried.Load())
	s.reached(int(s.counters.nearest.Load()))
}

func (s *attempts) take(ctx context.Context, o outcome) error {
	if s.Crafted && s.slots[o.index].filled {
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
	case s.Crafted && o.moves != o.slot.moves && ctx.Err() == nil, !s.Crafted && s.hasEnoughOf(o):
	case s.taken[family] || !s.addIfNoTwin(ctx, o.board):
		s.twins++
		s.result.OnlyTwins = s.Varied && s.twins == s.maxTwins()
	default:
		return true
	}
	return false
}

// review marks a slot as filled, or queues it again. A hard slot is queued twice, to keep the processors busy.
func (s *attempts) review(o outcome, kept bool) {
	const mostAhead = 16
	slot := &s.slots[o.index]
	if slot.filled = kept; kept {
		return
	}
	met := 0
	if n := len(s.result.Puzzles); n > 0 {
		met = s.result.Puzzles[o.number%n].Count()
	}
	slot.fail(o.moves, met)
	if s.ask(o.index); slot.failures > 1 && s.queued-o.number < mostAhead {
		s.ask(o.index)
	}
}

// rushFamily is the same for all positions of a lot and of its mirror image.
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
