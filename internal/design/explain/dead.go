package explain

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
	"gridlock/model"
	"gridlock/solver"
)

// A Deadlock is why a board has no solution.
type Deadlock struct {
	Board model.Board
	// Blockers are vehicles that, alone with x and the walls, leave no solution.
	Blockers []model.Piece
	Minimal  bool // none of them can be spared
	// Reach is the squares that a player can cover; nil if that is not known.
	Reach []model.Square
	Exact bool // or else it is the reach among the blockers alone, which may be more
}

// DeadlockOf needs an analysis of a board with no solution that is keeping its graph.
func DeadlockOf(ctx context.Context, a analysis.Analysis) Deadlock {
	d := Deadlock{Board: a.Board}
	g, _ := a.Graph(ctx)
	if d.Exact = g != nil; a.Game == model.Rush {
		alone := d.findBlockers(ctx)
		if g == nil {
			g, _ = analysis.Known(solver.Solution{Board: alone, Metric: model.Steps}).Keeping(analysis.OneOfMany).Graph(ctx)
		}
	}
	seen, all := map[model.Piece]bool{}, 0
	for i := 0; g != nil && i < g.Len() && ctx.Err() == nil; i++ {
		pieces := g.Pieces(i)
		if all = max(all, len(pieces)); len(pieces) < all { // since the start, a pod has stopped on the port and left
			pieces = append(pieces, model.Piece{Letter: 'X', At: a.Board.Goal()[0], Length: 1})
		}
		for _, p := range pieces {
			if a.Board.Role(p) == model.Player && !seen[p] {
				seen[p], d.Reach = true, append(d.Reach, p.Squares()...)
			}
		}
	}
	slices.SortFunc(d.Reach, func(s, t model.Square) int { return (s.Row-t.Row)*100 + s.Col - t.Col })
	d.Reach = slices.Compact(d.Reach)
	return d
}

// findBlockers takes away each vehicle without which the lot is still dead, and returns what is left.
// Removing a vehicle never harms, so one that is needed stays needed. Quick searches go first,
// since each removal makes the others quicker.
func (d *Deadlock) findBlockers(ctx context.Context) model.Board {
	const quick = analysis.Glance / 10
	alone := d.Board
	helpers := func() []model.Piece {
		return slices.DeleteFunc(alone.Pieces(), func(p model.Piece) bool { return alone.Role(p) != model.Helper })
	}
	open := helpers()
	// Vehicles near the exit explain the most, so they are tried last.
	exit := alone.Goal()[0]
	far := func(p model.Piece) int {
		return max(p.At.Row-exit.Row, exit.Row-p.End().Row, 0) + max(p.At.Col-exit.Col, exit.Col-p.End().Col, 0)
	}
	slices.SortStableFunc(open, func(p, q model.Piece) int { return far(q) - far(p) })
	for _, budget := range [...]int{quick, analysis.Glance, analysis.OneOfMany} {
		open = slices.DeleteFunc(open, func(p model.Piece) bool {
			solvable, decided := isSolvable(ctx, alone.Without(p), budget)
			if decided && !solvable {
				alone = alone.Without(p)
			}
			return decided
		})
	}
	d.Blockers, d.Minimal = helpers(), len(open) == 0
	return alone
}

// isSolvable stops at the first solution, however long.
func isSolvable(ctx context.Context, b model.Board, budget int) (solvable, decided bool) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s, err := solver.Limit{Positions: budget, OnSolution: func(solver.Solution) { solvable = true; stop() }}.Solve(ctx, b, model.Slides)
	return solvable || s.Solvable, solvable || err == nil
}

// Letters lists the blockers'.
func (d Deadlock) Letters() []rune {
	return lists.Map(d.Blockers, func(p model.Piece) rune { return p.Letter })
}

// Cause is the reason in a few words.
func (d Deadlock) Cause() string {
	switch {
	case d.Board.Game() == model.Lunar && d.Reach == nil:
		return "its positions are too many to say why"
	case d.Board.Game() == model.Lunar && slices.Contains(d.Reach, d.Board.Goal()[0]):
		return "the pods cannot all stop on the port"
	case d.Board.Game() == model.Lunar:
		return "no pod can ever stop on the port"
	case laneFault(d.Board) != "":
		return laneFault(d.Board)
	case len(d.Blockers) == 0:
		return "a wall blocks x"
	case !d.Minimal:
		return "x is blocked by " + phrase.Letters(d.Letters()) + ", and perhaps by fewer"
	}
	return "x is blocked by " + phrase.Letters(d.Letters())
}

// Extent says how far a player can get, or is empty if that is not known.
func (d Deadlock) Extent() string {
	if d.Reach == nil || laneFault(d.Board) != "" {
		return ""
	} else if d.Board.Game() == model.Lunar {
		return "a pod can reach only " + phrase.Count(len(d.Reach), "square")
	}
	nearest := d.Reach[len(d.Reach)-1]
	if side := d.Board.Variant().Exit.Side; side == model.Left || side == model.Up {
		nearest = d.Reach[0]
	}
	if d.Exact {
		return "x gets as far as " + phrase.Square(nearest)
	}
	return "x cannot get past " + phrase.Square(nearest)
}

func (d Deadlock) String() string { return strings.TrimSuffix(d.Cause()+"; "+d.Extent(), "; ") }

// laneFault explains an x that is not in the exit's lane, and so never will be. It is empty for any other board.
func laneFault(b model.Board) string {
	x, _ := b.Piece('x')
	exit := b.Variant().Exit
	lane, name := x.At.Row, fmt.Sprint("row ", exit.Lane+1)
	if exit.Vertical() {
		lane, name = x.At.Col, fmt.Sprintf("column %c", 'A'+exit.Lane)
	}
	if b.Game() != model.Rush || x.Vertical == exit.Vertical() && lane == exit.Lane {
		return ""
	}
	return "x must lie along " + name + ", where the exit is"
}
