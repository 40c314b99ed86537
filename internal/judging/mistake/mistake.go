// Package mistake has a wrong solver for each classic mistake. It finds the cases
// that catch each, and the mistake that a program's answers match.
package mistake

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"gridlock/internal/base/pergame"
	"gridlock/internal/judging/judge"
	"gridlock/model"
	"gridlock/solver"
)

// A Mistake is a solver with one classic fault.
type Mistake struct {
	ID          string
	Description string
	Kind        string // describes it together with the mistakes that are like it
	OnlySlow    bool   // its answers are right, and it fails only by its time
	Limit       int    // the depth or size that it allows, if that is its fault

	program    program
	rare       bool // so few boards catch it that one case must do
	impossible bool // no program could make it under this statement
	untested   bool // the statement allows it or plainly warns of it, or no case of a fitting size shows it
	// symptom recognises it in programs whose answers differ from program's, and diagnosis then describes it.
	symptom   symptom
	diagnosis string
	// couldPass, if set, reports a board that program fails but another tie-break would pass.
	couldPass func(context.Context, *trialBoard) bool
	badMoves  bool // its moves are wrong even where its count is right
}

// A program is a wrong solver.
type program interface {
	// answer is empty where the solver finds nothing to print, so that a real program could do anything.
	answer(ctx context.Context, b *trialBoard) string
	// couldAnswer reports whether a program with the same mistake might have printed a run's answer.
	couldAnswer(r run) bool
}

// All lists the mistakes that the tests for a statement should catch.
func All(st judge.Statement) []Mistake {
	return slices.DeleteFunc(Possible(st), func(m Mistake) bool { return m.untested })
}

// Possible lists all the mistakes that a program could make under a statement.
func Possible(st judge.Statement) []Mistake {
	mistakes := slices.DeleteFunc(byGame[st.Game](st), func(m Mistake) bool { return m.impossible })
	for i, m := range mistakes {
		mistakes[i].Kind = cmp.Or(m.Kind, m.Description)
	}
	return mistakes
}

// MissesShortest reports whether its solutions are legal, and only too long.
func (m Mistake) MissesShortest() bool { return m.diagnosis == notShortest }

var byGame = pergame.Table(map[model.Game]func(judge.Statement) []Mistake{
	model.Lunar: lunarMistakes,
	model.Rush:  rushMistakes,
})

// A trialBoard is a board that the wrong solvers are tried on.
type trialBoard struct {
	solver.Solution
	most      int  // positions that a wrong solver may visit, or 0 for any number
	positions int  // that the board can reach, once they have been counted
	overran   bool // the last wrong solver visited too many positions to finish
}

// A Trial is how a wrong solver did on a board.
type Trial struct {
	Caught bool // the judge rejects its answer
	// Sure means that it would be caught however it broke ties.
	Sure bool
	// Unknown means that the board has too many positions to tell. Caught and Sure are then false.
	Unknown bool

	answer string
}

// Try runs wrong solvers on a board. A trial is unknown if its solver visits more than most of
// a lot's positions, where 0 is no limit. The results are meaningless if ctx has ended.
func Try(ctx context.Context, mistakes []Mistake, s solver.Solution, most int) []Trial {
	b, trials := &trialBoard{Solution: s, most: most}, make([]Trial, len(mistakes))
	right := comparablePart(s, s.Answer())
	for i, m := range mistakes {
		b.overran = false
		answer := m.program.answer(ctx, b)
		if trials[i].Unknown = b.overran; !b.overran {
			trials[i] = Trial{Caught: judge.Check(s, answer) != nil, answer: answer}
			trials[i].Sure = (comparablePart(s, answer) != right || trials[i].Caught && m.badMoves) && !(m.couldPass != nil && m.couldPass(ctx, b))
		}
	}
	return trials
}

// findsShortest makes a couldPass from a solver with the same mistake.
func findsShortest(p program) func(context.Context, *trialBoard) bool {
	return func(ctx context.Context, b *trialBoard) bool {
		a := judge.ReadAttempt(b.Solution, p.answer(ctx, b))
		return b.overran || a.Solves(b.Solution) && len(a.Moves) <= b.Count()
	}
}

// missesShortest is a mistake whose solutions are legal, and whose lengths depend on how it breaks ties.
func missesShortest(id, description string, p, otherTies program) Mistake {
	return Mistake{ID: id, Description: description, program: p, couldPass: findsShortest(otherTies), symptom: givesLongerSolutions, diagnosis: notShortest}
}

// comparablePart is the part of an answer that two programs with the same mistake agree on: a lot's count, or all of a Lunar Lockout answer.
func comparablePart(s solver.Solution, answer string) string {
	words := strings.Fields(answer)
	if s.Board.Game() == model.Rush && len(words) > 0 {
		return strings.Clone(words[0])
	}
	return strings.Join(words, " ")
}
