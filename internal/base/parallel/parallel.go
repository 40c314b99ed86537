// Package parallel spreads independent work over the processors.
package parallel

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls do for 0 to n-1, and starts no more calls once ctx has ended.
func Each(ctx context.Context, n int, do func(i int)) { With(ctx, runtime.GOMAXPROCS(0), n, do) }

// With is like Each, with at most so many calls at once.
func With(ctx context.Context, atOnce, n int, do func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(n, atOnce) {
		workers.Go(func() {
			for i := int(next.Add(1) - 1); i < n && ctx.Err() == nil; i = int(next.Add(1) - 1) {
				do(i)
			}
		})
	}
	workers.Wait()
}
