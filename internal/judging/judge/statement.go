package judge

import (
	"fmt"
	"slices"
	"strings"

	"gridlock/model"
	"gridlock/solver"
)

// A Statement is what a problem promises of its inputs.
type Statement struct {
	Game model.Game
	// Conventional promises boards like the published ones, which spares a solver some
	// of the classic mistakes.
	Conventional bool
}

// StatementOf gives a pack's. Its game is the one that most of the puzzles belong to.
func StatementOf(pack model.Pack) Statement {
	return Statement{MainGame(pack.Puzzles), pack.Conventional}
}

// Covers says why the judge would not take a solved board, or returns nil.
func (st Statement) Covers(s solver.Solution) error {
	if s.Board.Game() != st.Game {
		return fmt.Errorf("it is %s, and a problem has one game, here %s", s.Board.Game().Title(), st.Game.Title())
	}
	if err := Knows(s.Board); err != nil {
		return err
	}
	if err := problems[st.Game].covers(s); err != nil || !st.Conventional {
		return err
	}
	return conventional(s.Board)
}

// conventional says how one of the judge's boards departs from the published conventions.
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
	next, _ := b.FreeLetter(model.Helper)
	if _, later, _ := strings.Cut(b.Game().Letters(model.Helper), string(next)); strings.ContainsAny(b.String(), later) {
		return fmt.Errorf("its letters skip %c", next)
	}
	return nil
}
