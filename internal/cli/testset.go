package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gridlock/internal/base/phrase"
	"gridlock/internal/base/settings"
	"gridlock/internal/judging/judge"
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
		problem      problemFlags
	)
	cmd := &cobra.Command{
		Use:   "testset --game G [--for homework|contest]",
		Short: "Build a set of test cases that catches the classic mistakes",
		Long: `Build a pack of test cases: a simple sample, a ramp up to the expert tier, the
edge cases, and boards searched for so that two secret cases catch each mistake. Each
case's note says why it is there. The pack goes to standard output, or
to PACK. The exit code is 1 if a mistake is not caught.

With --for, the pack states its problem, which its statement, checker, marks and packages
follow. Homework has groups with weights and partial credit; a contest has the largest cases.`,
		Example: `  gridlock testset --game rush --for contest -o tests.gridlock
  gridlock testset --game rush --for homework --metric slides --size 6x6 --size 7x7 -o tests.gridlock
  gridlock testset --game lunar --count 30 --seed 1 | gridlock audit`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := require(cmd, "game"); err != nil {
				return err
			}
			request.Conventional = *conventional
			if err := problem.state(cmd, &request.Statement); err != nil {
				return err
			}
			switch pack, err := openPack(output); {
			case err != nil:
				return err
			case force:
			case len(pack.Puzzles) > 0:
				return fmt.Errorf("%s already holds %s; --force replaces them", output, phrase.Count(len(pack.Puzzles), "puzzle"))
			case pack.Problem != nil && (request.Problem != nil || pack.Problem.Game != request.Game):
				return fmt.Errorf("%s already states a %s problem; --force replaces it", output, pack.Problem.Game.Title())
			case request.Problem == nil:
				request.Problem, request.Conventional = pack.Problem, withConventions(cmd, pack).Conventional
			}
			if request.Problem != nil && !cmd.Flags().Changed("count") {
				count = testset.StatedCases
			}
			reportSeed := chooseSeed(cmd, &request.Seed)
			bar := newProgressBar(1)
			request.Progress = bar.report
			set, err := testset.Build(cmd.Context(), request, count)
			bar.clear()
			if len(set.Puzzles) > 0 {
				reportSeed()
				err = cmp.Or(store(cmd, output, set.Pack, func(old *model.Pack) {
					if force {
						old.Title, old.Puzzles = "", nil
					}
					if force || set.Problem != nil {
						*old = settings.CountedIn(*old, request.Game, request.Metric())
					}
					old.Title, old.Conventional, old.Problem = cmp.Or(old.Title, set.Title), set.Conventional, set.Problem
				}), err)
			}
			if err == nil && set.Problem != nil && len(set.Puzzles) < count {
				note(cmd, "only %d different cases were found, which leave %s uncaught; allow a larger lot", len(set.Puzzles), phrase.Count(set.Missed, "mistake"))
				return errNo
			} else if err == nil && set.Missed > 0 {
				note(cmd, "with %s, %s cannot be caught; raise --count%s", phrase.Count(count, "case"), phrase.Count(set.Missed, "mistake"),
					map[bool]string{true: ", or allow a larger lot"}[request.Headed()])
				return errNo
			} else if err == nil && set.Thin > 0 {
				note(cmd, "with %s, fewer than two secret ones catch %s; raise --count", phrase.Count(count, "case"), phrase.Count(set.Thin, "mistake"))
			}
			return err
		},
	}
	gameFlag(cmd, &request.Game, "the game")
	conventional = conventionalFlag(cmd, "keep the cases and the pack's statement to")
	problem.add(cmd)
	cmd.Flags().IntVar(&count, "count", testset.DefaultCases, fmt.Sprintf("how many cases; %d with --for", testset.StatedCases))
	seedFlag(cmd, &request.Seed)
	cmd.Flags().StringVarP(&output, "output", "o", "-", "write the cases to a new `PACK`")
	cmd.Flags().BoolVar(&force, "force", false, "replace the pack if there is one")
	return cmd
}

// problemFlags state a problem.
type problemFlags struct {
	model.Problem
	sizes []string
	exit  string
}

func (f *problemFlags) add(cmd *cobra.Command) {
	purposes := []model.Purpose{model.Homework, model.Contest}
	choiceFlag(cmd, &f.Purpose, "for", "state a problem for", purposes, func(text string) (model.Purpose, error) { return model.Purpose(strings.ToLower(text)), nil })
	metricFlag(cmd, &f.Metric, "the judge")
	cmd.Flags().StringSliceVar(&f.sizes, "size", nil, "a size of lot that occurs, as `ROWSxCOLS`; give it once for each")
	cmd.Flags().StringVar(&f.exit, "exit", "", "the lots' exit as `SIDE:N`, such as down:4")
	cmd.Flags().IntVar(&f.Walls, "walls", 0, "the most walls that a lot has")
}

func (f *problemFlags) state(cmd *cobra.Command, st *judge.Statement) error {
	if !cmd.Flags().Changed("for") {
		for _, name := range []string{"metric", "size", "exit", "walls"} {
			if cmd.Flags().Changed(name) {
				return usageError(cmd, fmt.Errorf("--%s needs --for homework or --for contest", name))
			}
		}
		return nil
	}
	if f.Game = st.Game; f.sizes == nil && f.exit != "" {
		f.sizes = []string{st.Game.Variant().Size()}
	}
	for _, size := range f.sizes {
		lot, err := model.ParseVariant(st.Game, strings.TrimSpace(size), f.exit)
		if err != nil {
			return err
		} else if lot != model.Lunar.Variant() && !slices.Contains(f.Lots, lot) {
			f.Lots = append(f.Lots, lot)
		}
	}
	st.Problem = &f.Problem
	st.Conventional = st.Conventional || f.Purpose == model.Homework && !cmd.Flags().Changed(conventionalFlagName)
	return f.Check()
}
