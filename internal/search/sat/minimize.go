package sat

import (
	"errors"
	"slices"
)

// A counter tells how many of some literals are true, as a tree of sums. It has clauses only
// for the numbers that have been asked about.
type counter struct {
	left, right *counter
	size        int
	atLeast     []Lit // from one up; each is true if so many are
}

func newCounter(lits []Lit) *counter {
	if len(lits) == 1 {
		return &counter{size: 1, atLeast: []Lit{lits[0]}}
	}
	return &counter{left: newCounter(lits[:len(lits)/2]), right: newCounter(lits[len(lits)/2:]), size: len(lits)}
}

func (s *Solver) atLeast(c *counter, n int) Lit {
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

// A ceiling is the hope that a counter stays under a number.
type ceiling struct {
	counter *counter
	under   int
}

// Minimize finds a solution in which the fewest of some literals are true, unless that is
// limit or more. They come in groups that tend to stand in for each other. It calls proven
// each time that the fewest there could be rises.
//
// It assumes that none is true. Each set of assumptions that cannot hold costs one, and gives
// way to the hope that only one of them fails.
func (s *Solver) Minimize(groups [][]Lit, limit int, proven func(atLeast int) error) (found bool, err error) {
	var hopes []Lit
	ceilings := map[Lit]ceiling{}
	hope := func(c ceiling) {
		if l := s.atLeast(c.counter, c.under).Not(); l != True {
			hopes, ceilings[l] = append(hopes, l), c
		}
	}
	for _, group := range groups {
		hope(ceiling{newCounter(group), 1})
	}
	var waiting []ceiling // until the other hopes are known to hold together, which keeps the cores apart
	for cost := 0; cost < limit; {
		if found, err = s.Solve(hopes...); err != nil || found && len(waiting) == 0 {
			return found, err
		} else if found {
			for _, c := range waiting {
				hope(c)
			}
			waiting = nil
			continue
		}
		core, err := s.smallCore()
		if err != nil || len(core) == 0 {
			return false, err
		}
		failures := make([]Lit, len(core))
		for i, l := range core {
			failures[i], waiting = l.Not(), append(waiting, ceiling{ceilings[l].counter, ceilings[l].under + 1})
		}
		s.Add(failures...)
		waiting = append(waiting, ceiling{newCounter(failures), 2})
		hopes, cost = slices.DeleteFunc(hopes, func(l Lit) bool { return slices.Contains(core, l) }), cost+1
		if err := proven(cost); err != nil {
			return false, err
		}
	}
	return false, nil
}

// smallCore drops those of the core's assumptions that a short search shows it can do without.
func (s *Solver) smallCore() (core []Lit, err error) {
	spend, spent := s.Spend, 0
	defer func() { s.Spend = spend }()
	s.Spend = func(work int) error {
		if err = spend(work); err != nil {
			return err
		} else if spent += work; spent > shortSearch {
			return errLong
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

// shortSearch is the work that it may take to drop one assumption.
const shortSearch = 30_000

var errLong = errors.New("the search is no short one")
