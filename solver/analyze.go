package solver

import (
	"context"
	"math/big"

	"gridlock/model"
)

// An Analysis is a board's solution, with facts about the positions that it can reach.
type Analysis struct {
	Solution
	// TooMany is set if there were more positions than a [Limit] allowed. Of the fields
	// below, only Idle and MaybeIdle are then known.
	TooMany bool
	// Positions counts the reachable positions: the board itself, solved ones
	// and those beyond them. Pieces are told apart by letter.
	Positions int
	// ByDistance counts those positions by the moves they need. Positions with
	// no solution are left out.
	ByDistance []int
	// ShortestSolutions is 0 with no solution, and 1 for a solved board.
	ShortestSolutions *big.Int
	// Idle lists the pieces that can each be removed, alone, without changing
	// the count. Walls have no letter and are never listed.
	Idle []rune
	// MaybeIdle lists the pieces whose test exceeded a [Limit].
	MaybeIdle []rune
	// Hardest is the reachable position that needs the most moves; the board itself
	// wins a tie. It is the zero Board if there is no solution.
	Hardest      model.Board
	HardestMoves int
	// Choice is the mean of log₂(legal slides ÷ optimal slides) along the shortest solutions in slides,
	// in bits per move. It is -1 if the board is solved or unsolvable, or has too many positions.
	Choice float64
}

// Analyze solves b and surveys the positions it can reach.
func Analyze(ctx context.Context, b model.Board, metric model.Metric) (Analysis, error) {
	return noLimit.Analyze(ctx, b, metric)
}

// Analyze is like [Analyze], within the limit.
func (l Limit) Analyze(ctx context.Context, b model.Board, metric model.Metric) (Analysis, error) {
	solution, err := l.Solve(ctx, b, metric)
	if err != nil {
		return Analysis{}, err
	}
	s, err := l.decided(solution).Survey(ctx)
	if err != nil {
		return Analysis{}, err
	}
	return Analysis{solution, s.TooMany, s.Positions, s.ByDistance, s.ShortestSolutions, s.Idle, s.MaybeIdle, s.Hardest, s.HardestMoves, s.Choice}, nil
}
