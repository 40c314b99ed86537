package assist

import (
	"context"
	"errors"
	"slices"

	"gridlock/internal/base/moves"
	"gridlock/internal/design/analysis"
	"gridlock/model"
	"gridlock/solver"
)

// An aid tries many boards, so each gets a glance, and a closer look only if that decides nothing.
var glance, look = solver.Limit{Positions: analysis.Glance}, solver.Limit{Positions: analysis.OneOfMany}

// undecided stands for the count of a board that is too large. No aid proposes one.
const undecided = -2

func count(ctx context.Context, b model.Board, metric model.Metric) (int, error) {
	s, err := look.Solve(ctx, b, metric)
	if errors.As(err, new(*solver.UndecidedError)) {
		return undecided, nil
	}
	return s.Count(), err
}

// A Count is a number of moves, or -1 for no solution.
type Count struct {
	Moves     int
	Undecided bool // and then Moves is the least that it could be
}

// countAll reports each board's count, the easily found ones first.
func countAll(ctx context.Context, edits []edited, metric model.Metric, report func(edited, Count)) error {
	for _, limit := range [...]solver.Limit{glance, look} {
		var harder []edited
		for _, e := range edits {
			s, err := limit.Solve(ctx, e.board, metric)
			switch open, isOpen := errors.AsType[*solver.UndecidedError](err); {
			case isOpen && limit.Positions == glance.Positions:
				harder = append(harder, e)
			case isOpen:
				report(e, Count{open.AtLeast, true})
			case err != nil:
				return err
			default:
				report(e, Count{Moves: s.Count()})
			}
		}
		edits = harder
	}
	return nil
}

// WhatIf reports the count that b would have with piece on each square where it
// fits, as each becomes known.
func WhatIf(ctx context.Context, b model.Board, piece model.Piece, metric model.Metric, report func(at model.Square, c Count)) error {
	return countAll(ctx, placements(b, piece), metric, func(e edited, c Count) { report(e.To.At, c) })
}

// RemoveIdle takes off pieces that do not change the count until none is left.
// They go one at a time, because two pieces can each be idle only while the
// other stays. It reports false if there is none.
func (d Design) RemoveIdle(ctx context.Context) (Proposal, bool, error) {
	b, metric := d.Board, d.Metric
	want, err := count(ctx, b, metric)
	if err != nil || want == undecided {
		return Proposal{}, false, err
	}
	var removed []Edit
	for before := -1; before < len(removed); {
		before = len(removed)
		for _, p := range d.loose(b, model.Helper) {
			if moves, err := count(ctx, b.Without(p), metric); err != nil {
				return Proposal{}, false, err
			} else if moves == want {
				b, removed = b.Without(p), append(removed, Edit{From: p})
			}
		}
	}
	return Proposal{b, removed, want}, len(removed) > 0, nil
}

// Suggest looks for single edits that bring the count from now, which is -1 for
// none, nearer to the target. Each time the best change, it reports up to limit of
// them: nearest first, and no two alike. It tells how many edits it
// could not decide.
func (d Design) Suggest(ctx context.Context, now, target, limit int, report func([]Proposal)) (open int, err error) {
	gap := func(moves int) int { return max(moves-target, target-moves) }
	var best []Proposal
	edits := d.allEdits(d.Board)
	if s, _ := look.Solve(ctx, d.Board, d.Metric); s.Solvable && target > now {
		edits = obstacles(edits, s.Moves)
	}
	consider := func(e edited, c Count) {
		if c.Undecided {
			open++
		}
		if c.Undecided || c.Moves < 1 || now > 0 && gap(c.Moves) >= gap(now) {
			return
		}
		alike := func(p Proposal) bool { return p.Edits[0].like(e.Edit) }
		asNear := func(p Proposal) bool { return gap(p.Moves) <= gap(c.Moves) }
		if len(best) == limit && asNear(best[limit-1]) || slices.ContainsFunc(best, func(p Proposal) bool { return alike(p) && asNear(p) }) {
			return
		}
		best = slices.DeleteFunc(best, alike)
		best = append(best[:min(len(best), limit-1)], Proposal{e.board, []Edit{e.Edit}, c.Moves})
		slices.SortStableFunc(best, func(a, b Proposal) int { return gap(a.Moves) - gap(b.Moves) })
		report(slices.Clone(best))
	}
	const batch = 8 // a large lot has too many edits to glance at all before the first closer look
	for some := range slices.Chunk(edits, batch) {
		if err := countAll(ctx, some, d.Metric, consider); err != nil {
			return open, err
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

// MakeHardest proposes the hardest position of a survey, unless that is no
// harder or has a pinned piece elsewhere.
func (d Design) MakeHardest(a analysis.Survey) (Proposal, bool) {
	p := Proposal{Board: a.Hardest, Moves: a.HardestMoves}
	for _, from := range d.Board.Pieces() {
		if to, ok := a.Hardest.Piece(from.Letter); ok && to != from {
			p.Edits = append(p.Edits, Edit{from, to})
		}
	}
	movesPinned := slices.ContainsFunc(p.Edits, func(e Edit) bool { return slices.Contains(d.Pinned, e.From) })
	podHasLeft := len(a.Hardest.Pieces()) != len(d.Board.Pieces())
	return p, a.Solvable && p.Moves > a.Count() && !movesPinned && !podHasLeft
}
