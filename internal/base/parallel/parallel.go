// Package parallel spreads independent work over the processors.
package parallel

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls do for 0 to n-1, and starts no more calls once ctx has ended.
func Each(ctx context.Context, n int, do func(i int)) { Crowded(ctx, 0, n, do) }

// Crowded is like Each, with some spare workers for calls that may wait.
func Crowded(ctx context.Context, spare, n int, do func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)+spare) {
		workers.Go(func() {
			for i := int(next.Add(1) - 1); i < n && ctx.Err() == nil; i = int(next.Add(1) - 1) {
				do(i)
			}
		})
	}
	workers.Wait()
}
