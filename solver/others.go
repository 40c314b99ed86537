package solver

import (
	"context"
	"math/big"
	"slices"

	"gridlock/internal/base/moves"
	"gridlock/model"
)

// Others lists the shortest solutions besides s. If there are more than most, it returns
// that many, evenly spaced. It fails with an [*UndecidedError] if the board reaches more
// positions than the limit allows.
func (l Limit) Others(ctx context.Context, s Solution, most int) (others []Solution, err error) {
	if s.Count() < 1 {
		return nil, nil
	}
	b := l.decided(s)
	if g, err := b.Graph(ctx, s.Metric); err != nil {
		return nil, err
	} else if g == nil {
		return nil, &UndecidedError{AtLeast: s.Count()}
	}
	_, shortest := b.Explored()
	all, picks, ours := shortest.Count(), big.NewInt(int64(most)+1), s.countedPositions()
	if all.Cmp(picks) < 0 {
		picks = all
	}
	for k := int64(0); k < picks.Int64() && len(others) < most; k++ {
		rank := new(big.Int).Mul(all, big.NewInt(k))
		other := Solution{s.Board, s.Metric, true, shortest.Solution(rank.Div(rank, picks))}
		if !slices.Equal(other.countedPositions(), ours) {
			others = append(others, other)
		}
	}
	return others, nil
}

// countedPositions lists the position after each counted move. Two routes to one square are the same run.
func (s Solution) countedPositions() (counted []model.Board) {
	for i, b := range moves.Positions(s.Board, s.Moves)[1:] {
		if s.Metric != model.Runs || i+1 == len(s.Moves) || s.Moves[i+1].Piece != s.Moves[i].Piece {
			counted = append(counted, b)
		}
	}
	return counted
}
