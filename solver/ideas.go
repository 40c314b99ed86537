package solver

import (
	"context"
	"errors"
	"slices"
	"strings"

	"gridlock/internal/base/pergame"
	"gridlock/internal/search/wide"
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
func Ideas(g model.Game) (own []Idea) {
	for _, rule := range ideaRules[g] {
		own = append(own, rule.idea)
	}
	return own
}

// An ideaRule lists the kinds of move of which an idea needs each.
type ideaRule struct {
	idea Idea
	bans func(model.Board) []wide.Ban
}

var ideaRules = pergame.Table(map[model.Game][]ideaRule{
	model.Lunar: {
		{Detour, podBans(func(before, after, _ int) bool { return after > before })},
		{Everyone, helperBans},
		{Crossing, podBans(func(before, after, distance int) bool { return after > 0 && before+after == distance })},
	},
	model.Rush: {{Detour, backingBans}, {Everyone, helperBans}},
})

// Has reports whether a solved board has an idea: whether forbidding the thing makes
// the count grow. It fails with an [*UndecidedError] at the limit.
func (l Limit) Has(ctx context.Context, s Solution, idea Idea) (bool, error) {
	rule := slices.Index(Ideas(s.Board.Game()), idea)
	if s.Count() < 1 || rule < 0 {
		return false, nil
	}
	bans := ideaRules[s.Board.Game()][rule].bans(s.Board)
	if slices.ContainsFunc(bans, func(ban wide.Ban) bool { return !s.breaks(ban) }) {
		return false, nil
	}
	l = Limit{Positions: l.Positions, Moves: s.Count()}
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

func helperBans(b model.Board) (bans []wide.Ban) {
	for _, p := range b.Pieces() {
		if b.Role(p) == model.Helper {
			bans = append(bans, func(_ model.Square, m model.Move) bool { return m.Piece == p.Letter })
		}
	}
	return bans
}

func backingBans(b model.Board) []wide.Ban {
	return []wide.Ban{func(_ model.Square, m model.Move) bool { return m.Piece == 'x' && m.Direction != b.Variant().Exit.Side }}
}

// podBans goes by how far from the port a pod is before and after a slide.
func podBans(banned func(before, after, distance int) bool) func(model.Board) []wide.Ban {
	return func(b model.Board) []wide.Ban {
		port, pods := b.Goal()[0], b.Variant().Letters(model.Player)
		return []wide.Ban{func(from model.Square, m model.Move) bool {
			return strings.ContainsRune(pods, m.Piece) && banned(apart(from, port), apart(from.Step(m.Direction, m.Distance), port), m.Distance)
		}}
	}
}

func apart(a, b model.Square) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)
}
