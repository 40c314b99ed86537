// Package job runs background work for the goroutine that owns the window.
package job

import "context"

// A Group makes jobs, and can end them all.
type Group struct {
	post func(func())
	ctx  context.Context
	end  context.CancelFunc
}

// NewGroup takes the function that runs another later, on the owner's goroutine.
func NewGroup(post func(func())) *Group {
	ctx, end := context.WithCancel(context.Background())
	return &Group{post, ctx, end}
}

// End cancels every job, now and for good.
func (g *Group) End() { g.end() }

// Ended reports whether End has been called.
func (g *Group) Ended() bool { return g.ctx.Err() != nil }

// A Job is background work of which only the latest matters. Its methods belong
// to the owner's goroutine.
type Job struct {
	group  *Group
	cancel context.CancelFunc
}

// New returns an idle job.
func (g *Group) New() *Job { return &Job{g, func() {}} }

// Start cancels the work under way and begins work on another goroutine. What
// work passes to deliver runs on the owner's goroutine, unless the job has been
// cancelled by then, so a stale result is never seen.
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

// Cancel stops the work under way and drops what it has yet to deliver.
func (j *Job) Cancel() { j.cancel() }
