package mistake

import (
	"context"
	"maps"
	"slices"
	"strings"

	"gridlock/internal/judging/judge"
	"gridlock/model"
	"gridlock/solver"
)

// A run is what a program did on a case, beside what a wrong solver did.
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

// A symptom tells a mistake whose answers vary from one program to the next.
type symptom func(runs []run) bool

// Diagnose describes the mistake that a program's answers match, unless anything that it
// did contradicts that. The outcomes are in the order of the audited cases. Where the cases
// cannot tell some mistakes apart, it gives each.
func Diagnose(findings []Finding, cases []judge.Case, outcomes []judge.Outcome) (descriptions []string) {
	var runs []run
	var places []int
	for i, o := range outcomes {
		if o.Verdict == judge.Accepted || o.Verdict == judge.WrongAnswer || o.Verdict == judge.Crash { // a limit shows nothing of its rules
			s := cases[i].Solution
			runs, places = append(runs, run{Outcome: o, Attempt: judge.ReadAttempt(s, o.Answer), solution: s}), append(places, i)
		}
	}
	var same, alike []Finding
	for _, f := range findings {
		for i, place := range places {
			runs[i].wrong = f.trials[place]
		}
		if f.symptom == nil && f.explains(runs) {
			same = append(same, f)
		} else if f.symptom != nil && f.symptom(runs) {
			alike = append(alike, f)
		}
	}
	if same == nil && alike != nil {
		return []string{alike[0].sign}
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

// IsToldAs reports whether a diagnosis is true of a program with this mistake.
func (m Mistake) IsToldAs(diagnosis string) bool {
	return diagnosis == m.Description || diagnosis == m.Kind || diagnosis == m.sign
}

// explains takes two failures alike, or one that chance would not give.
func (m Mistake) explains(runs []run) bool {
	const enough = 2
	evidence := 0
	for _, r := range runs {
		switch {
		case r.wrong.Unknown:
		case r.wrong.answer == "" && r.Verdict == judge.Crash: // it has nothing to print, and could do anything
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
	return wellFormed && gist(r.solution, r.Answer) == gist(r.solution, r.wrong.answer) && (r.SaysNone || w.read(r.solution).plays(r.Moves))
}

func (lunarSolver) alwaysSlips() bool  { return false }
func (w rushSolver) alwaysSlips() bool { return w.drivesOut }

// unseen is for a mistake that a program's answers cannot show.
func unseen([]run) bool { return false }

func neverSaysNone(runs []run) bool {
	dead := 0
	for _, r := range runs {
		if r.SaysNone || r.solution.Solvable && !r.accepted() {
			return false
		} else if !r.solution.Solvable {
			dead++
		}
	}
	return dead > 1 && dead < len(runs)
}

// takesFewest is for a program whose every solution is shortest in the other metric.
func takesFewest(metric model.Metric) symptom {
	return func(runs []run) bool {
		return slices.ContainsFunc(runs, run.longer) && !slices.ContainsFunc(runs, func(r run) bool {
			if !r.accepted() && !r.longer() {
				return true
			}
			fewest, err := solver.Limit{Positions: judge.Searchable}.Solve(context.Background(), r.solution.Board, metric)
			return err != nil || fewest.Solvable && metric.Count(r.Moves) != fewest.Count()
		})
	}
}

// onlyOne is for a program that passes on every lot of one kind, and solves no other.
func onlyOne(kind func(model.Variant) string) symptom {
	return func(runs []run) bool {
		solved, failed := map[string]int{}, map[string]int{}
		for _, r := range runs {
			if of := kind(r.solution.Board.Variant()); r.accepted() && r.solution.Count() > 0 {
				solved[of]++
			} else if !r.accepted() && r.Solves(r.solution) {
				return false
			} else if !r.accepted() {
				failed[of]++
			}
		}
		for of := range solved {
			return len(solved) == 1 && failed[of] == 0 && len(failed) > 0 && slices.Max(slices.Collect(maps.Values(failed))) > 2
		}
		return false
	}
}

// wanders lets crashes pass, since deep recursion is one.
func wanders(runs []run) bool {
	longer := 0
	for _, r := range runs {
		if r.longer() {
			longer++
		} else if r.Verdict == judge.WrongAnswer {
			return false
		}
	}
	return longer > 1
}

// stopsEarly takes any limit, once the program has shown that it searches.
func stopsEarly(runs []run) bool {
	const searched = 4 // moves of other pieces than the player's
	longestSolved, shortestFailed, searches := 0, 0, false
	for _, r := range runs {
		switch count := r.solution.Count(); {
		case r.accepted():
			helpers := slices.DeleteFunc(slices.Clone(r.Moves), func(m model.Move) bool { return m.Piece == rushPlayer || m.Piece == lunarPod })
			longestSolved, searches = max(longestSolved, count), searches || len(helpers) >= searched
		case !r.gaveUp():
			return false
		case shortestFailed == 0 || count < shortestFailed:
			shortestFailed = count
		}
	}
	return searches && shortestFailed > longestSolved
}
