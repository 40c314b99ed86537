package analysis

import (
	"context"
	"math/big"
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/search/prove"
	"gridlock/model"
	"gridlock/solver"
)

// A Survey is all that follows from the positions that a board can reach.
type Survey struct {
	solver.Solution
	prove.Survey
	Ideas Ideas
}

// Survey explores within a budget, unless it is Keeping such a graph already, and proves the Ideas
// except for some. Of an undecided board it knows nothing.
func (a Analysis) Survey(ctx context.Context, budget int, except ...solver.Idea) Survey {
	if a = a.Keeping(budget); !a.Decided() {
		return Survey{Solution: a.Solution, Survey: prove.Survey{TooMany: true, MaybeIdle: []rune{}, Choice: -1}}
	}
	s := Survey{Solution: a.Solution, Ideas: Ideas{Complete: true}}
	s.Survey, _ = a.kept.Survey(ctx) // the caller watches ctx
	for _, idea := range lists.Filter(AllIdeas, func(idea solver.Idea) bool { return !slices.Contains(except, idea) }) {
		if has, err := a.kept.Has(ctx, string(idea)); has {
			s.Ideas.Proven = append(s.Ideas.Proven, idea)
		} else if err != nil {
			s.Ideas.Complete = false
		}
	}
	return s
}

// DeadEnds counts the positions that have no solution.
func (s Survey) DeadEnds() int {
	n := s.Positions
	for _, solvable := range s.ByDistance {
		n -= solvable
	}
	return n
}

// Facts are the part of a Survey that a table shows.
type Facts struct {
	Surveyed  bool     // or else none of these is known yet
	Positions int      // 0 if they are too many; then Solutions is not known
	Solutions *big.Int // the shortest
	Idle      int      // or -1 if that is not known
	Choice    float64  // or -1
	Ideas     Ideas
}

// Facts sums the survey up.
func (s Survey) Facts() Facts {
	facts := Facts{true, s.Positions, s.ShortestSolutions, len(s.Idle), s.Choice, s.Ideas}
	if s.MaybeIdle != nil {
		facts.Idle = -1
	}
	return facts
}

// A Row is what a table shows of one board. Seconds and Facts are zero until they have been found.
type Row struct {
	Summary
	Seconds float64
	Facts
}

// Ideas are those that a board is proven to have.
type Ideas struct {
	Proven   []solver.Idea
	Complete bool // it is proven to have no others
}

// String ends in "?" unless they are complete.
func (i Ideas) String() string {
	if i.Complete {
		return phrase.Commas(i.Proven)
	}
	return phrase.Commas(append(slices.Clip(i.Proven), Unknown))
}

// Unknown stands for what a search gave up on.
const Unknown = "?"

// AllIdeas lists those of every game.
var AllIdeas = func() (all []solver.Idea) {
	for _, game := range model.Games() {
		all = append(all, slices.DeleteFunc(solver.Ideas(game), func(idea solver.Idea) bool { return slices.Contains(all, idea) })...)
	}
	return all
}()
