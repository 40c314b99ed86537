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

// An outcome is the best that one attempt reached.
type outcome struct {
	attempt int
	board   model.Board
	moves   int // 0 if it reached nothing that suits the request
}

// An attempter makes attempts, one after another.
type attempter interface {
	attempt(ctx context.Context, number int) outcome
}

// The attempts of one search are numbered, and run side by side. Each depends only on the
// seed and its number, and their outcomes are taken in that order, which is why
// the number of jobs cannot change the result.
type attempts struct {
	*run
	newAttempter func(*Request, *tally) attempter
	taken        map[string]bool
	waiting      map[int]outcome
	tally        tally
	byMoves      map[int]int // the results
	twins        int         // in a row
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
	working, stop := context.WithCancel(ctx)
	outcomes := s.startAttempts(working)
	err := s.collect(ctx, outcomes)
	stop()
	for o := range outcomes {
		s.waiting[o.attempt] = o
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

// startAttempts runs attempts until ctx ends, and then closes the channel.
func (s *attempts) startAttempts(ctx context.Context) <-chan outcome {
	outcomes := make(chan outcome, s.Jobs)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range s.Jobs {
		workers.Go(func() {
			a := s.newAttempter(&s.Request, &s.tally)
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

func (s *attempts) collect(ctx context.Context, outcomes <-chan outcome) error {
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

func (s *attempts) readTally() {
	s.result.Tried = int(s.tally.tried.Load())
	s.reached(int(s.tally.nearest.Load()))
}

func (s *attempts) take(ctx context.Context, o outcome) error {
	if o.moves == 0 {
		return nil
	}
	switch family := s.family(o.board); {
	case !s.taken[family] && !s.Moves.contains(o.moves):
		s.missed(o.board, o.moves)
	case s.crowded(o):
	case s.taken[family] || !s.admits(ctx, o.board):
		s.twins++
		s.result.OnlyTwins = s.Varied && s.twins == patience
	default:
		s.taken[family], s.twins = true, 0
		s.byMoves[o.moves]++
		return s.keep(ctx, o.board, o.moves)
	}
	return nil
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
