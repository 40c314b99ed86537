// Package satplan solves a Rush Hour lot by satisfiability. That suits a lot with too many
// positions to visit and a solution of a few dozen moves. It cannot show that there is none.
package satplan

import (
	"math"

	"gridlock/internal/search/rush/lot"
	"gridlock/model"
)

// A Search narrows the count of a lot from both ends.
type Search struct {
	Lot    *lot.Lot
	Metric model.Metric
	// Most is the longest solution that matters.
	Most int
	// Spend hears of work. Proven hears of a count that no solution is shorter than, and Found
	// of each solution that is shorter than the last. An error from either ends the search.
	Spend, Proven func(int) error
	Found         func([]model.Move) error

	best int
}

const spareRounds = 2

// Run returns once it has proven the last solution that it found, or that there is none of
// Most moves or fewer.
func (s *Search) Run() error {
	s.best = math.MaxInt
	rounds, err := s.findAny()
	if err != nil || s.best == math.MaxInt {
		return err
	}
	// Few rounds nearly always hold a shortest solution, and are far quicker to search.
	if few := rounds + spareRounds; few < min(s.best-1, s.Most) {
		if err := s.findFewest(few, func(int) error { return nil }); err != nil {
			return err
		}
	}
	// Any shorter solution fits in these, a move to a round.
	enough := min(s.best-1, s.Most)
	if err := s.findFewest(enough, s.Proven); err != nil {
		return err
	}
	return s.Proven(min(s.best, enough+1))
}

// findAny adds rounds until they hold a solution.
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

// findFewest looks within some rounds for the shortest solution, if that is better than the best.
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
