package prove

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/moves"
	"gridlock/internal/base/pergame"
	"gridlock/internal/search"
	"gridlock/model"
)

// Ideas lists the names of a game's ideas. An idea is something that every shortest solution must do.
func Ideas(g model.Game) []string {
	return lists.Map(ideaRules[g], func(rule ideaRule) string { return rule.name })
}

// An ideaRule lists the ways in which a board could have an idea. One is enough.
type ideaRule struct {
	name string
	ways func(model.Board) []requirement
}

// A requirement is met if every shortest solution breaks each of its bans.
type requirement []search.Ban

var ideaRules = pergame.Table(map[model.Game][]ideaRule{
	model.Lunar: {
		{"detour", podSlide(func(before, after, _ int) bool { return after > before })},
		{"everyone", everyHelper},
		{"crossing", podSlide(func(before, after, distance int) bool { return after > 0 && before+after == distance })},
		{"return", thereAndBack},
	},
	model.Rush: {{"detour", awayFromExit}, {"everyone", everyHelper}, {"return", thereAndBack}, {"stages", earlyStart}},
})

// Has reports whether the board has an idea. It fails with [search.ErrLimit] if a search exceeds its limit first.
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

func (b *Board) needsAll(ctx context.Context, positions []model.Board, bans requirement) (bool, error) {
	for _, ban := range bans { // no search is needed if the known solution obeys a ban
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
	// The graph stores one route for each run, but another route might obey the ban.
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

// forbids reports whether a ban forbids a move. It calls pieces only when necessary.
func (b *Board) forbids(ban search.Ban, m model.Move, pieces func() []model.Piece) bool {
	if ban.Early {
		return m.Piece == 'x' && m.Direction == b.Board.Variant().Exit.Side && b.exitIsBlocked(pieces())
	} else if b.Board.Game() == model.Rush { // Rush Hour bans ignore the square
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

func everyHelper(b model.Board) []requirement {
	return []requirement{lists.Map(helpers(b), func(p model.Piece) search.Ban {
		return search.Ban{Forbids: func(_ model.Square, m model.Move) bool { return m.Piece == p.Letter }}
	})}
}

// thereAndBack requires one helper to move in two opposite directions. Each ban forbids one
// direction per axis, so a helper that never reverses obeys at least one ban.
func thereAndBack(b model.Board) (ways []requirement) {
	for _, p := range helpers(b) {
		directions := [][2]model.Direction{{model.Left, model.Up}, {model.Right, model.Down}, {model.Left, model.Down}, {model.Right, model.Up}}
		if p.Length > 1 { // it has one axis
			directions = directions[:2]
		}
		var bans requirement
		for _, pair := range directions {
			bans = append(bans, search.Ban{Lettered: true, Forbids: func(_ model.Square, m model.Move) bool {
				return m.Piece == p.Letter && slices.Contains(pair[:], m.Direction)
			}})
		}
		ways = append(ways, bans)
	}
	return ways
}

func awayFromExit(b model.Board) []requirement {
	return []requirement{{{Forbids: func(_ model.Square, m model.Move) bool { return m.Piece == 'x' && m.Direction != b.Variant().Exit.Side }}}}
}

func earlyStart(model.Board) []requirement { return []requirement{{{Early: true}}} }

// podSlide bans a pod's slides by its Manhattan distance from the port before and after the slide.
func podSlide(banned func(before, after, distance int) bool) func(model.Board) []requirement {
	return func(b model.Board) []requirement {
		port, pods := b.Goal()[0], b.Variant().Letters(model.Player)
		return []requirement{{{Forbids: func(from model.Square, m model.Move) bool {
			return strings.ContainsRune(pods, m.Piece) && banned(manhattan(from, port), manhattan(from.Step(m.Direction, m.Distance), port), m.Distance)
		}}}}
	}
}

func manhattan(a, b model.Square) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)
}
