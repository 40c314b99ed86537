package cli

import (
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"gridlock/generator"
	"gridlock/model"
)

// A parsedFlag is a flag whose value a function checks.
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

// choiceFlag adds a flag that takes one of some names, and completes them.
func choiceFlag[T ~string](cmd *cobra.Command, value *T, name, usage string, choices []T, parse func(string) (T, error)) {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
	}
	cmd.Flags().Var(&parsedFlag[T]{value: value, parse: parse, kind: "name"}, name, usage+": "+strings.Join(names, ", "))
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

// verbatim leaves a name for a library to check.
func verbatim[T ~string](name string) (T, error) { return T(strings.ToLower(name)), nil }

func gameFlag(cmd *cobra.Command, game *model.Game, usage string) {
	choiceFlag(cmd, game, "game", usage, model.Games(), model.ParseGame)
}

func metricFlag(cmd *cobra.Command, metric *model.Metric) {
	choiceFlag(cmd, metric, "metric", "how Rush Hour counts (default steps)", []model.Metric{model.Steps, model.Slides}, model.ParseMetric)
}

func jsonFlag(cmd *cobra.Command, asJSON *bool) {
	cmd.Flags().BoolVar(asJSON, "json", false, "print one JSON object a line")
}

func rangeFlag(cmd *cobra.Command, r *generator.Range, name, usage string) {
	cmd.Flags().Var(&parsedFlag[generator.Range]{value: r, parse: generator.ParseRange, kind: "N|A..B"}, name, usage)
}

func seedFlag(cmd *cobra.Command, seed *uint64) {
	cmd.Flags().Uint64Var(seed, "seed", 0, "gives the same puzzles again (default: chosen and reported)")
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

// require checks that flags were given.
func require(cmd *cobra.Command, names ...string) error {
	for _, name := range names {
		if !cmd.Flags().Changed(name) {
			return usageError(cmd, errors.New("--"+name+" is missing"))
		}
	}
	return nil
}
