package lunar

import (
	"context"
	"slices"

	"gridlock/model"
)

// Solve finds the shortest solution that comes first in alphabetical order.
//
// Positions are visited in the alphabetical order of the paths to them, so the
// first solved one ends that solution. Of two positions that differ only by the
// bots' letters, the later can be skipped: it is no nearer to the goal, and its
// path sorts after the other's.
func Solve(ctx context.Context, b model.Board) (moves []model.Move, solvable bool, err error) {
	type visit struct {
		position Position
		parent   int
		move     model.Move
	}
	crew, start := FromBoard(b)
	queue := append(make([]visit, 0, 64), visit{position: start})
	seen := make(map[Shape]bool, cap(queue))
	seen[crew.Shape(start)] = true
	goal := slices.IndexFunc(queue, func(v visit) bool { return crew.Solved(v.position) })
	for i := 0; i < len(queue) && goal < 0; i++ {
		if err := ctx.Err(); err != nil {
			return nil, false, err
		}
		crew.EachMove(queue[i].position, func(m model.Move, next Position) {
			if shape := crew.Shape(next); goal < 0 && !seen[shape] {
				if crew.Solved(next) {
					goal = len(queue)
				}
				seen[shape] = true
				queue = append(queue, visit{next, i, m})
			}
		})
	}
	for i := goal; i > 0; i = queue[i].parent {
		moves = append(moves, queue[i].move)
	}
	slices.Reverse(moves)
	return moves, goal >= 0, nil
}
