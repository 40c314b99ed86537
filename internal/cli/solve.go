package cli

import (
	"cmp"
	"context"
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
// between them. The answer function reports whether it finished within the limit. The unknown
// function gives the text for an undecided board.
func (f *boardFlags) attach(cmd *cobra.Command, separator string, answer func(context.Context, question, analysis.Analysis, solver.Limit) (text string, whole bool), unknown func(p question, verdict string) string) *cobra.Command {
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
			var a analysis.Analysis
			analysis.WithMemoryBudget(f.limit, p.Board, func(limit solver.Limit) (whole bool) {
				if a = analysis.Of(ctx, p.Board, p.metric(), limit); a.Decided() {
					text, whole = answer(ctx, p, a, limit)
				}
				return whole || a.Status == analysis.Unfinished || ctx.Err() != nil
			})
			if a.Status != analysis.Undecided {
				return text, cmp.Or(p.Board.Finished(), ctx.Err())
			}
			verdict := a.Bounds()
			if a.AtMost > 0 {
				verdict = "solvable in " + verdict
			}
			if text = unknown(p, verdict); f.json {
				text = jsonLine(undecidedRecord(p.Puzzle, a))
			}
			return text, fmt.Errorf("%w: %s; --max-positions allows a longer search", errUndecided, verdict)
		})
	}
	return cmd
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
	return flags.attach(cmd, "---\n", func(ctx context.Context, p question, a analysis.Analysis, _ solver.Limit) (string, bool) {
		if checkStatedSlides(ctx, cmd, p.Puzzle, a); flags.json {
			return jsonLine(newRecord(p.Puzzle, a.Solution, *p.settings)), true
		}
		return a.Solution.Answer(), true
	}, func(question, string) string { return "?\n" })
}

// checkStatedSlides warns if the count in a database row is wrong for its board. In
// steps, that takes a second search, which is made only for the judge's small lot.
func checkStatedSlides(ctx context.Context, cmd *cobra.Command, p model.Puzzle, a analysis.Analysis) {
	if p.StatedSlides == 0 || a.Metric != model.Slides && !p.Board.Standard() {
		return
	}
	found := "has no solution"
	if a = a.CountedIn(ctx, model.Slides, analysis.Verdict); !a.Decided() || a.Solution.Count() == p.StatedSlides {
		return
	} else if a.Solution.Solvable {
		found = "takes " + phrase.Count(a.Moves, "slide")
	}
	note(cmd, "warning: %s: the file says %s, but the board %s", phrase.Where(p, 0), phrase.Count(p.StatedSlides, "slide"), found)
}
