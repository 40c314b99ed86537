package process

import (
	"context"
	"time"

	system "github.com/shirou/gopsutil/v4/process"
)

// Limits bound one run of a program, and of all that it starts.
type Limits struct {
	Time    time.Duration // of a processor
	ByClock bool          // Time goes by the clock instead, and Memory is not measured
	Memory  int           // resident bytes
	Output  int           // bytes of standard output
}

// patience is how long by the clock a program may go on. Work earns it more, so that
// it is not failed for a machine that gives it a twentieth of a processor.
func (l Limits) patience(used time.Duration) time.Duration {
	return 2*l.Time + time.Second + 20*used
}

// watch waits until a program passes a limit, and says which, or until ctx ends.
func (l Limits) watch(ctx context.Context, f *family, pid int, began time.Time) (r Result) {
	pause := l.Time
	if !l.ByClock {
		pause = 50 * time.Millisecond
		limitFiles(pid)
	}
	for r.Ending == Finished {
		select {
		case <-ctx.Done():
			return r
		case <-time.After(pause):
		}
		if l.ByClock {
			return Result{Ending: OutOfTime}
		}
		used, memory := usage(f.members())
		r.Time = max(r.Time, used)
		switch {
		case memory > uint64(l.Memory):
			r.Ending = OutOfMemory
		case r.Time > l.Time:
			r.Ending = OutOfTime
		case time.Since(began) > l.patience(r.Time):
			r.Ending = Stalled
		}
	}
	return r
}

// usage adds up some processes. One that has ended counts for nothing.
func usage(pids []int) (used time.Duration, memory uint64) {
	for _, pid := range pids {
		p := system.Process{Pid: int32(pid)}
		if times, err := p.Times(); err == nil {
			used += time.Duration((times.User + times.System) * float64(time.Second))
		}
		if info, err := p.MemoryInfo(); err == nil {
			memory += info.RSS
		}
	}
	return used, memory
}
