package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"gridlock/generator"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/judging/judge"
	"gridlock/model"
	"gridlock/solver"
)

// A parsedFlag is a flag whose text is parsed and checked by a function.
type parsedFlag[T any] struct {
	value *T
	parse func(string) (T, error)
	kind  string
	text  string
}

func (f *parsedFlag[T]) Type() string   { return f.kind }
func (f *parsedFlag[T]) String() string { return f.text }

func (f *parsedFlag[T]) Set(text string) (err error) {
	f.text = text
	*f.value, err = f.parse(text)
	return err
}

// choiceFlag adds a flag that takes one of the given names, with shell completion.
func choiceFlag[T ~string](cmd *cobra.Command, value *T, name, usage string, choices []T, parse func(string) (T, error)) {
	names := lists.Map(choices, func(choice T) string { return string(choice) })
	cmd.Flags().Var(&parsedFlag[T]{value: value, parse: parse, kind: "name"}, name, usage+": "+phrase.Commas(names))
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

// lowerCase accepts any name. The package that receives the name checks it.
func lowerCase[T ~string](name string) (T, error) { return T(strings.ToLower(name)), nil }

func gameFlag(cmd *cobra.Command, game *model.Game, usage string) {
	choiceFlag(cmd, game, "game", usage, model.Games(), model.ParseGame)
}

func metricFlag(cmd *cobra.Command, metric *model.Metric, byDefault string) {
	choiceFlag(cmd, metric, "metric", "how to count moves (default: "+byDefault+")", []model.Metric{model.Steps, model.Slides, model.Runs}, model.ParseMetric)
}

// variantFlags adds --size and --exit, for boards that have no tag line.
func variantFlags(cmd *cobra.Command) (size, exit *string) {
	return cmd.Flags().String("size", "", "the board's size as `ROWSxCOLS`, such as 7x7"),
		cmd.Flags().String("exit", "", "a lot's exit as `SIDE:N`, such as down:4")
}

func limitFlag(cmd *cobra.Command, limit *solver.Limit) {
	cmd.Flags().Var(&parsedFlag[int]{value: &limit.Positions, parse: atLeast(1), kind: "N", text: strconv.Itoa(solver.DefaultPositions)},
		"max-positions", "give up on a large board after N positions; the judge's boards have no limit, except with --metric runs")
}

func jsonFlag(cmd *cobra.Command, asJSON *bool) {
	cmd.Flags().BoolVar(asJSON, "json", false, "print one JSON object per line")
}

func rangeFlag(cmd *cobra.Command, r *generator.Range, name, usage string) {
	cmd.Flags().Var(&parsedFlag[generator.Range]{value: r, parse: generator.ParseRange, kind: "N|A..B"}, name, usage)
}

func seedFlag(cmd *cobra.Command, seed *uint64) {
	cmd.Flags().Var(&parsedFlag[uint64]{value: seed, parse: atLeast[uint64](0), kind: "N"}, "seed", "the same seed gives the same puzzles within one release (default: random, and printed)")
}

// atLeast returns a parser of whole numbers from least up.
func atLeast[T int | uint64](least T) func(string) (T, error) {
	return func(text string) (T, error) {
		n, err := strconv.ParseUint(text, 10, 64)
		if err != nil || T(n) < least {
			return 0, fmt.Errorf("write a whole number from %d up", least)
		}
		return T(n), nil
	}
}

func durationFlag(cmd *cobra.Command, d *time.Duration, name, initial, usage string) {
	flag := &parsedFlag[time.Duration]{value: d, parse: phrase.ParseDuration, kind: "time"}
	if initial != "" {
		_ = flag.Set(initial) // it is a constant
	}
	cmd.Flags().Var(flag, name, usage)
}

// chooseSeed picks a seed if none was given, and returns a function that
// reports it.
func chooseSeed(cmd *cobra.Command, seed *uint64) (report func()) {
	if cmd.Flags().Changed("seed") {
		return func() {}
	}
	*seed = rand.Uint64N(1e9)
	return func() { note(cmd, "seed %d", *seed) }
}

func require(cmd *cobra.Command, names ...string) error {
	for _, name := range names {
		if !cmd.Flags().Changed(name) {
			return usageError(cmd, errors.New("--"+name+" is missing"))
		}
	}
	return nil
}

const conventionalFlagName = "conventional"

func conventionalFlag(cmd *cobra.Command, usage string) {
	cmd.Flags().Bool(conventionalFlagName, false, usage+" the published conventions: no gaps in the letters, only cars and trucks, and x is a car in the exit's row")
}

// withConventions lets --conventional override a pack's setting.
func withConventions(cmd *cobra.Command, pack model.Pack) model.Pack {
	if cmd.Flags().Changed(conventionalFlagName) {
		pack.Conventional, _ = cmd.Flags().GetBool(conventionalFlagName) // the flag is a bool
	}
	return pack
}

func timeLimitFlag(cmd *cobra.Command, limit *time.Duration, usage string) {
	durationFlag(cmd, limit, "time-limit", "", usage+" (default: the limit in the package or the problem, or else "+judge.DefaultTime.String()+")")
}
