package mistake

import (
	"context"
	"errors"
	"slices"
	"strings"

	"gridlock/internal/judge"
	"gridlock/model"
	"gridlock/solver"
)

// A run is what a program did on a case, beside what a wrong solver did.
type run struct {
	judge.Outcome
	solution solver.Solution
	wrong    Trial
}

func (r run) accepted() bool { return r.Verdict == judge.Accepted }

// unfinished runs show nothing of a program's rules.
func (r run) unfinished() bool {
	return r.Verdict == judge.TimeLimit || r.Verdict == judge.MemoryLimit || r.Verdict == judge.NotRun
}

// longer reports an answer that solves the board, but not in the fewest moves.
func (r run) longer() bool {
	return r.Verdict == judge.WrongAnswer && errors.Is(judge.Check(r.solution, r.Answer), judge.ErrNotShortest)
}

// A symptom tells a mistake whose answers vary from one program to the next.
type symptom func(runs []run) bool

// Diagnose describes the mistake that explains all of a program's outcomes, which are in
// the order of the audited cases. Where the cases cannot tell some apart, it gives each.
func Diagnose(findings []Finding, cases []judge.Case, outcomes []judge.Outcome) (descriptions []string) {
	var same, alike []Finding
	for _, f := range findings {
		runs := make([]run, len(cases))
		for i, c := range cases {
			runs[i] = run{outcomes[i], c.Solution, f.trials[i]}
		}
		if f.symptom == nil && sameAnswers(runs) {
			same = append(same, f)
		} else if f.symptom != nil && f.symptom(runs) {
			alike = append(alike, f)
		}
	}
	if same == nil && alike != nil {
		return []string{alike[0].Kind}
	}
	for _, kind := range ByKind(same) {
		if len(kind) == 1 {
			descriptions = append(descriptions, kind[0].Description)
		} else {
			descriptions = append(descriptions, kind[0].Kind)
		}
	}
	return descriptions
}

func sameAnswers(runs []run) bool {
	var failsAlike, answers bool
	for _, r := range runs {
		switch {
		case r.unfinished() && (r.solution.Solvable || r.wrong.gist != ""): // but looping where there is no solution shows
		case r.wrong.gist == "" && !r.accepted() && !r.longer():
			failsAlike = true
		case (r.accepted() || r.Verdict == judge.WrongAnswer) && gist(r.solution, r.Answer) == r.wrong.gist:
			failsAlike, answers = failsAlike || r.wrong.Sure, true
		default:
			return false
		}
	}
	return failsAlike && answers
}

func takesFewestSlides(runs []run) bool {
	return slices.ContainsFunc(runs, run.longer) && !slices.ContainsFunc(runs, func(r run) bool {
		if !r.longer() {
			return !r.accepted() && !r.unfinished()
		}
		moves := strings.FieldsFunc(strings.TrimSpace(r.Answer), func(c rune) bool { return c == '\n' || c == '\r' })[1:]
		fewest, _ := solver.Solve(context.Background(), r.solution.Board, model.Slides) // the judge's boards take milliseconds
		return len(slices.Compact(moves)) != fewest.Count()
	})
}

// wanders lets crashes pass, since deep recursion is one.
func wanders(runs []run) bool {
	longer, expected := 0, 0
	for _, r := range runs {
		if r.longer() {
			longer++
		} else if r.Verdict == judge.WrongAnswer {
			return false
		}
		if r.wrong.Caught && (r.accepted() || r.longer()) {
			expected++
		}
	}
	return longer > 1 && 2*longer > expected
}

// stopsEarly takes any limit on depth, and not only our solver's.
func stopsEarly(runs []run) bool {
	longestSolved, shortestFailed := 0, 0
	for _, r := range runs {
		count := r.solution.Count()
		switch claim := gist(r.solution, r.Answer); {
		case r.accepted():
			longestSolved = max(longestSolved, count)
		case r.unfinished():
		case count < 0 || r.longer() || r.solution.Board.Game() == model.Rush && claim != "-1":
			return false
		case shortestFailed == 0 || count < shortestFailed:
			shortestFailed = count
		}
	}
	return longestSolved > 1 && shortestFailed > longestSolved
}

func isSlow(runs []run) bool {
	var timedOut, solved bool
	for _, r := range runs {
		if r.accepted() && r.wrong.Caught || !r.accepted() && r.Verdict != judge.TimeLimit {
			return false
		}
		timedOut, solved = timedOut || r.wrong.Caught, solved || r.accepted() && r.solution.Count() > 1
	}
	return timedOut && solved
}
