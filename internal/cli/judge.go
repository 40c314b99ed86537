package cli

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"gridlock/internal/judging/grade"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/process"
)

func judgeCommand() *cobra.Command {
	limits := process.Limits{ByClock: true}
	cmd := &cobra.Command{
		Use:   "judge FILE... -- COMMAND...",
		Short: "Run a program on a set of tests",
		Long: `Run COMMAND once for each test, with the board on its standard input, and judge
what it prints. COMMAND is run without a shell, and any processes that it starts
are ended with it. It is not confined and has all your rights, so use grade for
other people's programs. The exit code is 1 unless every case is accepted.`,
		Example: `  gridlock judge tests.gridlock -- python3 solution.py
  gridlock judge cases/ --time-limit 2s -- ./solution`,
		RunE: func(cmd *cobra.Command, args []string) error {
			dash := cmd.ArgsLenAtDash()
			if dash < 0 || dash == len(args) {
				return usageError(cmd, errors.New(`put the program to run after "--"`))
			}
			if limits.Output < 1 || limits.Output > 1<<30 {
				return errors.New("--output-limit must be from 1 byte to 1 GiB")
			}
			a := grade.Assignment{TimeLimit: limits.Time}
			if err := loadAssignment(cmd, args[:dash], &a); err != nil {
				return err
			}
			if limits.Time = a.TimeLimit; a.Statement.Problem != nil { // apply the problem's limits, as grade does
				limits.ByClock, limits.Memory = false, a.Statement.Memory()
			}
			return runCases(cmd, args[dash:], a.Statement, a.Cases, limits)
		},
	}
	timeLimitFlag(cmd, &limits.Time, "the time allowed for one case: processor time if the pack states a problem, or else wall-clock time")
	cmd.Flags().IntVar(&limits.Output, "output-limit", judge.MaxOutput, "the `bytes` allowed in one answer")
	return cmd
}

func runCases(cmd *cobra.Command, command []string, st judge.Statement, cases []judge.Case, limits process.Limits) error {
	const nameWidth = 28
	mark := grade.Mark{Cases: cases}
	for _, c := range cases {
		outcome, err := judge.Run(cmd.Context(), process.Command{Args: command}, c, limits)
		if err != nil {
			return err
		}
		mark.Outcomes = append(mark.Outcomes, outcome)
		line := fmt.Sprintf("%*d  %-*.*s %5.2fs  %s\n", len(strconv.Itoa(len(cases))), c.Index+1, nameWidth, nameWidth, c.Title(), outcome.Time.Seconds(), outcome)
		if err := emit(cmd.OutOrStdout(), line); err != nil {
			return err
		}
	}
	total := fmt.Sprintf("%d of %d accepted", mark.Accepted(), len(cases))
	if groups, err := st.Groups(cases); err == nil && st.Homework() { // Groups fails if only some of the cases were given
		mark.Statement, mark.Groups = st, groups
		mark.Deduct()
		if total += fmt.Sprintf(", which earns %g%%", mark.Percent()); mark.Deduction != "" {
			note(cmd, "%s", mark.Deduction)
		}
	}
	if err := emit(cmd.OutOrStdout(), total+"\n"); err != nil || mark.Accepted() == len(cases) {
		return err
	}
	return errNo
}
