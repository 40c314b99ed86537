package play

import (
	"context"
	"slices"

	"gridlock/internal/design/level"
	"gridlock/model"
	"gridlock/solver"
)

// remainder spares a search where the rest of a solution would still end on par.
func remainder(s solver.Solution, made []model.Move, position model.Board) ([]model.Move, bool) {
	b := s.Board
	for i, m := range s.Moves {
		if b == position {
			return s.Moves[i:], s.Metric == model.Steps || s.Metric.Count(slices.Concat(made, s.Moves[i:])) == s.Count()
		}
		b, _ = b.Apply(m) // the solver's moves are legal
	}
	return nil, false
}

// onward improves on a shortest solution where the piece that has just moved can go on for free,
// which saves one move at most.
func onward(ctx context.Context, s solver.Solution, made []model.Move) []model.Move {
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
			if rest, _ := level.Search(ctx, solver.Limit{}, next, s.Metric); rest.Solvable && rest.Count() < s.Count() {
				return append(routes[next], rest.Moves...)
			}
		}
	}
	return s.Moves
}
