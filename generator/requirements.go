package generator

import (
	"context"
	"math/big"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/moves"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/twins"
	"gridlock/model"
	"gridlock/solver"
)

var candidateLimit = solver.Limit{Positions: analysis.Candidate}

// requirements returns the term of the objective that tells how far a board is from what the request
// needs besides its count, or nil if it needs nothing. What a search cannot prove counts as lacking.
func (r *Request) requirements(neighbours []*twins.Likeness) func(context.Context, model.Board) int {
	pinned := lists.Filter(r.Keep.Pieces(), func(p model.Piece) bool { return r.Lean && r.Keep.Role(p) == model.Helper })
	if len(r.Needs)+len(neighbours)+len(pinned) == 0 && !r.Unique {
		return nil
	}
	return func(ctx context.Context, b model.Board) (lacks int) {
		s, err := candidateLimit.Solve(ctx, b, r.Metric)
		if err != nil {
			return 1
		}
		for _, p := range pinned {
			if without, err := candidateLimit.Solve(ctx, b.Without(p), r.Metric); err != nil || without.Count() == s.Count() {
				lacks++
			}
		}
		if r.Unique && !isUnique(ctx, s) {
			lacks++
		}
		if len(neighbours) > 0 {
			lacks += lists.Count(neighbours, twins.LikenessOf(ctx, analysis.Known(s)).Overlaps)
		}
		return lacks + r.lackingIdeas(ctx, s)
	}
}

// isUnique asks only for one plan of a lot, since its moves can nearly always be reordered.
func isUnique(ctx context.Context, s solver.Solution) bool {
	_, shortest := analysis.Known(s).Keeping(analysis.OneOfMany).Graph(ctx)
	if shortest == nil {
		return false
	}
	if s.Board.Game() == model.Lunar {
		return shortest.Count().Cmp(big.NewInt(1)) == 0
	}
	plans, _ := shortest.Plans(2, 0)
	return plans == 1
}

// lackingIdeas counts the needed ideas that a board lacks, and for "everyone" also the pieces that do not move.
func (r *Request) lackingIdeas(ctx context.Context, s solver.Solution) (n int) {
	for _, idea := range r.Needs {
		if has, _ := candidateLimit.Has(ctx, s, idea); has {
			continue
		}
		if n++; idea == solver.Everyone {
			n += lists.Count(s.Board.Pieces(), func(p model.Piece) bool { return s.Board.Role(p) != model.Wall && !moves.Use(s.Moves, p.Letter) })
		}
	}
	return n
}
