package judge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gridlock/internal/base/phrase"
	"gridlock/model"
	"gridlock/solver"
)

// A Statement is what a problem promises of its inputs, and asks of its answers.
type Statement struct {
	Game model.Game
	// Conventional promises boards like the published ones, on which some of the
	// classic mistakes do no harm.
	Conventional bool
	Problem      *model.Problem // nil for the published one
}

// StatementOf returns a pack's statement. If the pack states no problem, the game is that of most of its puzzles.
func StatementOf(pack model.Pack) Statement {
	if pack.Problem != nil {
		return Statement{pack.Problem.Game, pack.Conventional, pack.Problem}
	}
	return Statement{MainGame(pack.Puzzles), pack.Conventional, nil}
}

// Stated is the stated problem, or the zero Problem for the published one.
func (st Statement) Stated() model.Problem { return *cmp.Or(st.Problem, &model.Problem{}) }

// Metric is what an answer counts.
func (st Statement) Metric() model.Metric { return st.Game.Metric(st.Stated().Metric) }

// Homework reports whether a case can earn part of its credit.
func (st Statement) Homework() bool { return st.Stated().Purpose == model.Homework }

// Lots lists the variants that occur.
func (st Statement) Lots() []model.Variant {
	if lots := st.Stated().Lots; lots != nil {
		return lots
	}
	return []model.Variant{st.Game.Variant()}
}

// HasHeader reports whether an input starts with its size and exit.
func (st Statement) HasHeader() bool {
	return st.Stated().Walls > 0 || slices.ContainsFunc(st.Lots(), func(v model.Variant) bool { return v != st.Game.Variant() })
}

// Capitals reports whether some lot is so large that its vehicles may outnumber the lower-case letters.
func (st Statement) Capitals() bool {
	return slices.ContainsFunc(st.Lots(), func(v model.Variant) bool { return v.Rows*v.Cols > 8*8 })
}

// Input is the text that a program is given for a board.
func (st Statement) Input(b model.Board) string {
	if v := b.Variant(); st.HasHeader() && v.Game == model.Rush {
		return Header(v) + "\n" + strings.Join(b.Rows(), "\n") + "\n"
	}
	return b.Grid()
}

// Header is the first line of an input, if the statement has headers.
func Header(v model.Variant) string {
	return fmt.Sprintf("%d %d %s %d", v.Rows, v.Cols, v.Exit.Side, v.Exit.Lane+1)
}

// Smallest is the lot with the fewest squares.
func (st Statement) Smallest() model.Variant {
	return slices.MinFunc(st.Lots(), func(v, w model.Variant) int { return v.Rows*v.Cols - w.Rows*w.Cols })
}

// CheckVariant says why a board does not have the statement's game, size or exit. It needs no search.
func (st Statement) CheckVariant(b model.Board) error {
	v := b.Variant()
	var sizes, exits []string
	for _, lot := range st.Lots() {
		if lot.Size() == v.Size() {
			exits = append(exits, lot.Exit.String())
		}
		if !slices.Contains(sizes, phrase.Size(lot)) {
			sizes = append(sizes, phrase.Size(lot))
		}
	}
	switch {
	case v.Game != st.Game:
		return fmt.Errorf("it is %s, and a problem has one game, here %s", v.Game.Title(), st.Game.Title())
	case exits == nil:
		return fmt.Errorf("it is %s, and the statement's board is %s", phrase.Size(v), strings.Join(sizes, " or "))
	case !slices.Contains(st.Lots(), v):
		return fmt.Errorf("its exit is %s, and the statement's is %s", v.Exit, strings.Join(exits, " or "))
	case v.Game == model.Lunar && !b.Standard():
		return errors.New("the statement has one pod X, the bots A to E and no gaps")
	case v.Game == model.Rush && !st.Capitals() && strings.ContainsFunc(strings.Join(b.Rows(), ""), unicode.IsUpper):
		return errors.New("it has a vehicle with a capital letter, but the statement allows only lower case")
	}
	return nil
}

// Covers says why the statement does not cover a solved board, or returns nil. It does not count positions.
func (st Statement) Covers(s solver.Solution) error {
	if err := st.CheckVariant(s.Board); err != nil {
		return err
	}
	if err := problems[st.Game].covers(st, s); err != nil || !st.Conventional {
		return err
	}
	return conventional(s.Board)
}

// conventional says how a board departs from the published conventions.
func conventional(b model.Board) error {
	if err := cmp.Or(usualVehicles(b), lettersInOrder(b)); err != nil {
		return fmt.Errorf("%w, which the conventional statement does not allow", err)
	}
	return nil
}

// AllConventional reports whether the conventional statement would cover every case.
func AllConventional(cases []Case) bool {
	return !slices.ContainsFunc(cases, func(c Case) bool { return conventional(c.Board) != nil })
}

func lettersInOrder(b model.Board) error {
	next, free := b.FreeLetter(model.Helper)
	if _, later, _ := strings.Cut(b.Variant().Letters(model.Helper), string(next)); free && strings.ContainsAny(strings.Join(b.Rows(), ""), later) {
		return fmt.Errorf("its letters skip %c", next)
	}
	return nil
}
