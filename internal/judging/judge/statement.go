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
	// Conventional promises boards like the published ones, which spares a solver some
	// of the classic mistakes.
	Conventional bool
	Problem      *model.Problem // nil for the published one
}

// StatementOf gives a pack's. If it states no problem, its game is the one that most of the puzzles belong to.
func StatementOf(pack model.Pack) Statement {
	if pack.Problem != nil {
		return Statement{pack.Problem.Game, pack.Conventional, pack.Problem}
	}
	return Statement{MainGame(pack.Puzzles), pack.Conventional, nil}
}

// Stated is the problem, or for the published one its zero value.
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

// Headed reports whether an input starts with its size and exit.
func (st Statement) Headed() bool {
	return st.Stated().Walls > 0 || slices.ContainsFunc(st.Lots(), func(v model.Variant) bool { return v != st.Game.Variant() })
}

// Capitals reports whether some lot is so large that its vehicles may outnumber the small letters.
func (st Statement) Capitals() bool {
	return slices.ContainsFunc(st.Lots(), func(v model.Variant) bool { return v.Rows*v.Cols > 8*8 })
}

// Input is a board as a program is given it.
func (st Statement) Input(b model.Board) string {
	if v := b.Variant(); st.Headed() && v.Game == model.Rush {
		return Head(v) + "\n" + strings.Join(b.Rows(), "\n") + "\n"
	}
	return b.Grid()
}

// Head is the line that a lot's input starts with, where it has one.
func Head(v model.Variant) string {
	return fmt.Sprintf("%d %d %s %d", v.Rows, v.Cols, v.Exit.Side, v.Exit.Lane+1)
}

// Smallest is the lot with fewest squares.
func (st Statement) Smallest() model.Variant {
	return slices.MinFunc(st.Lots(), func(v, w model.Variant) int { return v.Rows*v.Cols - w.Rows*w.Cols })
}

// Knows says why a board is not of the statement's game, size or exit, which takes no search.
func (st Statement) Knows(b model.Board) error {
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
		return errors.New("it has a vehicle in capitals, and the statement's letters are small")
	}
	return nil
}

// Covers says why the judge would not take a solved board, or returns nil. Only [Statement.Sift] counts its positions.
func (st Statement) Covers(s solver.Solution) error {
	if err := st.Knows(s.Board); err != nil {
		return err
	}
	if err := problems[st.Game].covers(st, s); err != nil || !st.Conventional {
		return err
	}
	return conventional(s.Board)
}

// conventional says how a board departs from the published conventions.
func conventional(b model.Board) error {
	err := problems[b.Game()].conventional(b)
	if err == nil {
		err = lettersInOrder(b)
	}
	if err != nil {
		return fmt.Errorf("%w, which the published conventions rule out", err)
	}
	return nil
}

// AllConventional reports whether no case uses a freedom that the usual statement grants.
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
