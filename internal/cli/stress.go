package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gridlock/internal/base/lists"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/stress"
	"gridlock/model"
)

func stressCommand() *cobra.Command {
	var s stress.Search
	cmd := &cobra.Command{
		Use:   "stress TESTS {FOLDER | -- COMMAND...}",
		Short: "Search for boards that programs fail",
		Long: `Run a program on new boards of the problem in TESTS until it fails one, then shrink
that board. The board goes to standard output, the answers to standard error, and
the exit code is 1. COMMAND is not confined. With FOLDER, do this for each submission
that passes the tests, built and confined as grade does it.`,
		Example: `  gridlock stress tests.gridlock -- python3 solution.py > failing.in
  gridlock stress tests.gridlock submissions --timeout 5m --add`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if dash := cmd.ArgsLenAtDash(); len(args) < 2 || dash != 1 && (dash >= 0 || len(args) > 2) {
				return usageError(cmd, errors.New(`give the tests, and then a folder of submissions, or "--" and a program`))
			}
			if s.Choose {
				if info, err := os.Stat(args[0]); err == nil && (info.IsDir() || !model.IsPack(args[0]) && !startsAsPack(args[0])) || args[0] == "-" {
					return fmt.Errorf("--add needs a %s file to add to, and %s is not one", model.PackExtension, args[0])
				} else if _, err := openPack(args[0]); err != nil {
					return err
				}
			}
			if err := loadAssignment(cmd, args[:1], &s.Assignment); err != nil {
				return err
			}
			chooseSeed(cmd, &s.Seed)()
			programs, cases, err := runStress(cmd, s, args[1:])
			if err != nil {
				return err
			}
			return reportStress(cmd, programs, cases, args[0])
		},
	}
	durationFlag(cmd, &s.Timeout, "timeout", "1m", "how long to search, for all the programs together")
	seedFlag(cmd, &s.Seed)
	cmd.Flags().BoolVar(&s.Choose, "add", false, "add to the pack the fewest boards that catch all the programs that failed")
	trustFlag(cmd, &s.Trust)
	return cmd
}

func runStress(cmd *cobra.Command, s stress.Search, args []string) (programs []*stress.Program, cases []model.Puzzle, err error) {
	bar := newProgressBar()
	defer bar.clear()
	if s.Progress = bar.report; cmd.ArgsLenAtDash() >= 0 {
		if programs, cases = s.Command(cmd.Context(), args); programs[0].Failure == nil {
			err = programs[0].Problem
		}
		return programs, cases, err
	}
	class, err := openClass(args[0], s.Trust)
	if err != nil {
		return nil, nil, err
	}
	defer class.Close()
	marks, err := markClass(cmd, s.Assignment, class)
	if err != nil {
		return nil, nil, err
	}
	_ = reportUnmarked(cmd, marks) // here exit code 1 means a failing board
	note(cmd, "stressing the submissions that pass the tests: %d of %d", lists.Count(marks, stress.Passes), len(marks))
	programs, cases = s.Class(cmd.Context(), class.Submissions, marks)
	return programs, cases, nil
}

func reportStress(cmd *cobra.Command, programs []*stress.Program, cases []model.Puzzle, path string) error {
	for _, p := range programs {
		note(cmd, "%s", p.Summary())
		cmd.PrintErr(p.Example())
	}
	inputs := lists.Map(stress.Cases(programs), judge.Case.Input)
	err := emit(cmd.OutOrStdout(), strings.Join(inputs, "\n"))
	if cases != nil {
		err = errors.Join(err, addToFile(cmd, path, func(pack *model.Pack) []model.Puzzle {
			// Letters may be what a program fails on, so only the very same board is a repeat.
			return lists.Filter(cases, func(p model.Puzzle) bool { return !slices.Contains(boardsOf(pack.Puzzles), p.Board) })
		}))
	}
	if err = cmp.Or(err, cmd.Context().Err()); err == nil && inputs != nil {
		return errNo
	}
	return err
}
