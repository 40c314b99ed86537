package assist

import (
	"context"
	"slices"

	"gridlock/internal/phrase"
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
func RemoveIdle(ctx context.Context, b model.Board, metric model.Metric) (Proposal, bool, error) {
	want, err := count(ctx, b, metric)
	if err != nil {
		return Proposal{}, false, err
	}
	var removed []rune
	for before := -1; before < len(removed); {
		before = len(removed)
		for _, p := range b.Pieces() {
			if b.Role(p) != model.Helper {
				continue
			}
			if moves, err := count(ctx, b.Without(p), metric); err != nil {
				return Proposal{}, false, err
			} else if moves == want {
				b, removed = b.Without(p), append(removed, p.Letter)
			}
		}
	}
	return Proposal{b, []string{"Remove " + phrase.Letters(removed)}, want}, len(removed) > 0, nil
}

// MakeSolvable finds the fewest edits that give b a solution of at least one
// move, and returns up to limit ways to make them, from the hardest result to the
// easiest.
func MakeSolvable(ctx context.Context, b model.Board, metric model.Metric, limit int) ([]Proposal, error) {
	seen := map[model.Board]bool{b: true}
	var found []Proposal
	firstRepairs := repairs[b.Game()](b)
	// A single edit may be of any kind, since moving a piece is gentler than removing it.
	for dead, edits := []Proposal{{Board: b}}, allEdits; len(found) == 0 && len(dead) > 0; edits = repairs[b.Game()] {
		var next []Proposal
		for _, from := range dead {
			for _, e := range edits(from.Board) {
				if seen[e.board] {
					continue
				}
				seen[e.board] = true
				moves, err := count(ctx, e.board, metric)
				if err != nil {
					return nil, err
				}
				p := Proposal{e.board, append(slices.Clip(from.Edits), e.description), moves}
				if moves > 0 {
					found = append(found, p)
				} else if len(from.Edits) > 0 || slices.Contains(firstRepairs, e) {
					next = append(next, p)
				}
			}
		}
		dead = next
	}
	slices.SortStableFunc(found, func(p, q Proposal) int { return q.Moves - p.Moves })
	if len(found) <= limit {
		return found, nil
	}
	spread := make([]Proposal, limit)
	for i := range spread {
		spread[i] = found[i*(len(found)-1)/max(limit-1, 1)]
	}
	return spread, nil
}

// Suggest returns up to limit single edits that bring b's count nearer to the
// target, nearest first, and no two of them to the same piece.
func Suggest(ctx context.Context, b model.Board, metric model.Metric, target, limit int) ([]Proposal, error) {
	now, err := count(ctx, b, metric)
	if err != nil {
		return nil, err
	}
	gap := func(moves int) int { return max(moves-target, target-moves) }
	type scored struct {
		edit
		moves int
	}
	var better []scored
	for _, e := range allEdits(b) {
		moves, err := count(ctx, e.board, metric)
		if err != nil {
			return nil, err
		}
		if moves > 0 && (now < 1 || gap(moves) < gap(now)) {
			better = append(better, scored{e, moves})
		}
	}
	slices.SortStableFunc(better, func(a, b scored) int { return gap(a.moves) - gap(b.moves) })
	var proposals []Proposal
	used := map[model.Piece]bool{}
	for _, s := range better {
		if len(proposals) < limit && !used[s.piece] {
			used[s.piece], proposals = true, append(proposals, Proposal{s.board, []string{s.description}, s.moves})
		}
	}
	return proposals, nil
}
