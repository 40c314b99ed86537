package solver

import (
	"context"
	"errors"
	"slices"

	"gridlock/internal/packed/wide"
	"gridlock/model"
)

// An Idea is something that every shortest solution of a board must do.
type Idea string

// The ideas.
const (
	Detour   Idea = "detour"   // x moves away from the exit, or a slide leaves a pod farther from the port
	Everyone Idea = "everyone" // every piece moves
	Crossing Idea = "crossing" // a pod goes over the port without stopping
)

// Ideas lists those that a game has.
func Ideas(g model.Game) []Idea {
	if g == model.Lunar {
		return []Idea{Detour, Everyone, Crossing}
	}
	return []Idea{Detour, Everyone}
}

// Has reports whether a solved board has an idea: whether forbidding the thing makes
// the count grow. It fails with an [*UndecidedError] at the limit.
func (l Limit) Has(ctx context.Context, s Solution, idea Idea) (bool, error) {
	if s.Count() < 1 || !slices.Contains(Ideas(s.Board.Game()), idea) {
		return false, nil
	}
	bans := bansOf(s.Board, idea)
	if slices.ContainsFunc(bans, func(ban wide.Ban) bool { return !s.breaks(ban) }) {
		return false, nil
	}
	l.Moves, l.OnBound = s.Count(), nil
	for _, ban := range bans {
		without, err := l.solve(ctx, s.Board, s.Metric, ban)
		if undecided, ok := errors.AsType[*UndecidedError](err); ok && undecided.AtLeast > s.Count() {
			continue
		}
		if err != nil || without.Count() == s.Count() {
			return false, err
		}
	}
	return true, nil
}

func (s Solution) breaks(ban wide.Ban) bool {
	b := s.Board
	for _, m := range s.Moves {
		if p, _ := b.Piece(m.Piece); ban(p.At, m) {
			return true
		}
		b, _ = b.Apply(m) // a solution's moves are legal
	}
	return false
}

// bansOf lists the things of which an idea needs each.
func bansOf(b model.Board, idea Idea) (bans []wide.Ban) {
	var isPlayer [128]bool
	for _, p := range b.Pieces() {
		isPlayer[p.Letter] = b.Role(p) == model.Player
		if idea == Everyone && b.Role(p) == model.Helper {
			bans = append(bans, func(_ model.Square, m model.Move) bool { return m.Piece == p.Letter })
		}
	}
	goal, exit := b.Goal()[0], b.Variant().Exit.Side
	switch {
	case idea == Everyone:
		return bans
	case b.Game() == model.Rush:
		return []wide.Ban{func(_ model.Square, m model.Move) bool { return isPlayer[m.Piece] && m.Direction != exit }}
	}
	return []wide.Ban{func(from model.Square, m model.Move) bool {
		to := from.Step(m.Direction, m.Distance)
		before, after := apart(from, goal), apart(to, goal)
		if idea == Crossing {
			return isPlayer[m.Piece] && after > 0 && before+after == m.Distance
		}
		return isPlayer[m.Piece] && after > before
	}}
}

func apart(a, b model.Square) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)
}
