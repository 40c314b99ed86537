// Package reasons explains the verdict on the board in hand, once that is decided.
package reasons

import (
	"context"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/hand"
	"gridlock/editor/internal/state/study"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/explain"
	"gridlock/model"
)

// Reasons are nil until they have been found, and where they do not apply.
type Reasons struct {
	Plans    *explain.Plans
	Deadlock *explain.Deadlock
	Trick    *explain.TrickVerdict

	feed  *change.Feed
	job   *job.Job
	about subject
}

// A subject is a decided board and its trick. The zero value is none.
type subject struct {
	study.Key
	trick model.Trick
}

// New follows the board in hand.
func New(feed *change.Feed, jobs *job.Group, held *hand.Hand) *Reasons {
	r := &Reasons{feed: feed, job: jobs.New()}
	feed.Follow(change.Pack|change.Preview|change.Verdict, func(change.Kind) {
		var now subject
		a := held.Verdict().Analysis
		if a.Decided() {
			now = subject{study.Key{Board: a.Board, Metric: a.Metric}, held.Trick()}
		}
		if now != r.about {
			r.explain(a, now)
		}
	})
	return r
}

func (r *Reasons) explain(a analysis.Analysis, now subject) {
	if now.Key != r.about.Key {
		r.Plans, r.Deadlock = nil, nil
	}
	r.about, r.Trick = now, nil
	r.feed.Announce(change.Reasons)
	if r.job.Cancel(); a.Status != analysis.Solvable && a.Status != analysis.NoSolution {
		return
	}
	r.job.Start(func(ctx context.Context, deliver func(func())) {
		learn := func(store func()) {
			deliver(func() {
				store()
				r.feed.Announce(change.Reasons)
			})
		}
		if a.Status == analysis.NoSolution {
			deadlock := explain.DeadlockOf(ctx, a)
			learn(func() { r.Deadlock = &deadlock })
			return
		}
		if now.trick != (model.Trick{}) {
			trick := explain.TrickOf(ctx, a, now.trick, analysis.InHand)
			learn(func() { r.Trick = &trick })
		}
		plans := explain.PlansOf(ctx, a)
		learn(func() { r.Plans = &plans })
	})
}
