package mistake

import (
	"context"
	"maps"
	"slices"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/internal/design/analysis"
	"gridlock/internal/judging/judge"
	"gridlock/model"
	"gridlock/solver"
)

// A run is what a student's program did on a case, and what a wrong solver did on it.
type run struct {
	judge.Outcome
	judge.Attempt
	solution solver.Solution
	wrong    Trial
}

func (r run) accepted() bool { return r.Verdict == judge.Accepted }

// answered reports a wrong answer that has the form of a right one.
func (r run) answered() bool { return r.Verdict == judge.WrongAnswer && r.Attempt.Slip == "" }

// gaveUp reports that the program ended, and claimed or showed no solution.
func (r run) gaveUp() bool {
	return r.Verdict == judge.WrongAnswer && len(r.Moves) == 0 && (r.answered() && r.SaysNone || r.solution.Board.Game() == model.Lunar)
}

// longer reports an answer that solves the board, but not in the fewest moves.
func (r run) longer() bool {
	return r.answered() && r.Solves(r.solution) && len(r.Moves) > r.solution.Count()
}

// A symptom recognises a mistake whose answers vary from one program to the next.
type symptom func(runs []run) bool

// Diagnose describes the mistake that a program's answers match, unless one of its
// runs contradicts that. The outcomes are in the order of the audited cases. Where the cases
// cannot tell some mistakes apart, it lists them all.
func Diagnose(findings []Finding, cases []judge.Case, outcomes []judge.Outcome) []string {
	var runs []run
	var indexes []int
	for i, o := range outcomes {
		if o.Verdict == judge.Accepted || o.Verdict == judge.WrongAnswer || o.Verdict == judge.Crash { // an exceeded limit says nothing about the program's logic
			s := cases[i].Solution
			runs, indexes = append(runs, run{Outcome: o, Attempt: judge.ReadAttempt(s, o.Answer), solution: s}), append(indexes, i)
		}
	}
	var exact []Finding
	bySymptom := ""
	for _, f := range findings {
		for i, index := range indexes {
			runs[i].wrong = f.trials[index]
		}
		if f.symptom == nil && !f.OnlySlow && f.explains(runs) {
			exact = append(exact, f)
		} else if f.symptom != nil && bySymptom == "" && f.symptom(runs) {
			bySymptom = f.diagnosis
		}
	}
	if exact == nil && bySymptom != "" {
		return []string{bySymptom}
	}
	return lists.Map(ByKind(exact), func(kind []Finding) string {
		if len(kind) == 1 {
			return kind[0].Description
		}
		return kind[0].Kind
	})
}

// explains needs two matching failures, or one distinctive one, and no run that contradicts the mistake.
func (m Mistake) explains(runs []run) bool {
	const enough = 2
	evidence := 0
	for _, r := range runs {
		switch {
		case r.wrong.Unknown:
		case r.wrong.answer == "" && r.Verdict == judge.Crash: // a program with no answer to print may well crash
		case r.wrong.answer == "" && r.gaveUp():
			evidence++
		case r.Verdict == judge.Crash || r.wrong.answer == "" || !m.program.couldAnswer(r):
			return false
		case r.accepted():
		case r.SaysNone || r.Outcome.Slip == judge.OtherTie:
			evidence++
		default:
			evidence += enough
		}
	}
	return evidence >= enough
}

func (lunarSolver) couldAnswer(r run) bool {
	return (r.Attempt.Slip == "" || r.Moves == nil) && slices.Equal(strings.Fields(r.Answer), strings.Fields(r.wrong.answer))
}

func (w rushSolver) couldAnswer(r run) bool {
	wellFormed := r.Attempt.Slip == "" || w.countsSlides && r.Attempt.Slip == judge.Distances
	return wellFormed && comparablePart(r.solution, r.Answer) == comparablePart(r.solution, r.wrong.answer) && (r.SaysNone || w.read(r.solution).isSolution(r.Moves))
}

func neverSaysNone(runs []run) bool {
	unsolvable := 0
	for _, r := range runs {
		if r.SaysNone || r.solution.Solvable && !r.accepted() {
			return false
		} else if !r.solution.Solvable {
			unsolvable++
		}
	}
	return unsolvable > 1 && unsolvable < len(runs)
}

// takesFewest recognises a program whose every solution is shortest in the wrong metric.
func takesFewest(metric model.Metric) symptom {
	return func(runs []run) bool {
		return slices.ContainsFunc(runs, run.longer) && !slices.ContainsFunc(runs, func(r run) bool {
			if !r.accepted() && !r.longer() {
				return true
			}
			fewest, err := solver.Limit{Positions: analysis.TestCase}.Solve(context.Background(), r.solution.Board, metric)
			return err != nil || fewest.Solvable && metric.Count(r.Moves) != fewest.Count()
		})
	}
}

// solvesOnlyOneKind recognises a program that passes on every lot of one kind, and solves no other.
func solvesOnlyOneKind(kind func(model.Variant) string) symptom {
	return func(runs []run) bool {
		solved, failed := map[string]int{}, map[string]int{}
		for _, r := range runs {
			if key := kind(r.solution.Board.Variant()); r.accepted() && r.solution.Count() > 0 {
				solved[key]++
			} else if !r.accepted() && r.Solves(r.solution) {
				return false
			} else if !r.accepted() {
				failed[key]++
			}
		}
		for key := range solved {
			return len(solved) == 1 && failed[key] == 0 && len(failed) > 0 && slices.Max(slices.Collect(maps.Values(failed))) > 2
		}
		return false
	}
}

// givesLongerSolutions ignores crashes, which deep recursion causes.
func givesLongerSolutions(runs []run) bool {
	longer := 0
	for _, r := range runs {
		if r.longer() {
			longer++
		} else if r.Verdict == judge.WrongAnswer && r.Outcome.Slip != judge.OtherTie {
			return false
		}
	}
	return longer > 1
}

// stopsEarly recognises a depth limit of any size, in a program that has solved a case that needs a search.
func stopsEarly(runs []run) bool {
	const searched = 4 // moves of pieces other than the player
	longestSolved, shortestFailed, searches := 0, 0, false
	for _, r := range runs {
		switch count := r.solution.Count(); {
		case r.accepted():
			helpers := lists.Filter(r.Moves, func(m model.Move) bool { return m.Piece != rushPlayer && m.Piece != lunarPod })
			longestSolved, searches = max(longestSolved, count), searches || len(helpers) >= searched
		case !r.gaveUp():
			return false
		case shortestFailed == 0 || count < shortestFailed:
			shortestFailed = count
		}
	}
	return searches && shortestFailed > longestSolved
}
