package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gridlock/internal/base/phrase"
	"gridlock/internal/design/explain"
	"gridlock/solver"
)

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
