package grade

import (
	"cmp"
	"context"
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/parallel"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/process"
	"gridlock/internal/judging/submission"
)

// mark builds one submission and runs it on the cases. The build and each case hold a slot while they run.
func (a Assignment) mark(ctx context.Context, s submission.Submission, slots chan struct{}) Mark {
	slots <- struct{}{}
	program, err := s.Prepare(ctx, submission.Options{Run: a.Run, Memory: a.Statement.Memory(), Trust: a.Trust})
	<-slots
	defer program.Close()
	m := Mark{Student: s.Student, Program: program, Problem: err, Statement: a.Statement, Cases: a.Cases, Outcomes: noOutcomes(len(a.Cases))}
	if err == nil {
		m.Problem = a.runCases(ctx, program, m.Outcomes, slots)
	}
	if m.Marked() {
		failure := "the cases are secret"
		if i := m.shownFailure(); i >= 0 {
			failure = m.Outcomes[i].Detail
		}
		m.Problem = cmp.Or(program.Doubt(m.Outcomes, failure), m.Problem)
	}
	if !m.Marked() {
		m.Outcomes = noOutcomes(len(a.Cases))
	}
	return m
}

// Limits are those of one case.
func (a Assignment) Limits() process.Limits {
	return process.Limits{Time: a.TimeLimit, Memory: a.Statement.Memory(), Output: judge.MaxOutput}
}

func noOutcomes(cases int) []judge.Outcome {
	return slices.Repeat([]judge.Outcome{{Verdict: judge.NotRun}}, cases)
}

// runCases finishes the samples before it starts a secret case, so that nothing secret can reach
// the output that a report shows. A program that exceeds a limit on every sample and on the three
// easiest cases is not run further, since a program that hangs would hold a processor for minutes.
func (a Assignment) runCases(ctx context.Context, program *submission.Program, outcomes []judge.Outcome, slots chan struct{}) error {
	failures := make([]error, len(a.Cases))
	run := func(indexes []int) {
		parallel.With(ctx, cap(slots), len(indexes), func(n int) {
			slots <- struct{}{}
			defer func() { <-slots }()
			outcomes[indexes[n]], failures[indexes[n]] = program.Judge(ctx, a.Cases[indexes[n]], a.Limits())
		})
	}
	samples, easiest, rest := runningOrder(a.Cases)
	run(samples)
	run(easiest)
	withinLimits := func(i int) bool {
		return !slices.Contains([]judge.Verdict{judge.TimeLimit, judge.MemoryLimit, judge.OutputLimit}, outcomes[i].Verdict)
	}
	if slices.ContainsFunc(slices.Concat(samples, easiest), withinLimits) {
		run(rest)
	} else {
		for _, i := range rest {
			outcomes[i].Detail = "it exceeded a limit on each of the three easiest cases"
		}
	}
	return cmp.Or(failures...)
}

// runningOrder returns the indexes of the samples, of the secret cases among the three easiest, and of the rest.
func runningOrder(cases []judge.Case) (samples, easiest, rest []int) {
	byMoves := lists.Where(cases, func(judge.Case) bool { return true })
	slices.SortStableFunc(byMoves, func(i, j int) int { return judge.ByMoves(cases[i], cases[j]) })
	for rank, i := range byMoves {
		switch {
		case cases[i].Sample:
			samples = append(samples, i)
		case rank < 3:
			easiest = append(easiest, i)
		default:
			rest = append(rest, i)
		}
	}
	return samples, easiest, rest
}
