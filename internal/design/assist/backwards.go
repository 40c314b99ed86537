package assist

import (
	"context"
	"slices"

	"gridlock/internal/design/analysis"
	"gridlock/internal/search/graph"
	"gridlock/model"
)

// origins lists the places of a piece on base from which one slide leads to a position.
func origins(base model.Board, piece model.Piece, position model.Board) []edited {
	return slices.DeleteFunc(placements(base, piece), func(e edited) bool {
		to, stays := position.Piece(piece.Letter)
		if !stays { // it is a pod that has left
			to.At = position.Goal()[0]
		}
		rows, cols := to.At.Row-e.To.At.Row, to.At.Col-e.To.At.Col
		for way := model.Down; way <= model.Up; way++ {
			if distance := max(rows, -rows, cols, -cols); distance > 0 && e.To.At.Step(way, distance) == to.At {
				next, err := e.board.Apply(model.Move{Piece: piece.Letter, Direction: way, Distance: distance})
				return err != nil || next != position
			}
		}
		return true
	})
}

// Positions lists those at one distance from the goal that could be the design: no pod has left,
// and the pinned pieces are at home. The analysis must be keeping its graph.
func (d Design) Positions(ctx context.Context, a analysis.Analysis, distance, most int) (boards []model.Board) {
	g, _ := a.Graph(ctx)
	for i := 0; g != nil && i < g.Len() && len(boards) < most && ctx.Err() == nil; i++ {
		if g.Distance(i) != distance {
			continue
		}
		pieces := g.Pieces(i)
		moved := func(pin model.Piece) bool { return pin.Letter != model.WallLetter && !slices.Contains(pieces, pin) }
		if !slices.ContainsFunc(d.Pinned, moved) && len(pieces) == len(g.Pieces(g.Start())) {
			boards = append(boards, graph.Arranged(d.Board, pieces))
		}
	}
	return boards
}

// MakeHardest proposes the hardest of the [Design.Positions], up to the farthest that there is. Lunar
// Lockout's moves cannot be taken back, so there it also tries the positions that lead to those.
// It reports false if none is harder than the design.
func (d Design) MakeHardest(ctx context.Context, a analysis.Analysis, farthest int) (Proposal, bool) {
	best := Proposal{Board: d.Board, Moves: a.Moves}
	for distance := farthest; distance > best.Moves; distance-- {
		if found := d.Positions(ctx, a, distance, 1); found != nil {
			best = Proposal{Board: found[0], Moves: distance}
		}
	}
	if a.Game == model.Lunar {
		best = d.hardestOrigin(ctx, Proposal{Board: d.Board, Moves: a.Moves}, best)
	}
	for _, from := range d.Board.Pieces() {
		if to, ok := best.Board.Piece(from.Letter); ok && to != from {
			best.Edits = append(best.Edits, Edit{from, to})
		}
	}
	return best, best.Moves > a.Moves
}

// hardestOrigin goes backwards from some positions, always from the hardest that it has not yet tried.
func (d Design) hardestOrigin(ctx context.Context, open ...Proposal) Proposal {
	const mostTried = 2000
	best, seen := open[len(open)-1], map[model.Board]bool{}
	for len(open) > 0 && len(seen) < mostTried && ctx.Err() == nil {
		from := open[len(open)-1]
		open = open[:len(open)-1]
		for _, p := range d.loose(from.Board, model.Player, model.Helper) {
			for _, e := range origins(from.Board.Without(p), p, from.Board) {
				if seen[e.board] {
					continue
				}
				seen[e.board] = true
				earlier := Proposal{Board: e.board, Moves: analysis.Of(ctx, e.board, d.Metric, glance).Solution.Count()}
				if earlier.Moves > best.Moves {
					best = earlier
				}
				if earlier.Moves >= from.Moves {
					open = append(open, earlier)
				}
			}
		}
		slices.SortStableFunc(open, func(p, q Proposal) int { return p.Moves - q.Moves })
	}
	return best
}
