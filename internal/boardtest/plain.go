package boardtest

import (
	"slices"

	"gridlock/model"
)

// Solve is the plainest breadth-first search. Of the shortest solutions it
// finds the first in the order of Board.Moves.
func Solve(start model.Board, metric model.Metric) (moves []model.Move, solvable bool) {
	paths := map[model.Board][]model.Move{start: nil}
	for queue := []model.Board{start}; len(queue) > 0; queue = queue[1:] {
		b := queue[0]
		if b.Solved() {
			return paths[b], true
		}
		for _, m := range b.Moves(metric) {
			next := Play(b, m)
			if _, seen := paths[next]; !seen {
				paths[next] = append(slices.Clip(paths[b]), m)
				queue = append(queue, next)
			}
		}
	}
	return nil, false
}

// Count is the number of moves that Solve finds, or -1.
func Count(b model.Board, metric model.Metric) int {
	moves, solvable := Solve(b, metric)
	if !solvable {
		return -1
	}
	return len(moves)
}

// Distances maps each position that start can reach to its count, or -1.
func Distances(start model.Board, metric model.Metric) map[model.Board]int {
	distances := map[model.Board]int{start: -1}
	origins := map[model.Board][]model.Board{}
	var solved []model.Board
	for queue := []model.Board{start}; len(queue) > 0; queue = queue[1:] {
		b := queue[0]
		if b.Solved() {
			distances[b], solved = 0, append(solved, b)
		}
		for _, m := range b.Moves(metric) {
			next := Play(b, m)
			origins[next] = append(origins[next], b)
			if _, seen := distances[next]; !seen {
				distances[next], queue = -1, append(queue, next)
			}
		}
	}
	for queue := solved; len(queue) > 0; queue = queue[1:] {
		for _, b := range origins[queue[0]] {
			if distances[b] < 0 {
				distances[b], queue = distances[queue[0]]+1, append(queue, b)
			}
		}
	}
	return distances
}

// Play applies moves that must be legal.
func Play(b model.Board, moves ...model.Move) model.Board {
	for _, m := range moves {
		var err error
		if b, err = b.Apply(m); err != nil {
			panic(err)
		}
	}
	return b
}
