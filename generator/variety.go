package generator

import (
	"context"
	"math"
	"slices"
	"strconv"

	"gridlock/internal/base/parallel"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/assist"
	"gridlock/internal/design/pacing"
	"gridlock/internal/design/twins"
	"gridlock/internal/search/anneal"
	"gridlock/model"
)

// maxTwins is how many twins in a row end an annealing search, which cannot know when none is left.
func (r *Request) maxTwins() int {
	if r.Crafted { // its attempts are far longer
		return 100 + r.Count
	}
	return 500
}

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

// neighbours lists the levels, so far, that a slot's puzzle must not overlap.
func (r *run) neighbours(slot int) []*twins.Likeness {
	near := slices.Clone(r.given)
	for i := max(slot-pacing.Near, 0); r.isPaced() && i <= min(slot+pacing.Near, r.Count-1); i++ {
		if r.slots[i].isFilled() {
			near = append(near, r.slots[i].likeness)
		}
	}
	return near
}

// admit reports whether a board differs enough from the known ones, and if so adds it to them.
func (r *run) admit(ctx context.Context, b model.Board, slot int) bool {
	family := r.family(b)
	if r.taken[family] {
		return false
	}
	if near := r.neighbours(slot); r.Varied || len(near) > 0 {
		likeness := twins.LikenessOf(context.WithoutCancel(ctx), analysis.Unsearched(b, r.Metric))
		if r.Varied && likeness.IsAmong(r.known) || slices.ContainsFunc(near, likeness.Overlaps) {
			return false
		}
		r.known = append(r.known, likeness)
	}
	r.taken[family] = true
	return true
}

// rushFamily is the same for all positions of a lot and of its mirror image.
func rushFamily(b model.Board) string {
	family := anneal.Hash(b.Pieces(), false)
	for _, mirror := range []model.Symmetry{model.FlipLeftRight, model.FlipUpDown} {
		if mirrored, ok := b.Transform(mirror); ok {
			family = min(family, anneal.Hash(mirrored.Pieces(), false))
		}
	}
	return strconv.FormatUint(family, 16)
}

// hasEnoughOf reports whether a varied set has enough of some count for now. Attempts
// that fall short of a hard count would otherwise fill the set with the counts below it. The share grows
// as the attempts go on, since some counts have few puzzles.
func (s *attempts) hasEnoughOf(t task) bool {
	if !s.Varied || s.Moves.Max == math.MaxInt {
		return false
	}
	width := s.Moves.Max - s.Moves.Min + 1
	return s.byMoves[t.moves] >= (s.Count+width-1)/width+t.number/(2*s.Count+20)
}
