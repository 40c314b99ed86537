// Package level knows what makes puzzles a set: how hard each is, how long it takes,
// which are twins, and the table and chapters that they stand in.
package level

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"

	"gridlock/internal/phrase"
	"gridlock/model"
	"gridlock/solver"
)

// A Study is what is known of one board, in one metric. The parts after the Summary
// take longer to find, and are zero until then.
type Study struct {
	Summary
	Seconds float64
	Facts   *Facts
}

// Facts take a survey of all that a board can reach.
type Facts struct {
	Positions int      // 0 if they are too many to survey; then only Ideas is known
	Solutions *big.Int // the shortest
	Idle      int      // or -1 where that is not known
	Ideas     Ideas
}

// factsLimit keeps one large board from holding up a table.
var factsLimit = solver.Limit{Positions: 400_000}

// FactsOf surveys a board that has been decided. After a cancel they mean nothing.
func FactsOf(ctx context.Context, s solver.Solution) *Facts {
	a, _ := factsLimit.Analyze(ctx, s.Board, s.Metric)
	facts := &Facts{a.Positions, a.ShortestSolutions, len(a.Idle), IdeasOf(ctx, s)}
	if a.Positions == 0 || a.MaybeIdle != nil {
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
func IdeasOf(ctx context.Context, s solver.Solution) Ideas {
	ideas := Ideas{Complete: true}
	for _, idea := range AllIdeas {
		if has, err := factsLimit.Has(ctx, s, idea); has {
			ideas.Proven = append(ideas.Proven, idea)
		} else if err != nil {
			ideas.Complete = false
		}
	}
	return ideas
}

// Estimate is the seconds that a person takes over a board, or 0 where there is no
// estimate.
func Estimate(ctx context.Context, b model.Board) float64 {
	if !b.Standard() || b.Game() != model.Rush {
		return 0
	}
	s, _ := solver.Solve(ctx, b, model.Slides) // an unfinished board has no count
	return seconds(b, s.Count())
}

// Duration words a time no more exactly than it is known.
func Duration(seconds float64) string {
	switch {
	case seconds == 0:
		return ""
	case seconds < 12.5:
		return fmt.Sprintf("%.0f s", max(seconds, 1))
	case seconds < 87.5:
		return fmt.Sprintf("%.0f s", math.Round(seconds/5)*5)
	}
	return fmt.Sprintf("%.0f min", max(seconds/60, 2))
}
