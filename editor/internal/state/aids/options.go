package aids

import (
	"context"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state/change"
	"gridlock/editor/internal/state/hand"
	"gridlock/editor/internal/state/play"
	"gridlock/editor/internal/state/study"
	"gridlock/internal/design/explain"
)

// Options knows, while it is on, what each legal move from the position on show is worth.
type Options struct {
	feed  *change.Feed
	job   *job.Job
	on    bool
	about study.Key // zero while there is nothing to find

	List    []explain.Option
	TooMany bool // positions to know
}

// NewOptions is off.
func NewOptions(feed *change.Feed, jobs *job.Group, held *hand.Hand, playback *play.Playback) *Options {
	o := &Options{feed: feed, job: jobs.New()}
	feed.Follow(change.Verdict|change.Play|change.Playback|change.Options, func(change.Kind) {
		var now study.Key
		a := held.Verdict().Analysis
		if o.on && a.Decided() && !playback.Shown().Solved() {
			now = study.Key{Board: playback.Shown(), Metric: a.Metric}
		}
		if now == o.about {
			return
		}
		o.about, o.List, o.TooMany = now, nil, false
		feed.Announce(change.Options)
		if o.job.Cancel(); now == (study.Key{}) {
			return
		}
		o.job.Start(func(ctx context.Context, deliver func(func())) {
			list, known := explain.Options(ctx, a, now.Board)
			deliver(func() {
				o.List, o.TooMany = list, !known
				feed.Announce(change.Options)
			})
		})
	})
	return o
}

// On reports whether they are wanted.
func (o *Options) On() bool { return o.on }

// Toggle turns them on or off.
func (o *Options) Toggle() {
	o.on = !o.on
	o.feed.Announce(change.Options)
}
