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

// Count is the fewest moves, or -1.
func Count(b model.Board, metric model.Metric) int { return Fewest(b, metric, nil) }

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

// IsEarly reports whether a move takes x toward the exit before its way is clear.
func IsEarly(b model.Board, m model.Move) bool {
	wins := func(m model.Move) bool { return m.Piece == 'x' && Play(b, m).Solved() }
	return m.Piece == 'x' && m.Direction == b.Variant().Exit.Side && !slices.ContainsFunc(b.Moves(model.Slides), wins)
}

// Reachable counts the positions that start can reach, and gives up past most.
func Reachable(start model.Board, most int) int {
	seen := map[model.Board]bool{start: true}
	for queue := []model.Board{start}; len(queue) > 0 && len(seen) <= most; queue = queue[1:] {
		for _, m := range queue[0].Moves("") {
			if next := Play(queue[0], m); !seen[next] {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return len(seen)
}

// Fewest is the least count, in any metric, of the solutions whose every move is
// allowed, or -1. Going on with the piece that moved last is free in runs.
func Fewest(start model.Board, metric model.Metric, allowed func(model.Board, model.Move) bool) int {
	type state struct {
		model.Board
		last rune
	}
	seen := map[state]bool{}
	for count, level := 0, []state{{Board: start}}; len(level) > 0; count++ {
		var next []state
		for i := 0; i < len(level); i++ {
			s := level[i]
			if s.Solved() {
				return count
			} else if seen[s] {
				continue
			}
			seen[s] = true
			for _, m := range s.Moves(metric) {
				switch {
				case allowed != nil && !allowed(s.Board, m):
				case metric != model.Runs:
					next = append(next, state{Board: Play(s.Board, m)})
				case m.Piece == s.last:
					level = append(level, state{Play(s.Board, m), m.Piece})
				default:
					next = append(next, state{Play(s.Board, m), m.Piece})
				}
			}
		}
		level = next
	}
	return -1
}
