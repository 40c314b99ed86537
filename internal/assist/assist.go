package assist

import (
	"context"
	"slices"

	"gridlock/model"
	"gridlock/solver"
)

func count(ctx context.Context, b model.Board, metric model.Metric) (int, error) {
	s, err := solver.Solve(ctx, b, metric)
	return s.Count(), err
}

// WhatIf reports the count that b would have with piece on each square where it
// fits, as each becomes known.
func WhatIf(ctx context.Context, b model.Board, piece model.Piece, metric model.Metric, report func(at model.Square, moves int)) error {
	for _, p := range placements(b, piece) {
		moves, err := count(ctx, p.board, metric)
		if err != nil {
			return err
		}
		report(p.piece.At, moves)
	}
	return nil
}

// RemoveIdle takes off pieces that do not change the count until none is left.
// They go one at a time, because two pieces can each be idle only while the
// other stays. It reports false if there is none.
func (d Design) RemoveIdle(ctx context.Context) (Proposal, bool, error) {
	b, metric := d.Board, d.Metric
	want, err := count(ctx, b, metric)
	if err != nil {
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

// Suggest returns up to limit single edits that bring the count nearer to the
// target, nearest first, and no two of them to the same piece.
func (d Design) Suggest(ctx context.Context, target, limit int) ([]Proposal, error) {
	now, err := count(ctx, d.Board, d.Metric)
	if err != nil {
		return nil, err
	}
	gap := func(moves int) int { return max(moves-target, target-moves) }
	var better []Proposal
	for _, e := range d.allEdits(d.Board) {
		moves, err := count(ctx, e.board, d.Metric)
		if err != nil {
			return nil, err
		}
		if moves > 0 && (now < 1 || gap(moves) < gap(now)) {
			better = append(better, Proposal{e.board, []Edit{e.Edit}, moves})
		}
	}
	slices.SortStableFunc(better, func(a, b Proposal) int { return gap(a.Moves) - gap(b.Moves) })
	var proposals []Proposal
	used := map[model.Piece]bool{}
	for _, p := range better {
		if piece := p.Edits[0].Piece(); len(proposals) < limit && !used[piece] {
			used[piece], proposals = true, append(proposals, p)
		}
	}
	return proposals, nil
}

// MakeHardest proposes the hardest position of an analysis, unless that is no
// harder or has a pinned piece elsewhere.
func (d Design) MakeHardest(a solver.Analysis) (Proposal, bool) {
	p := Proposal{Board: a.Hardest, Moves: a.HardestMoves}
	for _, from := range d.Board.Pieces() {
		if to, ok := a.Hardest.Piece(from.Letter); ok && to != from {
			p.Edits = append(p.Edits, Edit{from, to})
		}
	}
	movesPinned := slices.ContainsFunc(p.Edits, func(e Edit) bool { return slices.Contains(d.Pinned, e.From) })
	return p, a.Solvable && p.Moves > a.Count() && !movesPinned
}
