package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gridlock/generator"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/base/settings"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/pacing"
	"gridlock/internal/design/twins"
	"gridlock/internal/judging/judge"
	"gridlock/model"
	"gridlock/solver"
)

type generateFlags struct {
	generator.Request
	tier         model.Tier
	keep, output string
	size, exit   *string
	timeout      time.Duration
	json         bool
	needs        []string
	pack         model.Pack // the pack that -o names, with the request's metric
}

func generateCommand() *cobra.Command {
	var f generateFlags
	cmd := &cobra.Command{
		Use:   "generate --game G (--moves N | --moves A..B | --difficulty TIER)",
		Short: "Search for puzzles of a chosen difficulty",
		Long: `Search for puzzles that take a chosen number of moves. The solver confirms
each one, and no two are the same apart from letters or symmetry. If the search
finds too few, it keeps those it found, says why, and exits with code 1.`,
		Example: `  gridlock generate --game lunar --moves 14
  gridlock generate --game rush --difficulty expert --count 10 -o expert.gridlock
  gridlock generate --game rush --moves 20..30 --metric slides --lean --seed 7
  gridlock generate --game lunar --size 7x7 --pods 2 --moves 20
  gridlock generate --game rush --metric slides --moves 2..30 --count 60 --crafted --chapters 3 -o game.gridlock
  gridlock generate --game lunar --moves 8 --keep sketch.txt`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	gameFlag(cmd, &f.Game, "the game")
	f.size, f.exit = variantFlags(cmd)
	rangeFlag(cmd, &f.Moves, "moves", "the length of the shortest solution")
	choiceFlag(cmd, &f.tier, "difficulty", "the tier, in place of --moves", model.Tiers(), model.ParseTier)
	metricFlag(cmd, &f.Metric, "the metric of the pack that -o names, or else the judge's")
	flags.IntVar(&f.Count, "count", 1, "how many puzzles")
	seedFlag(cmd, &f.Seed)
	rangeFlag(cmd, &f.Pieces, "pieces", "how many bots, or vehicles besides x")
	flags.IntVar(&f.Pods, "pods", 0, "how many pods, from 1 to 4 (Lunar Lockout)")
	flags.IntVar(&f.Walls, "walls", 0, "how many walls (Rush Hour) or gaps (Lunar Lockout)")
	flags.BoolVar(&f.Lean, "lean", false, "removing any piece must change the move count")
	flags.BoolVar(&f.Unique, "unique", false, "only one shortest solution (Lunar Lockout), or only one plan (Rush Hour)")
	flags.BoolVar(&f.Varied, "varied", false, "avoid twins: puzzles that look or play like another, or like one in the pack")
	flags.BoolVar(&f.Crafted, "crafted", false, "--lean and --varied, preferring few pieces and a wide choice of moves; with --chapters, add easier breather levels")
	flags.StringSliceVar(&f.needs, "needs", nil, "`IDEAS` that every shortest solution must show: "+phrase.Commas(analysis.AllIdeas))
	flags.IntVar(&f.Chapters, "chapters", 0, "put the puzzles in order of difficulty, in `N` chapters")
	flags.StringVar(&f.keep, "keep", "", "keep the pieces of the board in `FILE`, and fill in the rest")
	durationFlag(cmd, &f.timeout, "timeout", "5m", "give up after this long")
	flags.IntVar(&f.Jobs, "jobs", 0, "searches to run at once (default: one for each processor)")
	jsonFlag(cmd, &f.json)
	flags.StringVarP(&f.output, "output", "o", "", "add the puzzles to `PACK`, without repeating any of its puzzles")
	return cmd
}

// complete checks the flags and fills in the request from them.
func (f *generateFlags) complete(cmd *cobra.Command) error {
	if err := require(cmd, "game"); err != nil {
		return err
	}
	switch {
	case cmd.Flags().Changed("moves") == (f.tier != ""):
		return usageError(cmd, errors.New("give either --moves or --difficulty"))
	case f.Count < 1:
		return errors.New("--count must be at least 1")
	case cmd.Flags().Changed("chapters") && (f.Chapters < 1 || f.Chapters > f.Count):
		return errors.New("--chapters must be from 1 to --count")
	}
	f.Needs = lists.Map(f.needs, func(idea string) solver.Idea { return solver.Idea(strings.ToLower(strings.TrimSpace(idea))) })
	if f.keep == "" { // with --keep, the size and exit default to its board's
		var err error
		f.Variant, err = model.ParseVariant(f.Game, *f.size, *f.exit)
		return err
	}
	sketch, err := loadOne(cmd, f.keep, "")
	f.Keep = sketch.Board
	if err == nil && *f.size+*f.exit != "" {
		f.Variant, err = model.ParseVariant(f.Game, cmp.Or(*f.size, f.Keep.Variant().Size()), *f.exit)
		if *f.exit == "" {
			f.Variant.Exit = f.Keep.Variant().Exit
		}
	}
	if cmd.Flags().Changed("walls") && f.Walls == 0 && strings.ContainsRune(f.Keep.String(), model.WallLetter) {
		return errors.New("the board of --keep has walls, but --walls is 0; leave out --walls, or remove the walls")
	}
	return err
}

// fitTo adapts the request to the pack that its puzzles will be added to.
func (f *generateFlags) fitTo(pack model.Pack) {
	f.Avoid, f.Opening = boardsOf(pack.Puzzles), f.Chapters > 0 && len(pack.Puzzles) == 0
	f.pack, _ = settings.ForLevels(f.Metric, settings.File{Pack: pack}) // only several files can conflict
	f.Metric = cmp.Or(f.Metric, f.pack.Metric(f.Game))
	if f.tier != "" {
		f.Moves.Min, f.Moves.Max = f.pack.TierStarts(f.Game).Range(f.tier)
	}
	if st := judge.StatementOf(pack); st.Game == f.Game && *f.size+*f.exit+f.keep == "" {
		f.Variant = st.Lots()[0]
	}
}

func (f *generateFlags) run(cmd *cobra.Command) (err error) {
	if err := f.complete(cmd); err != nil {
		return err
	}
	var pack model.Pack
	if f.output == "-" && f.json {
		return errors.New("--json and -o - both write to standard output; give one of them")
	} else if f.output != "" {
		if pack, err = openPack(f.output); err != nil {
			return err
		}
	}
	f.fitTo(pack)
	reportSeed := chooseSeed(cmd, &f.Seed)
	ctx, stop := context.WithTimeout(cmd.Context(), f.timeout)
	defer stop()

	bar := newProgressBar()
	var printErr error
	printed := 0
	show := func(p model.Puzzle, s solver.Solution) {
		if printErr == nil && (f.output == "" || f.json) {
			bar.clear()
			printErr = f.print(cmd, p, s, printed > 0)
			printed++
		}
		if printErr != nil {
			stop()
		}
	}
	f.OnProgress = func(p generator.Progress) {
		bar.report(p.Found, f.Count, phrase.Progress(f.Game, f.Metric, p.Tried, p.Found, p.Nearest))
	}
	if f.Chapters == 0 {
		f.OnPuzzle = func(s solver.Solution) { show(model.Puzzle{Board: s.Board}, s) }
	}
	result, err := generator.Generate(ctx, f.Request)
	bar.clear()
	if err != nil && ctx.Err() == nil {
		return err
	}
	reportSeed()
	puzzles := lists.Map(result.Puzzles, func(s solver.Solution) model.Puzzle { return model.Puzzle{Board: s.Board} })
	if f.Chapters > 0 {
		result.Puzzles, puzzles = pacing.Arrange(result.Puzzles, f.Chapters, f.Crafted)
	}
	f.number(puzzles, pack)
	storeErr := f.store(cmd, puzzles)
	for i := 0; i < len(puzzles) && f.Chapters > 0; i++ { // now that their names are final
		show(puzzles[i], result.Puzzles[i])
	}
	if err := cmp.Or(storeErr, printErr); err != nil {
		return err
	}
	if !f.Varied && !f.Crafted {
		noteTwins(cmd, puzzles)
	}
	if len(puzzles) == f.Count {
		return nil
	}
	note(cmd, "%s", f.shortfall(result, err))
	return cmp.Or(cmd.Context().Err(), errNo)
}

func (f *generateFlags) store(cmd *cobra.Command, puzzles []model.Puzzle) error {
	if f.output == "" || len(puzzles) == 0 {
		return nil
	}
	found := settings.CountedIn(model.Pack{Puzzles: puzzles}, f.Game, f.Metric)
	return store(cmd, f.output, found, func(pack *model.Pack) {
		f.number(puzzles, *pack) // another program may have added chapters
		if pack.Problem == nil && pack.Metrics[f.Game] == "" && !slices.ContainsFunc(pack.Puzzles, func(p model.Puzzle) bool { return p.Board.Game() == f.Game }) {
			*pack = settings.CountedIn(*pack, f.Game, f.Metric)
		}
	})
}

func (f *generateFlags) number(puzzles []model.Puzzle, after model.Pack) {
	if f.Chapters > 0 {
		pacing.Number(puzzles, f.Chapters, after)
	}
}

func noteTwins(cmd *cobra.Command, puzzles []model.Puzzle) {
	if len(puzzles) < 2 || len(puzzles) > twins.MostPuzzles {
		return
	}
	ctx := cmd.Context()
	counts := twins.Count(ctx, twins.Likenesses(ctx, boardsOf(puzzles)))
	if n := lists.Count(counts, func(twins int) bool { return twins > 0 }); n > 0 && ctx.Err() == nil {
		note(cmd, "%s of these have a twin among them; --varied or --crafted avoids that", phrase.Number(n))
	}
}

func (f *generateFlags) print(cmd *cobra.Command, p model.Puzzle, s solver.Solution, follows bool) error {
	r := newRecord(p, s, f.pack)
	text := commented(strings.TrimPrefix(heading(p)+", "+phrase.Moves(f.Game, s.Metric, s.Count())+", "+string(r.Tier), ", "), s.Board)
	if f.json {
		text = jsonLine(r)
	} else if follows {
		text = "\n" + text
	}
	return emit(cmd.OutOrStdout(), text)
}

func (f *generateFlags) shortfall(result generator.Result, cause error) string {
	text := fmt.Sprintf("found %s of %s", phrase.Number(result.Found), phrase.Count(f.Count, "puzzle"))
	switch {
	case result.Exhausted && result.Found == 0 && !f.Crafted:
		text += ": none exists"
	case result.Exhausted && f.Crafted:
		text += ": all the others that exist have an idle piece, or are twins of these"
	case result.Exhausted && f.Varied:
		text += ": all the others that exist are twins of these"
	case result.OnlyTwins:
		text += ": the search finds only twins; widen --moves, or use a larger board"
	case result.Exhausted:
		text += ": no more exist, up to letters and symmetry"
	case errors.Is(cause, context.DeadlineExceeded):
		text += fmt.Sprintf(" in %s; --timeout allows longer", f.timeout)
	}
	if result.Exhausted && len(f.Avoid) > 0 {
		text += ", besides those in " + f.output
	}
	if miss := result.NearestMiss; miss.Solvable {
		text += fmt.Sprintf("; the nearest miss takes %s: %s", phrase.Moves(f.Game, miss.Metric, miss.Count()), miss.Board)
	}
	return text
}
