package grade

import (
	"cmp"
	"context"
	"os"
	"slices"
	"sync"
	"time"

	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/process"
	"gridlock/internal/judging/submission"
)

// hopeless is how many of the easiest cases a program must pass a limit on, to be run no further.
// Otherwise one that hangs would hold a processor for minutes.
const hopeless = 3

// A run takes one submission through the cases.
type run struct {
	Assignment
	submission submission.Submission
	outcomes   []judge.Outcome
	failures   []error // for each case, why it could not be run

	offered    chan struct{} // closed once shared will get no more cases
	shared     chan int      // the cases that anybody may run
	unfinished sync.WaitGroup
}

func (a Assignment) newRun(s submission.Submission) *run {
	n := len(a.Cases)
	return &run{Assignment: a, submission: s, outcomes: noOutcomes(n), failures: make([]error, n), offered: make(chan struct{}), shared: make(chan int, n)}
}

func noOutcomes(cases int) []judge.Outcome {
	return slices.Repeat([]judge.Outcome{{Verdict: judge.NotRun}}, cases)
}

// build gives the program in a folder of its own, so that the files it writes clash with no other copy's.
func (r *run) build(ctx context.Context) (p submission.Program, remove func(), err error) {
	folder, err := os.MkdirTemp("", "gridlock-grade-")
	if err != nil {
		return p, func() {}, err
	} else if r.Run != nil {
		p, err = r.submission.Unpack(folder, r.Run)
	} else {
		p, err = r.submission.Build(ctx, folder, r.Statement.Memory())
	}
	return p, func() { _ = os.RemoveAll(folder) }, err
}

func (r *run) mark(ctx context.Context) Mark {
	program, remove, err := r.build(ctx)
	defer remove()
	if err == nil {
		err = r.runCases(ctx, program)
	} else {
		r.offer(nil)
	}
	m := Mark{Student: r.submission.Student, Program: program, Problem: err, Statement: r.Statement, Cases: r.Cases, Outcomes: r.outcomes}
	solves := slices.ContainsFunc(m.Outcomes, func(o judge.Outcome) bool { return o.Verdict == judge.Accepted || o.Slip != "" })
	if program.Foreign != nil && m.Marked() && !solves { // what was run may be only a helper of the solver
		m.Problem, m.Outcomes = program.ForeignError(), noOutcomes(len(r.Cases))
	}
	return m
}

// runCases offers its cases to others only once the program has proved slow enough to be worth another build.
func (r *run) runCases(ctx context.Context, program submission.Program) error {
	left, overruns, began := easiestFirst(r.Cases), 0, time.Now()
	for ran := 0; len(left) > 0 && overruns < hopeless && (ran < hopeless || time.Since(began) < r.TimeLimit); ran++ {
		r.runCase(ctx, program, left[0])
		if ran < hopeless && slices.Contains([]judge.Verdict{judge.TimeLimit, judge.MemoryLimit, judge.OutputLimit}, r.outcomes[left[0]].Verdict) {
			overruns++
		}
		left = left[1:]
	}
	if overruns == hopeless {
		for _, i := range left {
			r.outcomes[i].Detail = "it passed a limit on each of the three easiest cases"
		}
		left = nil
	}
	r.offer(left)
	r.runShared(ctx, program)
	r.unfinished.Wait()
	return cmp.Or(r.failures...)
}

func (r *run) offer(cases []int) {
	r.unfinished.Add(len(cases))
	for _, i := range cases {
		r.shared <- i
	}
	close(r.shared)
	close(r.offered)
}

// help runs some of a slow program's cases. If its own build fails, they are left to the others.
func (r *run) help(ctx context.Context) {
	select {
	case <-ctx.Done():
	case <-r.offered:
	}
	if len(r.shared) == 0 {
		return
	}
	program, remove, err := r.build(ctx)
	defer remove()
	if err == nil {
		r.runShared(ctx, program)
	}
}

func (r *run) runShared(ctx context.Context, program submission.Program) {
	for i := range r.shared {
		r.runCase(ctx, program, i)
		r.unfinished.Done()
	}
}

func (r *run) runCase(ctx context.Context, program submission.Program, i int) {
	if r.failures[i] = cmp.Or(ctx.Err(), program.Give(r.Cases[i].Input())); r.failures[i] != nil {
		return
	}
	limits := process.Limits{Time: r.TimeLimit, Memory: r.Statement.Memory(), Output: judge.MaxOutput}
	outcome, err := judge.Run(ctx, program.Command, r.Cases[i], limits)
	if r.failures[i] = err; err == nil {
		r.outcomes[i] = outcome
	}
}

// easiestFirst lists the cases' places: the first, which is the sample, and then by moves.
func easiestFirst(cases []judge.Case) []int {
	order := make([]int, len(cases))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order[1:], func(i, j int) int { return judge.ByMoves(cases[i], cases[j]) })
	return order
}
