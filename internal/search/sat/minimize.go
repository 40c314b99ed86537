package sat

import (
	"errors"
	"slices"
)

// A totalizer counts how many of some literals are true, as a tree of unary sums.
// Its clauses are added lazily, up to the highest count that has been requested.
type totalizer struct {
	left, right *totalizer
	size        int
	atLeast     []Lit // atLeast[i] is true if more than i of the literals are
}

func newTotalizer(lits []Lit) *totalizer {
	if len(lits) == 1 {
		return &totalizer{size: 1, atLeast: []Lit{lits[0]}}
	}
	return &totalizer{left: newTotalizer(lits[:len(lits)/2]), right: newTotalizer(lits[len(lits)/2:]), size: len(lits)}
}

func (s *Solver) atLeast(c *totalizer, n int) Lit {
	if n == 0 {
		return True
	} else if n > c.size {
		return False
	}
	for sum := len(c.atLeast) + 1; sum <= n; sum++ {
		c.atLeast = append(c.atLeast, s.Var())
		for left := max(sum-c.right.size, 0); left <= min(sum, c.left.size); left++ {
			s.Add(s.atLeast(c.left, left).Not(), s.atLeast(c.right, sum-left).Not(), c.atLeast[sum-1])
		}
	}
	return c.atLeast[n-1]
}

// A bound is the assumption that a totalizer's count is less than a number.
type bound struct {
	totalizer *totalizer
	below     int
}

// Minimize finds a model with the fewest true literals, if that is fewer than limit. Each group
// holds literals that tend to replace each other. It calls proven whenever the lower bound rises.
//
// The search is core-guided (OLL). It first assumes that every literal is false. Each core adds
// one to the cost, and is relaxed so that one of its assumptions may fail.
func (s *Solver) Minimize(groups [][]Lit, limit int, proven func(atLeast int) error) (found bool, err error) {
	var assumptions []Lit
	bounds := map[Lit]bound{}
	assume := func(c bound) {
		if l := s.atLeast(c.totalizer, c.below).Not(); l != True {
			assumptions, bounds[l] = append(assumptions, l), c
		}
	}
	for _, group := range groups {
		assume(bound{newTotalizer(group), 1})
	}
	var delayed []bound // until the other assumptions are satisfiable, so that cores are disjoint
	for cost := 0; cost < limit; {
		if found, err = s.Solve(assumptions...); err != nil || found && len(delayed) == 0 {
			return found, err
		} else if found {
			for _, c := range delayed {
				assume(c)
			}
			delayed = nil
			continue
		}
		core, err := s.minimizeCore()
		if err != nil || len(core) == 0 {
			return false, err
		}
		failures := make([]Lit, len(core))
		for i, l := range core {
			failures[i], delayed = l.Not(), append(delayed, bound{bounds[l].totalizer, bounds[l].below + 1})
		}
		s.Add(failures...)
		delayed = append(delayed, bound{newTotalizer(failures), 2})
		assumptions, cost = slices.DeleteFunc(assumptions, func(l Lit) bool { return slices.Contains(core, l) }), cost+1
		if err := proven(cost); err != nil {
			return false, err
		}
	}
	return false, nil
}

// minimizeCore drops each assumption from the core that a short search proves redundant.
func (s *Solver) minimizeCore() (core []Lit, err error) {
	spend, spent := s.Spend, 0
	defer func() { s.Spend = spend }()
	s.Spend = func(work int) error {
		if err = spend(work); err != nil {
			return err
		} else if spent += work; spent > maxWorkPerDrop {
			return errWorkLimit
		}
		return nil
	}
	untried := s.Core()
	for len(untried) > 0 && len(core)+len(untried) > 1 && err == nil {
		l := untried[len(untried)-1]
		untried, spent = untried[:len(untried)-1], 0
		if found, stopped := s.Solve(slices.Concat(core, untried)...); found || stopped != nil {
			core = append(core, l)
		} else {
			untried = slices.DeleteFunc(untried, func(l Lit) bool { return !slices.Contains(s.Core(), l) })
		}
	}
	return append(core, untried...), err
}

// maxWorkPerDrop limits the search that tries to drop one assumption.
const maxWorkPerDrop = 30_000

var errWorkLimit = errors.New("core minimization exceeded its work limit")
