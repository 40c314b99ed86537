package explain

import (
	"context"
	"fmt"
	"slices"

	"gridlock/internal/design/analysis"
	"gridlock/internal/search/graph"
	"gridlock/model"
	"gridlock/solver"
)

// Plans are counted up to MostPlans, and up to plansShown have a solution.
const MostPlans, plansShown = 100, 8

// Plans are the ways to solve a board in the fewest moves, apart from order and distance.
type Plans struct {
	Count     int               // 0 if there is no solution, or if it is not known
	Solutions []solver.Solution // the solver's first
}

// PlansOf needs an analysis that is keeping its graph.
func PlansOf(ctx context.Context, a analysis.Analysis) Plans {
	_, shortest := a.Graph(ctx)
	if shortest == nil {
		return Plans{}
	}
	count, examples := shortest.Plans(MostPlans, plansShown)
	plans := Plans{count, []solver.Solution{a.Solution}}
	for _, moves := range examples {
		if graph.PlanOf(moves) != graph.PlanOf(a.Solution.Moves) && len(plans.Solutions) < plansShown {
			plans.Solutions = append(plans.Solutions, solver.Solution{Board: a.Board, Metric: a.Metric, Solvable: true, Moves: moves})
		}
	}
	return plans
}

func (p Plans) String() string {
	switch p.Count {
	case 0:
		return "plans not known"
	case 1:
		return "one plan"
	case MostPlans:
		return fmt.Sprintf("%d or more plans", p.Count)
	}
	return fmt.Sprintf("%d plans", p.Count)
}

// Differs reports whether a piece moves otherwise in one plan than in the first; or in the first, than in any other.
func (p Plans) Differs(which int, piece rune) bool {
	others := p.Solutions[:1]
	if which == 0 {
		others = p.Solutions
	}
	own := graph.PlanOf(p.Solutions[which].Moves).Of(piece)
	return slices.ContainsFunc(others, func(s solver.Solution) bool { return graph.PlanOf(s.Moves).Of(piece) != own })
}

// An Option is a legal move, and the fewest moves of a solution that starts with it, or -1.
type Option struct {
	model.Move
	Worth int
}

// Best is the least worth of some options, which is the count of their position, or -1 if all are dead.
func Best(options []Option) int {
	best := -1
	for _, o := range options {
		best = int(min(uint(best), uint(o.Worth))) // unsigned, so that -1 is the worst
	}
	return best
}

// Against compares its worth with the count of its position: "best", such as "+2", or "dead".
func (o Option) Against(count int) string {
	switch o.Worth {
	case -1:
		return "dead"
	case count:
		return "best"
	}
	return fmt.Sprintf("%+d", o.Worth-count)
}

// Options lists those of a position that the analysed board can reach. It reports false without a graph.
func Options(ctx context.Context, a analysis.Analysis, position model.Board) (options []Option, known bool) {
	g, _ := a.Graph(ctx)
	if g == nil {
		return nil, false
	}
	for _, m := range position.Moves(a.Metric) {
		next, _ := position.Apply(m) // it is legal
		o := Option{m, -1}
		// In runs, the piece may go on for free.
		for ends, i := []model.Board{next}, 0; i < len(ends); i++ {
			if d := g.Distance(g.Find(ends[i])); d >= 0 && (o.Worth < 0 || d+1 < o.Worth) {
				o.Worth = d + 1
			}
			if a.Metric != model.Runs {
				break
			}
			for _, further := range ends[i].Moves(a.Metric) {
				if further.Piece != m.Piece {
					continue
				} else if end, _ := ends[i].Apply(further); !slices.Contains(ends, end) {
					ends = append(ends, end)
				}
			}
		}
		options = append(options, o)
	}
	return options, true
}
