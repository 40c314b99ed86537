// Package judge decides which boards a problem's statement covers, and
// whether an answer or a program's run is accepted.
package judge

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/parallel"
	"gridlock/internal/base/pergame"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
	"gridlock/model"
	"gridlock/solver"
)

// A problem has one game's rules for inputs and answers.
type problem interface {
	// covers says why the statement does not cover a finished board.
	covers(st Statement, s solver.Solution) error
	// check says where an answer goes wrong.
	check(s solver.Solution, answer []string) error
	attempt(s solver.Solution, answer []string) Attempt
}

var problems = pergame.Table(map[model.Game]problem{
	model.Lunar: lunarProblem{},
	model.Rush:  rushProblem{},
})

// A Case is a puzzle with its solution in the problem's metric.
type Case struct {
	model.Puzzle
	Index    int // in the list it came from
	Solution solver.Solution

	statement Statement
}

// Case makes a case of a puzzle that the statement covers.
func (st Statement) Case(p model.Puzzle, index int, s solver.Solution) Case {
	return Case{p, index, s, st}
}

// Input is what a program is given.
func (c Case) Input() string { return c.statement.Input(c.Board) }

// Title is the case's name, or its number.
func (c Case) Title() string { return phrase.Name(c.Puzzle, c.Index) }

// A Refusal is a puzzle that the judge's statement does not cover.
type Refusal struct {
	Index  int
	Puzzle model.Puzzle
	Reason error
}

// Cases makes the cases of a pack's problem.
func Cases(ctx context.Context, pack model.Pack) ([]Case, []Refusal, error) {
	return StatementOf(pack).Sift(ctx, pack.Puzzles)
}

// MainGame is the game that most puzzles belong to. In a tie it is the first to reach that number.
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

// Sift makes a case of each puzzle that the statement covers, and a refusal of each other one.
func (st Statement) Sift(ctx context.Context, puzzles []model.Puzzle) (cases []Case, refusals []Refusal, err error) {
	solutions, reasons := make([]solver.Solution, len(puzzles)), make([]error, len(puzzles))
	parallel.Each(ctx, len(puzzles), func(i int) { solutions[i], reasons[i] = st.Solve(ctx, puzzles[i].Board) })
	if err := ctx.Err(); err != nil {
		return nil, nil, err
	}
	for i, p := range puzzles {
		if reasons[i] != nil {
			refusals = append(refusals, Refusal{i, p, reasons[i]})
		} else {
			cases = append(cases, st.Case(p, i, solutions[i]))
		}
	}
	return cases, refusals, nil
}

// Solve solves a board, and fails if the statement does not cover it.
func (st Statement) Solve(ctx context.Context, b model.Board) (s solver.Solution, err error) {
	if err := cmp.Or(st.CheckVariant(b), b.Finished()); err != nil {
		return s, err
	}
	if most := st.Stated().Positions; most > 0 && CountPositions(ctx, b, most) > most {
		return s, fmt.Errorf("it can reach more than the %s that the statement promises", phrase.Count(most, "position"))
	}
	a := analysis.OfEach(ctx, b, st.Metric())
	if !a.Decided() {
		return s, fmt.Errorf("its answer is not proven: it takes %s", a.Bounds())
	}
	return a.Solution, st.Covers(a.Solution)
}

// Fields gives a case as CodinGame's form takes it, with no final newlines.
func (c Case) Fields() (title, input, output string) {
	return c.Title(), strings.TrimSuffix(c.Input(), "\n"), strings.TrimSuffix(c.Solution.Answer(), "\n")
}

func Boards(cases []Case) []model.Board {
	return lists.Map(cases, func(c Case) model.Board { return c.Board })
}

// ByMoves orders cases by their counts, those with no solution last.
func ByMoves(c, d Case) int { return cmp.Compare(uint(c.Solution.Count()), uint(d.Solution.Count())) }
