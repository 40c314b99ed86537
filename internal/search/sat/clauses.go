package sat

import (
	"cmp"
	"slices"
)

// clauses stores each clause of three or more literals in the arena, after a header.
// A binary clause is stored only in the watch lists.
type clauses struct {
	arena   []Lit
	watches [][]watch // by literal: the clauses to visit when it becomes false
	pair    [2]Lit    // scratch space for one binary clause
}

// A header holds a clause's length, its LBD (literal block distance; 0 for an original
// clause), and the number of database reductions that it is still protected from.
const (
	lengthAt = iota
	lbdAt
	protectionAt
	header
)

// A reason is a clause's index in the arena, or the complement (^) of a binary clause's other literal.
type reason int32

const noReason reason = 0

type watch struct {
	other  Lit    // the blocking literal: if it is true, the clause need not be read
	clause reason // noReason for a binary clause
}

// attach stores a clause and watches its first two literals. It returns the clause as a reason for the first.
func (c *clauses) attach(lits []Lit, lbd int) reason {
	at, first, second := noReason, lits[0], lits[1] // during reduceDB, the append below may overwrite lits
	if len(lits) > 2 {
		at = reason(len(c.arena))
		c.arena = append(append(c.arena, Lit(len(lits)), Lit(lbd), 1), lits...)
	}
	c.watches[first] = append(c.watches[first], watch{second, at})
	c.watches[second] = append(c.watches[second], watch{first, at})
	return cmp.Or(at, ^reason(second))
}

func (c *clauses) at(r reason) []Lit { return c.arena[r+header : r+header+reason(c.arena[r+lengthAt])] }

// causes returns the false literals of a reason clause.
func (c *clauses) causes(r reason) []Lit {
	if r < 0 {
		c.pair[0] = Lit(^r)
		return c.pair[:1]
	}
	return c.at(r)[1:]
}

// propagate does unit propagation. It returns a conflicting clause, or nil.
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

// reduceDB deletes three quarters of the unprotected learnt clauses, highest LBD first. It also
// deletes satisfied clauses and false literals, so it must run at decision level 0.
func (s *Solver) reduceDB() {
	const maxPermanentLBD = 2
	var all, unused []reason
	for r := reason(1); int(r) < len(s.arena); r += header + reason(s.arena[r+lengthAt]) {
		if all = append(all, r); s.arena[r+lbdAt] > maxPermanentLBD && s.arena[r+protectionAt] == 0 {
			unused = append(unused, r)
		}
	}
	slices.SortStableFunc(unused, func(a, b reason) int {
		return int(cmp.Or(s.arena[b+lbdAt]-s.arena[a+lbdAt], s.arena[b+lengthAt]-s.arena[a+lengthAt]))
	})
	for _, r := range unused[:len(unused)*3/4] {
		s.arena[r+header] = True // now satisfied, so it is deleted below
	}
	for l, watches := range s.watches {
		s.watches[l] = slices.DeleteFunc(watches, func(w watch) bool { return w.clause != noReason || s.values[l] > 0 || s.values[w.other] > 0 })
	}
	old := s.clauses
	s.arena = s.arena[:1] // compact in place: writing never overtakes reading
	for _, r := range all {
		lbd, used, lits := old.arena[r+lbdAt], old.arena[r+protectionAt], old.at(r)
		if !slices.ContainsFunc(lits, func(l Lit) bool { return s.values[l] > 0 }) {
			if at := s.attach(slices.DeleteFunc(lits, func(l Lit) bool { return s.values[l] < 0 }), int(lbd)); at > 0 {
				s.arena[at+protectionAt] = max(used-1, 0)
			}
		}
	}
	s.work += len(all)
}
