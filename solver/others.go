package solver

import (
	"context"
	"errors"
	"slices"

	"gridlock/internal/search/wide"
	"gridlock/model"
)

// Others lists the shortest solutions besides s. Where there are more than most,
// it picks so many, evenly among them. It fails with an [*UndecidedError] if the
// board reaches more positions than the limit allows.
func (l Limit) Others(ctx context.Context, s Solution, most int) (others []Solution, err error) {
	if s.Count() < 1 {
		return nil, nil
	}
	err = engineFor(s.Board, s.Metric).survey(ctx, s.Board, s.Metric, l.positions(), func(positions positionGraph) {
		r := routes{positions, map[int]float64{}}
		ours, n := s.stations(), min(r.from(positions.Start()), float64(most+1))
		for k := 0.5; k < n && len(others) < most; k++ {
			if stations := r.pick(k / n); !slices.Equal(stations, ours) {
				others = append(others, s.through(stations))
			}
		}
	})
	if errors.Is(err, wide.ErrLimit) {
		err = &UndecidedError{AtLeast: s.Count()}
	}
	return others, err
}

// routes counts the shortest ways from each position to the goal.
type routes struct {
	positionGraph
	counts map[int]float64
}

func (r routes) nearer(i int) []int {
	return slices.DeleteFunc(r.neighbours(nil, i), func(j int) bool { return r.Distance(j) != r.Distance(i)-1 })
}

func (r routes) from(i int) float64 {
	if r.Distance(i) == 0 {
		return 1
	}
	if r.counts[i] == 0 {
		sum := 0.0
		for _, j := range r.nearer(i) {
			sum += r.from(j)
		}
		r.counts[i] = sum
	}
	return r.counts[i]
}

// pick gives the position after each move of the way that stands at some part of
// the order of them all.
func (r routes) pick(part float64) (stations []model.Board) {
	i := r.Start()
	for rank := part * r.from(i); r.Distance(i) > 0; {
		next := r.nearer(i)
		for ; len(next) > 1 && rank >= r.from(next[0]); next = next[1:] {
			rank -= r.from(next[0])
		}
		i = next[0]
		stations = append(stations, r.board(i))
	}
	return stations
}

func (s Solution) stations() (stations []model.Board) {
	b := s.Board
	for i, m := range s.Moves {
		b, _ = b.Apply(m) // a solution's moves are legal
		if s.Metric != model.Runs || i+1 == len(s.Moves) || s.Moves[i+1].Piece != m.Piece {
			stations = append(stations, b)
		}
	}
	return stations
}

func (s Solution) through(stations []model.Board) Solution {
	s.Moves = nil
	from := s.Board
	for _, to := range stations {
		s.Moves, from = append(s.Moves, between(from, to, s.Metric)...), to
	}
	return s
}

// between finds the one move, or the shortest run, that leads to a neighbour.
func between(from, to model.Board, metric model.Metric) []model.Move {
	paths := map[model.Board][]model.Move{from: nil}
	for queue := []model.Board{from}; paths[to] == nil; queue = queue[1:] {
		path := paths[queue[0]]
		for _, m := range queue[0].Moves(metric) {
			next, _ := queue[0].Apply(m)
			if _, seen := paths[next]; !seen && (path == nil || path[0].Piece == m.Piece) {
				paths[next], queue = append(slices.Clip(path), m), append(queue, next)
			}
		}
	}
	return paths[to]
}
