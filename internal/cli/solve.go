package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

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

// attach makes cmd answer each board of its files. Answers in text are parted by
// separator.
func (f *boardFlags) attach(cmd *cobra.Command, separator string, answer func(context.Context, question, solver.Limit) (text string, whole bool, err error)) *cobra.Command {
	gameFlag(cmd, &f.game, "refuse boards of any other game")
	variantFlags(cmd)
	metricFlag(cmd, &f.metric, "the pack's problem, or else the judge")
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

// undecided answers for a board whose search failed, if it did so at the limit.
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
parted by a line "---". A damaged board is named on standard error, the others
are still solved, and the exit code is 2. A board too large to decide prints "?",
and the exit code is 1.`,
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
