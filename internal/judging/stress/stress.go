// Package stress tries programs on new boards of a problem, and shrinks the boards that they fail.
package stress

import (
	"context"
	"iter"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/parallel"
	"gridlock/internal/design/analysis"
	"gridlock/internal/judging/grade"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/process"
	"gridlock/internal/judging/submission"
	"gridlock/internal/judging/testset"
	"gridlock/model"
)

// A Search looks for boards that programs fail. If its context ends, it returns what it has found.
type Search struct {
	grade.Assignment
	Timeout time.Duration // for all the programs together; a board that has been started is finished
	Seed    uint64
	Choose  bool // also return the fewest new cases that catch all the programs
}

// Command stresses one program, which is not confined. It gets the small tests first, since it may fail those already.
func (s Search) Command(ctx context.Context, args []string) ([]*Program, []model.Puzzle) {
	limits := s.Limits()
	limits.ByClock = s.Statement.Problem == nil // as in the judge command
	run := func(c judge.Case) (judge.Outcome, error) {
		return judge.Run(ctx, process.Command{Args: args}, c, limits)
	}
	small := lists.Filter(s.Cases, func(c judge.Case) bool { return positions(ctx, c) <= analysis.Trap })
	return s.search(ctx, []*Program{{Name: "the program", run: run}}, small)
}

// Class stresses the submissions whose marks show that they pass the tests.
func (s Search) Class(ctx context.Context, class []submission.Submission, marks []grade.Mark) ([]*Program, []model.Puzzle) {
	passed := map[string]grade.Mark{}
	for _, m := range lists.Filter(marks, Passes) {
		passed[m.Student] = m
	}
	class = lists.Filter(class, func(work submission.Submission) bool { return passed[work.Student].Cases != nil })
	programs, built := make([]*Program, len(class)), make([]*submission.Program, len(class))
	parallel.Each(context.WithoutCancel(ctx), len(class), func(i int) {
		m := passed[class[i].Student]
		run := func(c judge.Case) (judge.Outcome, error) { return built[i].Judge(ctx, c, s.Limits()) }
		programs[i] = &Program{Name: m.Student, slips: m.Accepted() < len(s.Cases), run: run}
		built[i], programs[i].Problem = class[i].Prepare(ctx, m.Options)
	})
	for _, program := range built {
		defer program.Close()
	}
	return s.search(ctx, programs, nil)
}

// Passes reports whether a program solves every test, perhaps with a slip of form.
func Passes(m grade.Mark) bool {
	return !slices.ContainsFunc(m.Outcomes, func(o judge.Outcome) bool { return o.Verdict != judge.Accepted && o.Slip == "" })
}

func positions(ctx context.Context, c judge.Case) int {
	return judge.CountPositions(ctx, c.Board, analysis.TestCase)
}

// search runs the programs on the given cases, and then on new ones. They take turns on the
// processors, and one that overruns its turn misses as many more.
func (s Search) search(ctx context.Context, programs []*Program, cases []judge.Case) ([]*Program, []model.Puzzle) {
	const turn = 100 * time.Millisecond
	// The time limit suits the tests, so a right program might exceed it on a larger board.
	most := max(analysis.Trap, slices.Max(lists.Map(s.Cases, func(c judge.Case) int { return positions(ctx, c) })))
	searching, stop := context.WithTimeout(ctx, s.Timeout)
	defer stop()
	next, end := iter.Pull(testset.Stream(searching, s.Statement, s.Seed))
	defer end()
	var reading sync.Mutex
	caseAt := func(i int) (c judge.Case, ok bool) {
		reading.Lock()
		defer reading.Unlock()
		for i >= len(cases) {
			if c, ok = next(); !ok {
				return c, false
			} else if judge.CountPositions(searching, c.Board, most) <= most {
				cases = append(cases, c)
			}
		}
		return cases[i], true
	}
	slots, began, reported := make(chan struct{}, runtime.GOMAXPROCS(0)), time.Now(), new(atomic.Int64)
	parallel.With(searching, len(programs), len(programs), func(i int) {
		slots <- struct{}{}
		defer func() { <-slots }()
		used, since := time.Duration(0), time.Now()
		programs[i].hunt(ctx, s.Statement, caseAt, func() bool {
			for used += time.Since(since); used > turn; used -= turn {
				<-slots
				slots <- struct{}{} // waits behind the others
			}
			since = time.Now()
			if seconds := int64(min(since.Sub(began), s.Timeout).Seconds()); s.Progress != nil && reported.Swap(seconds) != seconds {
				s.Progress(int(seconds), int(s.Timeout.Seconds())+1, "Trying new boards")
			}
			return searching.Err() == nil && programs[i].Problem == nil
		})
	})
	if !s.Choose {
		return programs, nil
	}
	return programs, s.choose(ctx, programs)
}
