// Package level says what is known of one board: its verdict, its facts and its ideas.
package level

import (
	"context"
	"math/big"
	"slices"

	"gridlock/internal/base/phrase"
	"gridlock/model"
	"gridlock/solver"
)

// A Study is what is known of one board, in one metric. The parts after the Summary
// take longer to find, and are zero until then.
type Study struct {
	Summary
	Seconds float64
	Facts
}

// Facts take a survey of all that a board can reach.
type Facts struct {
	Surveyed  bool     // or else none of these is known yet
	Positions int      // 0 if they are too many to survey; then Solutions is not known
	Solutions *big.Int // the shortest
	Idle      int      // or -1 where that is not known
	Choice    float64  // likewise
	Ideas     Ideas
}

// factsLimit keeps one large board from holding up a table.
var factsLimit = solver.Limit{Positions: 400_000}

// FactsOf surveys a board that has been decided. After a cancel they mean nothing.
func FactsOf(ctx context.Context, s solver.Solution) Facts {
	a, err := factsLimit.Analyze(ctx, s.Board, s.Metric)
	if err != nil {
		a = Unanalysed(s)
	}
	return FactsIn(a, IdeasOf(ctx, s))
}

// Unanalysed stands for an analysis whose limit did not even decide the board.
func Unanalysed(s solver.Solution) solver.Analysis {
	a := solver.Analysis{Solution: s, TooMany: true, Choice: -1}
	for _, p := range s.Board.Pieces() {
		if s.Board.Role(p) == model.Helper {
			a.MaybeIdle = append(a.MaybeIdle, p.Letter)
		}
	}
	return a
}

// FactsIn sums an analysis up.
func FactsIn(a solver.Analysis, ideas Ideas) Facts {
	facts := Facts{true, a.Positions, a.ShortestSolutions, len(a.Idle), a.Choice, ideas}
	if a.MaybeIdle != nil {
		facts.Idle = -1
	}
	return facts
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

// IdeasOf tries each idea on a solved board.
func IdeasOf(ctx context.Context, s solver.Solution) Ideas { return IdeasWithin(ctx, factsLimit, s) }

// IdeasWithin does so with a limit of the caller's.
func IdeasWithin(ctx context.Context, limit solver.Limit, s solver.Solution) Ideas {
	ideas := Ideas{Complete: true}
	for _, idea := range AllIdeas {
		if has, err := limit.Has(ctx, s, idea); has {
			ideas.Proven = append(ideas.Proven, idea)
		} else if err != nil {
			ideas.Complete = false
		}
	}
	return ideas
}
