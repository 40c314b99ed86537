package sat

import (
	"errors"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	gophersat "github.com/crillab/gophersat/solver"
)

// A cnf numbers its variables from 1, and negates by sign.
type cnf [][]int

// randomCNF uses about 4.2 clauses per variable, where half of the formulas are satisfiable and they are hardest.
func randomCNF(rng *rand.Rand, vars int) (f cnf) {
	for range vars * 42 / 10 {
		clause := rng.Perm(vars)[:3-rng.IntN(60)/59]
		for i := range clause {
			clause[i] = (clause[i] + 1) * (1 - 2*rng.IntN(2))
		}
		f = append(f, clause)
	}
	return f
}

func lit(n int) Lit { return Lit(2*max(n, -n)) ^ Lit(uint(n)>>63) }

func lits(numbers []int) (all []Lit) {
	for _, n := range numbers {
		all = append(all, lit(n))
	}
	return all
}

func (f cnf) solver(vars int) *Solver {
	s := New()
	for range vars {
		s.Var()
	}
	for _, clause := range f {
		s.Add(lits(clause)...)
	}
	return s
}

func (f cnf) holds(value func(Lit) bool) bool {
	return !slices.ContainsFunc(f, func(clause []int) bool { return !slices.ContainsFunc(lits(clause), value) })
}

func (f cnf) with(units []int) cnf {
	return slices.Concat(f, slices.Collect(slices.Chunk(units, 1)))
}

func (f cnf) peerSolves() bool {
	return gophersat.New(gophersat.ParseSlice(f)).Solve() == gophersat.Sat
}

func TestItAgreesWithGophersat(t *testing.T) {
	rng, solved, reductions, rounds := rand.New(rand.NewPCG(1, 1)), 0, 0, 1200
	if testing.Short() {
		rounds = 300
	}
	for round := range rounds {
		vars := 5 + rng.IntN(60)
		if round%100 == 0 {
			vars = 170
		}
		f := randomCNF(rng, vars)
		s := f.solver(vars)
		for assumed := range 4 { // the solver keeps its learnt clauses
			units := randomCNF(rng, vars)[0]
			units = units[:min(assumed, len(units))]
			found, _ := s.Solve(lits(units)...)
			core := slices.DeleteFunc(slices.Clone(units), func(n int) bool { return !slices.Contains(s.Core(), lit(n)) })
			switch {
			case found && !f.with(units).holds(s.Value):
				t.Fatalf("round %d: the solution breaks a clause", round)
			case !found && f.with(core).peerSolves():
				t.Fatalf("round %d: there is a solution with %v", round, core)
			case found:
				solved++
			}
		}
		reductions += s.learning.reductions
	}
	if solved < rounds/2 || solved > 3*rounds || reductions == 0 {
		t.Errorf("%d searches found a solution, and the clause database was reduced %d times", solved, reductions)
	}
}

func TestReductionKeepsTheFirstTwoLiteralsWatched(t *testing.T) {
	s := cnf{{1, 2, 3}, {4, 5, 6, 7, 8, 9, 10, 11, 12}, {-1, 4, 5}, {1}}.solver(12)
	s.reduceDB()
	long := 0
	for l, watches := range s.watches {
		for _, w := range watches {
			if w.clause == noReason {
				continue
			} else if long++; !slices.Contains(s.at(w.clause)[:2], Lit(l)) {
				t.Errorf("%d watches %v", l, s.at(w.clause))
			}
		}
	}
	if found, _ := s.Solve(lit(-4), lit(-5)); found || long != 2 {
		t.Errorf("got %v, and %d watches of long clauses", found, long)
	}
}

func TestMinimizeFindsTheFewestTrueLiterals(t *testing.T) {
	const vars = 10
	rng := rand.New(rand.NewPCG(2, 2))
	for round := range 400 {
		f, fewest := randomCNF(rng, vars)[:15+rng.IntN(25)], vars+1
		for set := range uint(1 << vars) {
			if n := bits.OnesCount(set); n < fewest && f.holds(func(l Lit) bool { return set>>(l/2-1)&1 != uint(l&1) }) {
				fewest = n
			}
		}
		all, s, limit, proven := lits([]int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}), f.solver(vars), 1+rng.IntN(vars+1), 0
		found, _ := s.Minimize(slices.Collect(slices.Chunk(all, 1+rng.IntN(4))), limit, func(n int) error { proven = n; return nil })
		if found != (fewest < limit) || fewest <= vars && proven != min(fewest, limit) {
			t.Fatalf("round %d: got %v after proving %d; the fewest is %d, and the limit %d", round, found, proven, fewest, limit)
		}
		if found && (!f.holds(s.Value) || len(slices.DeleteFunc(all, s.Value)) != vars-fewest) {
			t.Fatalf("round %d: the solution is not one with %d", round, fewest)
		}
	}
}

