package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"gridlock/export"
	"gridlock/internal/phrase"
)

func exportCommand() *cobra.Command {
	var opts export.Options
	var output, title string
	cmd := &cobra.Command{
		Use:   "export FILE... --format F -o PATH",
		Short: "Write test cases, a judge package, pictures or a booklet",
		Long: `Write the puzzles in one of these formats:

  judge      NN-name.in and NN-name.ans, into the folder PATH
  kattis     a package for Kattis and DOMjudge, into the folder PATH
  codingame  test and validator pairs as JSON (Lunar Lockout only)
  png, svg   one picture if PATH ends in .png or .svg, or else a folder of them
  pdf        a booklet of cards, with the solutions at the back

Where PATH ends in .zip, a zip takes the place of a folder. An export appears
whole or not at all, and never deletes a file it did not write.`,
		Example: `  gridlock export tests.gridlock --format judge -o cases
  gridlock export tests.gridlock --format kattis -o rushhour.zip --author "Course staff"
  gridlock export level.txt --format png --solution -o level.png
  gridlock export levels.gridlock --format pdf --paper letter -o levels.pdf`,
		RunE: func(cmd *cobra.Command, paths []string) error {
			if err := require(cmd, "format", "output"); err != nil {
				return err
			}
			if err := checkOutput(output, paths); err != nil {
				return err
			}
			warnOfIdleFlags(cmd, opts.Format)
			pack, err := load(cmd, paths, "")
			if err != nil {
				return err
			}
			if title != "" {
				pack.Title = title
			}
			var warnings []string
			opts.Warn = func(message string) { warnings = append(warnings, message) }
			err = export.Write(cmd.Context(), output, pack, opts)
			if refused, ok := errors.AsType[*export.RefusedError](err); ok {
				return fmt.Errorf("%w\nnothing was exported; mend or remove %s", err, phrase.Count(len(refused.Puzzles), "puzzle"))
			} else if errors.Is(err, fs.ErrExist) && !opts.Overwrite {
				return fmt.Errorf("%w; --force replaces it", err)
			} else if err != nil {
				return err
			}
			for _, warning := range warnings {
				note(cmd, "warning: %s", warning)
			}
			return nil
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	choiceFlag(cmd, &opts.Format, "format", "the format", export.Formats(), verbatim)
	flags.StringVarP(&output, "output", "o", "", "the file or folder `PATH` to write")
	flags.BoolVar(&opts.Overwrite, "force", false, "replace an earlier export or existing files")
	flags.StringVar(&title, "title", "", "the problem's or booklet's title (default: the pack's)")
	flags.StringVar(&opts.Author, "author", "", "the problem's or booklet's author")
	choiceFlag(cmd, &opts.License, "license", "the Kattis licence (default permission)", export.Licenses(), verbatim)
	flags.BoolVar(&opts.Solution, "solution", false, "draw each move of the solution (png, svg)")
	flags.BoolVar(&opts.Bare, "bare", false, "leave out the name and count (png, svg)")
	choiceFlag(cmd, &opts.Paper, "paper", "the booklet's paper (default A4)", export.Papers(), verbatim)
	return cmd
}

func checkOutput(output string, inputs []string) error {
	if output == "-" {
		return errors.New("an export cannot go to standard output; name a file or folder")
	}
	out, err := os.Stat(output)
	for _, path := range inputs {
		if in, inErr := os.Stat(path); err == nil && inErr == nil && !in.IsDir() && os.SameFile(in, out) {
			return fmt.Errorf("%s is the input, and would be lost; choose another name", output)
		}
	}
	return nil
}

var formatsOfFlag = map[string][]export.Format{
	"title": {export.Kattis, export.PDF}, "author": {export.Kattis, export.PDF}, "license": {export.Kattis},
	"solution": {export.PNG, export.SVG}, "bare": {export.PNG, export.SVG}, "paper": {export.PDF},
}

func warnOfIdleFlags(cmd *cobra.Command, format export.Format) {
	for _, name := range slices.Sorted(maps.Keys(formatsOfFlag)) {
		if cmd.Flags().Changed(name) && !slices.Contains(formatsOfFlag[name], format) {
			note(cmd, "warning: --%s makes no difference to the %s format", name, format)
		}
	}
}
