package generator

import (
	"context"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"gridlock/internal/design/pacing"
	"gridlock/internal/search/anneal"
	"gridlock/internal/search/rush/bitboard"
	"gridlock/model"
)

// A task is one attempt, and afterwards the best board that it found.
type task struct {
	number, slot int
	space        anneal.Space
	objective    anneal.Objective
	rng          *rand.Rand

	board model.Board
	moves int // 0 if it found none
}

// The attempts of one search are numbered, and run in parallel. Each depends only on the
// seed and its task, and they are taken in order of number, so the number of jobs cannot
// change the result.
type attempts struct {
	*run
	queue   []task
	queued  int
	waiting map[int]task // finished, but not yet taken
	tried   atomic.Int64
	byMoves map[int]int // how many results have each count
	twins   int         // how many have been found in a row
}

// anneal searches until the request is met or ctx ends.
func (r *run) anneal(ctx context.Context) error {
	s := &attempts{run: r, byMoves: map[int]int{}, waiting: map[int]task{}}
	if r.Crafted { // each slot has an attempt, and another whenever one fails to fill it
		r.slots = r.plan(r.record)
	}
	for _, slot := range fillingOrder(r.slots) {
		s.ask(slot)
	}
	working, stop := context.WithCancel(ctx)
	tasks := make(chan task, 4*r.Jobs) // so that no worker waits while a result is checked
	finished := s.startWorkers(working, tasks)
	err := s.collect(ctx, tasks, finished)
	stop()
	close(tasks)
	for t := range finished {
		s.waiting[t.number] = t
	}
	// After a cancel, keep what later attempts had already found.
	for _, number := range slices.Sorted(maps.Keys(s.waiting)) {
		if err == nil && !r.done() && !r.result.OnlyTwins {
			err = s.take(ctx, s.waiting[number])
		}
	}
	if r.result.Tried = int(s.tried.Load()); err == nil && !r.done() {
		err = ctx.Err()
	}
	return err
}

// record is the most moves that are worth aiming at with so many helpers.
func (r *Request) record(helpers int) int {
	if r.Game == model.Rush && r.Keep.Standard() && r.Walls == 0 {
		return bitboard.Record(r.Metric, helpers)
	}
	return math.MaxInt
}

// ask queues an attempt, which in a crafted set is for some slot.
func (s *attempts) ask(slot int) {
	t := task{number: s.queued, slot: slot, rng: rand.New(rand.NewPCG(s.Seed, uint64(s.queued)))}
	t.space = anneal.Space{Keep: s.Keep, Metric: s.Metric, Players: s.Pods, Walls: s.Walls, Fewest: s.Pieces.Min, Most: s.Pieces.Max}
	t.objective = anneal.Objective{Lean: s.Lean || s.Crafted, Crafted: s.Crafted, Lacks: s.requirements(s.neighbours(slot))}
	if !s.Crafted {
		t.objective.Moves, t.objective.Settle = spread(s.aimedAt(s.record), s.Count, t.number, t.rng.IntN), s.Moves.Min
	} else if t.objective.Moves, t.objective.Costs = s.slots[slot].moves, s.slots[slot].costs; s.slots[slot].opening {
		t.space.Most = min(s.Pieces.Max, pacing.OpeningPieces-s.Pods)
	}
	s.queue, s.queued = append(s.queue, t), s.queued+1
}

// startWorkers runs tasks until their channel is closed, and then closes the one that it returns.
func (s *attempts) startWorkers(ctx context.Context, tasks <-chan task) <-chan task {
	finished := make(chan task, s.Jobs)
	var workers sync.WaitGroup
	for range s.Jobs {
		workers.Go(func() {
			a := anneal.Annealer{Tried: &s.tried}
			for t := range tasks {
				t.board, t.moves = a.Attempt(ctx, t.space, t.objective, t.rng)
				finished <- t
			}
		})
	}
	go func() {
		workers.Wait()
		close(finished)
	}()
	return finished
}

func (s *attempts) collect(ctx context.Context, tasks chan<- task, finished <-chan task) error {
	ticker := time.NewTicker(reportEvery)
	defer ticker.Stop()
	for next := 0; !s.done() && !s.result.OnlyTwins && ctx.Err() == nil; {
		if t, ready := s.waiting[next]; ready {
			delete(s.waiting, next)
			next++
			if err := s.take(ctx, t); err != nil {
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
		case t := <-finished:
			s.waiting[t.number] = t
			s.reached(t.moves)
		case <-ctx.Done():
		case <-ticker.C:
			s.result.Tried = int(s.tried.Load())
			s.report()
		}
	}
	return nil
}

func (s *attempts) take(ctx context.Context, t task) error {
	switch {
	case s.Crafted && s.slots[t.slot].isFilled():
	case s.accepts(ctx, t):
		s.twins = 0
		s.byMoves[t.moves]++
		return s.keep(ctx, t.board, t.moves, t.slot)
	case s.Crafted:
		s.retry(t)
	}
	return nil
}

func (s *attempts) accepts(ctx context.Context, t task) bool {
	switch {
	case t.moves == 0:
	case !s.Moves.contains(t.moves):
		if !s.taken[s.family(t.board)] {
			s.missed(t.board, t.moves)
		}
	case s.Crafted && t.moves != t.objective.Moves, !s.Crafted && s.hasEnoughOf(t):
	case !s.admit(ctx, t.board, t.slot):
		s.twins++
		s.result.OnlyTwins = s.Varied && s.twins == s.maxTwins()
	default:
		return true
	}
	return false
}

// retry queues a slot again. A hard one is queued twice, to keep the processors busy.
func (s *attempts) retry(t task) {
	const mostAhead = 16
	slot, met := &s.slots[t.slot], 0
	if n := len(s.result.Puzzles); n > 0 {
		met = s.result.Puzzles[t.number%n].Count()
	}
	slot.fail(t.moves, met)
	if s.ask(t.slot); slot.failures > 1 && s.queued-t.number < mostAhead {
		s.ask(t.slot)
	}
}
