package judge

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gridlock/internal/base/phrase"
	"gridlock/model"
	"gridlock/solver"
)

type lunarProblem struct{}

func (lunarProblem) covers(_ Statement, s solver.Solution) error {
	switch s.Count() {
	case -1:
		return errors.New("it has no solution, and the statement defines no answer for that")
	case 0:
		return errors.New("it is already solved, and the statement defines no answer for that")
	}
	return nil
}

func (lunarProblem) check(s solver.Solution, answer []string) error {
	moves, want := strings.FieldsFunc(answer[0], isSpace), s.Notation()
	switch claimsNone := len(answer) == 1 && answer[0] == "-1"; {
	case claimsNone && !s.Solvable:
		return nil
	case claimsNone:
		return fmt.Errorf("the answer is -1, but the board is solvable in %s", phrase.Count(len(want), "move"))
	case !s.Solvable:
		return errors.New("the board has no solution, so the answer is -1")
	}
	final, err := replay(s, moves, model.Move{Piece: 'X', Direction: model.Up})
	switch {
	case err != nil:
		return err
	case !final.Solved():
		return errors.New("after the last move the pod is not on the centre")
	case len(moves) > len(want):
		return notShortest(len(moves), len(want))
	case !slices.Equal(moves, want):
		return fmt.Errorf("%s is shortest, but `%s` comes first in alphabetical order", excerpt(answer[0]), strings.Join(want, " "))
	case len(answer) > 1 && answer[1] != "":
		return errors.New("line 2 must be blank")
	}
	rows := final.Rows()
	for i, row := range rows {
		if i+2 >= len(answer) {
			return fmt.Errorf("the answer ends before row %d of the final grid", i+1)
		} else if answer[i+2] != row {
			return fmt.Errorf("row %d of the final grid is %s, but the moves leave `%s`", i+1, excerpt(answer[i+2]), row)
		}
	}
	if len(answer) > len(rows)+2 {
		return errors.New("there is more output after the final grid")
	}
	return nil
}
