package aids

import (
	"cmp"
	"context"
	"errors"

	"gridlock/editor/internal/state/pack"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/assist"
	"gridlock/model"
	"gridlock/solver"
)

// RemovingIdle prepares to take the idle pieces off the selected puzzles that have a solution. The
// search may run on any goroutine. It returns the edit to make, which tells what it did.
func RemovingIdle(open *pack.Pack) (search func(ctx context.Context, progress func(done, total int)) (apply func() (string, error))) {
	ids, revision := open.Selection(), open.Revision()
	designs := lists.Map(open.Puzzles(ids), func(p model.Puzzle) assist.Design {
		return assist.Design{Board: p.Board, Metric: open.Settings().Metric(p.Board.Game()), Pinned: p.Pinned.Pieces()}
	})
	return func(ctx context.Context, progress func(done, total int)) func() (string, error) {
		lean, pieces, passed := map[int]model.Board{}, 0, 0
		for i, d := range designs {
			if analysis.Of(ctx, d.Board, d.Metric, solver.Limit{Positions: analysis.OneOfMany}).Status != analysis.Solvable {
				passed++
			} else if p, ok, _ := d.RemoveIdle(ctx); ok { // after a cancel, nothing is applied
				lean[i], pieces = p.Board, pieces+len(p.Edits)
			}
			progress(i+1, len(ids))
		}
		return func() (string, error) {
			if open.Revision() != revision {
				return "", errors.New("nothing was removed: the pack has changed")
			}
			open.Alter("remove idle pieces", ids, func(i int, p *model.Puzzle) { p.Board = cmp.Or(lean[i], p.Board) })
			return idleReport(pieces, len(lean), passed), nil
		}
	}
}

func idleReport(pieces, puzzles, passed int) string {
	report := "Removed " + phrase.Count(pieces, "idle piece") + " from " + phrase.Count(puzzles, "puzzle") + ". Undo takes that back."
	if pieces == 0 {
		report = "Found no idle piece that can be removed."
	}
	if passed > 0 {
		report += " Passed over " + phrase.Count(passed, "puzzle") + " with no known count."
	}
	return report
}
