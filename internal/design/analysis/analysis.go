// Package analysis has all that is known of one board, from one solution and one exploration
// in each metric. It also has the budgets of all searches.
package analysis

import (
	"context"
	"errors"
	"slices"
	"sync"

	"gridlock/internal/search"
	"gridlock/internal/search/graph"
	"gridlock/internal/search/prove"
	"gridlock/model"
	"gridlock/solver"
)

// An Analysis is a board's verdict, and finds out more on request. Copies share what they find,
// and are safe for concurrent use. After a cancel, what a method returns means nothing.
type Analysis struct {
	Summary
	Board    model.Board
	Solution solver.Solution // a shortest one, once it is Decided
	Best     solver.Solution // that, or until then the shortest that was found

	inMetric *sync.Map    // of Analysis, in the other metrics
	kept     *prove.Board // nil unless it is Keeping its graphs
}

// Of searches a board. It is the one way to a verdict, so that a search that gave up is never
// taken for "no solution".
func Of(ctx context.Context, b model.Board, metric model.Metric, limit solver.Limit) Analysis {
	s, err := limit.Solve(ctx, b, metric)
	if err == nil {
		return Known(s)
	}
	a := Unsearched(b, metric)
	if undecided, ok := errors.AsType[*solver.UndecidedError](err); ok {
		a.Status, a.Moves = Undecided, undecided.AtLeast
		if undecided.Best != nil {
			a.Best, a.AtMost = *undecided.Best, undecided.Best.Count()
		}
	}
	return a
}

// OfEach is [Of] with the Verdict's budget, for each of many boards that are searched at once.
func OfEach(ctx context.Context, b model.Board, metric model.Metric) (a Analysis) {
	WithMemoryBudget(solver.Limit{}, b, func(limit solver.Limit) bool {
		a = Of(ctx, b, metric, limit)
		return a.Status != Undecided
	})
	return a
}

// Unsearched is what is known of a board without a search.
func Unsearched(b model.Board, metric model.Metric) Analysis {
	a := Analysis{Summary: Summary{Game: b.Game(), Metric: metric}, Board: b, inMetric: new(sync.Map)}
	if b.Finished() != nil {
		a.Status = Unfinished
	}
	return a
}

// Known starts from a shortest solution.
func Known(s solver.Solution) Analysis {
	a := Analysis{Summary: Summary{Status: Solvable, Game: s.Board.Game(), Metric: s.Metric}, Board: s.Board, Solution: s, Best: s, inMetric: new(sync.Map)}
	switch count := s.Count(); count {
	case -1:
		a.Status = NoSolution
	case 0:
		a.Status = AlreadySolved
	default:
		a.Moves = count
	}
	return a
}

// CountedIn analyses the same board in any of its game's metrics.
func (a Analysis) CountedIn(ctx context.Context, metric model.Metric, budget int) Analysis {
	if a.Decided() && metric == a.Metric {
		return a
	} else if a.Status == NoSolution {
		return Known(solver.Solution{Board: a.Board, Metric: metric})
	} else if known, ok := a.inMetric.Load(metric); ok {
		return known.(Analysis)
	}
	other := Of(ctx, a.Board, metric, solver.Limit{Positions: budget})
	if other.Decided() {
		a.inMetric.Store(metric, other)
	}
	return other
}

// Keeping returns a copy that explores within a budget when that is first needed, and then
// holds on to its graphs: one in its metric, and one in slides.
func (a Analysis) Keeping(budget int) Analysis {
	if a.Decided() && (a.kept == nil || a.kept.Positions != budget) {
		a.kept = &prove.Board{Board: a.Board, Metric: a.Metric, Solvable: a.Solution.Solvable, Moves: a.Solution.Moves, Positions: budget}
	}
	return a
}

// Graph gives the graph that it is Keeping, and its shortest solutions if it has any. They are nil
// if it keeps none, or if the positions are too many.
func (a Analysis) Graph(ctx context.Context) (graph.Graph, *graph.Shortest) {
	if a.kept == nil {
		return nil, nil
	}
	_, _ = a.kept.Graph(ctx, a.Metric) // after a cancel there is none
	return a.kept.Explored()
}

// From analyses a position that the board can reach. With a graph, that takes no search.
func (a Analysis) From(ctx context.Context, position model.Board) Analysis {
	if g, _ := a.Graph(ctx); g != nil {
		if i := g.Find(position); i >= 0 {
			return Known(solver.Solution{Board: position, Metric: a.Metric, Solvable: g.Distance(i) >= 0, Moves: graph.Path(g, i)})
		}
	}
	return Of(ctx, position, a.Metric, solver.Limit{})
}

// Without analyses a decided board with one move forbidden. If longest is not 0, the search gives
// up once it knows that a solution is longer.
func (a Analysis) Without(ctx context.Context, trick model.Trick, budget, longest int) Analysis {
	if !slices.ContainsFunc(a.Solution.Moves, trick.Is) {
		return Known(a.Solution)
	}
	ban := search.Ban{Lettered: true, Forbids: func(_ model.Square, m model.Move) bool { return trick.Is(m) }}
	r, _ := prove.Solve(ctx, a.Board, a.Metric, search.Budget{Positions: budget, Moves: longest, Ban: ban})
	if r.Decided {
		return Known(solver.Solution{Board: a.Board, Metric: a.Metric, Solvable: r.Solvable, Moves: r.Moves})
	}
	without := Unsearched(a.Board, a.Metric)
	without.Status, without.Moves = Undecided, max(r.AtLeast, a.Moves)
	return without
}
