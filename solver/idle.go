package solver

import (
	"context"
	"errors"
	"slices"

	"gridlock/internal/base/pergame"
	"gridlock/model"
)

// idleGroups lists the helpers that could be idle, in groups that are all so if the board
// keeps its count without the whole group.
var idleGroups = pergame.Table(map[model.Game]func(Solution) [][]model.Piece{
	// A bot can help as well as hinder, so each stands alone.
	model.Lunar: func(s Solution) [][]model.Piece { return slices.Collect(slices.Chunk(helpers(s.Board), 1)) },
	// A vehicle only hinders, and without one that moves, the solution is shorter.
	model.Rush: func(s Solution) [][]model.Piece {
		return [][]model.Piece{slices.DeleteFunc(helpers(s.Board), func(p model.Piece) bool {
			return slices.ContainsFunc(s.Moves, func(m model.Move) bool { return m.Piece == p.Letter })
		})}
	},
})

func helpers(b model.Board) []model.Piece {
	return slices.DeleteFunc(b.Pieces(), func(p model.Piece) bool { return b.Role(p) != model.Helper })
}

// findIdle halves a group until its parts are decided.
func (a *Analysis) findIdle(ctx context.Context, l Limit, group []model.Piece) {
	if len(group) == 0 {
		return
	}
	b, letters := a.Board, []rune(nil)
	for _, p := range group {
		b, letters = b.Without(p), append(letters, p.Letter)
	}
	without, err := l.Solve(ctx, b, a.Metric)
	switch open, undecided := errors.AsType[*UndecidedError](err); {
	case err == nil && without.Count() == a.Count():
		a.Idle = append(a.Idle, letters...)
	case len(group) > 1:
		a.findIdle(ctx, l, group[:len(group)/2])
		a.findIdle(ctx, l, group[len(group)/2:])
	case !undecided || open.Best != nil && (!a.Solvable || open.Best.Count() < a.Count()):
	case !a.Solvable || open.AtLeast <= a.Count():
		a.MaybeIdle = append(a.MaybeIdle, letters...)
	}
}
