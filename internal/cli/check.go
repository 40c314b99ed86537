package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"gridlock/internal/base/phrase"
	"gridlock/internal/base/safefile"
	"gridlock/internal/judging/judge"
	"gridlock/model"
	"gridlock/solver"
)

func checkCommand() *cobra.Command {
	var metric model.Metric
	cmd := &cobra.Command{
		Use:   "check INPUT ANSWER",
		Short: "Tell whether the judge would accept an answer",
		Long: `Tell whether the judge would accept ANSWER for the board in INPUT, and if not,
where it goes wrong. Any shortest Rush Hour answer is accepted. Either file may
be "-" for standard input. The exit code is 1 for a wrong answer.`,
		Example: `  gridlock check case.in case.out
  python3 mine.py < case.in | gridlock check case.in - --metric slides`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 2 || args[0] == "-" && args[1] == "-" {
				return usageError(cmd, errors.New("give two files, the input and the answer"))
			}
			s, err := solveCase(cmd, args[0], metric)
			if err != nil {
				return err
			}
			answer, err := interruptibly(cmd.Context(), func() (string, error) { return readAnswer(cmd, args[1]) })
			if err != nil {
				return err
			}
			fault := judge.Check(s, answer)
			if fault == nil {
				return emit(cmd.OutOrStdout(), string(judge.Accepted)+"\n")
			}
			return cmp.Or(emit(cmd.OutOrStdout(), fmt.Sprintf("%s: %v\n", judge.WrongAnswer, fault)), errNo)
		},
	}
	choiceFlag(cmd, &metric, "metric", "how a Rush Hour answer counts moves (default: the problem's metric)", model.Rush.Metrics(), model.ParseMetric)
	return cmd
}

// solveCase accepts a Rush Hour lot of any size, since a stated problem may allow it.
func solveCase(cmd *cobra.Command, path string, metric model.Metric) (s solver.Solution, err error) {
	q, err := loadOne(cmd, path, metric)
	if err != nil {
		return s, err
	}
	if q.Board.Game() == model.Lunar {
		err = judge.StatementOf(*q.settings).CheckVariant(q.Board)
		q.settings.Metrics = nil // no problem counts runs
	}
	if err == nil {
		s, err = solver.Limit{}.Solve(cmd.Context(), q.Board, q.metric())
	}
	if err != nil {
		return s, fmt.Errorf("%s: %w", phrase.Where(q.Puzzle, 0), err)
	}
	return s, nil
}

// readAnswer returns the exact bytes, as a judge would see them.
func readAnswer(cmd *cobra.Command, path string) (_ string, err error) {
	var in *os.File
	if path == "-" {
		in, path = stdin(cmd), stdinName
	} else if in, err = os.Open(path); err != nil {
		return "", safefile.ReadError(path, err)
	}
	defer in.Close()
	answer, err := io.ReadAll(io.LimitReader(in, judge.MaxOutput+1))
	if err != nil {
		return "", safefile.ReadError(path, err)
	} else if len(answer) > judge.MaxOutput {
		return "", fmt.Errorf("%s: the answer is longer than 8 MiB", path)
	}
	return string(answer), nil
}
