package study

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"time"

	"gridlock/editor/internal/job"
	"gridlock/editor/internal/state/change"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/parallel"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/timing"
	"gridlock/internal/design/twins"
	"gridlock/solver"
)

// A task is one thing to find out about every board of the pack.
type task struct {
	doing  string
	needed func(*Study) bool // nil for always
	// A slow task gives way to the board in hand and to every quicker task.
	slow  bool
	ofAny bool // board that is wanted, and not only of the pack's
	lacks func(*record) bool
	// work runs on another goroutine, and returns how to record its result.
	work func(context.Context, analysis.Analysis) func(*record)
}

// The tasks, most urgent first. Every board gets a short search before any gets more.
var tasks = []*task{counting(analysis.Glance, false), comparing, counting(analysis.Background, true), surveying}

func counting(positions int, slow bool) *task {
	return &task{
		doing: "Solving",
		slow:  slow,
		ofAny: true,
		lacks: func(r *record) bool {
			return (r.Status == analysis.Pending || r.Status == analysis.Undecided) && r.searched < positions
		},
		work: func(ctx context.Context, a analysis.Analysis) func(*record) {
			a = analysis.Of(ctx, a.Board, a.Metric, solver.Limit{Positions: positions})
			return func(r *record) { r.learn(a, positions) }
		},
	}
}

var comparing = &task{
	doing:  "Finding twins",
	needed: func(s *Study) bool { return s.held <= twins.MostPuzzles },
	lacks:  func(r *record) bool { return r.likeness == nil },
	work: func(ctx context.Context, a analysis.Analysis) func(*record) {
		likeness := twins.LikenessOf(ctx, a)
		return func(r *record) { r.likeness = likeness }
	},
}

var surveying = &task{
	doing:  "Finding times, facts and ideas",
	needed: func(s *Study) bool { return s.factsWanted },
	slow:   true,
	lacks:  func(r *record) bool { return !r.facts.Surveyed && r.Decided() },
	work: func(ctx context.Context, a analysis.Analysis) func(*record) {
		seconds, facts := timing.Estimate(ctx, a), a.Survey(ctx, analysis.OneOfMany, solver.Everyone).Facts()
		return func(r *record) {
			if !r.facts.Surveyed { // or the board in hand's survey has searched further meanwhile
				r.seconds, r.facts = seconds, facts
			}
		}
	},
}

// A queue works through the tasks, a batch at a time.
type queue struct {
	job         *job.Job
	running     *task       // nil while nothing is
	waiting     [][]*record // for each task
	hurried     []*record   // on show lately, so served first
	factsWanted bool
}

const (
	batchTime   = 80 * time.Millisecond
	batchSize   = 2048
	mostHurried = 256
)

func (q *queue) enqueue(r *record) {
	for i := range q.waiting {
		q.waiting[i] = append(q.waiting[i], r)
	}
}

// giveWay stops a slow task, which is taken up again in its turn.
func (q *queue) giveWay() {
	if q.running != nil && q.running.slow {
		q.job.Cancel()
		q.running = nil
	}
}

// Hurry asks for a board to be studied before the others, because it is on show.
func (s *Study) Hurry(key Key) {
	if r := s.record(key); !slices.Contains(s.hurried, r) {
		s.hurried = append(s.hurried[max(len(s.hurried)-mostHurried, 0):], r)
	}
}

// Resume goes on with the pack's boards, and with their facts only if those are wanted.
func (s *Study) Resume(factsWanted bool) {
	s.factsWanted = factsWanted
	s.next()
}

// next starts a batch of the most urgent task, unless one is running.
func (s *Study) next() {
	for i, t := range tasks {
		if s.running != nil || t.slow && s.verdict.Status == analysis.Pending {
			return
		} else if t.needed != nil && !t.needed(s) {
			continue
		}
		if batch := s.batchFor(t, &s.waiting[i]); len(batch) > 0 {
			s.start(t, batch)
		} else if t == comparing {
			s.countTwins()
		}
	}
}

func (q *queue) batchFor(t *task, waiting *[]*record) (batch []*record) {
	due, taken := func(r *record) bool { return (r.copies > 0 || r.wanted && t.ofAny) && t.lacks(r) }, map[*record]bool{}
	for len(*waiting) > 0 && !due((*waiting)[0]) {
		*waiting = (*waiting)[1:]
	}
	first := slices.Clone(q.hurried)
	slices.Reverse(first)
	for _, r := range append(first, (*waiting)[:min(batchSize, len(*waiting))]...) {
		if due(r) && !taken[r] {
			batch, taken[r] = append(batch, r), true
		}
	}
	return batch
}

func (s *Study) start(t *task, batch []*record) {
	s.running = t
	known := lists.Map(batch, func(r *record) analysis.Analysis { return r.Analysis })
	s.queue.job.Start(func(ctx context.Context, deliver func(func())) {
		results, began := make([]func(*record), len(batch)), time.Now()
		parallel.With(ctx, min(runtime.GOMAXPROCS(0), analysis.AtOnce), len(batch), func(i int) {
			if i == 0 || time.Since(began) < batchTime {
				results[i] = t.work(ctx, known[i])
			}
		})
		deliver(func() {
			for i, store := range results {
				if store != nil {
					store(batch[i])
				}
			}
			s.running = nil
			s.next()
			s.feed.Announce(change.Counts)
		})
	})
}

// Busy says what is still being found out about the pack, if anything is.
func (s *Study) Busy() string {
	if s.running == nil {
		return ""
	}
	left := len(s.waiting[slices.Index(tasks, s.running)])
	return fmt.Sprintf("%s… %d%%", s.running.doing, max(100*(s.held-left)/s.held, 0))
}
