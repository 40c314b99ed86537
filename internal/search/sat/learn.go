package sat

// learning is the state of conflict analysis, restarts and database reduction.
type learning struct {
	clause       []Lit
	marked       []int32 // the variables to clear afterwards
	stamps       []int   // by decision level: the last conflict whose learnt clause had that level
	conflicts    int
	reduceAt     int
	reductions   int
	sinceRestart int
	fastLBD      float64 // moving averages of the LBD
	slowLBD      float64
}

// The marks that conflict analysis puts on variables.
const (
	unseen uint8 = iota
	implied
	needed
)

// restartDue reports whether recent learnt clauses have a higher LBD than the long-term average.
func (l *learning) restartDue() bool {
	const minConflicts = 50
	if l.sinceRestart < minConflicts || l.fastLBD < 1.1*l.slowLBD {
		return false
	}
	l.sinceRestart = 0
	return true
}

func (l *learning) reductionDue() bool {
	if l.conflicts < l.reduceAt+2000 {
		return false
	}
	l.reductions++
	l.reduceAt = l.conflicts + 300*l.reductions
	return true
}

func (s *Solver) mark(v int32, as uint8) {
	s.vars[v].seen, s.learning.marked = as, append(s.learning.marked, v)
}

func (s *Solver) clearMarks() {
	for _, v := range s.learning.marked {
		s.vars[v].seen = unseen
	}
	s.learning.marked = s.learning.marked[:0]
}

// learn derives the first-UIP clause of a conflict, backjumps, and asserts the clause's first literal.
func (s *Solver) learn(conflict []Lit, assumed int) {
	level, l := int32(len(s.starts)), &s.learning
	if level == 0 {
		s.refuted = true
		return
	}
	l.conflicts++
	clause, open, at := append(l.clause[:0], True), 0, len(s.trail)
	for causes := conflict; ; {
		for _, cause := range causes {
			if v := cause.variable(); s.vars[v].seen == unseen && s.vars[v].level > 0 {
				s.mark(v, implied)
				if s.order.bump(v); s.vars[v].level == level {
					open++
				} else {
					clause = append(clause, cause)
				}
			}
		}
		for at--; s.vars[s.trail[at].variable()].seen == unseen; {
			at--
		}
		if open--; open == 0 {
			break
		}
		why := s.vars[s.trail[at].variable()].reason
		if causes = s.causes(why); why > 0 {
			s.protect(why)
		}
	}
	clause[0] = s.trail[at].Not()
	clause, lbd := s.minimizeClause(clause, int32(assumed))
	l.clause, l.sinceRestart = clause, l.sinceRestart+1
	l.fastLBD += (float64(lbd) - l.fastLBD) / 32
	l.slowLBD += (float64(lbd) - l.slowLBD) / float64(min(l.conflicts, 8192))
	s.order.decay()
	if len(clause) == 1 {
		s.backtrack(0)
		s.assign(clause[0], noReason)
		return
	}
	s.backtrack(int(s.vars[clause[1].variable()].level))
	s.assign(clause[0], s.attach(clause, lbd))
}

// protect keeps a clause through the next reduction, or the next two if its LBD is low.
func (s *Solver) protect(clause reason) {
	const lowLBD = 6
	if s.arena[clause+protectionAt] = 1; s.arena[clause+lbdAt] <= lowLBD {
		s.arena[clause+protectionAt] = 2
	}
}

// minimizeClause drops redundant literals, and moves the one of the highest remaining level to second
// place. The assumptions' levels count as one in the LBD, because every restart keeps them.
func (s *Solver) minimizeClause(clause []Lit, assumed int32) (shorter []Lit, lbd int) {
	l := &s.learning
	for len(l.stamps) <= len(s.starts) {
		l.stamps = append(l.stamps, 0)
	}
	lbd = 1
	for _, lit := range clause[1:] {
		if level := s.vars[lit.variable()].level; l.stamps[level] != l.conflicts {
			if l.stamps[level] = l.conflicts; level > assumed {
				lbd++
			}
		}
	}
	shorter = clause[:1]
	for _, lit := range clause[1:] {
		if v := s.vars[lit.variable()]; v.reason == noReason || !s.isRedundant(v.reason, 0) {
			shorter = append(shorter, lit)
			if last := len(shorter) - 1; v.level > s.vars[shorter[1].variable()].level {
				shorter[1], shorter[last] = lit, shorter[1]
			}
		}
	}
	s.work += len(l.marked) / 2
	s.clearMarks()
	return shorter, lbd + 1
}

func (s *Solver) isRedundant(why reason, depth int) bool {
	const maxDepth = 200
	causes := []Lit{Lit(^why)}
	if why > 0 {
		causes = s.causes(why)
	}
	for _, cause := range causes {
		v := &s.vars[cause.variable()]
		if v.seen == implied || v.level == 0 {
			continue
		} else if v.seen == needed {
			return false
		}
		if v.reason == noReason || s.learning.stamps[v.level] != s.learning.conflicts || depth == maxDepth || !s.isRedundant(v.reason, depth+1) {
			s.mark(cause.variable(), needed)
			return false
		}
		s.mark(cause.variable(), implied)
	}
	return true
}

// analyzeFinal returns the core: a false assumption, and the assumptions that imply its negation.
func (s *Solver) analyzeFinal(failed Lit) []Lit {
	core := []Lit{failed}
	s.mark(failed.variable(), implied)
	for at := len(s.trail) - 1; at >= 0; at-- {
		switch v := s.vars[s.trail[at].variable()]; {
		case v.seen == unseen || v.level == 0:
		case v.reason == noReason:
			core = append(core, s.trail[at])
		default:
			for _, cause := range s.causes(v.reason) {
				s.mark(cause.variable(), implied)
			}
		}
	}
	s.clearMarks()
	return core
}
