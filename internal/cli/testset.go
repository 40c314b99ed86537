package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/testset"
	"gridlock/model"
)

func testsetCommand() *cobra.Command {
	var (
		request      testset.Request
		conventional *bool
		count        int
		output       string
		force        bool
	)
	cmd := &cobra.Command{
		Use:   "testset --game G",
		Short: "Build a set of test cases that catches the classic mistakes",
		Long: `Build a pack of test cases: a simple sample, a ramp up to the expert tier, the
edge cases, and boards searched for so that two secret cases catch each mistake. Each
case's note says why it is there. The pack goes to standard output, or
to PACK. The exit code is 1 if --count is too small to catch every mistake.`,
		Example: `  gridlock testset --game rush -o tests.gridlock
  gridlock testset --game lunar --count 30 --seed 1 | gridlock audit`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := require(cmd, "game"); err != nil {
				return err
			}
			if pack, err := openPack(output); err != nil {
				return err
			} else if len(pack.Puzzles) > 0 && !force {
				return fmt.Errorf("%s already holds %s; --force replaces them", output, phrase.Count(len(pack.Puzzles), "puzzle"))
			}
			reportSeed := chooseSeed(cmd, &request.Seed)
			bar := newProgressBar(1)
			request.Conventional, request.Progress = *conventional, bar.report
			set, err := testset.Build(cmd.Context(), request, count)
			bar.clear()
			if len(set.Puzzles) > 0 {
				reportSeed()
				err = cmp.Or(store(cmd, output, set.Pack, func(old *model.Pack) {
					if force {
						old.Title, old.Puzzles, old.Conventional = "", nil, false
					}
				}), err)
			}
			if err == nil && set.Missed > 0 {
				note(cmd, "with %s, %s cannot be caught; raise --count", phrase.Count(count, "case"), phrase.Count(set.Missed, "mistake"))
				return errNo
			} else if err == nil && set.Thin > 0 {
				note(cmd, "with %s, fewer than two secret ones catch %s; raise --count", phrase.Count(count, "case"), phrase.Count(set.Thin, "mistake"))
			}
			return err
		},
	}
	gameFlag(cmd, &request.Game, "the game")
	conventional = conventionalFlag(cmd, "keep the cases and the pack's statement to")
	cmd.Flags().IntVar(&count, "count", testset.DefaultCases, "how many cases")
	seedFlag(cmd, &request.Seed)
	cmd.Flags().StringVarP(&output, "output", "o", "-", "write the cases to a new `PACK`")
	cmd.Flags().BoolVar(&force, "force", false, "replace the pack if there is one")
	return cmd
}
