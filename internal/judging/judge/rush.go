package judge

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gridlock/internal/base/phrase"
	"gridlock/internal/search/rush/lot"
	"gridlock/model"
	"gridlock/solver"
)

type rushProblem struct{}

func (rushProblem) covers(st Statement, s solver.Solution) error {
	x, _ := s.Board.Piece('x')
	switch walls, most := strings.Count(s.Board.String(), string(model.WallLetter)), st.Stated().Walls; {
	case walls > 0 && most == 0:
		return errors.New("it has walls, but the statement allows none")
	case walls > most:
		return fmt.Errorf("it has %s, but the statement allows at most %d", phrase.Count(walls, "wall"), most)
	case st.HasHeader() && !InExitLane(x, s.Board.Variant().Exit):
		return errors.New("x does not lie along the exit's lane, as the statement promises")
	}
	return nil
}

// LaneLength is the number of squares in a lot's exit lane.
func LaneLength(v model.Variant) int {
	if v.Exit.Vertical() {
		return v.Rows
	}
	return v.Cols
}

// InExitLane reports whether a vehicle lies along an exit's lane.
func InExitLane(p model.Piece, exit model.Exit) bool {
	return p.Vertical == exit.Vertical() && (p.Vertical && p.At.Col == exit.Lane || !p.Vertical && p.At.Row == exit.Lane)
}

// usualVehicles says how a lot departs from the published ones. Any other board has no vehicles.
func usualVehicles(b model.Board) error {
	for _, p := range b.Pieces() {
		isPlayer := b.Role(p) == model.Player
		if p.Length > lot.TruckLength || isPlayer && p.Length > lot.CarLength {
			return fmt.Errorf("%c is %d long", p.Letter, p.Length)
		} else if isPlayer && p.Length == lot.CarLength && !InExitLane(p, b.Variant().Exit) { // covers has refused this on any lot but the judge's
			return errors.New("x does not lie along the third row")
		}
	}
	return nil
}

func (rushProblem) check(s solver.Solution, answer []string) error {
	answer = slices.DeleteFunc(answer, func(line string) bool { return line == "" })
	count, err := strconv.Atoi(answer[0])
	moves := answer[1:]
	switch {
	case err != nil || strconv.Itoa(count) != answer[0] || count < -1:
		return fmt.Errorf("line 1, %s: it must be the number of moves, or -1", excerpt(answer[0]))
	case count == -1 && s.Solvable:
		return fmt.Errorf("the answer is -1, but the board is solvable in %s", phrase.Count(s.Count(), "move"))
	case count == -1 && len(moves) > 0:
		return errors.New("there is more output after -1")
	case count == -1:
		return nil
	case !s.Solvable:
		return errors.New("the board has no solution, so the answer is -1")
	}
	final, err := replay(s, moves, model.Move{Piece: 'a', Direction: model.Right, Distance: 2})
	switch {
	case err != nil:
		return err
	case count != len(moves):
		return fmt.Errorf("line 1 says %d, but the answer lists %s", count, phrase.Count(len(moves), "move"))
	case !final.Solved():
		return errors.New("after the last move x is not at the exit")
	case count > s.Count():
		return notShortest(count, s.Count())
	}
	return nil
}
