package prove

import (
	"context"
	"slices"

	"gridlock/internal/base/moves"
	"gridlock/internal/base/pergame"
	"gridlock/internal/search"
	"gridlock/model"
)

// idleGroups lists the helpers that could be idle, in groups. If removing a whole group leaves
// the move count unchanged, every piece in the group is idle.
var idleGroups = pergame.Table(map[model.Game]func(*Board) [][]model.Piece{
	// A bot can help as well as hinder, so each is tried alone.
	model.Lunar: func(b *Board) [][]model.Piece { return slices.Collect(slices.Chunk(helpers(b.Board), 1)) },
	// A vehicle only hinders. Removing one that the solution moves makes the solution shorter.
	model.Rush: func(b *Board) [][]model.Piece {
		return [][]model.Piece{slices.DeleteFunc(helpers(b.Board), func(p model.Piece) bool { return moves.Use(b.Moves, p.Letter) })}
	},
})

func helpers(b model.Board) []model.Piece {
	return slices.DeleteFunc(b.Pieces(), func(p model.Piece) bool { return b.Role(p) != model.Helper })
}

// findIdle tries the board without a group. Unless that proves the whole group idle, it tries each half.
func (b *Board) findIdle(ctx context.Context, group []model.Piece, s *Survey) {
	if len(group) == 0 {
		return
	}
	rest, letters := b.Board, []rune(nil)
	for _, p := range group {
		rest, letters = rest.Without(p), append(letters, p.Letter)
	}
	without, _ := Solve(ctx, rest, b.Metric, search.Budget{Positions: b.Positions, Moves: max(b.Count(), 0)}) // the caller checks ctx
	easier := without.Solvable && (!b.Solvable || b.Metric.Count(without.Moves) < b.Count())
	switch {
	case without.Decided && without.Solvable == b.Solvable && b.Metric.Count(without.Moves) == b.Metric.Count(b.Moves):
		s.Idle = append(s.Idle, letters...)
	case len(group) > 1:
		b.findIdle(ctx, group[:len(group)/2], s)
		b.findIdle(ctx, group[len(group)/2:], s)
	case !without.Decided && !easier && (!b.Solvable || without.AtLeast <= b.Count()):
		s.MaybeIdle = append(s.MaybeIdle, letters...)
	}
}
