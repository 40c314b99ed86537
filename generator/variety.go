package generator

import (
	"context"
	"math"
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/moves"
	"gridlock/internal/base/parallel"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/assist"
	"gridlock/internal/design/twins"
	"gridlock/model"
	"gridlock/solver"
)

// maxTwins is how many twins in a row end an annealing search, which cannot know when none is left.
func (r *Request) maxTwins() int {
	if r.Crafted { // its attempts are far longer
		return 100 + r.Count
	}
	return 500
}

// ideaWork is what testing for ideas costs, in positions.
const ideaWork = 500

// avoided lists the boards of which no result may be a twin. For a crafted set, whose boards
// have no idle bot, it also lists each board with its idle bots removed.
func (r *Request) avoided(ctx context.Context) []model.Board {
	if !r.Crafted || r.Game != model.Lunar {
		return r.Avoid
	}
	lean := make([]model.Board, len(r.Avoid))
	parallel.Each(ctx, len(r.Avoid), func(i int) {
		if p, ok, _ := (assist.Design{Board: r.Avoid[i], Metric: r.Metric}).RemoveIdle(ctx); ok && p.Moves > 0 {
			lean[i] = p.Board
		}
	})
	return slices.Concat(r.Avoid, slices.DeleteFunc(lean, func(b model.Board) bool { return b == model.Board{} }))
}

// addIfNoTwin reports whether a board is no twin of a known board, and if so adds it to them.
func (r *run) addIfNoTwin(ctx context.Context, b model.Board) bool {
	if !r.Varied {
		return true
	}
	likeness := twins.LikenessOf(context.WithoutCancel(ctx), analysis.Unsearched(b, r.Metric))
	if likeness.IsAmong(r.known) {
		return false
	}
	r.known = append(r.known, likeness)
	return true
}

// lacking tells how far a board is from having the ideas that are needed, so that a
// search can climb towards them. It is 0 if it has them all.
func (r *Request) lacking(ctx context.Context, b model.Board) (n int) {
	if len(r.Needs) == 0 {
		return 0
	}
	limit := solver.Limit{Positions: analysis.Candidate}
	s, _ := limit.Solve(ctx, b, r.Metric) // an undecided board has no idea
	for _, idea := range r.Needs {
		if has, _ := limit.Has(ctx, s, idea); has {
			continue
		}
		n++
		if idea == solver.Everyone {
			n += len(lists.Filter(b.Pieces(), func(p model.Piece) bool { return b.Role(p) != model.Wall && !moves.Use(s.Moves, p.Letter) }))
		}
	}
	return n
}

// hasIdeas reports whether a board of so many moves has the needed ideas. A board
// outside the range cannot be a result, so it needs none.
func (r *Request) hasIdeas(ctx context.Context, b model.Board, moves int) bool {
	return !r.Moves.contains(moves) || r.lacking(ctx, b) == 0
}

// hasEnoughOf reports whether a varied set has enough of some count for now. Attempts
// that fall short of a hard count would otherwise fill the set with the counts below it. The share grows
// as the attempts go on, since some counts have few puzzles.
func (s *attempts) hasEnoughOf(o outcome) bool {
	if !s.Varied || s.Moves.Max == math.MaxInt {
		return false
	}
	width := s.Moves.Max - s.Moves.Min + 1
	return s.byMoves[o.moves] >= (s.Count+width-1)/width+o.number/(2*s.Count+20)
}
