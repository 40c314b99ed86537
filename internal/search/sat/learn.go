package sat

// learning is what the search keeps from one conflict to the next.
type learning struct {
	clause  []Lit
	marked  []int32 // the variables to clear afterwards
	stamps  []int   // by level: the conflict that last met it
	count   int     // conflicts
	tidyAt  int
	tidied  int
	run     int     // conflicts since the last restart
	lately  float64 // moving averages of the glue
	usually float64
}

// What is known of a variable while a clause is learnt.
const (
	unseen uint8 = iota
	implied
	needed
)

// restartDue holds when the clauses being learnt are worse than usual.
func (l *learning) restartDue() bool {
	const shortestRun = 50
	if l.run < shortestRun || l.lately < 1.1*l.usually {
		return false
	}
	l.run = 0
	return true
}

func (l *learning) tidyingDue() bool {
	if l.count < l.tidyAt+2000 {
		return false
	}
	l.tidied++
	l.tidyAt = l.count + 300*l.tidied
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

// learn resolves a conflict back to one literal of the last level, and goes back to where the
// resulting clause makes that literal false.
func (s *Solver) learn(conflict []Lit, assumed int) {
	level, l := int32(len(s.starts)), &s.learning
	if level == 0 {
		s.refuted = true
		return
	}
	l.count++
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
			s.use(why)
		}
	}
	clause[0] = s.trail[at].Not()
	clause, glue := s.shortened(clause, int32(assumed))
	l.clause, l.run = clause, l.run+1
	l.lately += (float64(glue) - l.lately) / 32
	l.usually += (float64(glue) - l.usually) / float64(min(l.count, 8192))
	s.order.decay()
	if len(clause) == 1 {
		s.backtrack(0)
		s.assign(clause[0], noReason)
		return
	}
	s.backtrack(int(s.vars[clause[1].variable()].level))
	s.assign(clause[0], s.attach(clause, glue))
}

// use spares a clause the next tidying, and a good one the next two.
func (s *Solver) use(clause reason) {
	const good = 6
	if s.arena[clause+usedAt] = 1; s.arena[clause+glueAt] <= good {
		s.arena[clause+usedAt] = 2
	}
}

// shortened drops the literals that the others imply, and puts the latest of the rest second.
// The assumptions' levels count as one in the glue, since every search has them all.
func (s *Solver) shortened(clause []Lit, assumed int32) (shorter []Lit, glue int) {
	l := &s.learning
	for len(l.stamps) <= len(s.starts) {
		l.stamps = append(l.stamps, 0)
	}
	glue = 1
	for _, lit := range clause[1:] {
		if level := s.vars[lit.variable()].level; l.stamps[level] != l.count {
			if l.stamps[level] = l.count; level > assumed {
				glue++
			}
		}
	}
	shorter = clause[:1]
	for _, lit := range clause[1:] {
		if v := s.vars[lit.variable()]; v.reason == noReason || !s.followsFromClause(v.reason, 0) {
			shorter = append(shorter, lit)
			if last := len(shorter) - 1; v.level > s.vars[shorter[1].variable()].level {
				shorter[1], shorter[last] = lit, shorter[1]
			}
		}
	}
	s.work += len(l.marked) / 2
	s.clearMarks()
	return shorter, glue + 1
}

func (s *Solver) followsFromClause(why reason, depth int) bool {
	const deepest = 200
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
		if v.reason == noReason || s.learning.stamps[v.level] != s.learning.count || depth == deepest || !s.followsFromClause(v.reason, depth+1) {
			s.mark(cause.variable(), needed)
			return false
		}
		s.mark(cause.variable(), implied)
	}
	return true
}

// assumptionsAgainst lists an assumption that is false, and those that make it so.
func (s *Solver) assumptionsAgainst(failed Lit) []Lit {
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
