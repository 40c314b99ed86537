package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"gridlock/export"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/base/settings"
	"gridlock/internal/formats"
	"gridlock/model"
)

func exportCommand() *cobra.Command {
	var opts export.Options
	var output string
	var metric model.Metric
	cmd := &cobra.Command{
		Use:   "export FILE... --format F -o PATH",
		Short: "Write a playable page, level data, print, pictures or tests for a judge",
		Long: "Write the puzzles in one of these formats:\n\n" + formatTable() + `
If PATH ends in .zip, the same files are written as a zip. An export that fails
changes nothing, and no export deletes a file that it did not write.`,
		Example: `  gridlock export game.gridlock --format html -o game.html
  gridlock export tests.gridlock --format judge -o cases
  gridlock export tests.gridlock --format kattis -o rushhour.zip --author "Course staff"
  gridlock export level.txt --format png --solution -o level.png
  gridlock export levels.gridlock --format pdf --paper letter -o levels.pdf`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if err := cmp.Or(require(cmd, "format", "output"), checkOutput(output, paths)); err != nil {
				return err
			}
			format, join := formats.Named(opts.Format), settings.ForLevels
			warnOfUnusedFlags(cmd, format)
			if format.ForJudge {
				join = settings.ForJudge
			}
			pack, err := load(cmd, paths, join, metric)
			if err != nil {
				return err
			} else if format.ForJudge && metric != "" && (pack.Problem == nil || pack.Problem.Metric != metric) {
				note(cmd, "warning: --metric makes no difference to the %s format, unless the pack states a problem that can count %s", opts.Format, metric)
			}
			var warnings []string
			opts.Warn = func(message string) { warnings = append(warnings, message) }
			var weak error
			opts.Weak = func(message string) {
				weak = fmt.Errorf("warning: %s\naudit lists them all, and testset builds cases that catch them", message)
			}
			err = export.Write(cmd.Context(), output, withConventions(cmd, pack), opts)
			if refused, ok := errors.AsType[*export.RefusedError](err); ok {
				return fmt.Errorf("%w\nnothing was exported; fix or remove %s", err, phrase.Count(len(refused.Puzzles), "puzzle"))
			} else if errors.Is(err, fs.ErrExist) && !opts.Overwrite {
				return fmt.Errorf("%w; --force replaces it", err)
			} else if err != nil {
				return err
			}
			for _, warning := range warnings {
				note(cmd, "warning: %s", warning)
			}
			if weak != nil {
				complain(cmd, weak)
			}
			return nil
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	choiceFlag(cmd, &opts.Format, "format", "the format", export.Formats(), lowerCase)
	flags.StringVarP(&output, "output", "o", "", "the file or folder `PATH` to write")
	flags.BoolVar(&opts.Overwrite, "force", false, "replace an earlier export or existing files")
	metricFlag(cmd, &metric, "the pack's metric")
	conventionalFlag(cmd, "make the problem statement promise")
	for _, s := range allSettings() {
		settingFlag(cmd, s, &opts)
	}
	return cmd
}

func checkOutput(output string, inputs []string) error {
	if output == "-" {
		return errors.New("an export cannot go to standard output; name a file or folder")
	}
	out, err := os.Stat(output)
	for _, path := range files(inputs) {
		if in, inErr := os.Stat(path); err == nil && inErr == nil && !in.IsDir() && os.SameFile(in, out) {
			return fmt.Errorf("%s is the input and would be overwritten; choose another name", output)
		}
	}
	return nil
}

func formatTable() (table string) {
	for _, f := range formats.All {
		table += fmt.Sprintf("  %-11s %s\n  %11s %s\n", f.Name, f.Title, "", f.About)
	}
	return table
}

func allSettings() (all []*formats.Setting) {
	for _, f := range formats.All {
		all = append(all, lists.Filter(f.Settings, func(s *formats.Setting) bool { return !slices.Contains(all, s) })...)
	}
	return all
}

func settingFlag(cmd *cobra.Command, s *formats.Setting, opts *export.Options) {
	users := lists.Filter(formats.All, func(f formats.Format) bool { return slices.Contains(f.Settings, s) })
	names := lists.Map(users, func(f formats.Format) export.Format { return f.Name })
	usage := s.Help + " (" + phrase.Commas(names) + ")"
	set := func(value string) error { return s.Set(opts, value) }
	switch {
	case s.Switch:
		cmd.Flags().BoolFunc(s.Name, usage, set)
	case s.Choices != nil:
		choiceFlag(cmd, new(string), s.Name, usage+"; the first choice is the default", s.Choices, func(value string) (string, error) { return value, set(value) })
	default:
		cmd.Flags().Func(s.Name, usage, set)
	}
}

func warnOfUnusedFlags(cmd *cobra.Command, format formats.Format) {
	warnUnless := func(used bool, flag string) {
		if !used && cmd.Flags().Changed(flag) {
			note(cmd, "warning: --%s makes no difference to the %s format", flag, format.Name)
		}
	}
	warnUnless(format.ForJudge, conventionalFlagName)
	for _, s := range allSettings() {
		warnUnless(slices.Contains(format.Settings, s), s.Name)
	}
}
