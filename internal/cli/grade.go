package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/confine"
	"gridlock/internal/judging/grade"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/submission"
)

type markRecord struct {
	Student  string          `json:"student"`
	Accepted int             `json:"accepted"`
	Total    int             `json:"total"`
	Marked   bool            `json:"marked"`
	Score    *float64        `json:"score,omitempty"`
	Language string          `json:"language,omitempty"`
	Why      string          `json:"why,omitempty"`
	Mistakes []string        `json:"mistakes,omitempty"`
	Cases    []outcomeRecord `json:"cases"`
}

type outcomeRecord struct {
	Name    string        `json:"name"`
	Verdict judge.Verdict `json:"verdict"`
	Detail  string        `json:"detail,omitempty"`
	Seconds float64       `json:"seconds"`
}

func gradeCommand() *cobra.Command {
	var (
		output, run   string
		asJSON, force bool
		a             grade.Assignment
	)
	cmd := &cobra.Command{
		Use:   "grade TESTS FOLDER",
		Short: "Mark a class's programs",
		Long: `Compile each submission in FOLDER, run it on the cases in TESTS, and print a grade
sheet as CSV. The sheet says where each program first fails, and which classic mistake
its answers match. With -o, each student gets a report too.

FOLDER may be a zip. It holds a source file, a folder or a zip for each student, in
C, C++, Java, Python, Go or JavaScript. Use --run for any other language. The exit
code is 1 if a submission could not be marked, such as when its compiler is missing.

Programs are confined: each sees only its own files and its toolchain, and reaches
no network. That needs Linux 6.12 or later; elsewhere nothing runs without --trust.`,
		Example: `  gridlock grade tests.gridlock submissions -o grades.csv
  gridlock grade carpark.zip submissions.zip --time-limit 2s --json
  gridlock grade tests.gridlock submissions --run 'ruby main.rb {input}'`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 2 {
				return usageError(cmd, errors.New("give the tests, and the folder of submissions"))
			}
			class, err := openClass(args[1], a.Trust)
			if err != nil {
				return err
			}
			defer class.Close()
			if output != "-" {
				if err := cmp.Or(checkOutput(output, args), suggestForce(grade.CheckPath(output, class.Students(), force))); err != nil {
					return err
				}
			}
			if cmd.Flags().Changed("run") {
				if a.Run, err = submission.ParseRun(run); err != nil {
					return fmt.Errorf("--run: %w", err)
				}
			}
			if err := loadAssignment(cmd, args[:1], &a); err != nil {
				return err
			}
			marks, err := markClass(cmd, a, class)
			if err != nil && len(marks) > 0 {
				output = "-" // an incomplete sheet must not replace a complete one
			} else if err != nil {
				return err
			}
			return cmp.Or(writeMarks(cmd, marks, output, asJSON, force), err, reportUnmarked(cmd, marks))
		},
	}
	timeLimitFlag(cmd, &a.TimeLimit, "the processor time allowed for one case")
	cmd.Flags().StringVarP(&output, "output", "o", "-", "write the sheet to `GRADES.csv`, and the reports to the folder GRADES-reports")
	cmd.Flags().StringVar(&run, "run", "", "run `COMMAND` in each student's folder, with no shell; {input} is a file that holds the case")
	trustFlag(cmd, &a.Trust)
	cmd.Flags().BoolVar(&force, "force", false, "replace a sheet or reports that Gridlock did not write, or that were changed since")
	jsonFlag(cmd, &asJSON)
	return cmd
}

func trustFlag(cmd *cobra.Command, trust *bool) {
	cmd.Flags().BoolVar(trust, "trust", false, "do not confine the programs; they run with all your rights")
}

func openClass(path string, trust bool) (*submission.Class, error) {
	if err := confine.Available(); err != nil && !trust {
		return nil, fmt.Errorf("%w; nothing was run. If you trust these programs, add --trust to run them with all your rights", err)
	}
	return submission.Open(path)
}

func markClass(cmd *cobra.Command, a grade.Assignment, class *submission.Class) ([]grade.Mark, error) {
	if len(class.Skipped) > 0 {
		note(cmd, "left out %s: not a student's submission", phrase.List(class.Skipped))
	}
	bar := newProgressBar()
	defer bar.clear()
	a.Progress = bar.report
	return a.Mark(cmd.Context(), class.Submissions)
}

// writeMarks prints the sheet if it cannot be saved, so that the work is not lost.
func writeMarks(cmd *cobra.Command, marks []grade.Mark, output string, asJSON, force bool) (err error) {
	if output != "-" {
		if err = suggestForce(grade.Save(context.WithoutCancel(cmd.Context()), output, marks, force)); err == nil {
			note(cmd, "wrote %s, and %s to %s", output, phrase.Count(len(marks), "report"), grade.ReportFolder(output))
		}
	}
	if asJSON {
		for _, m := range marks {
			err = cmp.Or(err, emit(cmd.OutOrStdout(), jsonLine(newMarkRecord(m))))
		}
	} else if output == "-" || err != nil {
		err = errors.Join(err, outputError(grade.WriteSheet(cmd.OutOrStdout(), marks)))
	}
	return err
}

func suggestForce(err error) error {
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%w; choose another name, or add --force to replace it", err)
	}
	return err
}

func reportUnmarked(cmd *cobra.Command, marks []grade.Mark) error {
	for _, line := range grade.Warnings(marks) {
		note(cmd, "%s", line)
	}
	if slices.ContainsFunc(marks, func(m grade.Mark) bool { return !m.Marked() }) {
		return errNo
	}
	return nil
}

func newMarkRecord(m grade.Mark) markRecord {
	r := markRecord{m.Student, m.Accepted(), len(m.Cases), m.Marked(), nil, m.Language, m.Why(), m.Mistakes, nil}
	if m.Marked() {
		r.Score = new(m.Percent())
	}
	for i, o := range m.Outcomes {
		r.Cases = append(r.Cases, outcomeRecord{m.Cases[i].Title(), o.Verdict, o.Detail, o.Time.Round(time.Millisecond).Seconds()})
	}
	return r
}
