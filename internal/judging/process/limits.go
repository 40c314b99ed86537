package process

import (
	"context"
	"time"

	system "github.com/shirou/gopsutil/v4/process"
)

// Limits bound one run of a program, and of all that it starts. Time spent waiting for a
// processor never counts, on a system that can tell it from sleep.
type Limits struct {
	Time    time.Duration // processor time
	ByClock bool          // sleep counts toward Time too, and Memory is not limited
	Memory  int           // resident bytes
	Output  int           // bytes of standard output
}

// sleepAllowed grows with the processor time used, since on some systems waiting for a processor looks like sleep.
func (l Limits) sleepAllowed(used time.Duration) time.Duration {
	return 2*l.Time + time.Second + 20*used
}

// watch waits until a program exceeds a limit, and says which, or until ctx ends.
func (l Limits) watch(ctx context.Context, t *tree, leader int) (r Result) {
	pause := min(max(l.Time/10, time.Millisecond), 50*time.Millisecond)
	m := meter{tree: t, members: []int{leader}, times: map[int]time.Duration{}}
	began := time.Now()
	for r.Ending == Finished {
		select {
		case <-ctx.Done():
			return r
		case <-time.After(pause):
		}
		m.measure(pause)
		switch r.Time = m.used; {
		case l.ByClock:
			if min(time.Since(began), m.used+m.slept) > l.Time {
				r.Ending = OutOfTime
			}
		case m.memory > uint64(l.Memory):
			r.Ending = OutOfMemory
		case m.used > l.Time:
			r.Ending = OutOfTime
		case m.slept > l.sleepAllowed(m.used):
			r.Ending = Stalled
		}
	}
	return r
}

// A meter adds up what the processes of a tree use.
type meter struct {
	tree        *tree
	members     []int
	times       map[int]time.Duration // of each process, even one that has ended
	samples     int
	used, slept time.Duration
	memory      uint64
}

// measure takes one sample, which stands for the pause since the last.
func (m *meter) measure(pause time.Duration) {
	// Listing the members is slow, and few programs start others.
	if m.samples++; m.samples%5 == 0 || !anyRunnable(m.members) {
		if m.members = m.tree.members(); !anyRunnable(m.members) {
			m.slept += pause
		}
	}
	m.memory = 0
	for _, pid := range m.members {
		p := system.Process{Pid: int32(pid)}
		if times, err := p.Times(); err == nil {
			total := time.Duration((times.User + times.System) * float64(time.Second))
			m.used, m.times[pid] = m.used+max(total-m.times[pid], 0), total
		}
		if info, err := p.MemoryInfo(); err == nil {
			m.memory += info.RSS
		}
	}
}
