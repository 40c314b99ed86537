// Package grade marks a class: it runs each submission on the cases, finds the classic
// mistake that its answers match, and writes the grade sheet and the reports.
package grade

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"sync"
	"time"

	"gridlock/internal/base/group"
	"gridlock/internal/base/parallel"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/internal/judging/process"
	"gridlock/internal/judging/submission"
)

// An Assignment is what a class is marked on.
type Assignment struct {
	Statement judge.Statement
	Cases     []judge.Case
	TimeLimit time.Duration // of a processor, for one case
	Run       []string      // if set, is run in each student's folder, and nothing is built
	// Progress, if set, hears of each submission that is done. Calls do not overlap.
	Progress func(done, total int, doing string)
}

// A Mark is how one submission did.
type Mark struct {
	Student string
	submission.Program
	// Problem is why it was not run. Unless it is a [*submission.Fault], the student is not to blame.
	Problem   error
	Statement judge.Statement
	Groups    []judge.Group
	Cases     []judge.Case
	Outcomes  []judge.Outcome // one for each case
	Mistakes  []string        // that its answers match; the cases cannot tell which
}

// Marked reports whether the score is the student's own doing.
func (m Mark) Marked() bool {
	_, theirs := errors.AsType[*submission.Fault](m.Problem)
	return m.Problem == nil || theirs
}

// Accepted counts the cases that it got right.
func (m Mark) Accepted() (n int) {
	for _, o := range m.Outcomes {
		if o.Verdict == judge.Accepted {
			n++
		}
	}
	return n
}

// Earned gives the points of one group.
func (m Mark) Earned(g judge.Group) float64 {
	return g.Earned(func(place int) float64 { return m.Outcomes[place].Credit })
}

// Percent is the score, from 0 to 100: to a tenth for a stated problem, and otherwise whole.
func (m Mark) Percent() (points float64) {
	for _, g := range m.Groups {
		points += m.Earned(g)
	}
	if m.Statement.Problem == nil {
		return math.Round(100 * float64(m.Accepted()) / float64(len(m.Cases)))
	}
	return tenths(points)
}

func tenths(points float64) float64 { return math.Round(10*points) / 10 }

// shownFailure is the place of the first case that ran and failed and that a report may show, or -1.
func (m Mark) shownFailure() int {
	for i, o := range m.Outcomes {
		if o.Verdict != judge.Accepted && o.Verdict != judge.NotRun && (m.Cases[i].Sample || !m.Statement.Stated().Secret) {
			return i
		}
	}
	return -1
}

// firstFailure is the place of the first case that ran and failed, or -1.
func (m Mark) firstFailure() int {
	return slices.IndexFunc(m.Outcomes, func(o judge.Outcome) bool { return o.Verdict != judge.Accepted && o.Verdict != judge.NotRun })
}

// Mark runs one submission on each processor, and one more in case another sleeps. The
// error is of weights that cannot be used, or ctx's, and then the marks are those that were done.
func (a Assignment) Mark(ctx context.Context, class []submission.Submission) ([]Mark, error) {
	a.Statement.Game = a.Cases[0].Board.Game()
	groups, err := a.Statement.Groups(a.Cases)
	if err != nil {
		return nil, err
	}
	a.report(0, len(class))
	findings, err := mistake.Find(ctx, mistake.Possible(a.Statement), a.Cases)
	if err != nil {
		return nil, err
	}
	marks, done := make([]Mark, len(class)), 0
	var reporting sync.Mutex
	parallel.Crowded(ctx, 1, len(class), func(i int) {
		m := a.run(ctx, class[i])
		if ctx.Err() != nil {
			return
		}
		m.Groups, m.Mistakes = groups, mistake.Diagnose(findings, a.Cases, m.Outcomes)
		reported := m.shownFailure()
		for j := range m.Outcomes {
			if j != reported {
				m.Outcomes[j].Answer, m.Outcomes[j].Errors = "", "" // a class of floods would fill the memory
			}
		}
		reporting.Lock()
		defer reporting.Unlock()
		marks[i], done = m, done+1
		a.report(done, len(class))
	})
	return slices.DeleteFunc(marks, func(m Mark) bool { return m.Cases == nil }), ctx.Err()
}

func (a Assignment) report(done, total int) {
	if a.Progress != nil {
		a.Progress(done, total, fmt.Sprintf("%s of %s marked", phrase.Number(done), phrase.Count(total, "submission")))
	}
}

func (a Assignment) run(ctx context.Context, s submission.Submission) Mark {
	notRun := slices.Repeat([]judge.Outcome{{Verdict: judge.NotRun}}, len(a.Cases))
	m := Mark{Student: s.Student, Statement: a.Statement, Cases: a.Cases, Outcomes: slices.Clone(notRun)}
	folder, err := os.MkdirTemp("", "gridlock-grade-")
	if err != nil {
		m.Problem = err
		return m
	}
	defer os.RemoveAll(folder)
	if a.Run != nil {
		m.Program, m.Problem = s.Unpack(folder, a.Run)
	} else {
		m.Program, m.Problem = s.Build(ctx, folder, a.Statement.Memory())
	}
	program := m.Program
	if m.Problem == nil {
		m.Problem = a.runCases(ctx, program, m.Outcomes)
	}
	solves := slices.ContainsFunc(m.Outcomes, func(o judge.Outcome) bool { return o.Verdict == judge.Accepted || o.Slip != "" })
	if program.Foreign != nil && m.Marked() && !solves { // what was run may be only a helper of the solver
		m.Problem, m.Outcomes = program.ForeignError(), notRun
	}
	return m
}

// hopeless is how many of the easiest cases a program must pass a limit on, to be run no further.
// Otherwise one that hangs would hold a processor for minutes.
const hopeless = 3

func (a Assignment) runCases(ctx context.Context, program submission.Program, outcomes []judge.Outcome) error {
	limits := process.Limits{Time: a.TimeLimit, Memory: a.Statement.Memory(), Output: judge.MaxOutput}
	overruns := 0
	for ran, i := range easiestFirst(a.Cases) {
		if overruns == hopeless {
			outcomes[i].Detail = "it passed a limit on each of the three easiest cases"
			continue
		}
		if err := program.Give(a.Cases[i].Input()); err != nil {
			return err
		}
		outcome, err := judge.Run(ctx, program.Command, a.Cases[i], limits)
		if err != nil {
			return err
		}
		outcomes[i] = outcome
		if ran < hopeless && slices.Contains([]judge.Verdict{judge.TimeLimit, judge.MemoryLimit, judge.OutputLimit}, outcome.Verdict) {
			overruns++
		}
	}
	return nil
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

// Warnings say which submissions have no mark, once for each cause, and which have one
// that a person should check.
func Warnings(marks []Mark) (lines []string) {
	unmarked := slices.DeleteFunc(slices.Clone(marks), Mark.Marked)
	for _, alike := range group.By(unmarked, func(m Mark) string { return m.Problem.Error() }) {
		lines = append(lines, "no mark for "+students(alike)+": "+alike[0].Problem.Error())
	}
	if chosen := slices.DeleteFunc(slices.Clone(marks), func(m Mark) bool { return m.Others == nil }); len(chosen) > 0 {
		lines = append(lines, "check that the right one of several programs was run for "+students(chosen))
	}
	return lines
}

func students(marks []Mark) string {
	names := make([]string, len(marks))
	for i, m := range marks {
		names[i] = m.Student
	}
	return phrase.Several(names)
}
