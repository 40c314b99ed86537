package solver

import (
	"context"
	"math/big"

	"gridlock/model"
)

// An Analysis is a board's solution and the facts about all that it can reach.
type Analysis struct {
	Solution
	// TooMany is set if the positions were more than a [Limit] allowed. Of the facts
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
	// MaybeIdle lists those for which a [Limit] left that undecided.
	MaybeIdle []rune
	// Hardest is the reachable position that needs most moves, and is the board
	// itself where that ties. It is the zero Board if there is no solution.
	Hardest      model.Board
	HardestMoves int
	// Choice is in bits for each move: along the shortest solutions in slides, the mean of
	// log₂(legal slides ÷ slides that get nearer). It is -1 with no move to make, or too many positions.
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
