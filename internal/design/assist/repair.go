package assist

import (
	"context"
	"slices"

	"gridlock/internal/base/pergame"
	"gridlock/model"
)

// mostRepairsTried bounds the boards that MakeSolvable tries, since their number
// multiplies with every edit.
const mostRepairsTried = 5000

// A repairer knows how the dead boards of one game come to life.
type repairer struct {
	// edits lists those that are worth combining.
	edits func(Design, model.Board) []edited
	// lastResort, if set, finds a repair without a search.
	lastResort func(Design, context.Context) []Proposal
}

var repairers = pergame.Table(map[model.Game]repairer{
	model.Lunar: {edits: Design.allEdits},
	model.Rush:  {Design.clearings, Design.clearAndRefill},
})

// MakeSolvable finds the fewest edits that give the board a solution of at least
// one move, and returns up to limit ways to make them, from the hardest result to
// the easiest. Where that takes too many to try them all, it returns one way with
// no needless edit, or none.
func (d Design) MakeSolvable(ctx context.Context, limit int) ([]Proposal, error) {
	d.Trick = model.Trick{} // it makes no difference here, and takes a search
	mend := repairers[d.Board.Game()]
	found, err := d.fewestRepairs(ctx, mend)
	if err == nil && len(found) == 0 && mend.lastResort != nil {
		return mend.lastResort(d, ctx), ctx.Err()
	}
	slices.SortStableFunc(found, func(p, q Proposal) int { return q.Moves - p.Moves })
	if len(found) <= limit {
		return found, err
	}
	spread := make([]Proposal, limit)
	for i := range spread {
		spread[i] = found[i*(len(found)-1)/max(limit-1, 1)]
	}
	return spread, err
}

// fewestRepairs tries one edit, then two, and so on.
func (d Design) fewestRepairs(ctx context.Context, mend repairer) (found []Proposal, err error) {
	seen := map[model.Board]bool{d.Board: true}
	worthCombining := mend.edits(d, d.Board)
	// A single edit may be of any kind, since moving a piece is gentler than removing it.
	for dead, edits := []Proposal{{Board: d.Board}}, Design.allEdits; len(found) == 0 && len(dead) > 0; edits = mend.edits {
		var next []Proposal
		for _, from := range dead {
			if len(seen) > mostRepairsTried {
				return found, nil
			}
			for _, e := range edits(d, from.Board) {
				if err := ctx.Err(); err != nil {
					return nil, err
				} else if seen[e.board] {
					continue
				}
				seen[e.board] = true
				c := d.countOf(ctx, e.board, look)
				p := Proposal{Board: e.board, Edits: append(slices.Clip(from.Edits), e.Edit), Moves: c.Moves}
				if c.playable() {
					found = append(found, p)
				} else if len(from.Edits) > 0 || slices.Contains(worthCombining, e) {
					next = append(next, p)
				}
			}
		}
		dead = next
	}
	return found, ctx.Err()
}

// clearings are the edits that can open a lot. Wherever moving another vehicle
// helps, removing it does too, and adding one never does.
func (d Design) clearings(b model.Board) []edited {
	return append(d.relocations(b, model.Player), d.removals(b)...)
}

// clearAndRefill takes off all that may go, moves the player if it must, and puts
// back each piece that leaves a solution.
func (d Design) clearAndRefill(ctx context.Context) (best []Proposal) {
	loose, bare := d.loose(d.Board, model.Helper, model.Wall), d.Board
	for _, piece := range loose {
		bare = bare.Without(piece)
	}
	for _, start := range append([]edited{{board: bare}}, d.relocations(bare, model.Player)...) {
		if p, ok := d.refill(ctx, start, loose); ok && (best == nil || len(p.Edits) < len(best[0].Edits)) {
			best = []Proposal{p}
		}
	}
	return best
}

func (d Design) refill(ctx context.Context, start edited, pieces []model.Piece) (Proposal, bool) {
	c := d.countOf(ctx, start.board, look)
	p := Proposal{Board: start.board, Moves: c.Moves}
	if !c.playable() {
		return p, false
	}
	for _, piece := range pieces {
		if with, noRoom := p.Board.Place(piece); noRoom == nil {
			if c := d.countOf(ctx, with, look); c.playable() {
				p.Board, p.Moves = with, c.Moves
				continue
			}
		}
		p.Edits = append(p.Edits, Edit{From: piece})
	}
	if start.Edit != (Edit{}) {
		p.Edits = append(p.Edits, start.Edit)
	}
	return p, true
}
