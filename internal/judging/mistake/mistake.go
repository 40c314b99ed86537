// Package mistake has a wrong solver for each classic mistake. It finds the cases
// that catch each, and the mistake that a program's answers match.
package mistake

import (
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
	// Kind describes it together with its near relatives.
	Kind string

	program  program
	freedom  bool    // a conventional statement lets it pass
	absent   bool    // nobody could make it under this statement
	untested bool    // no case of a fitting size shows it
	symptom  symptom // nil for the same answers as program's
	sign     string  // what the symptom shows, which may be less than the mistake
	// couldPass, if set, reports a board that it passes with luck, though program does not.
	couldPass func(solver.Solution) bool
}

func newMistake(id, description string, p program) Mistake {
	return Mistake{ID: id, Description: description, Kind: description, program: p}
}

func (m Mistake) ofKind(kind string) Mistake {
	m.Kind = kind
	return m
}

func (m Mistake) ofFreedom() Mistake {
	m.freedom = true
	return m
}

func (m Mistake) where(possible bool) Mistake {
	m.absent = !possible
	return m
}

func (m Mistake) testedWhere(catchable bool) Mistake {
	m.untested = !catchable
	return m
}

func (m Mistake) luckyWhere(couldPass func(solver.Solution) bool) Mistake {
	m.couldPass = couldPass
	return m
}

func (m Mistake) shownBy(sign string, s symptom) Mistake {
	m.sign, m.symptom = sign, s
	return m
}

// OfSpeed reports whether its answers are right, and only too slow.
func (m Mistake) OfSpeed() bool {
	w, _ := m.program.(rushSolver)
	return w.listVisited
}

type program interface {
	// answer is empty where such a program has nothing to print, and could do anything.
	answer(ctx context.Context, b *trialBoard) string
	// couldAnswer reports whether a program with its rules might have printed what one did.
	couldAnswer(r run) bool
	// alwaysSlips reports whether even a right count of its has a wrong move.
	alwaysSlips() bool
}

// All lists the mistakes that tests for a statement should catch.
func All(st judge.Statement) []Mistake {
	return slices.DeleteFunc(Possible(st), func(m Mistake) bool { return m.untested || m.freedom && st.Conventional })
}

// Possible lists all that a program for it could make.
func Possible(st judge.Statement) []Mistake {
	return slices.DeleteFunc(lists[st.Game](st), func(m Mistake) bool { return m.absent })
}

var lists = pergame.Table(map[model.Game]func(judge.Statement) []Mistake{
	model.Lunar: lunarMistakes,
	model.Rush:  rushMistakes,
})

// A trialBoard is a board that the wrong solvers are tried on, and the work they share.
type trialBoard struct {
	solver.Solution
	most      int                // positions that a wrong solver may meet, or 0
	routes    map[lunarGrid]bool // see shortestRoutes
	positions int                // that it can reach, once they have been counted
	overran   bool               // the last wrong solver met too many positions to finish
}

// A Trial is how a wrong solver did on a board.
type Trial struct {
	Caught bool // the judge fails it
	// Sure means that it would be caught however it broke ties.
	Sure bool
	// Unknown means that the board has too many positions to tell. It is then neither.
	Unknown bool

	answer string
}

// Try runs wrong solvers on a board. The results mean nothing if ctx has ended.
func Try(ctx context.Context, mistakes []Mistake, s solver.Solution) []Trial {
	return TryWithin(ctx, mistakes, s, 0)
}

// TryWithin leaves a trial unknown if a wrong solver meets more than so many of a lot's positions. 0 is any number.
func TryWithin(ctx context.Context, mistakes []Mistake, s solver.Solution, most int) []Trial {
	b, trials := &trialBoard{Solution: s, most: most}, make([]Trial, len(mistakes))
	right := gist(s, s.Answer())
	for i, m := range mistakes {
		b.overran = false
		answer := m.program.answer(ctx, b)
		if trials[i].Unknown = b.overran; !b.overran {
			trials[i] = Trial{Caught: judge.Check(s, answer) != nil, answer: answer}
			trials[i].Sure = (gist(s, answer) != right || trials[i].Caught && m.program.alwaysSlips()) && !(m.couldPass != nil && m.couldPass(s))
		}
	}
	return trials
}

// gist is the part of an answer that two programs with the same rules agree on.
func gist(s solver.Solution, answer string) string {
	words := strings.Fields(answer)
	if s.Board.Game() == model.Rush && len(words) > 0 {
		return strings.Clone(words[0])
	}
	return strings.Join(words, " ")
}
