// Package satplan solves a Rush Hour lot with a SAT solver. That suits a lot with too many
// positions to visit and a solution of a few dozen moves. It cannot prove a lot unsolvable.
package satplan

import (
	"math"

	"gridlock/internal/search/rush/lot"
	"gridlock/model"
)

// A Search tightens a lower and an upper bound on a lot's move count.
type Search struct {
	Lot    *lot.Lot
	Metric model.Metric
	// Most is the length of the longest solution to look for.
	Most int
	// Spend is called with the work done, Proven with each lower bound, and Found with each
	// solution that is shorter than the last. An error from any of them stops the search.
	Spend, Proven func(int) error
	Found         func([]model.Move) error

	best int
}

const spareRounds = 2

// Run returns once it has proven that the last solution found is a shortest one, or that
// there is no solution of Most moves or fewer.
func (s *Search) Run() error {
	s.best = math.MaxInt
	rounds, err := s.findAny()
	if err != nil || s.best == math.MaxInt {
		return err
	}
	// A shortest solution nearly always fits in a few more rounds, which are much quicker to search.
	if few := rounds + spareRounds; few < min(s.best-1, s.Most) {
		if err := s.findFewest(few, func(int) error { return nil }); err != nil {
			return err
		}
	}
	// With one move per round, any shorter solution fits in this many rounds.
	enough := min(s.best-1, s.Most)
	if err := s.findFewest(enough, s.Proven); err != nil {
		return err
	}
	return s.Proven(min(s.best, enough+1))
}

// findAny adds rounds until the formula is satisfiable, or has Most rounds.
func (s *Search) findAny() (rounds int, err error) {
	f := newFormula(s.Lot, s.Spend)
	for found := false; !found && rounds < s.Most && err == nil; {
		rounds = min(rounds+1+rounds/6, s.Most)
		if err = f.extend(rounds); err == nil {
			found, err = f.Solve(f.goal()...)
		}
		if found {
			err = s.offer(f.plan())
		} else if err == nil {
			err = s.Proven(rounds + 1)
		}
	}
	return rounds, err
}

// findFewest looks for the shortest solution that fits in the rounds and is shorter than s.best.
func (s *Search) findFewest(rounds int, proven func(int) error) error {
	if rounds == 0 {
		return nil
	}
	f := newFormula(s.Lot, s.Spend)
	if err := f.extend(rounds); err != nil {
		return err
	}
	for _, l := range f.goal() {
		f.Add(l)
	}
	found, err := f.Minimize(f.costs(s.Metric), min(s.best-1, s.Most)+1, proven)
	if found {
		return s.offer(f.plan())
	}
	return err
}

func (s *Search) offer(p plan) error {
	moves, solves := p.shortened(s.Lot).moves(s.Lot, s.Metric)
	if !solves {
		panic("satplan: the formula's solution breaks the rules")
	}
	s.best = len(moves)
	return s.Found(moves)
}
