package search

import (
	"context"
	"errors"

	"gridlock/model"
)

// ErrLimit ends a search that has met as many positions as it may.
var ErrLimit = errors.New("the search reached its limit")

// A Budget is what one search may use, and where it reports.
type Budget struct {
	Positions int
	// Moves ends the search once it is known that a solution would be longer.
	Moves int
	// Proven hears of counts that no solution is shorter than, in any order.
	Proven func(atLeast int)
	// Found hears of each solution that is the shortest so far, until one is proven.
	Found func([]model.Move)
	Ban   Ban
}

// A Ban takes moves out of the game. The zero value takes none.
type Ban struct {
	// Forbids is asked of a move from a square. For a vehicle it may look only at the letter
	// and the direction.
	Forbids func(from model.Square, m model.Move) bool
	// Lettered is needed where it treats bots differently that can both move.
	Lettered bool
	// Early forbids a lot's player to move toward the exit before its way is clear.
	Early bool
}

// None reports whether every move is allowed.
func (b Ban) None() bool { return b.Forbids == nil && !b.Early }

// Check is called now and then with the positions so far.
func (b Budget) Check(ctx context.Context, positions int) error {
	if positions > b.Positions {
		return ErrLimit
	}
	return ctx.Err()
}

// Prove reports a lower bound.
func (b Budget) Prove(atLeast int) error {
	b.Proven(atLeast)
	if atLeast > b.Moves {
		return ErrLimit
	}
	return nil
}
