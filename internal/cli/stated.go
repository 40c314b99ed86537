package cli

import (
	"context"

	"github.com/spf13/cobra"

	"gridlock/internal/base/phrase"
	"gridlock/model"
	"gridlock/solver"
)

// checkStatedSlides warns if the count in a database row is wrong for its board. If s is
// in steps, that takes a second search, which is made only for the judge's small lot.
func checkStatedSlides(ctx context.Context, cmd *cobra.Command, p model.Puzzle, s solver.Solution) {
	if p.StatedSlides == 0 {
		return
	}
	var err error
	if s.Metric != model.Slides && p.Board.Standard() {
		s, err = solver.Solve(ctx, p.Board, model.Slides)
	}
	if err != nil || s.Metric != model.Slides || s.Count() == p.StatedSlides {
		return
	}
	found := "has no solution"
	if s.Solvable {
		found = "takes " + phrase.Count(s.Count(), "slide")
	}
	note(cmd, "warning: %s: the file says %s, but the board %s", phrase.Where(p, 0), phrase.Count(p.StatedSlides, "slide"), found)
}
