package play

import (
	"context"
	"slices"

	"gridlock/internal/base/moves"
	"gridlock/internal/design/analysis"
	"gridlock/model"
	"gridlock/solver"
)

// remainder returns the rest of s from position, and reports whether following it would still finish in the fewest
// moves. If so, no search is needed.
func remainder(s solver.Solution, made []model.Move, position model.Board) ([]model.Move, bool) {
	i := slices.Index(moves.Positions(s.Board, s.Moves)[:len(s.Moves)], position)
	if i < 0 {
		return nil, false
	}
	return s.Moves[i:], s.Metric == model.Steps || s.Metric.Count(slices.Concat(made, s.Moves[i:])) == s.Count()
}

// onward returns the best moves from here. They are those of s, unless moving the last-moved piece again, which
// the metric may count as part of the same move, saves a move.
func onward(ctx context.Context, design analysis.Analysis, s solver.Solution, made []model.Move) []model.Move {
	if len(made) == 0 || len(s.Moves) == 0 {
		return s.Moves
	}
	isFree := func(m model.Move) bool { return s.Metric.Count([]model.Move{made[len(made)-1], m}) == 1 }
	if isFree(s.Moves[0]) {
		return s.Moves
	}
	routes := map[model.Board][]model.Move{s.Board: nil}
	for open := []model.Board{s.Board}; len(open) > 0; open = open[1:] {
		for _, m := range open[0].Moves(s.Metric) {
			next, _ := open[0].Apply(m)
			if _, seen := routes[next]; seen || !isFree(m) {
				continue
			}
			routes[next], open = append(slices.Clone(routes[open[0]]), m), append(open, next)
			if rest := design.From(ctx, next).Solution; rest.Solvable && rest.Count() < s.Count() {
				return append(routes[next], rest.Moves...)
			}
		}
	}
	return s.Moves
}
