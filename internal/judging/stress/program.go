package stress

import (
	"context"
	"fmt"

	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
	"gridlock/internal/judging/grade"
	"gridlock/internal/judging/judge"
	"gridlock/model"
)

// A Program is one that is stressed, with what was found.
type Program struct {
	Name    string
	Problem error    // why it could not be run
	Failure *Failure // on the smallest board, or nil

	run          func(judge.Case) (judge.Outcome, error)
	slips        bool   // it makes a slip of form on the tests, so only its moves are judged
	failedTest   string // the title of a test that it fails
	tried, flaky int    // boards, and failures that a second run did not repeat
	shrunk       bool
}

// A Failure is a case that a program has failed twice in the same way.
type Failure struct {
	judge.Case
	judge.Outcome
	positions int
}

// On a board with so few positions, a search that exceeds a limit is stuck and not merely slow.
const fewPositions = 100

func (f Failure) slow() bool {
	return f.positions > fewPositions && (f.Busy || f.Verdict == judge.MemoryLimit)
}

func alike(a, b judge.Outcome) bool { return a.Verdict == b.Verdict && a.Slip == b.Slip }

// hunt tries cases until one fails, and shrinks it. Before each board it calls more, which waits for its turn.
func (p *Program) hunt(ctx context.Context, st judge.Statement, caseAt func(int) (judge.Case, bool), more func() bool) {
	for i := 0; (p.Failure == nil || p.Failure.slow()) && more(); i++ {
		// A slow program may be wrong too, which smaller boards can show.
		if c, ok := caseAt(i); ok && (p.Failure == nil || positions(ctx, c) <= max(p.Failure.positions/2, fewPositions)) {
			if f := p.try(ctx, c); f != nil && c.Index >= 0 {
				p.Failure, p.failedTest = f, c.Title()
			} else if f != nil {
				p.Failure = f
			}
		}
	}
	// A program that hangs on a test may hang on every board, and take minutes to show it.
	p.shrunk = p.Failure == nil || p.Failure.slow() || p.failedTest != "" && p.Failure.Verdict == judge.TimeLimit || p.shrink(ctx, st, more)
}

// try returns nil unless the program fails a case twice in the same way.
func (p *Program) try(ctx context.Context, c judge.Case) *Failure {
	first, err := p.run(c)
	p.slips = p.slips || first.Slip != "" && c.Index >= 0
	failed, second := first.Verdict != judge.Accepted && (first.Slip == "" || !p.slips), first
	if err == nil && failed {
		second, err = p.run(c)
	}
	if ctx.Err() != nil && err != nil { // Ctrl-C can also reach a program as it starts
		return nil
	} else if err != nil {
		p.Problem = err
	} else if p.tried++; !alike(first, second) {
		p.flaky++
	} else if failed {
		return &Failure{c, first, positions(ctx, c)}
	}
	return nil
}

// shrink moves to smaller boards that fail in the same way, and reports whether it has tried them all.
// After a success it goes on from the same change, since the earlier ones are unlikely to work now.
func (p *Program) shrink(ctx context.Context, st judge.Statement, more func() bool) bool {
	boards, seen := smaller(st, p.Failure.Solution), map[model.Board]bool{p.Failure.Board: true}
	for from, n := 0, 0; n < len(boards); n++ {
		b := boards[(from+n)%len(boards)]
		most := max(p.Failure.positions, analysis.Trap) // removing a piece can free a great many positions
		if seen[b] || judge.CountPositions(ctx, b, most) > most {
			continue
		} else if seen[b] = true; !more() {
			return false
		}
		if s, err := st.Solve(ctx, b); err == nil {
			if f := p.try(ctx, st.Case(model.Puzzle{Board: b}, -1, s)); f != nil && alike(f.Outcome, p.Failure.Outcome) && !f.slow() {
				p.Failure, boards, from, n = f, smaller(st, s), (from+n)%len(boards), -1
			}
		}
	}
	return ctx.Err() == nil
}

// Summary says in one line what was found.
func (p *Program) Summary() (text string) {
	switch f := p.Failure; {
	case f == nil && p.Problem != nil:
		text = p.Problem.Error()
	case f == nil:
		text = "no failure on " + phrase.Count(p.tried, "board")
	case f.slow():
		fault := map[bool]string{true: "is too slow", false: "needs too much memory"}[f.Busy]
		text = fmt.Sprintf("no wrong answer, but it %s on a board with %s: %s", fault, phrase.Count(f.positions, "position"), f.Detail)
	case f.Verdict == judge.TimeLimit:
		text = fmt.Sprintf("it hangs on a board with %s: %s", phrase.Count(f.positions, "position"), f.Detail)
	default:
		text = f.Outcome.String()
	}
	remark := func(when bool, remark string) {
		if when {
			text += "; " + remark
		}
	}
	remark(p.failedTest != "", fmt.Sprintf("it already fails the test %q", p.failedTest))
	remark(p.Failure != nil && !p.shrunk, "the search ended before the board was fully shrunk")
	remark(p.slips, "it makes a slip of form on the tests, so only its moves were judged")
	remark(p.flaky > 0, phrase.Count(p.flaky, "failure")+" did not happen again on a second run")
	return p.Name + ": " + text
}

// Example shows the failing board with both answers, and is empty if there is none.
func (p *Program) Example() string {
	if p.Failure == nil {
		return ""
	}
	return "\n" + grade.Comparison(p.Failure.Case, p.Failure.Outcome, "Its") + "\n"
}
