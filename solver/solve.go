package solver

import (
	"context"

	"gridlock/model"
)

// A Solution is the result of solving a board.
type Solution struct {
	Board    model.Board
	Metric   model.Metric
	Solvable bool
	Moves    []model.Move // a shortest solution (in runs, each slide is listed); none if Board is already solved
}

// Solve finds a shortest solution of b. An empty metric means the judge's. On a
// large board it may take any time and memory; [Limit.Solve] bounds them.
//
// The same board always gives the same moves. For Lunar Lockout in slides they are
// the first in alphabetical order. For the judge's lot in steps they change vehicle
// as seldom as a shortest solution can.
func Solve(ctx context.Context, b model.Board, metric model.Metric) (Solution, error) {
	return noLimit.Solve(ctx, b, metric)
}

// Count is the number of moves, or -1 if there is no solution.
func (s Solution) Count() int {
	if !s.Solvable {
		return -1
	}
	if s.Metric == model.Runs {
		return s.Metric.Count(s.Moves)
	}
	return len(s.Moves)
}

// Answer is the judge's answer, ended by a newline. It panics if the Solution
// has been changed so that its moves are illegal.
func (s Solution) Answer() string {
	if !s.Solvable {
		return "-1\n"
	}
	answer, err := s.Board.Answer(s.Moves, s.Metric)
	if err != nil {
		panic("solver: " + err.Error())
	}
	return answer
}

// Notation lists the moves as the answer writes them.
func (s Solution) Notation() []string {
	written := make([]string, len(s.Moves))
	for i, m := range s.Moves {
		written[i] = s.Board.Game().FormatMove(m, s.Metric)
	}
	return written
}
