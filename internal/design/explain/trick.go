package explain

import (
	"context"
	"fmt"

	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
	"gridlock/model"
)

// A TrickVerdict says whether a solvable board needs its trick.
type TrickVerdict struct {
	model.Trick
	Missing bool              // the piece is not on the board, so nothing was searched
	Without analysis.Analysis // of the board with that move forbidden
	With    int               // the board's own count
}

// TrickOf searches within a budget, unless there is no trick or the board is undecided.
func TrickOf(ctx context.Context, a analysis.Analysis, trick model.Trick, budget int) TrickVerdict {
	v := TrickVerdict{Trick: trick, With: a.Moves}
	if _, there := a.Board.Piece(trick.Piece); !there {
		v.Missing = trick != model.Trick{}
	} else if a.Decided() {
		v.Without = a.Without(ctx, trick, budget, 0)
	}
	return v
}

// Skippable reports whether a shortest solution does without the trick.
func (v TrickVerdict) Skippable() bool {
	return v.Without.Decided() && v.Without.Solution.Count() == v.With
}

func (v TrickVerdict) String() string {
	way, without := Way(model.Move{Piece: v.Piece, Direction: v.Direction}), v.Without
	extra := phrase.Moves(without.Game, without.Metric, without.Moves-v.With)
	switch {
	case v.Missing:
		return fmt.Sprintf("%s cannot be played, since %c is not on the board", way, v.Piece)
	case without.Status == analysis.NoSolution:
		return way + " is needed: nothing else solves it"
	case v.Skippable():
		return way + " can be skipped at no cost"
	case without.Decided():
		return "avoiding " + way + " costs " + extra
	case without.Moves > v.With:
		return "avoiding " + way + " costs at least " + extra
	}
	return "whether " + way + " is needed is not known"
}
