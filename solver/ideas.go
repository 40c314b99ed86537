package solver

import (
	"context"
	"errors"

	"gridlock/internal/search"
	"gridlock/internal/search/prove"
	"gridlock/model"
)

// An Idea is something that every shortest solution of a board must do.
type Idea string

// The ideas.
const (
	Detour   Idea = "detour"   // x moves away from the exit, or a slide leaves a pod farther from the port
	Everyone Idea = "everyone" // every piece moves
	Crossing Idea = "crossing" // a pod goes over the port without stopping
	Return   Idea = "return"   // one helper, the same in every solution, moves in two opposite directions
	Stages   Idea = "stages"   // x moves toward the exit before its way is clear
)

// Ideas lists those that a game has.
func Ideas(g model.Game) (own []Idea) {
	for _, name := range prove.Ideas(g) {
		own = append(own, Idea(name))
	}
	return own
}

// Has reports whether a solved board has an idea: whether forbidding the thing makes
// the count grow. It fails with an [*UndecidedError] at the limit.
func (l Limit) Has(ctx context.Context, s Solution, idea Idea) (has bool, err error) {
	has, err = l.decided(s).Has(ctx, string(idea))
	if errors.Is(err, search.ErrLimit) {
		err = &UndecidedError{AtLeast: s.Count()}
	}
	return has, err
}
