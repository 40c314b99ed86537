package sat

import (
	"cmp"
	"slices"
)

// clauses keeps those of three or more literals in one slice, each after a header. One of
// two lives only in the watches.
type clauses struct {
	arena   []Lit
	watches [][]watch // by literal: the clauses to look at when it becomes false
	pair    [2]Lit    // the clause of two that was last asked for
}

// A header has a clause's length, its glue, and whether it has been of use lately. Glue is
// the number of levels that a learnt clause joins, and 0 for one that was given.
const (
	lengthAt = iota
	glueAt
	usedAt
	header
)

// A reason is a clause's place in the arena, or for a clause of two its other literal, inverted.
type reason int32

const noReason reason = 0

type watch struct {
	other  Lit    // if it is true, the clause need not be read
	clause reason // noReason for a clause of two
}

// attach watches the first two literals, and returns the reason for the first.
func (c *clauses) attach(lits []Lit, glue int) reason {
	at, first, second := noReason, lits[0], lits[1] // tidy's copy may overwrite lits
	if len(lits) > 2 {
		at = reason(len(c.arena))
		c.arena = append(append(c.arena, Lit(len(lits)), Lit(glue), 1), lits...)
	}
	c.watches[first] = append(c.watches[first], watch{second, at})
	c.watches[second] = append(c.watches[second], watch{first, at})
	return cmp.Or(at, ^reason(second))
}

func (c *clauses) at(r reason) []Lit { return c.arena[r+header : r+header+reason(c.arena[r+lengthAt])] }

// causes lists the false literals that made a variable's value necessary.
func (c *clauses) causes(r reason) []Lit {
	if r < 0 {
		c.pair[0] = Lit(^r)
		return c.pair[:1]
	}
	return c.at(r)[1:]
}

// propagate assigns all that follows from the trail, and returns a clause that is false, if any is.
func (s *Solver) propagate() (conflict []Lit) {
	values := s.values
	for ; s.next < len(s.trail) && conflict == nil; s.next++ {
		falsified := s.trail[s.next].Not()
		watches, kept := s.watches[falsified], 0
		s.work += 1 + len(watches)/8
	next:
		for i := 0; i < len(watches); i++ {
			w := watches[i]
			watches[kept] = w
			kept++
			if values[w.other] > 0 {
				continue
			}
			lits, why := s.pair[:], ^reason(falsified)
			if w.clause == noReason {
				lits[0], lits[1] = w.other, falsified
			} else {
				lits, why = s.at(w.clause), w.clause
				lits[0], lits[1] = lits[0]^lits[1]^falsified, falsified
				if watches[kept-1].other = lits[0]; values[lits[0]] > 0 {
					continue
				}
				for j := 2; j < len(lits); j++ {
					if l := lits[j]; values[l] >= 0 {
						lits[1], lits[j] = l, falsified
						s.watches[l] = append(s.watches[l], watch{lits[0], why})
						kept--
						continue next
					}
				}
			}
			if values[lits[0]] < 0 {
				conflict, kept = lits, kept+copy(watches[kept:], watches[i+1:])
				break
			}
			s.assign(lits[0], why)
		}
		s.watches[falsified] = watches[:kept]
	}
	return conflict
}

// tidy forgets the worse half of the learnt clauses that have been of no use lately, and all
// that is true for good. It needs level 0.
func (s *Solver) tidy() {
	const keptForGood = 2
	var all, idle []reason
	for r := reason(1); int(r) < len(s.arena); r += header + reason(s.arena[r+lengthAt]) {
		if all = append(all, r); s.arena[r+glueAt] > keptForGood && s.arena[r+usedAt] == 0 {
			idle = append(idle, r)
		}
	}
	slices.SortStableFunc(idle, func(a, b reason) int {
		return int(cmp.Or(s.arena[b+glueAt]-s.arena[a+glueAt], s.arena[b+lengthAt]-s.arena[a+lengthAt]))
	})
	for _, r := range idle[:len(idle)*3/4] {
		s.arena[r+header] = True
	}
	for l, watches := range s.watches {
		s.watches[l] = slices.DeleteFunc(watches, func(w watch) bool { return w.clause != noReason || s.values[l] > 0 || s.values[w.other] > 0 })
	}
	old := s.clauses
	s.arena = s.arena[:1] // which is filled no faster than it is read
	for _, r := range all {
		glue, used, lits := old.arena[r+glueAt], old.arena[r+usedAt], old.at(r)
		if !slices.ContainsFunc(lits, func(l Lit) bool { return s.values[l] > 0 }) {
			if at := s.attach(slices.DeleteFunc(lits, func(l Lit) bool { return s.values[l] < 0 }), int(glue)); at > 0 {
				s.arena[at+usedAt] = max(used-1, 0)
			}
		}
	}
	s.work += len(all)
}
