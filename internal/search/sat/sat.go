// Package sat is a SAT solver that uses conflict-driven clause learning. A search can be
// stopped and resumed. It is limited by counted work, not by time, so results are reproducible.
package sat

import "slices"

// A Lit is a variable or its negation.
type Lit int32

// True and False may appear in clauses.
const (
	True Lit = iota
	False
)

func (l Lit) Not() Lit { return l ^ 1 }

func (l Lit) variable() int32 { return int32(l >> 1) }

// A Solver is incremental: clauses may be added between searches.
type Solver struct {
	// Spend is called every few milliseconds with the work done, in propagations. An error stops the search.
	Spend func(work int) error

	clauses
	values   []int8 // by literal: 1 if it is true, -1 if it is false
	vars     []variable
	trail    []Lit
	starts   []int32 // where each decision level starts in trail
	next     int     // the index in trail of the next literal to propagate
	order    order
	refuted  bool
	model    []int8
	core     []Lit
	work     int // not yet reported to Spend
	learning learning
}

type variable struct {
	level  int32
	reason reason
	phase  Lit // its last value
	seen   uint8
}

func New() *Solver {
	s := &Solver{Spend: func(int) error { return nil }}
	s.arena = make([]Lit, 1) // so that no clause is at 0
	s.assign(s.Var(), noReason)
	return s
}

// Var adds a variable, whose initial phase is false.
func (s *Solver) Var() Lit {
	l := Lit(len(s.values))
	s.values, s.watches = append(s.values, 0, 0), append(s.watches, nil, nil)
	s.vars = append(s.vars, variable{phase: l.Not()})
	s.order.add()
	return l
}

// Prefer sets a variable's phase, so that the search tries this literal first.
func (s *Solver) Prefer(l Lit) { s.vars[l.variable()].phase = l }

// Add adds a clause.
func (s *Solver) Add(lits ...Lit) {
	unassigned := s.learning.clause[:0]
	for _, l := range lits {
		if s.values[l] > 0 || slices.Contains(unassigned, l.Not()) {
			return
		} else if s.values[l] == 0 && !slices.Contains(unassigned, l) {
			unassigned = append(unassigned, l)
		}
	}
	switch s.learning.clause = unassigned; len(unassigned) {
	case 0:
		s.refuted = true
	case 1:
		s.assign(unassigned[0], noReason)
		s.refuted = s.refuted || s.propagate() != nil
	default:
		s.attach(unassigned, 0)
	}
}

// Value returns a literal's value in the last model found.
func (s *Solver) Value(l Lit) bool { return s.model[l] > 0 }

// Core returns assumptions that are unsatisfiable together, after Solve has returned false.
// It is empty if the clauses alone are unsatisfiable.
func (s *Solver) Core() []Lit { return s.core }

// Solve reports whether the clauses are satisfiable under the assumptions.
func (s *Solver) Solve(assumptions ...Lit) (bool, error) {
	const reportEvery = 20_000
	defer s.backtrack(0)
	for s.core = nil; !s.refuted; {
		if conflict := s.propagate(); conflict != nil {
			s.learn(conflict, len(assumptions))
			continue
		}
		if s.work >= reportEvery {
			work := s.work
			s.work = 0
			if err := s.Spend(work); err != nil {
				return false, err
			}
		}
		if s.learning.restartDue() {
			s.backtrack(min(len(assumptions), len(s.starts)))
		}
		if s.learning.reductionDue() {
			s.backtrack(0)
			s.reduceDB()
		}
		var decision Lit
		if level := len(s.starts); level < len(assumptions) {
			if decision = assumptions[level]; s.values[decision] < 0 {
				s.core = s.analyzeFinal(decision)
				return false, nil
			}
		} else if v, unassigned := s.order.pop(s.values); unassigned {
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
		s.order.insert(l.variable())
	}
	s.trail, s.starts, s.next = s.trail[:start], s.starts[:level], int(start)
}
