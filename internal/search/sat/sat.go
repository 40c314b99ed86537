// Package sat decides whether some clauses can all be true, by conflict-driven clause
// learning. It can be stopped at any moment, shares nothing between solvers, and counts its
// work, so that a result never depends on the clock.
package sat

import (
	"slices"
)

// A Lit is a variable or its negation.
type Lit int32

// The constants. Clauses may hold them.
const (
	True Lit = iota
	False
)

// Not is the negation.
func (l Lit) Not() Lit { return l ^ 1 }

func (l Lit) variable() int32 { return int32(l >> 1) }

// A Solver has clauses, to which more may be added between searches.
type Solver struct {
	// Spend hears of the work done, in propagations, every few milliseconds. Its error ends a search.
	Spend func(work int) error

	clauses
	values   []int8 // by literal: 1 if it is true, -1 if it is false
	vars     []variable
	trail    []Lit
	starts   []int32 // where each level starts in trail
	next     int     // in trail, to propagate
	order    order
	refuted  bool
	model    []int8
	core     []Lit
	work     int // that Spend has not heard of
	learning learning
}

type variable struct {
	level  int32
	reason reason
	phase  Lit // the value that it last had
	seen   uint8
}

// New has no clauses.
func New() *Solver {
	s := &Solver{Spend: func(int) error { return nil }}
	s.arena = make([]Lit, 1) // so that no clause is at 0
	s.assign(s.Var(), noReason)
	return s
}

// Var makes a variable, which is first tried as false.
func (s *Solver) Var() Lit {
	l := Lit(len(s.values))
	s.values, s.watches = append(s.values, 0, 0), append(s.watches, nil, nil)
	s.vars = append(s.vars, variable{phase: l.Not()})
	s.order.add()
	return l
}

// Prefer makes a literal the first value that its variable is tried with.
func (s *Solver) Prefer(l Lit) { s.vars[l.variable()].phase = l }

// Add demands that at least one of some literals is true.
func (s *Solver) Add(lits ...Lit) {
	open := s.learning.clause[:0]
	for _, l := range lits {
		if s.values[l] > 0 || slices.Contains(open, l.Not()) {
			return
		} else if s.values[l] == 0 && !slices.Contains(open, l) {
			open = append(open, l)
		}
	}
	switch s.learning.clause = open; len(open) {
	case 0:
		s.refuted = true
	case 1:
		s.assign(open[0], noReason)
		s.refuted = s.refuted || s.propagate() != nil
	default:
		s.attach(open, 0)
	}
}

// Value is a literal's in the last solution that was found.
func (s *Solver) Value(l Lit) bool { return s.model[l] > 0 }

// Core lists assumptions that cannot all hold, after a search that found no solution. It is
// empty if the clauses alone have none.
func (s *Solver) Core() []Lit { return s.core }

// Solve reports whether the clauses and some assumptions can all be true.
func (s *Solver) Solve(assumptions ...Lit) (bool, error) {
	const report = 20_000
	defer s.backtrack(0)
	for s.core = nil; !s.refuted; {
		if conflict := s.propagate(); conflict != nil {
			s.learn(conflict, len(assumptions))
			continue
		}
		if s.work >= report {
			work := s.work
			s.work = 0
			if err := s.Spend(work); err != nil {
				return false, err
			}
		}
		if s.learning.restartDue() {
			s.backtrack(min(len(assumptions), len(s.starts)))
		}
		if s.learning.tidyingDue() {
			s.backtrack(0)
			s.tidy()
		}
		var decision Lit
		if level := len(s.starts); level < len(assumptions) {
			if decision = assumptions[level]; s.values[decision] < 0 {
				s.core = s.assumptionsAgainst(decision)
				return false, nil
			}
		} else if v, open := s.order.pop(s.values); open {
			decision = s.vars[v].phase
		} else {
			s.model = append(s.model[:0], s.values...)
			return true, nil
		}
		if s.starts = append(s.starts, int32(len(s.trail))); s.values[decision] == 0 {
			s.assign(decision, noReason)
		}
	}
	return false, nil
}

func (s *Solver) assign(l Lit, why reason) {
	s.values[l], s.values[l.Not()] = 1, -1
	v := &s.vars[l.variable()]
	v.level, v.reason = int32(len(s.starts)), why
	s.trail = append(s.trail, l)
}

func (s *Solver) backtrack(level int) {
	if level >= len(s.starts) {
		return
	}
	start := s.starts[level]
	for _, l := range s.trail[start:] {
		s.values[l], s.values[l.Not()], s.vars[l.variable()].phase = 0, 0, l
		s.order.restore(l.variable())
	}
	s.trail, s.starts, s.next = s.trail[:start], s.starts[:level], int(start)
}
