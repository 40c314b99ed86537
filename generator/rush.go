package generator

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"gridlock/internal/packed/rush"
	"gridlock/model"
)

// An outcome is the best that one attempt reached.
type outcome struct {
	attempt int
	lot     rush.Lot
	moves   int // 0 if it reached nothing that suits the request
}

// A rushSearch runs numbered attempts side by side. Each depends only on the
// seed and its number, and their outcomes are taken in that order, which is why
// the number of jobs cannot change the result.
type rushSearch struct {
	*run
	taken   map[rush.Layout]bool
	waiting map[int]outcome
	tally   tally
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

func searchRush(ctx context.Context, r *run) error {
	if err := checkRush(ctx, r.Request); err != nil {
		return err
	}
	s := &rushSearch{run: r, taken: map[rush.Layout]bool{}, waiting: map[int]outcome{}, tally: tally{moves: r.Moves}}
	for _, b := range r.Avoid {
		if b.Game() == r.Game {
			lot := rush.FromBoard(b)
			s.taken[lot.Layout()] = true
		}
	}
	working, stop := context.WithCancel(ctx)
	outcomes := s.startAttempts(working)
	err := s.collect(ctx, outcomes)
	stop()
	for o := range outcomes {
		s.waiting[o.attempt] = o
	}
	// After a cancel, what later attempts had found is better kept than lost.
	for _, attempt := range slices.Sorted(maps.Keys(s.waiting)) {
		if err == nil && !r.done() {
			err = s.take(ctx, s.waiting[attempt])
		}
	}
	s.readTally()
	if err == nil && !r.done() {
		err = ctx.Err()
	}
	return err
}

// startAttempts runs attempts until ctx ends, and then closes the channel.
func (s *rushSearch) startAttempts(ctx context.Context) <-chan outcome {
	outcomes := make(chan outcome, s.Jobs)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range s.Jobs {
		workers.Go(func() {
			a := newAnnealer(&s.Request, &s.tally)
			for ctx.Err() == nil {
				outcomes <- a.attempt(ctx, int(next.Add(1)-1))
			}
		})
	}
	go func() {
		workers.Wait()
		close(outcomes)
	}()
	return outcomes
}

func (s *rushSearch) collect(ctx context.Context, outcomes <-chan outcome) error {
	ticker := time.NewTicker(reportEvery)
	defer ticker.Stop()
	for next := 0; !s.done() && ctx.Err() == nil; {
		if o, ready := s.waiting[next]; ready {
			delete(s.waiting, next)
			next++
			if err := s.take(ctx, o); err != nil {
				return err
			}
			continue
		}
		select {
		case o, open := <-outcomes:
			if open {
				s.waiting[o.attempt] = o
			}
		case <-ticker.C:
			s.readTally()
			s.report()
		}
	}
	return nil
}

func (s *rushSearch) readTally() {
	s.result.Tried = int(s.tally.tried.Load())
	s.reached(int(s.tally.nearest.Load()))
}

func (s *rushSearch) take(ctx context.Context, o outcome) error {
	switch layout := o.lot.Layout(); {
	case o.moves == 0 || s.taken[layout]:
	case s.Moves.contains(o.moves):
		s.taken[layout] = true
		return s.keep(ctx, s.board(o.lot), o.moves)
	default:
		s.missed(s.board(o.lot), o.moves)
	}
	return nil
}

// board gives the new vehicles their letters, in reading order.
func (s *rushSearch) board(lot rush.Lot) model.Board {
	vehicles, letters := lot.Vehicles[:lot.Count], s.freeLetters()
	slices.SortFunc(vehicles, func(a, b rush.Vehicle) int { return int(a.Square) - int(b.Square) })
	for i := range vehicles {
		if vehicles[i].Letter == 0 {
			vehicles[i].Letter, letters = byte(letters[0]), letters[1:]
		}
	}
	return lot.Board()
}
