package document

import "context"

// A Dispatcher runs a function later, on the goroutine that owns the document.
type Dispatcher func(func())

// A Job is background work of which only the latest matters. Its methods belong
// to the document's goroutine.
type Job struct {
	post   Dispatcher
	cancel context.CancelFunc
}

// NewJob returns an idle job.
func (d *Document) NewJob() *Job {
	j := &Job{post: d.post}
	d.jobs = append(d.jobs, j)
	return j
}

// Start cancels the work under way and begins work on another goroutine. What
// work passes to deliver runs on the document's goroutine, unless the job has
// been cancelled by then, so a stale result is never seen.
func (j *Job) Start(work func(ctx context.Context, deliver func(func()))) {
	j.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel = cancel
	go work(ctx, func(f func()) {
		if ctx.Err() != nil {
			return
		}
		j.post(func() {
			if ctx.Err() == nil {
				f()
			}
		})
	})
}

// Cancel stops the work under way and drops what it has yet to deliver.
func (j *Job) Cancel() {
	if j.cancel != nil {
		j.cancel()
	}
}
