package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
	"gridlock/model"
	"gridlock/solver"
)

// boardFlags are those that solve and analyze share.
type boardFlags struct {
	game   model.Game
	metric model.Metric
	limit  solver.Limit
	json   bool
}

// attach makes cmd answer each board of its files. Text answers have separator
// between them. The answer function reports whether it finished within the limit.
func (f *boardFlags) attach(cmd *cobra.Command, separator string, answer func(context.Context, question, solver.Limit) (text string, whole bool, err error)) *cobra.Command {
	gameFlag(cmd, &f.game, "refuse boards of any other game")
	variantFlags(cmd)
	metricFlag(cmd, &f.metric, "the metric of the pack's problem, or else the judge's")
	limitFlag(cmd, &f.limit)
	jsonFlag(cmd, &f.json)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if f.json {
			separator = ""
		}
		return pipeline(cmd, stream(cmd, paths, f.metric), separator, func(ctx context.Context, p question) (text string, err error) {
			analysis.WithMemoryBudget(f.limit, p.Board, func(limit solver.Limit) (whole bool) {
				text, whole, err = answer(ctx, p, limit)
				return whole || ctx.Err() != nil
			})
			return text, err
		})
	}
	return cmd
}

// undecided prints the known bounds if a search reached its limit. It passes any other error on.
func (f *boardFlags) undecided(p question, err error, text func(verdict string) string) (_ string, whole bool, _ error) {
	undecided, ok := errors.AsType[*solver.UndecidedError](err)
	if !ok {
		return "", true, err
	}
	summary, best := analysis.Summary{Game: p.Board.Game(), Metric: p.metric(), Moves: undecided.AtLeast}, solver.Solution{}
	verdict := summary.Bounds()
	if undecided.Best != nil {
		best, summary.AtMost = *undecided.Best, undecided.Best.Count()
		verdict = "solvable in " + summary.Bounds()
	}
	err = fmt.Errorf("%w: %s; --max-positions allows a longer search", errUndecided, verdict)
	if f.json {
		return jsonLine(undecidedRecord(p.Puzzle, summary, best)), false, err
	}
	return text(verdict), false, err
}

func solveCommand() *cobra.Command {
	var flags boardFlags
	cmd := &cobra.Command{
		Use:   "solve [FILE...]",
		Short: "Print the judge's answer for each board",
		Long: `Print the judge's answer for each board, or -1 if it has no solution. Answers are
separated by a line "---". If a board is damaged, it is reported on standard error,
the others are still solved, and the exit code is 2. If a board is too large to
decide, its answer is "?" and the exit code is 1.`,
		Example: `  gridlock solve < case.in
  echo ...../A.C../..D../..X../B.... | gridlock solve
  gridlock solve levels.gridlock --metric slides --json`,
	}
	return flags.attach(cmd, "---\n", func(ctx context.Context, p question, limit solver.Limit) (string, bool, error) {
		s, err := limit.Solve(ctx, p.Board, p.metric())
		if err == nil {
			checkStatedSlides(ctx, cmd, p.Puzzle, s)
		}
		switch {
		case err != nil:
			return flags.undecided(p, err, func(string) string { return "?\n" })
		case flags.json:
			return jsonLine(newRecord(p.Puzzle, s, *p.settings)), true, nil
		}
		return s.Answer(), true, nil
	})
}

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
