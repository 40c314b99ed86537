package cli

import (
	"context"

	"github.com/spf13/cobra"

	"gridlock/model"
	"gridlock/solver"
)

// boardFlags are those that solve and analyze share.
type boardFlags struct {
	game   model.Game
	metric model.Metric
	json   bool
}

// attach makes cmd answer each board of its files. Answers in text are parted by
// separator.
func (f *boardFlags) attach(cmd *cobra.Command, separator string, answer func(context.Context, model.Puzzle) (string, error)) *cobra.Command {
	gameFlag(cmd, &f.game, "refuse boards of any other game")
	metricFlag(cmd, &f.metric)
	jsonFlag(cmd, &f.json)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if f.json {
			separator = ""
		}
		return pipeline(cmd, stream(cmd, paths, f.game), separator, answer)
	}
	return cmd
}

func solveCommand() *cobra.Command {
	var flags boardFlags
	return flags.attach(&cobra.Command{
		Use:   "solve [FILE...]",
		Short: "Print the judge's answer for each board",
		Long: `Print the judge's answer for each board, or -1 if it has no solution. Answers are
parted by a line "---". A damaged board is named on standard error, the others
are still solved, and the exit code is 2.`,
		Example: `  gridlock solve < case.in
  echo ...../A.C../..D../..X../B.... | gridlock solve
  gridlock solve levels.gridlock --metric slides --json`,
	}, "---\n", func(ctx context.Context, p model.Puzzle) (string, error) {
		s, err := solver.Solve(ctx, p.Board, flags.metric)
		if err != nil || !flags.json {
			return s.Answer(), err
		}
		r, err := newRecord(ctx, p.Name, s)
		if err != nil {
			return "", err
		}
		return jsonLine(r)
	})
}
