package wide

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
	// Ban, if set, takes moves out of the game.
	Ban Ban
}

// A Ban tells whether a move from a square is forbidden. For a vehicle it may look
// only at the letter and the direction.
type Ban func(from model.Square, m model.Move) bool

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
