package solver

import (
	"context"

	"gridlock/model"
)

// An engine searches the boards of one game.
type engine interface {
	solve(ctx context.Context, b model.Board, metric model.Metric) (moves []model.Move, solvable bool, err error)
	// survey finds all that b can reach and lends it to use.
	survey(ctx context.Context, b model.Board, metric model.Metric, use func(atlas)) error
}

var engines = map[model.Game]engine{
	model.Lunar: lunarEngine{},
	model.Rush:  rushEngine{},
}

// A Solution is the verdict on a board.
type Solution struct {
	Board    model.Board
	Metric   model.Metric
	Solvable bool
	Moves    []model.Move // as few as possible; none if Board is already solved
}

// Solve finds a shortest solution of b. An empty metric means the judge's.
//
// The same board always gives the same moves. For Lunar Lockout they are the
// first in alphabetical order. For Rush Hour in steps they change vehicle as
// seldom as a shortest solution can.
func Solve(ctx context.Context, b model.Board, metric model.Metric) (Solution, error) {
	if err := b.Finished(); err != nil {
		return Solution{}, err
	}
	if err := ctx.Err(); err != nil {
		return Solution{}, err
	}
	metric, err := model.ParseMetric(string(metric))
	if err != nil {
		return Solution{}, err
	}
	metric = b.Game().Metric(metric)
	moves, solvable, err := engines[b.Game()].solve(ctx, b, metric)
	if err != nil {
		return Solution{}, err
	}
	return Solution{Board: b, Metric: metric, Solvable: solvable, Moves: moves}, nil
}

// Count is the number of moves, or -1 if there is no solution.
func (s Solution) Count() int {
	if !s.Solvable {
		return -1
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

// Tier is the tier of a solvable board by the judge's count, so a solution in
// another metric takes a second search.
func (s Solution) Tier(ctx context.Context) (model.Tier, error) {
	game := s.Board.Game()
	var err error
	if s.Metric != game.Metric("") {
		s, err = Solve(ctx, s.Board, "")
	}
	return game.Tier(s.Count()), err
}
