// Package grade marks a class: it runs each submission on the cases, finds the classic
// mistake that its answers match, and writes the grade sheet and the reports.
package grade

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/parallel"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/confine"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/mistake"
	"gridlock/internal/judging/submission"
)

// An Assignment is what a class is marked on.
type Assignment struct {
	Statement judge.Statement
	Cases     []judge.Case
	TimeLimit time.Duration // processor time for one case
	Run       []string      // if set, is run in each student's folder, and nothing is built
	Trust     bool          // run the programs with all the user's rights, and not confined
	// Progress, if set, is called after each submission. Calls do not overlap.
	Progress func(done, total int, doing string)
}

// A Mark is how one submission did.
type Mark struct {
	Student string
	*submission.Program
	// Problem is why it was not run. Unless it is a [*submission.Fault], the student is not to blame.
	Problem   error
	Statement judge.Statement
	Groups    []judge.Group
	Cases     []judge.Case
	Outcomes  []judge.Outcome // one for each case
	Mistakes  []string        // the classic mistakes that its answers match; several if the cases cannot tell them apart
	Deduction string          // why the program earns less than its cases do, if it does
}

// Deduct applies the rules that concern a whole program, if the problem states its credit. It needs the groups.
// A constant answer other than -1 earns nothing, although some case may have it.
func (m *Mark) Deduct() {
	answer, kept := strings.TrimSpace(m.Outcomes[0].Answer), 1.0
	earning := lists.Count(m.Outcomes, func(o judge.Outcome) bool { return o.Credit > 0 })
	varies := slices.ContainsFunc(m.Outcomes, func(o judge.Outcome) bool { return strings.TrimSpace(o.Answer) != answer })
	if m.Statement.Stated().Credit != nil && !varies && answer != "-1" && earning > 0 && earning < len(m.Outcomes) {
		kept, m.Deduction = 0, "the program prints the same answer for every case, so it earns nothing"
	} else if most := m.Statement.Ceiling(); m.Percent() > most && slices.ContainsFunc(m.Outcomes, func(o judge.Outcome) bool { return o.Longer }) {
		kept, m.Deduction = most/m.total(), fmt.Sprintf("the program does not always find a shortest solution, so its points are scaled down to %.4g", most)
	}
	for i := range m.Outcomes {
		m.Outcomes[i].Credit *= kept
	}
}

// Marked reports whether the submission has a score: it ran, or failed by the student's own fault.
func (m Mark) Marked() bool {
	_, theirs := errors.AsType[*submission.Fault](m.Problem)
	return m.Problem == nil || theirs
}

// Accepted counts the cases that it got right.
func (m Mark) Accepted() int {
	return lists.Count(m.Outcomes, func(o judge.Outcome) bool { return o.Verdict == judge.Accepted })
}

// Earned gives the points of one group.
func (m Mark) Earned(g judge.Group) float64 {
	return g.Earned(func(i int) float64 { return m.Outcomes[i].Credit })
}

func (m Mark) total() float64 { return lists.Sum(m.Groups, m.Earned) }

// Percent is the score, from 0 to 100: to a tenth for a stated problem, and otherwise whole.
func (m Mark) Percent() float64 {
	if m.Statement.Problem == nil {
		return math.Round(100 * float64(m.Accepted()) / float64(len(m.Cases)))
	}
	return tenths(m.total())
}

func tenths(points float64) float64 { return math.Round(10*points) / 10 }

func failed(o judge.Outcome) bool { return o.Verdict != judge.Accepted && o.Verdict != judge.NotRun }

// firstFailure is the index of the first case that ran and failed, or -1.
func (m Mark) firstFailure() int { return slices.IndexFunc(m.Outcomes, failed) }

// shownFailure is like firstFailure, but only among the cases that a report may show.
func (m Mark) shownFailure() int {
	for i, o := range m.Outcomes {
		if failed(o) && (m.Cases[i].Sample || !m.Statement.Stated().Secret) {
			return i
		}
	}
	return -1
}

// Mark marks a class. It runs one case on each processor, and one more in case a program sleeps.
// It fails if programs cannot be confined or the weights are unusable.
// If ctx ends, it returns ctx's error, with no marks if none was finished.
func (a Assignment) Mark(ctx context.Context, class []submission.Submission) ([]Mark, error) {
	if err := confine.Available(); err != nil && !a.Trust {
		return nil, err
	}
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
	marks, done := lists.Map(class, func(s submission.Submission) Mark {
		return Mark{Student: s.Student, Program: &submission.Program{}, Problem: errors.New("marking was cancelled"),
			Statement: a.Statement, Groups: groups, Cases: a.Cases, Outcomes: noOutcomes(len(a.Cases))}
	}), 0
	var reporting sync.Mutex
	slots := make(chan struct{}, runtime.GOMAXPROCS(0)+1)
	parallel.With(ctx, cap(slots), len(class), func(i int) {
		m := a.mark(ctx, class[i], slots)
		if ctx.Err() != nil {
			return
		}
		m.Groups, m.Mistakes = groups, mistake.Diagnose(findings, a.Cases, m.Outcomes)
		m.Deduct()
		reported := m.shownFailure()
		for j := range m.Outcomes {
			if j != reported {
				m.Outcomes[j].Answer, m.Outcomes[j].Errors = "", "" // a whole class's output could fill the memory
			}
		}
		reporting.Lock()
		defer reporting.Unlock()
		marks[i], done = m, done+1
		a.report(done, len(class))
	})
	if done == 0 {
		return nil, ctx.Err()
	}
	return marks, ctx.Err()
}

func (a Assignment) report(done, total int) {
	if a.Progress != nil {
		a.Progress(done, total, fmt.Sprintf("%s of %s marked", phrase.Number(done), phrase.Count(total, "submission")))
	}
}

// Warnings say which submissions have no mark, once for each cause, and which have a mark
// that a person should check.
func Warnings(marks []Mark) (lines []string) {
	unmarked := slices.DeleteFunc(slices.Clone(marks), Mark.Marked)
	for _, alike := range lists.GroupBy(unmarked, func(m Mark) string { return m.Problem.Error() }) {
		lines = append(lines, "no mark for "+phrase.Several(studentsOf(alike))+": "+alike[0].Problem.Error())
	}
	if chosen := lists.Filter(marks, func(m Mark) bool { return m.Others != nil }); len(chosen) > 0 {
		lines = append(lines, "several programs were submitted; check that the right one was run for "+phrase.Several(studentsOf(chosen)))
	}
	return lines
}

func studentsOf(marks []Mark) []string {
	return lists.Map(marks, func(m Mark) string { return m.Student })
}
