package document

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"gridlock/internal/judge"
	"gridlock/internal/level"
	"gridlock/internal/phrase"
	"gridlock/model"
	"gridlock/solver"
)

// A Verdict is what is known about the board in hand.
type Verdict struct {
	level.Summary
	Board    model.Board
	Solution solver.Solution // in the pack's metric, once that is Decided
	// Other is the solution in the game's other metric. It follows a little later,
	// and stays zero for a board that is too large.
	Other   solver.Solution
	Seconds float64 // that a person takes, where there is an estimate; it comes with Other

	positions int // that the search may meet
}

const (
	// A quick search must not flicker, so its bound shows only after a while.
	boundDelay = 150 * time.Millisecond
	// sideLimit bounds a search that nobody is waiting for.
	sideLimit = 1_000_000
)

// Verdict is always about the board in hand, if only to say that it is Pending.
func (d *Document) Verdict() Verdict { return d.verdict }

func (d *Document) findVerdict(b model.Board, positions int) {
	metric := d.Metric()
	d.verdict = Verdict{Summary: level.Unsearched(b, metric), Board: b, positions: positions}
	if d.verdict.Status == level.Unfinished {
		d.verdictJob.Cancel()
		return
	}
	d.index.yield()
	d.verdictJob.Start(func(ctx context.Context, deliver func(func())) {
		began := time.Now()
		limit := solver.Limit{Positions: positions, OnBound: func(atLeast int) {
			if time.Since(began) > boundDelay {
				deliver(func() { d.raiseBound(atLeast) })
			}
		}}
		s, summary := level.Search(ctx, limit, b, metric)
		deliver(func() {
			d.verdict.Summary, d.verdict.Solution = summary, s
			d.index.learn(b, summary)
			d.index.resume()
			d.announce(VerdictChanged | CountsChanged | ViewChanged)
		})
		if time.Since(began) > time.Second {
			debug.FreeOSMemory() // or the next long search would add its memory to this one's
		}
		if !summary.Decided() {
			return
		}
		other := solver.Solution{Board: b, Metric: otherMetric(b, metric)}
		if s.Solvable {
			other, _ = level.Search(ctx, solver.Limit{Positions: sideLimit}, b, other.Metric)
		}
		seconds := level.Estimate(ctx, b)
		deliver(func() {
			d.verdict.Other, d.verdict.Seconds = other, seconds
			d.announce(VerdictChanged)
		})
	})
}

func otherMetric(b model.Board, metric model.Metric) model.Metric {
	return slices.DeleteFunc(b.Variant().Metrics(), func(m model.Metric) bool { return m == metric })[0]
}

func (d *Document) raiseBound(atLeast int) {
	d.verdict.Moves = max(d.verdict.Moves, atLeast)
	d.announce(VerdictChanged)
}

// LongerSearch is the memory, in GB, that the next search of an undecided board may take.
func (v Verdict) LongerSearch() int { return 2 * v.positions / solver.DefaultPositions }

// SearchLonger gives an undecided board twice the room.
func (d *Document) SearchLonger() error {
	v := d.verdict
	if v.Status != level.Undecided {
		return errors.New("only an undecided board needs a longer search")
	}
	d.findVerdict(v.Board, 2*v.positions)
	d.raiseBound(v.Moves)
	return nil
}

// Judged is the solution in the judge's metric, if that is known.
func (v Verdict) Judged() (solver.Solution, bool) {
	s := v.Solution
	if s.Metric != v.Game.Metric("") {
		s = v.Other
	}
	return s, s.Metric != ""
}

// Headline is the verdict in a few words.
func (v Verdict) Headline() string {
	switch {
	case v.Status == level.Unfinished:
		return "Place the " + playerName(v.Game)
	case v.Status == level.Solvable:
		return "Solvable in " + v.Count()
	case v.Status != level.Pending:
		return v.Count()
	case v.Moves > 0:
		return "At least " + phrase.Moves(v.Game, v.Metric, v.Moves) + "…"
	}
	return "Searching…"
}

func playerName(g model.Game) string { return g.Noun(model.Player) + " " + g.Letters(model.Player)[:1] }

// Detail is the count in the other metric, or a plain reason for no solution.
func (v Verdict) Detail() string {
	switch {
	case v.Status == level.Solvable && v.Other.Solvable:
		return phrase.Moves(v.Game, v.Other.Metric, v.Other.Count())
	case v.Status == level.NoSolution && v.Game == model.Rush:
		return laneFault(v.Board)
	}
	return ""
}

// laneFault explains an x that is not in the exit's lane, and so never will be.
func laneFault(b model.Board) string {
	x, _ := b.Piece('x')
	exit := b.Variant().Exit
	lane, kind, lie := x.At.Row, "row", "vertical"
	if exit.Vertical() {
		lane, kind, lie = x.At.Col, "column", "horizontal"
	}
	if x.Vertical != exit.Vertical() {
		return fmt.Sprintf("x is %s; it must lie along %s %d.", lie, kind, exit.Lane+1)
	} else if lane != exit.Lane {
		return fmt.Sprintf("x must be in %s %d, the exit's %[1]s.", kind, exit.Lane+1)
	}
	return ""
}

// JudgeRefusal says why the judge would not take the board. It is nil if the
// judge would, or if that is not yet known.
func (d *Document) JudgeRefusal() error {
	v := d.Verdict()
	if v.Status == level.Unfinished {
		return errors.New("it is unfinished")
	}
	if v.Decided() {
		return d.Statement().Covers(v.Solution)
	}
	return judge.Knows(v.Board)
}
