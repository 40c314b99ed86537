package prove

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"gridlock/internal/base/moves"
	"gridlock/internal/base/pergame"
	"gridlock/internal/search"
	"gridlock/model"
)

// Ideas names those that a game has. An idea is something that every shortest solution must do.
func Ideas(g model.Game) (names []string) {
	for _, rule := range ideaRules[g] {
		names = append(names, rule.name)
	}
	return names
}

// An ideaRule lists the ways in which a board could have an idea. One is enough.
type ideaRule struct {
	name string
	ways func(model.Board) []needs
}

// needs are kinds of move. Every shortest solution must have one of each kind.
type needs []search.Ban

var ideaRules = pergame.Table(map[model.Game][]ideaRule{
	model.Lunar: {
		{"detour", podSlide(func(before, after, _ int) bool { return after > before })},
		{"everyone", everyHelper},
		{"crossing", podSlide(func(before, after, distance int) bool { return after > 0 && before+after == distance })},
		{"return", thereAndBack},
	},
	model.Rush: {{"detour", backing}, {"everyone", everyHelper}, {"return", thereAndBack}, {"stages", earlyStart}},
})

// Has reports whether the board has an idea. It fails with [search.ErrLimit] if that stays undecided.
func (b *Board) Has(ctx context.Context, idea string) (has bool, err error) {
	rule := slices.Index(Ideas(b.Board.Game()), idea)
	if b.Count() < 1 || rule < 0 {
		return false, nil
	}
	positions := moves.Positions(b.Board, b.Moves)
	for _, way := range ideaRules[b.Board.Game()][rule].ways(b.Board) {
		has, undecided := b.needsAll(ctx, positions, way)
		if has {
			return true, nil
		}
		err = cmp.Or(err, undecided)
	}
	return false, err
}

func (b *Board) needsAll(ctx context.Context, positions []model.Board, bans needs) (bool, error) {
	for _, ban := range bans { // the solution in hand may show that one is not needed
		breaks := false
		for i := 0; i < len(b.Moves) && !breaks; i++ {
			breaks = b.forbids(ban, b.Moves[i], positions[i].Pieces)
		}
		if !breaks {
			return false, nil
		}
	}
	for _, ban := range bans {
		if needed, err := b.needs(ctx, ban); !needed {
			return false, err
		}
	}
	return true, nil
}

// needs reports whether every shortest solution has a move that a ban forbids.
func (b *Board) needs(ctx context.Context, ban search.Ban) (bool, error) {
	// The graph has only one route for each run, and another might keep to the ban.
	if g, shortest := b.Explored(); shortest != nil && b.Metric != model.Runs {
		return !shortest.Exists(func(position int, edge []model.Move) bool {
			return !b.forbids(ban, edge[0], func() []model.Piece { return g.Pieces(position) })
		}), nil
	}
	without, err := Solve(ctx, b.Board, b.Metric, search.Budget{Positions: b.Positions, Moves: b.Count(), Ban: ban})
	switch {
	case err != nil:
		return false, err
	case without.Solvable && b.Metric.Count(without.Moves) == b.Count():
		return false, nil
	case !without.Decided && without.AtLeast <= b.Count():
		return false, search.ErrLimit
	}
	return true, nil
}

// forbids applies a ban to a move. It asks for the position's pieces only if it needs them.
func (b *Board) forbids(ban search.Ban, m model.Move, pieces func() []model.Piece) bool {
	if ban.Early {
		return m.Piece == 'x' && m.Direction == b.Board.Variant().Exit.Side && b.exitIsBlocked(pieces())
	} else if b.Board.Game() == model.Rush { // whose bans ignore the square
		return ban.Forbids(model.Square{}, m)
	}
	return slices.ContainsFunc(pieces(), func(p model.Piece) bool { return p.Letter == m.Piece && ban.Forbids(p.At, m) })
}

// exitIsBlocked reports whether a vehicle stands between x and the exit.
func (b *Board) exitIsBlocked(pieces []model.Piece) bool {
	x, exit := pieces[slices.IndexFunc(pieces, func(p model.Piece) bool { return p.Letter == 'x' })], b.Board.Goal()[0]
	first := model.Square{Row: min(x.At.Row, exit.Row), Col: min(x.At.Col, exit.Col)}
	last := model.Square{Row: max(x.At.Row, exit.Row), Col: max(x.At.Col, exit.Col)}
	return slices.ContainsFunc(pieces, func(p model.Piece) bool {
		return p != x && p.Letter != model.WallLetter && p.At.Row <= last.Row && first.Row <= p.End().Row && p.At.Col <= last.Col && first.Col <= p.End().Col
	})
}

func everyHelper(b model.Board) []needs {
	var bans needs
	for _, p := range helpers(b) {
		bans = append(bans, search.Ban{Forbids: func(_ model.Square, m model.Move) bool { return m.Piece == p.Letter }})
	}
	return []needs{bans}
}

// thereAndBack bans one direction on each axis, since a piece that never turns back needs only the other.
func thereAndBack(b model.Board) (ways []needs) {
	for _, p := range helpers(b) {
		unused := [][2]model.Direction{{model.Left, model.Up}, {model.Right, model.Down}, {model.Left, model.Down}, {model.Right, model.Up}}
		if p.Length > 1 { // it has one axis
			unused = unused[:2]
		}
		var bans needs
		for _, pair := range unused {
			bans = append(bans, search.Ban{Lettered: true, Forbids: func(_ model.Square, m model.Move) bool {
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

// podSlide bans slides by how far the pod is from the port before and after.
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
