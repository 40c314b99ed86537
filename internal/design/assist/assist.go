package assist

import (
	"cmp"
	"context"
	"slices"

	"gridlock/internal/base/moves"
	"gridlock/internal/design/analysis"
	"gridlock/model"
	"gridlock/solver"
)

// An aid tries many boards, so each gets a glance, and a closer look only if that decides nothing.
var glance, look = solver.Limit{Positions: analysis.Glance}, solver.Limit{Positions: analysis.OneOfMany}

// A Count is a number of moves, or -1 for no solution.
type Count struct {
	Moves     int
	Undecided bool // and then Moves is the least that it could be
	Skips     bool // the design has a trick, and this board is not known to need it
}

// playable reports whether the board is known to have a solution of at least one move.
func (c Count) playable() bool { return !c.Undecided && c.Moves > 0 }

// countOf searches one board.
func (d Design) countOf(ctx context.Context, b model.Board, limit solver.Limit) Count {
	a := analysis.Of(ctx, b, d.Metric, limit)
	if !a.Decided() {
		return Count{Moves: a.Moves, Undecided: true}
	}
	c := Count{Moves: a.Solution.Count()}
	if d.Trick != (model.Trick{}) && a.Solution.Solvable {
		without := a.Without(ctx, d.Trick, limit.Positions, a.Moves)
		c.Skips = without.Status != analysis.NoSolution && without.Moves <= a.Moves
	}
	return c
}

// countAll reports each board's count, the easily found ones first.
func (d Design) countAll(ctx context.Context, edits []edited, report func(edited, Count)) error {
	for _, limit := range [...]solver.Limit{glance, look} {
		var harder []edited
		for _, e := range edits {
			if err := cmp.Or(e.board.Finished(), ctx.Err()); err != nil {
				return err
			} else if c := d.countOf(ctx, e.board, limit); c.Undecided && limit.Positions == glance.Positions {
				harder = append(harder, e)
			} else if ctx.Err() == nil {
				report(e, c)
			}
		}
		edits = harder
	}
	return ctx.Err()
}

// WhatIf reports the count that base would have with piece on each square where it fits, as each
// becomes known. Backwards, it tries only the squares from which one slide leads to the design.
func (d Design) WhatIf(ctx context.Context, base model.Board, piece model.Piece, backwards bool, report func(at model.Square, c Count)) error {
	edits := placements(base, piece)
	if backwards {
		edits = origins(base, piece, d.Board)
	}
	return d.countAll(ctx, edits, func(e edited, c Count) { report(e.To.At, c) })
}

// RemoveIdle takes off pieces that do not change the count until none is left.
// They go one at a time, because two pieces can each be idle only while the
// other stays. It reports false if there is none.
func (d Design) RemoveIdle(ctx context.Context) (Proposal, bool, error) {
	d.Trick = model.Trick{} // it makes no difference here, and takes a search
	b, want := d.Board, d.countOf(ctx, d.Board, look)
	var removed []Edit
	for before := -1; before < len(removed) && !want.Undecided; {
		before = len(removed)
		for _, p := range d.loose(b, model.Helper) {
			if err := ctx.Err(); err != nil {
				return Proposal{}, false, err
			} else if c := d.countOf(ctx, b.Without(p), look); !c.Undecided && c.Moves == want.Moves {
				b, removed = b.Without(p), append(removed, Edit{From: p})
			}
		}
	}
	return Proposal{Board: b, Edits: removed, Moves: want.Moves}, len(removed) > 0, cmp.Or(b.Finished(), ctx.Err())
}

// Suggest looks for single edits that bring the count from now, which is -1 for none, nearer to the
// target. Those that need the design's trick rank above those that do not. Each time the best change,
// it reports up to limit of them: best first, and no two alike. It tells how many edits it could not decide.
func (d Design) Suggest(ctx context.Context, now, target, limit int, report func([]Proposal)) (open int, err error) {
	gap := func(moves int, skips bool) int {
		if skips {
			return 1<<20 + max(moves-target, target-moves)
		}
		return max(moves-target, target-moves)
	}
	var best []Proposal
	edits, skipsNow := d.allEdits(d.Board), d.Trick != model.Trick{} && d.countOf(ctx, d.Board, look).Skips
	if s, _ := look.Solve(ctx, d.Board, d.Metric); s.Solvable && target > now && !skipsNow {
		edits = obstacles(edits, s.Moves)
	}
	consider := func(e edited, c Count) {
		if c.Undecided {
			open++
		}
		if !c.playable() || now > 0 && gap(c.Moves, false) >= gap(now, skipsNow && !c.Skips) {
			return
		}
		alike := func(p Proposal) bool { return p.Edits[0].like(e.Edit) }
		asNear := func(p Proposal) bool { return gap(p.Moves, p.Skips) <= gap(c.Moves, c.Skips) }
		if len(best) == limit && asNear(best[limit-1]) || slices.ContainsFunc(best, func(p Proposal) bool { return alike(p) && asNear(p) }) {
			return
		}
		best = slices.DeleteFunc(best, alike)
		best = append(best[:min(len(best), limit-1)], Proposal{e.board, []Edit{e.Edit}, c.Moves, c.Skips})
		slices.SortStableFunc(best, func(a, b Proposal) int { return gap(a.Moves, a.Skips) - gap(b.Moves, b.Skips) })
		report(slices.Clone(best))
	}
	const batch = 8 // a large lot has too many edits to glance at all before the first closer look
	for some := range slices.Chunk(edits, batch) {
		if err := d.countAll(ctx, some, consider); err != nil {
			return open, err
		} else if len(best) == limit && gap(best[limit-1].Moves, best[limit-1].Skips) == 0 { // none can be better
			break
		}
	}
	return open, nil
}

// obstacles keeps the edits that spoil a solution, since no other is harder. Those that put something
// new in its way come first: to move a piece that it needed to move mostly makes the board easier.
func obstacles(edits []edited, solution []model.Move) []edited {
	var fresh, others []edited
	for _, e := range edits {
		if moves.Solve(e.board, solution) {
			continue
		} else if moves.Use(solution, e.From.Letter) {
			others = append(others, e)
		} else {
			fresh = append(fresh, e)
		}
	}
	slices.Reverse(fresh) // additions, which are the last edits, take nothing out of the way
	return append(fresh, others...)
}