func TestASearchCanBeStoppedAndResumed(t *testing.T) {
	f, stop, stops := randomCNF(rand.New(rand.NewPCG(3, 3)), 170), errors.New("stop"), 0
	s := f.solver(170)
	s.Spend = func(int) error { return stop }
	found, err := s.Solve()
	for ; err == stop; stops++ {
		found, err = s.Solve()
	}
	if stops == 0 || found != f.peerSolves() {
		t.Errorf("got %v after %d stops", found, stops)
	}
}

// Some of the searches that minimize these cores exceed their work limit.
func TestAMinimizedCoreIsStillUnsatisfiable(t *testing.T) {
	rng, cores := rand.New(rand.NewPCG(4, 4)), 0
	for round := range 6 {
		f, assumed := randomCNF(rng, 220)[:860], []int{1, 2, 3, 4, 5, 6, 7, 8}
		s := f.solver(220)
		if found, _ := s.Solve(lits(assumed)...); found {
			continue
		}
		core, err := s.minimizeCore()
		if found, _ := f.solver(220).Solve(core...); found || err != nil {
			t.Errorf("round %d: %v can all hold, %v", round, core, err)
		}
		cores++
	}
	if cores < 3 {
		t.Errorf("there were only %d cores", cores)
	}
}

func TestVariablesAreDecidedInOrderOfActivity(t *testing.T) {
	const vars = 40
	var o order
	for range vars {
		o.add()
	}
	// So many conflicts would overflow a float64, unless the activities are scaled down.
	rng := rand.New(rand.NewPCG(5, 5))
	for range 13_000 {
		o.bump(rng.Int32N(vars))
		o.decay()
	}
	values := make([]int8, 2*vars)
	values[2*7] = 1
	var activities []float64
	for v, unassigned := o.pop(values); unassigned; v, unassigned = o.pop(values) {
		activities = append(activities, -o.activity[v])
	}
	if len(activities) != vars-1 || !slices.IsSorted(activities) || math.IsInf(activities[0], 0) {
		t.Errorf("the activities are minus %v", activities)
	}
}

func TestReductionDeletesTheWorstOfTheClausesThatWentUnused(t *testing.T) {
	s := cnf{}.solver(20)
	type learnt struct{ length, lbd int }
	var used reason
	for _, c := range []learnt{{3, 0}, {4, 2}, {5, 9}, {7, 3}, {6, 3}, {3, 4}, {8, 9}} {
		used = s.attach(lits([]int{1, 2, 3, 4, 5, 6, 7, 8}[:c.length]), c.lbd)
	}
	s.reduceDB() // new clauses are safe from this one
	s.protect(used)
	s.reduceDB()
	var kept []learnt
	for r := reason(1); int(r) < len(s.arena); r += header + reason(len(s.at(r))) {
		kept = append(kept, learnt{len(s.at(r)), int(s.arena[r+lbdAt])})
	}
	if want := []learnt{{3, 0}, {4, 2}, {6, 3}, {8, 9}}; !slices.Equal(kept, want) {
		t.Errorf("got %v, want %v", kept, want)
	}
}

// pigeonhole says that each of holes+1 pigeons has a hole of its own.
func pigeonhole(holes int) (f cnf) {
	for pigeon := range holes + 1 {
		var somewhere []int
		for hole := 1; hole <= holes; hole++ {
			somewhere = append(somewhere, pigeon*holes+hole)
			for other := range pigeon {
				f = append(f, []int{-(pigeon*holes + hole), -(other*holes + hole)})
			}
		}
		f = append(f, somewhere)
	}
	return f
}

// Counted work decides which lots are solved within a limit, on every machine alike. A change to
// the heuristics must alter this number too, so that it is a decision.
func TestAProofTakesItsPinnedWork(t *testing.T) {
	s, spent := pigeonhole(7).solver(8*7), 0
	s.Spend = func(work int) error { spent += work; return nil }
	if found, _ := s.Solve(); found || spent != 323_606 {
		t.Errorf("got %v after %d work", found, spent)
	}
}
