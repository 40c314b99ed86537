// Package job runs background work for the goroutine that owns the window.
package job

import "context"

// A Group creates jobs, and can cancel them all.
type Group struct {
	post func(func())
	ctx  context.Context
	end  context.CancelFunc
}

// NewGroup takes post, which queues a function to run on the owner's goroutine.
func NewGroup(post func(func())) *Group {
	ctx, end := context.WithCancel(context.Background())
	return &Group{post, ctx, end}
}

// End cancels every job, including any that start later.
func (g *Group) End() { g.end() }

func (g *Group) Ended() bool { return g.ctx.Err() != nil }

// A Job is background work of which only the latest run matters. Call its methods only on the owner's goroutine.
type Job struct {
	group  *Group
	cancel context.CancelFunc
}

// New returns an idle job.
func (g *Group) New() *Job { return &Job{g, func() {}} }

// Start cancels the current run and calls work on a new goroutine. A function that work passes to deliver runs on
// the owner's goroutine, unless the run has been cancelled by then, so a stale result is never seen.
func (j *Job) Start(work func(ctx context.Context, deliver func(func()))) {
	j.Cancel()
	ctx, cancel := context.WithCancel(j.group.ctx)
	j.cancel = cancel
	go work(ctx, func(f func()) {
		if ctx.Err() != nil {
			return
		}
		j.group.post(func() {
			if ctx.Err() == nil {
				f()
			}
		})
	})
}

// Cancel stops the current run and drops its undelivered results.
func (j *Job) Cancel() { j.cancel() }
