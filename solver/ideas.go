package solver

import (
	"context"
	"errors"

	"gridlock/internal/base/lists"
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

// Ideas lists the ideas that a game's boards can have.
func Ideas(g model.Game) []Idea {
	return lists.Map(prove.Ideas(g), func(name string) Idea { return Idea(name) })
}

// Has reports whether every shortest solution of s.Board uses an idea. s must be a
// shortest solution. It fails with an [*UndecidedError] at the limit.
func (l Limit) Has(ctx context.Context, s Solution, idea Idea) (has bool, err error) {
	has, err = l.decided(s).Has(ctx, string(idea))
	if errors.Is(err, search.ErrLimit) {
		err = &UndecidedError{AtLeast: s.Count()}
	}
	return has, err
}
