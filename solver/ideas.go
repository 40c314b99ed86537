package solver

import (
	"cmp"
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
	Return   Idea = "return"   // one helper, the same in every solution, moves in two opposite directions
	Stages   Idea = "stages"   // x moves toward the exit before its way is clear
)

// Ideas lists those that a game has.
func Ideas(g model.Game) (own []Idea) {
	for _, rule := range ideaRules[g] {
		own = append(own, rule.idea)
	}
	return own
}

// An ideaRule lists the ways in which a board could have an idea.
type ideaRule struct {
	idea Idea
	ways func(model.Board) []needs
}

// needs are some kinds of move, of which every shortest solution must have each.
type needs []wide.Ban

var ideaRules = pergame.Table(map[model.Game][]ideaRule{
	model.Lunar: {
		{Detour, podSlide(func(before, after, _ int) bool { return after > before })},
		{Everyone, everyHelper},
		{Crossing, podSlide(func(before, after, distance int) bool { return after > 0 && before+after == distance })},
		{Return, thereAndBack},
	},
	model.Rush: {{Detour, backing}, {Everyone, everyHelper}, {Return, thereAndBack}, {Stages, earlyStart}},
})

// Has reports whether a solved board has an idea: whether forbidding the thing makes
// the count grow. It fails with an [*UndecidedError] at the limit.
func (l Limit) Has(ctx context.Context, s Solution, idea Idea) (has bool, err error) {
	rule := slices.Index(Ideas(s.Board.Game()), idea)
	if s.Count() < 1 || rule < 0 {
		return false, nil
	}
	for _, way := range ideaRules[s.Board.Game()][rule].ways(s.Board) {
		has, unknown := l.hasAll(ctx, s, way)
		if has {
			return true, nil
		}
		err = cmp.Or(err, unknown)
	}
	return false, err
}

func (l Limit) hasAll(ctx context.Context, s Solution, bans needs) (bool, error) {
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
	for i, m := range s.Moves {
		if p, _ := b.Piece(m.Piece); ban.Forbids != nil && ban.Forbids(p.At, m) {
			return true
		}
		// Once the way is clear, a shortest solution moves nothing else.
		if ban.Early && m.Piece == 'x' && m.Direction == b.Variant().Exit.Side {
			return slices.ContainsFunc(s.Moves[i:], func(later model.Move) bool { return later.Piece != 'x' })
		}
		b, _ = b.Apply(m) // a solution's moves are legal
	}
	return false
}

func everyHelper(b model.Board) []needs {
	var bans needs
	for _, p := range helpers(b) {
		bans = append(bans, wide.Ban{Forbids: func(_ model.Square, m model.Move) bool { return m.Piece == p.Letter }})
	}
	return []needs{bans}
}

// thereAndBack uses that a piece which never turns back keeps to one way along each axis.
func thereAndBack(b model.Board) (ways []needs) {
	for _, p := range helpers(b) {
		unused := [][2]model.Direction{{model.Left, model.Up}, {model.Right, model.Down}, {model.Left, model.Down}, {model.Right, model.Up}}
		if p.Length > 1 { // it has one axis
			unused = unused[:2]
		}
		var bans needs
		for _, pair := range unused {
			bans = append(bans, wide.Ban{Lettered: true, Forbids: func(_ model.Square, m model.Move) bool {
				return m.Piece == p.Letter && slices.Contains(pair[:], m.Direction)
			}})
		}
		ways = append(ways, bans)
	}
	return ways
}

func backing(b model.Board) []needs {
	return []needs{{{Forbids: func(_ model.Square, m model.Move) bool { return m.Piece == 'x' && m.Direction != b.Variant().Exit.Side }}}}
}

func earlyStart(model.Board) []needs { return []needs{{{Early: true}}} }

// podSlide goes by how far from the port a pod is before and after a slide.
func podSlide(banned func(before, after, distance int) bool) func(model.Board) []needs {
	return func(b model.Board) []needs {
		port, pods := b.Goal()[0], b.Variant().Letters(model.Player)
		return []needs{{{Forbids: func(from model.Square, m model.Move) bool {
			return strings.ContainsRune(pods, m.Piece) && banned(apart(from, port), apart(from.Step(m.Direction, m.Distance), port), m.Distance)
		}}}}
	}
}

func apart(a, b model.Square) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)
}
