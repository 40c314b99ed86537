package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/base/settings"
	"gridlock/internal/judging/judge"
	"gridlock/internal/judging/testset"
	"gridlock/model"
)

func testsetCommand() *cobra.Command {
	var (
		request testset.Request
		count   int
		output  string
		force   bool
		problem problemFlags
	)
	cmd := &cobra.Command{
		Use:   "testset --game G [--for homework|contest]",
		Short: "Build a set of test cases that catches the classic mistakes",
		Long: `Build a pack of test cases: a simple sample, cases of rising difficulty up to the
expert tier, the edge cases, and enough others that two secret cases catch each
classic mistake. Each case has a note that says why it is there. The pack goes to
standard output, or to PACK. The exit code is 1 if a mistake is not caught.

With --for, the pack also states its problem. The statement, checker, marks and
exported packages all follow that problem. Homework has weighted groups of cases
and partial credit. A contest has the largest cases.`,
		Example: `  gridlock testset --game rush --for contest -o tests.gridlock
  gridlock testset --game rush --for homework --metric slides --size 6x6 --size 7x7 -o tests.gridlock
  gridlock testset --game lunar --count 30 --seed 1 | gridlock audit`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := require(cmd, "game"); err != nil {
				return err
			}
			request.Conventional = withConventions(cmd, model.Pack{}).Conventional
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
			bar := newProgressBar()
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
			if err != nil {
				return err
			}
			return reportGaps(cmd, set, count, request.HasHeader())
		},
	}
	gameFlag(cmd, &request.Game, "the game")
	conventionalFlag(cmd, "make the cases and the problem statement follow")
	problem.add(cmd)
	cmd.Flags().IntVar(&count, "count", testset.DefaultCases, fmt.Sprintf("how many cases; with --for the default is %d", testset.StatedCases))
	seedFlag(cmd, &request.Seed)
	cmd.Flags().StringVarP(&output, "output", "o", "-", "write the cases to a new `PACK`")
	cmd.Flags().BoolVar(&force, "force", false, "replace the pack if there is one")
	return cmd
}

// reportGaps says which mistakes a set fails to catch, and what to change.
func reportGaps(cmd *cobra.Command, set testset.Set, count int, ownLots bool) error {
	cases, missed := phrase.Count(count, "case"), phrase.Count(set.Missed, "mistake")
	switch {
	case set.Problem != nil && len(set.Puzzles) < count:
		note(cmd, "only %d different cases were found, which leave %s uncaught; allow a larger lot", len(set.Puzzles), missed)
	case set.Missed > 0 && ownLots:
		note(cmd, "with %s, %s cannot be caught; raise --count, or allow a larger lot", cases, missed)
	case set.Missed > 0:
		note(cmd, "with %s, %s cannot be caught; raise --count", cases, missed)
	case set.Thin > 0:
		note(cmd, "with %s, fewer than two secret cases catch %s; raise --count", cases, phrase.Count(set.Thin, "mistake"))
		return nil
	default:
		return nil
	}
	return errNo
}

type problemFlags struct {
	model.Problem
	sizes []string
	exit  string
}

func (f *problemFlags) add(cmd *cobra.Command) {
	purposes := []model.Purpose{model.Homework, model.Contest}
	choiceFlag(cmd, &f.Purpose, "for", "what the problem is for", purposes, lowerCase)
	metricFlag(cmd, &f.Metric, "the judge's metric")
	cmd.Flags().StringSliceVar(&f.sizes, "size", nil, "a lot size that the problem allows, as `ROWSxCOLS`; repeat the flag for more sizes")
	cmd.Flags().StringVar(&f.exit, "exit", "", "the lots' exit as `SIDE:N`, such as down:4")
	cmd.Flags().IntVar(&f.Walls, "walls", 0, "the most walls that a lot may have")
}

func (f *problemFlags) state(cmd *cobra.Command, st *judge.Statement) error {
	if !cmd.Flags().Changed("for") {
		if given := lists.Filter([]string{"metric", "size", "exit", "walls"}, cmd.Flags().Changed); given != nil {
			return usageError(cmd, fmt.Errorf("--%s needs --for homework or --for contest", given[0]))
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
