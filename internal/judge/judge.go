// Package judge does what a programming judge and its problem setter do: it
// checks answers, runs programs on test cases, and builds sets of cases that
// catch the classic mistakes.
package judge

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"gridlock/internal/phrase"
	"gridlock/model"
	"gridlock/solver"
)

// A problem is one game as the judge sets it.
type problem interface {
	// covers says why the statement does not cover a finished board.
	covers(s solver.Solution) error
	// check says where an answer goes wrong.
	check(s solver.Solution, answer []string) error
	mistakes() []Mistake
	// edgeCases lists the cases that every test set should have.
	edgeCases(ctx context.Context, rng *rand.Rand) ([]model.Puzzle, error)
	// ramp gives the move counts of a set's sample and of its hardest case.
	ramp() (sample, hardest int)
	// candidate makes a board to try against a mistake that is not yet caught.
	candidate(rng *rand.Rand) model.Board
}

var problems = map[model.Game]problem{
	model.Lunar: lunarProblem{},
	model.Rush:  rushProblem{},
}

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

// Covers says why the judge would not take a solved board, or returns nil.
func Covers(s solver.Solution) error { return problems[s.Board.Game()].covers(s) }

// Tier is the tier of a solvable board. It goes by the judge's count, so a
// solution in another metric takes a second search.
func Tier(ctx context.Context, s solver.Solution) (model.Tier, error) {
	game := s.Board.Game()
	var err error
	if s.Metric != game.Metric("") {
		s, err = solver.Solve(ctx, s.Board, "")
	}
	return game.Tier(s.Count()), err
}

// Solve makes a case of each finished puzzle, and a refusal of each other.
func Solve(ctx context.Context, puzzles []model.Puzzle) ([]Case, []Refusal, error) {
	return sift(ctx, puzzles, func(solver.Solution) error { return nil })
}

// Cases makes the cases of one problem. Its game is the one that most of the
// puzzles belong to.
func Cases(ctx context.Context, puzzles []model.Puzzle) ([]Case, []Refusal, error) {
	game := MainGame(puzzles)
	return sift(ctx, puzzles, func(s solver.Solution) error {
		if s.Board.Game() != game {
			return fmt.Errorf("it is %s, and a problem has one game, here %s", s.Board.Game().Title(), game.Title())
		}
		return Covers(s)
	})
}

// MainGame is the game that most puzzles belong to; of equals, the first to get there.
func MainGame(puzzles []model.Puzzle) model.Game {
	var main model.Game
	counts := map[model.Game]int{}
	for _, p := range puzzles {
		if counts[p.Board.Game()]++; counts[p.Board.Game()] > counts[main] {
			main = p.Board.Game()
		}
	}
	return main
}

func sift(ctx context.Context, puzzles []model.Puzzle, refuse func(solver.Solution) error) (cases []Case, refusals []Refusal, err error) {
	solutions, reasons := make([]solver.Solution, len(puzzles)), make([]error, len(puzzles))
	inParallel(ctx, len(puzzles), func(i int) {
		if solutions[i], reasons[i] = solver.Solve(ctx, puzzles[i].Board, ""); reasons[i] == nil {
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

func inParallel(ctx context.Context, n int, do func(i int)) {
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < n && ctx.Err() == nil; i++ {
		workers.Go(func() error { do(i); return nil })
	}
	_ = workers.Wait() // do cannot fail
}

// Check judges an answer to a solved board. It returns nil to accept, and
// otherwise says where the answer goes wrong. CRLF, spaces at the ends of lines
// and blank lines at the end do not matter.
func Check(s solver.Solution, answer string) error {
	if strings.HasPrefix(answer, "\uFEFF") || strings.ContainsRune(answer, 0) {
		return errors.New("the answer has a byte-order mark, or is UTF-16 or binary; a judge takes plain ASCII")
	}
	lines := strings.Split(strings.TrimRight(answer, spaces+"\n"), "\n")
	for i, line := range lines {
		lines[i] = strings.Join(strings.FieldsFunc(line, func(c rune) bool { return strings.ContainsRune(spaces, c) }), " ")
	}
	if len(lines) == 1 && lines[0] == "" {
		return errors.New("the answer is empty")
	}
	return problems[s.Board.Game()].check(s, lines)
}

// spaces are those that C++ streams skip, so that the exported checker agrees.
const spaces = " \t\r\v\f"

// excerpt quotes a contestant's text briefly and harmlessly.
func excerpt(text string) string { return quoted(text, 50) }

func quoted(text string, longest int) string {
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return "`" + phrase.OneLine(text) + "`"
}

// replay plays written moves. It needs each to be written exactly as the game
// writes it.
func replay(b model.Board, written []string, example string) (model.Board, error) {
	for i, text := range written {
		m, ok := parseMove(b.Game(), text)
		if !ok {
			return b, fmt.Errorf("move %d, %s: a move is written like `%s`", i+1, excerpt(text), example)
		}
		var err error
		if b, err = b.Apply(m); err != nil {
			return b, fmt.Errorf("move %d, %s: %w", i+1, excerpt(text), err)
		}
	}
	return b, nil
}

func parseMove(g model.Game, text string) (model.Move, bool) {
	if text == "" || !strings.Contains(g.Letters(model.Player)+g.Letters(model.Helper), text[:1]) {
		return model.Move{}, false
	}
	for d := model.Down; d <= model.Up; d++ {
		if m := (model.Move{Piece: rune(text[0]), Direction: d}); g.FormatMove(m, "") == text {
			return m, true
		}
	}
	return model.Move{}, false
}
