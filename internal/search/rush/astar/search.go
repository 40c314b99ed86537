// Package astar solves a Rush Hour lot of any size by A*, with a pattern database for its lower bound.
package astar

import (
	"context"
	"slices"

	"gridlock/internal/search"
	"gridlock/internal/search/rush/lanes"
	"gridlock/model"
)

// A Search is A* with partial expansion: it stores a position only once its f-value is reached.
//
// A position's f-value is the moves made to reach it plus the database's estimate of the moves
// left. One move raises it by 0, 1 or 2. So the positions with one f-value are neighbours of
// each other or of those with the previous two. The first solved position ends a shortest solution.
type Search struct {
	lanes.Lanes
	slides   bool
	kept     []int // the database's vehicles
	database *database
	budget   search.Budget
	seen     search.Set
	nodes    search.List[node]
	open     []int32 // the unexpanded nodes with the current f-value
	buf      []lanes.Move
}

type node struct {
	number     int32 // in the database
	made, left int16
}

func (s *Search) run(ctx context.Context) (moves []model.Move, solvable bool, err error) {
	s.seen.Reset(ctx)
	s.nodes.Reset()
	s.seen.Add(search.Position{})
	s.nodes.Append(node{s.database.start, 0, int16(s.database.distance())})
	s.open = append(s.open[:0], 0)
	goal, err := s.expandOpen(ctx)
	older, old := 0, 0 // where the positions of the last two f-values start
	for f := s.database.distance() + 1; goal < 0 && err == nil && older < s.nodes.Len(); f++ {
		if err := s.budget.Prove(f); err != nil {
			return nil, false, err
		}
		end := s.nodes.Len()
		goal, err = s.searchLayer(ctx, older, end, f)
		older, old = old, end
	}
	if goal < 0 {
		return nil, false, err
	}
	return s.trace(goal), true, nil
}

// searchLayer finds the positions with f-value f by expanding nodes[from:to] again. It starts
// with the nodes nearest to the goal, which are likeliest to lead to a solution.
func (s *Search) searchLayer(ctx context.Context, from, to, f int) (goal int, err error) {
	var origins [][]int32 // by the moves left
	for i := from; i < to; i++ {
		left := int(s.nodes.At(i).left)
		origins = append(origins, make([][]int32, max(left+1-len(origins), 0))...)
		origins[left] = append(origins[left], int32(i))
	}
	for tried, i := range slices.Concat(origins...) {
		if tried%1024 == 0 && ctx.Err() != nil {
			return -1, ctx.Err()
		}
		n := s.nodes.At(int(i))
		s.expand(int(i), f-int(n.made+n.left)-1)
		if goal, err := s.expandOpen(ctx); goal >= 0 || err != nil {
			return goal, err
		}
	}
	return -1, nil
}

// expandOpen follows, depth first, the moves that leave the f-value unchanged.
func (s *Search) expandOpen(ctx context.Context) (goal int, err error) {
	for len(s.open) > 0 {
		i := int(s.open[len(s.open)-1])
		s.open = s.open[:len(s.open)-1]
		if s.nodes.At(i).left == 0 {
			return i, nil
		}
		if i%64 == 0 {
			if err := s.budget.Check(ctx, s.nodes.Len()); err != nil {
				return -1, err
			}
		}
		s.expand(i, -1)
	}
	return -1, nil
}

// expand opens the unseen neighbours of position i whose estimate differs from i's by delta.
func (s *Search) expand(i, delta int) {
	n, g := *s.nodes.At(i), s.database
	wanted := (int(n.left)+delta)%3 + 1
	s.buf = s.Moves(s.buf[:0], s.seen.At(i), s.slides)
	for j := range s.buf {
		m := &s.buf[j]
		number := n.number + int32(m.By)*g.strides[m.Vehicle]
		if g.code(number) != wanted || s.Vehicles[m.Vehicle].Banned[uint8(m.By)>>7] || s.BansEarly && s.IsEarly(s.seen.At(i), m) {
			continue
		}
		if s.seen.Add(m.To) == s.nodes.Len() {
			s.open = append(s.open, int32(s.nodes.Len()))
			s.nodes.Append(node{number, n.made + 1, n.left + int16(delta)})
		}
	}
}

// trace walks back to the start. It prefers to keep moving the same vehicle.
func (s *Search) trace(i int) []model.Move {
	moves := make([]model.Move, s.nodes.At(i).made)
	var last lanes.Move
	for made := len(moves) - 1; made >= 0; made-- {
		var chosen lanes.Move
		for _, back := range s.Moves(s.buf[:0], s.seen.At(i), s.slides) {
			j := s.seen.Find(back.To)
			if j >= 0 && int(s.nodes.At(j).made) == made && (chosen.By == 0 || back.Vehicle == last.Vehicle) {
				chosen = back
			}
		}
		i, last, moves[made] = s.seen.Find(chosen.To), chosen, s.Vehicles[chosen.Vehicle].Move(-int(chosen.By))
	}
	return moves
}
