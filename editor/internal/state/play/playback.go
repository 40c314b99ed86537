package play

import (
	"context"
	"errors"
	"slices"
	"time"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/hand"
	"gridlock/internal/base/moves"
	"gridlock/model"
	"gridlock/solver"
)

// A Playback is a place in the solution of the board in hand.
type Playback struct {
	feed *change.Feed
	hand *hand.Hand
	play *Play

	best      solver.Solution // the verdict's
	played    int
	hidden    bool
	animating bool
	ticker    *job.Job

	finder *job.Job
	others []solver.Solution // the other shortest solutions, once asked for
	which  int               // 0 for the verdict's, and then others from 1
	search OthersSearch
}

func NewPlayback(feed *change.Feed, jobs *job.Group, held *hand.Hand, play *Play) *Playback {
	p := &Playback{feed: feed, hand: held, play: play, ticker: jobs.New(), finder: jobs.New()}
	feed.Follow(change.Board|change.Verdict|change.Play, func(k change.Kind) {
		if best := held.Verdict().Best; k.Has(change.Board) || !slices.Equal(best.Moves, p.best.Moves) {
			p.best = best
			p.forget()
		} else if play.On() {
			p.rewind()
		}
	})
	return p
}

// Played is the number of moves that have been shown.
func (p *Playback) Played() int { return p.played }

// Moves is the solution, if it may be shown.
func (p *Playback) Moves() []model.Move {
	if !p.Visible() {
		return nil
	}
	return p.Solution().Moves
}

// Hidden reports whether the user has chosen not to see solutions.
func (p *Playback) Hidden() bool { return p.hidden }

// Visible reports whether the solution may be shown. It is hidden during play.
func (p *Playback) Visible() bool { return !p.hidden && !p.play.On() }

func (p *Playback) ToggleHidden() {
	p.hidden = !p.hidden
	p.Stop()
}

// Seek shows the board after a number of moves, limited to the solution's length.
func (p *Playback) Seek(played int) error {
	switch {
	case !p.Visible():
		return errors.New("the solution is hidden")
	case len(p.Moves()) == 0:
		return errors.New("there are no moves to show")
	}
	p.Pause()
	p.show(played)
	return nil
}

func (p *Playback) show(played int) {
	p.played = min(max(played, 0), len(p.Moves()))
	if p.played == len(p.Moves()) {
		p.Pause()
	}
	p.feed.Announce(change.Playback)
}

// Skip goes forward by some moves, or back if by is negative.
func (p *Playback) Skip(by int) error { return p.Seek(p.played + by) }

// Stop goes back to the design.
func (p *Playback) Stop() {
	p.rewind()
	p.feed.Announce(change.Playback)
}

func (p *Playback) rewind() {
	p.Pause()
	p.played = 0
}

// Pause stops an animation where it is.
func (p *Playback) Pause() {
	p.ticker.Cancel()
	p.animating = false
}

// Animating reports whether the moves are playing by themselves.
func (p *Playback) Animating() bool { return p.animating }

// ToggleAnimation starts or pauses the animation. At the end of the solution, it starts again from the beginning.
func (p *Playback) ToggleAnimation() error {
	if p.animating {
		return p.Seek(p.played)
	}
	if err := p.Seek(p.played % max(len(p.Moves()), 1)); err != nil {
		return err
	}
	interval := 450 * time.Millisecond
	if p.hand.Metric() == model.Steps {
		interval /= 2 // steps are many and short
	}
	p.animating = true
	p.feed.Announce(change.Playback)
	p.ticker.Start(func(ctx context.Context, deliver func(func())) {
		for ctx.Err() == nil {
			deliver(func() { p.show(p.played + 1) })
			time.Sleep(interval)
		}
	})
	return nil
}

// Next is the move to come, if there is one.
func (p *Playback) Next() (model.Move, bool) {
	if moves := p.Moves(); p.played < len(moves) {
		return moves[p.played], true
	}
	return model.Move{}, false
}

// Shown is the position to draw: the board in hand after any moves of playback or play.
func (p *Playback) Shown() model.Board {
	if p.play.On() {
		return p.play.Board()
	}
	return moves.Positions(p.hand.Board(), p.Moves()[:p.played])[p.played]
}
