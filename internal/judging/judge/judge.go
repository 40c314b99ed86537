// Package judge says which boards a programming judge's statements cover, and
// whether an answer or a program's run is accepted.
package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"gridlock/internal/base/parallel"
	"gridlock/internal/base/pergame"
	"gridlock/internal/base/phrase"
	"gridlock/model"
	"gridlock/solver"
)

// A problem is one game as the judge sets it.
type problem interface {
	// covers says why the statement does not cover a finished board.
	covers(s solver.Solution) error
	// conventional says how a board departs from the published puzzles.
	conventional(b model.Board) error
	// check says where an answer goes wrong.
	check(s solver.Solution, answer []string) error
	attempt(answer []string) Attempt
}

var problems = pergame.Table(map[model.Game]problem{
	model.Lunar: lunarProblem{},
	model.Rush:  rushProblem{},
})

// A Case is a puzzle with its solution in the judge's metric.
type Case struct {
	model.Puzzle
	Index    int // in the list it came from
	Solution solver.Solution
}

// Title is the case's name, or its number.
func (c Case) Title() string { return phrase.Name(c.Puzzle, c.Index) }

// A Refusal is a puzzle that the judge's statement does not cover.
type Refusal struct {
	Index  int
	Reason error
}

// Knows says why a board is not one of the judge's, which takes no search.
func Knows(b model.Board) error {
	switch v, standard := b.Variant(), b.Game().Variant(); {
	case b.Standard():
		return nil
	case v.Size() != standard.Size():
		return fmt.Errorf("it is %s, and the statement's board is %s", phrase.Size(v), phrase.Size(standard))
	case v != standard:
		return fmt.Errorf("its exit is %s, and the statement's is %s", v.Exit, standard.Exit)
	}
	return errors.New("the statement has one pod X, the bots A to E and no gaps")
}

// Cases makes the cases of one problem.
func Cases(ctx context.Context, pack model.Pack) ([]Case, []Refusal, error) {
	return Sift(ctx, pack.Puzzles, StatementOf(pack).Covers)
}

// MainGame is the game that most puzzles belong to; of equals, the first to get there.
func MainGame(puzzles []model.Puzzle) model.Game {
	var main model.Game
	counts := map[model.Game]int{}
	for _, p := range puzzles {
		counts[p.Board.Game()]++
		if counts[p.Board.Game()] > counts[main] {
			main = p.Board.Game()
		}
	}
	return main
}

// Sift makes a case of each finished puzzle of the judge's that refuse lets pass.
func Sift(ctx context.Context, puzzles []model.Puzzle, refuse func(solver.Solution) error) (cases []Case, refusals []Refusal, err error) {
	solutions, reasons := make([]solver.Solution, len(puzzles)), make([]error, len(puzzles))
	parallel.Each(ctx, len(puzzles), func(i int) {
		reasons[i] = Knows(puzzles[i].Board)
		if reasons[i] == nil {
			solutions[i], reasons[i] = solver.Solve(ctx, puzzles[i].Board, "")
		}
		if reasons[i] == nil {
			reasons[i] = refuse(solutions[i])
		}
	})
	if err := ctx.Err(); err != nil {
		return nil, nil, err
	}
	for i, p := range puzzles {
		if reasons[i] != nil {
			refusals = append(refusals, Refusal{i, reasons[i]})
		} else {
			cases = append(cases, Case{p, i, solutions[i]})
		}
	}
	return cases, refusals, nil
}

// Fields gives a case as CodinGame's form takes it, with no final newlines.
func (c Case) Fields() (title, input, output string) {
	return c.Title(), strings.TrimSuffix(c.Board.Grid(), "\n"), strings.TrimSuffix(c.Solution.Answer(), "\n")
}

// Boards lists the boards of some cases.
func Boards(cases []Case) []model.Board {
	boards := make([]model.Board, len(cases))
	for i, c := range cases {
		boards[i] = c.Board
	}
	return boards
}

// ByMoves orders cases by their counts, those with no solution last.
func ByMoves(c, d Case) int { return cmp.Compare(uint(c.Solution.Count()), uint(d.Solution.Count())) }
