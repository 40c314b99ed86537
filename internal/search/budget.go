package search

import (
	"context"
	"errors"

	"gridlock/model"
)

// ErrLimit means that a search exceeded its Budget.
var ErrLimit = errors.New("the search reached its limit")

// A Budget holds the limits and the progress callbacks of one search.
type Budget struct {
	Positions int
	// Moves stops the search once the lower bound exceeds it.
	Moves int
	// Proven is called with lower bounds on a solution's length, in any order.
	Proven func(atLeast int)
	// Found is called with each solution that is the shortest so far, but not yet proven shortest.
	Found func([]model.Move)
	Ban   Ban
}

// A Ban forbids some moves. The zero value forbids none.
type Ban struct {
	// Forbids reports whether a move from a square is banned. In Rush Hour it may depend only
	// on the move's letter and direction.
	Forbids func(from model.Square, m model.Move) bool
	// Lettered makes a Lunar Lockout search tell pieces apart by letter, which is slower.
	Lettered bool
	// Early forbids the Rush Hour player to move toward the exit before its way is clear.
	Early bool
}

// None reports whether every move is allowed.
func (b Ban) None() bool { return b.Forbids == nil && !b.Early }

// Check fails if the search has stored too many positions or was cancelled.
func (b Budget) Check(ctx context.Context, positions int) error {
	if positions > b.Positions {
		return ErrLimit
	}
	return ctx.Err()
}

// Prove reports a lower bound, and fails if the bound exceeds Moves.
func (b Budget) Prove(atLeast int) error {
	b.Proven(atLeast)
	if atLeast > b.Moves {
		return ErrLimit
	}
	return nil
}
