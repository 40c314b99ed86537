package study

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"gridlock/editor/internal/state/change"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/timing"
	"gridlock/model"
	"gridlock/solver"
)

// A Verdict is what is known about the board in hand.
type Verdict struct {
	analysis.Analysis         // which keeps its graphs
	Seconds           float64 // that a person takes, where there is an estimate; it follows a little later

	positions int // that the search may meet
}

// A quick search must not flicker, so its bound shows only after a while.
const boundDelay = 150 * time.Millisecond

// Verdict is about the board in focus.
func (s *Study) Verdict() Verdict { return s.verdict }

// Focus puts a board before all others, unless it is there already.
func (s *Study) Focus(key Key) {
	if key != (Key{s.verdict.Board, s.verdict.Metric}) {
		positions := analysis.Verdict
		if r := s.record(key); r.Decided() { // perhaps by a longer search
			positions = max(positions, r.searched)
		}
		s.findVerdict(key, positions)
		s.feed.Announce(change.Board | change.Verdict)
	}
}

func (s *Study) findVerdict(key Key, positions int) {
	s.verdict = Verdict{Analysis: analysis.Unsearched(key.Board, key.Metric), positions: positions}
	if s.verdict.Status == analysis.Unfinished {
		s.verdictJob.Cancel()
		s.next()
		return
	}
	s.giveWay()
	s.next()
	s.verdictJob.Start(func(ctx context.Context, deliver func(func())) {
		began := time.Now()
		a := s.narrowing(ctx, key, positions, deliver)
		deliver(func() { s.learnVerdict(key, a) })
		if time.Since(began) > time.Second {
			debug.FreeOSMemory() // or the next long search would add its memory to this one's
		}
		if !a.Decided() {
			return
		}
		seconds := timing.Estimate(ctx, a)
		deliver(func() {
			s.verdict.Seconds = seconds
			s.feed.Announce(change.Verdict)
		})
	})
}

// narrowing searches, and shows the two ends of the count as they close in.
func (s *Study) narrowing(ctx context.Context, key Key, positions int, deliver func(func())) analysis.Analysis {
	var atLeast atomic.Int64
	var best atomic.Pointer[solver.Solution]
	searching, done := context.WithCancel(ctx)
	var shower sync.WaitGroup
	shower.Go(func() {
		for ticks := time.Tick(boundDelay); ; {
			select {
			case <-ticks:
				deliver(func() { s.narrow(int(atLeast.Load()), best.Load()) })
			case <-searching.Done():
				return
			}
		}
	})
	defer shower.Wait()
	defer done()
	return analysis.Of(ctx, key.Board, key.Metric, solver.Limit{
		Positions:  positions,
		OnBound:    func(n int) { atLeast.Store(int64(n)) },
		OnSolution: func(found solver.Solution) { best.Store(&found) },
	})
}

func (s *Study) learnVerdict(key Key, a analysis.Analysis) {
	r := s.record(key)
	if r.Status == analysis.Undecided { // so its facts have been passed over
		s.enqueue(r)
	}
	r.learn(a, s.verdict.positions)
	s.verdict.Analysis = a.Keeping(analysis.InHand)
	s.next()
	s.feed.Announce(change.Verdict | change.Counts)
}

func (s *Study) narrow(atLeast int, best *solver.Solution) {
	v, before := &s.verdict, s.verdict.Summary
	if v.Moves = max(v.Moves, atLeast); best != nil && (v.AtMost == 0 || best.Count() < v.AtMost) {
		v.Best, v.AtMost = *best, best.Count()
	}
	if v.AtMost != before.AtMost || v.Moves != before.Moves {
		s.feed.Announce(change.Verdict)
	}
}

// LongerSearch is the memory, in GB, that the next search of an undecided board may take.
func (v Verdict) LongerSearch() int { return 2 * v.positions / analysis.Verdict }

// SearchLonger gives an undecided board twice the room.
func (s *Study) SearchLonger() error {
	v := s.verdict
	if v.Status != analysis.Undecided {
		return errors.New("only an undecided board needs a longer search")
	}
	s.findVerdict(Key{v.Board, v.Metric}, 2*v.positions)
	s.verdict.Best, s.verdict.Moves, s.verdict.AtMost = v.Best, v.Moves, v.AtMost
	s.feed.Announce(change.Verdict)
	return nil
}

// Headline is the verdict in a few words.
func (v Verdict) Headline() string {
	switch {
	case v.Status == analysis.Unfinished:
		return "Place the " + v.Game.Noun(model.Player) + " " + v.Game.Letters(model.Player)[:1]
	case v.Status == analysis.Solvable:
		return "Solvable in " + v.Count()
	case v.AtMost > 0:
		return fmt.Sprintf("Solvable in %d to %d", max(v.Moves, 1), v.AtMost)
	case v.Status != analysis.Pending:
		return v.Count()
	case v.Moves > 0:
		return "At least " + phrase.Moves(v.Game, v.Metric, v.Moves) + "…"
	}
	return "Searching…"
}

// Doubt says what is not yet proven, if anything.
func (v Verdict) Doubt() string {
	switch {
	case v.AtMost > 0 && v.Status == analysis.Pending:
		return "Proving the fewest " + phrase.Unit(v.Game, v.Metric) + "s…"
	case v.AtMost > 0:
		return "This solution may not be the shortest."
	case v.Status == analysis.Undecided:
		return "Undecided: there may be no solution."
	}
	return ""
}
