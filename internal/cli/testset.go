package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"gridlock/internal/phrase"
	"gridlock/internal/testset"
	"gridlock/model"
)

func testsetCommand() *cobra.Command {
	var (
		game   model.Game
		count  int
		seed   uint64
		output string
		force  bool
	)
	cmd := &cobra.Command{
		Use:   "testset --game G",
		Short: "Build a set of test cases that catches the classic mistakes",
		Long: `Build a pack of test cases: a simple sample, a ramp up to the expert tier, the
edge cases, and boards searched for so that audit finds nothing missed. Each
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
			reportSeed := chooseSeed(cmd, &seed)
			puzzles, missed, err := testset.Build(cmd.Context(), game, count, seed)
			if len(puzzles) > 0 {
				reportSeed()
				err = cmp.Or(store(cmd, output, model.Pack{Title: game.Title(), Puzzles: puzzles}, force), err)
			}
			if err == nil && len(missed) > 0 {
				note(cmd, "with %s, %s cannot be caught; raise --count", phrase.Count(count, "case"), phrase.Count(len(missed), "mistake"))
				return errNo
			}
			return err
		},
	}
	gameFlag(cmd, &game, "the game")
	cmd.Flags().IntVar(&count, "count", testset.DefaultCases, "how many cases")
	seedFlag(cmd, &seed)
	cmd.Flags().StringVarP(&output, "output", "o", "-", "write the cases to a new `PACK`")
	cmd.Flags().BoolVar(&force, "force", false, "replace the pack if there is one")
	return cmd
}
