package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/hand"
	"gridlock/editor/internal/state/reasons"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/moves"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/explain"
	"gridlock/model"
	"gridlock/solver"
)

// A Playback is a place in the solution of the board in hand.
type Playback struct {
	feed    *change.Feed
	hand    *hand.Hand
	reasons *reasons.Reasons
	play    *Play

	shown    solver.Solution
	steps    []explain.Step // of that
	plan     int            // which it follows,
	avoiding bool           // unless it is the solution without the trick

	played    int
	chosen    bool // the user has asked about the move to come
	hidden    bool
	animating bool
	ticker    *job.Job
}

func NewPlayback(feed *change.Feed, jobs *job.Group, held *hand.Hand, why *reasons.Reasons, play *Play) *Playback {
	p := &Playback{feed: feed, hand: held, reasons: why, play: play, ticker: jobs.New()}
	feed.Follow(change.Board|change.Verdict|change.Reasons|change.Play, func(k change.Kind) {
		if k.Has(change.Board) {
			p.plan, p.avoiding = 0, false
		}
		if k.Has(change.Board) || play.On() {
			p.rewind()
		}
		p.choose(p.plan, p.avoiding)
	})
	return p
}

// Played is the number of moves that have been shown.
func (p *Playback) Played() int { return p.played }

// Steps is the solution in the order that a person would play it, if it may be shown.
func (p *Playback) Steps() []explain.Step {
	if !p.Visible() {
		return nil
	}
	return p.steps
}

// Moves are those of the Steps.
func (p *Playback) Moves() []model.Move {
	return lists.Map(p.Steps(), func(s explain.Step) model.Move { return s.Move })
}

// Choose shows the position before a step, and what that step is for.
func (p *Playback) Choose(step int) error {
	p.chosen = p.Visible()
	return p.Seek(step)
}

// Chosen is the step to come, unless the design itself is on show.
func (p *Playback) Chosen() (step int, ok bool) {
	return p.played, p.Begun() && p.played < len(p.Steps())
}

// Begun reports whether the solution is on show in place of the design.
func (p *Playback) Begun() bool { return p.chosen || p.played > 0 }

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
	p.played, p.chosen = 0, false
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
	p.animating = true
	p.feed.Announce(change.Playback)
	p.ticker.Start(func(ctx context.Context, deliver func(func())) {
		for ctx.Err() == nil {
			deliver(func() { p.show(p.played + 1) })
			time.Sleep(450 * time.Millisecond)
		}
	})
	return nil
}

// Shown is the position to draw: the board in hand after any moves of playback or play.
func (p *Playback) Shown() model.Board {
	if p.play.On() {
		return p.play.Board()
	}
	return moves.Positions(p.hand.Board(), p.Moves()[:p.played])[p.played]
}

// solutions lists those that can be shown: one for each plan, and then the best without the trick.
func (p *Playback) solutions() (all []solver.Solution, plans int) {
	all = []solver.Solution{p.hand.Verdict().Best}
	if p.reasons.Plans != nil && p.reasons.Plans.Count > 0 {
		all = p.reasons.Plans.Solutions
	}
	if t := p.reasons.Trick; t != nil && t.Without.Solution.Solvable {
		return append(slices.Clip(all), t.Without.Solution), len(all)
	}
	return all, len(all)
}

// choose shows a plan's solution, or the one without the trick. It keeps its place if the moves stay the same.
func (p *Playback) choose(plan int, avoiding bool) {
	all, plans := p.solutions()
	p.plan, p.avoiding = min(plan, plans-1), avoiding && len(all) > plans
	shown := all[p.plan]
	if p.avoiding {
		shown = all[plans]
	}
	if shown.Board != p.shown.Board || !slices.Equal(shown.Moves, p.shown.Moves) {
		p.rewind()
		p.steps = explain.Steps(shown)
	}
	p.shown = shown
}

// Which says which solution is on show, and whether there are others.
func (p *Playback) Which() (text string, others bool) {
	all, _ := p.solutions()
	switch plans := p.reasons.Plans; {
	case p.avoiding:
		text = "Without the trick: " + phrase.Moves(p.shown.Board.Game(), p.shown.Metric, p.shown.Count())
	case plans == nil:
	case plans.Count == 0:
		text = "Too many positions to count the plans"
	case plans.Count == 1:
		text = "The only plan"
	default:
		text = fmt.Sprintf("Plan %d of %s", p.plan+1, strings.TrimSuffix(plans.String(), " plans"))
	}
	return text, len(all) > 1
}

// Differs reports whether a piece is one that tells the plan on show from the others.
func (p *Playback) Differs(piece rune) bool {
	return !p.avoiding && p.reasons.Plans != nil && p.reasons.Plans.Count > 1 && p.reasons.Plans.Differs(p.plan, piece)
}

// Another shows the next solution, or with -1 the one before.
func (p *Playback) Another(by int) error {
	if err := p.Seek(0); err != nil {
		return err
	}
	all, plans := p.solutions()
	at := p.plan
	if p.avoiding {
		at = plans
	}
	at = (at + by + len(all)) % len(all)
	p.choose(at, at == plans)
	return p.Seek(0)
}

// AvoidTrick shows the shortest solution that does without the trick.
func (p *Playback) AvoidTrick() error {
	if all, plans := p.solutions(); len(all) == plans {
		return errors.New("no solution is known that avoids the trick")
	}
	p.play.Stop()
	p.hidden = false
	p.choose(p.plan, true)
	return p.ToggleAnimation()
}
