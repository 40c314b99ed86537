package generator

import (
	"context"
	"math"
	"slices"

	"gridlock/internal/base/moves"
	"gridlock/internal/base/parallel"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/assist"
	"gridlock/internal/design/twins"
	"gridlock/model"
	"gridlock/solver"
)

// patience is how many twins in a row end a search that cannot know when it has
// seen everything.
func (r *Request) patience() int {
	if r.Crafted { // its attempts are far longer
		return 100 + r.Count
	}
	return 500
}

// ideaWork is what a look for ideas costs, in positions.
const ideaWork = 500

// avoided lists the boards of which no result may be a twin. For a crafted set, whose boards
// have no idle bot, those are also the pack's without theirs.
func (r *Request) avoided(ctx context.Context) []model.Board {
	boards := slices.DeleteFunc(slices.Clone(r.Avoid), func(b model.Board) bool { return b.Variant() != r.Variant })
	if !r.Crafted || r.Game != model.Lunar {
		return boards
	}
	lean := make([]model.Board, len(boards))
	parallel.Each(ctx, len(boards), func(i int) {
		if p, ok, _ := (assist.Design{Board: boards[i], Metric: r.Metric}).RemoveIdle(ctx); ok && p.Moves > 0 {
			lean[i] = p.Board
		}
	})
	return append(boards, slices.DeleteFunc(lean, func(b model.Board) bool { return b == model.Board{} })...)
}

// admits reports whether a board is no twin of those known, and then counts it
// among them.
func (r *run) admits(ctx context.Context, b model.Board) bool {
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
			n += len(slices.DeleteFunc(b.Pieces(), func(p model.Piece) bool {
				return b.Role(p) == model.Wall || moves.Use(s.Moves, p.Letter)
			}))
		}
	}
	return n
}

// hasIdeas reports whether a board of so many moves has those that are needed. One
// outside the range is only a step on the way, and needs none.
func (r *Request) hasIdeas(ctx context.Context, b model.Board, moves int) bool {
	return !r.Moves.contains(moves) || r.lacking(ctx, b) == 0
}

// penalty is what the score of a board loses for lacking ideas.
func (e *effort) penalty(ctx context.Context, r *Request, b model.Board) int {
	e.work -= ideaWork
	return int(1.5*e.temperature) * r.lacking(ctx, b)
}

// crowded reports whether a varied set has enough of some count for now. Attempts
// that fall short of a hard count would otherwise heap up below it. The share grows
// as the attempts go on, since some counts have few puzzles.
func (s *attempts) crowded(o outcome) bool {
	if !s.Varied || s.Moves.Max == math.MaxInt {
		return false
	}
	width := s.Moves.Max - s.Moves.Min + 1
	return s.byMoves[o.moves] >= (s.Count+width-1)/width+o.number/(2*s.Count+20)
}
