package cli

import (
	"bufio"
	"cmp"
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/parallel"
	"gridlock/internal/base/phrase"
	"gridlock/internal/base/settings"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/explain"
	"gridlock/internal/design/playtest"
	"gridlock/internal/design/table"
	"gridlock/internal/design/timing"
	"gridlock/internal/design/twins"
	"gridlock/model"
	"gridlock/solver"
)

type listRecord struct {
	Number int `json:"number"`
	record
	Caption string         `json:"caption,omitempty"`
	Chapter string         `json:"chapter"`
	Tags    []string       `json:"tags"`
	Ideas   []solver.Idea  `json:"ideas,omitzero"`
	Twins   []int          `json:"twins,omitzero"`
	Seconds float64        `json:"seconds,omitempty"`
	Choice  *float64       `json:"choice,omitempty"`
	Results *resultsRecord `json:"results,omitempty"`
	trickRecord
	trick string // in words
}

type resultsRecord struct {
	Players  int               `json:"players"`
	Solved   int               `json:"solved"`
	GaveUp   int               `json:"gave_up"`
	Seconds  *float64          `json:"median_seconds,omitempty"`
	OverPar  *float64          `json:"median_over_par,omitempty"`
	Restarts int               `json:"restarts"`
	Hints    int               `json:"hints"`
	Flag     playtest.Surprise `json:"flag,omitempty"`
}

type listFlags struct {
	metric    model.Metric
	json, csv bool
	results   []string
}

func listCommand() *cobra.Command {
	var f listFlags
	cmd := &cobra.Command{
		Use:   "list [FILE...]",
		Short: "Print a pack's table",
		Long: `Print the table that the window's library shows: each puzzle's move count, solving
time, pieces, positions, shortest solutions, idle pieces, ideas, twins and choice.
Moves are counted in the pack's metric. The exit code is 1 if a board is too large
to decide.`,
		Example: `  gridlock list game.gridlock
  gridlock list game.gridlock --csv > game.csv
  gridlock list game.gridlock --results *.results.json`,
		RunE: f.run,
	}
	metricFlag(cmd, &f.metric, "the pack's metric")
	cmd.Flags().StringArrayVar(&f.results, "results", nil, "add the play-test results in `FILE`; more files of results may follow it")
	jsonFlag(cmd, &f.json)
	cmd.Flags().BoolVar(&f.csv, "csv", false, "print CSV, for a spreadsheet")
	return cmd
}

func (f *listFlags) run(cmd *cobra.Command, paths []string) error {
	if f.json && f.csv {
		return usageError(cmd, errors.New("give either --json or --csv"))
	}
	if len(f.results) > 0 { // after --results *.json, the flag has the first file and paths has the rest
		f.results = files(f.results)
		paths = slices.DeleteFunc(files(paths), func(path string) bool {
			holds := playtest.HoldsResults(path)
			if holds {
				f.results = append(f.results, path)
			}
			return holds
		})
	}
	pack, err := load(cmd, paths, settings.ForLevels, f.metric)
	if err != nil {
		return err
	}
	if len(pack.Puzzles) > twins.MostPuzzles {
		note(cmd, "twins are unknown, since the pack has more than %s", phrase.Count(twins.MostPuzzles, "puzzle"))
	}
	damaged := f.addResults(cmd, pack)
	rows, records := tableOf(cmd.Context(), pack)
	if err := cmd.Context().Err(); err != nil {
		return err
	}
	columns := table.Columns
	if addPlayed(rows, records) {
		columns = slices.Concat(columns, table.PlayColumns)
	}
	if slices.ContainsFunc(records, func(r listRecord) bool { return r.trick != "" }) {
		columns = append(slices.Clip(columns), &table.Column{Name: "trick", Text: func(r table.Row) string { return records[r.Number-1].trick }})
	}
	out := bufio.NewWriter(cmd.OutOrStdout()) // Flush reports any failure
	switch {
	case f.json:
		for _, r := range records {
			out.WriteString(jsonLine(r))
		}
	case f.csv:
		_ = csv.NewWriter(out).WriteAll(table.Sheet(columns, rows))
	default:
		printTable(out, columns, rows)
	}
	for _, r := range rows {
		if r.Status == analysis.Undecided {
			note(cmd, "%s: undecided", phrase.Where(r.Puzzle, r.Number-1))
			err = errNo
		}
	}
	return cmp.Or(outputError(out.Flush()), damaged, err)
}

// addResults reports a damaged file, and still reads the others.
func (f *listFlags) addResults(cmd *cobra.Command, pack model.Pack) (damaged error) {
	var paths []string
	var batches [][]model.Play
	for _, path := range f.results {
		if cmd.Context().Err() != nil {
			return nil
		}
		plays, err := playtest.ReadResults(path)
		if err != nil {
			complain(cmd, err)
			damaged = errReported
		}
		if err == nil || plays != nil {
			paths, batches = append(paths, path), append(batches, plays)
		}
	}
	for i, receipt := range playtest.AddResults(pack.Puzzles, batches...) {
		note(cmd, "%s: %s", paths[i], receipt)
	}
	return damaged
}

// addPlayed fills in the play-test columns, and reports whether there are any results.
func addPlayed(rows []table.Row, records []listRecord) (some bool) {
	played := lists.Map(rows, func(r table.Row) playtest.Played { return playtest.PlayedOf(r.Puzzle) })
	for i, surprise := range playtest.Surprises(played) {
		p := played[i]
		rows[i].Played, rows[i].Surprise, some = p, surprise, some || p != playtest.Played{}
		if p.Players > 0 {
			records[i].Results = &resultsRecord{Players: p.Players, Solved: p.Solved, GaveUp: p.GaveUp, Restarts: p.Restarts, Hints: p.Hints, Flag: surprise}
		}
		if p.Solved > 0 {
			records[i].Results.Seconds, records[i].Results.OverPar = &p.Median, &p.OverPar
		}
	}
	return some
}

func tableOf(ctx context.Context, pack model.Pack) ([]table.Row, []listRecord) {
	rows, records := make([]table.Row, len(pack.Puzzles)), make([]listRecord, len(pack.Puzzles))
	likenesses, counts := make([]*twins.Likeness, len(rows)), slices.Repeat([]int{-1}, len(rows))
	parallel.Each(ctx, len(rows), func(i int) {
		p := pack.Puzzles[i]
		a := analysis.OfEach(ctx, p.Board, pack.Metric(p.Board.Game()))
		row := table.Row{Number: i + 1, Puzzle: p, Row: analysis.Row{Summary: a.In(pack), Seconds: timing.Estimate(ctx, a)}}
		r := listRecord{
			Number: row.Number, record: undecidedRecord(p, a), Caption: p.Caption, Chapter: p.Chapter,
			Tags: append([]string{}, p.Tags.List()...), Seconds: math.Round(row.Seconds*10) / 10,
		}
		if a.Decided() {
			r.record, row.Facts = newRecord(p, a.Solution, pack), a.Survey(ctx, analysis.OneOfMany).Facts()
		}
		if v := explain.TrickOf(ctx, a, p.Trick, analysis.Background); p.Trick != (model.Trick{}) {
			r.trickRecord, r.trick = newTrickRecord(v), v.String()
		}
		if len(rows) <= twins.MostPuzzles {
			likenesses[i] = twins.LikenessOf(ctx, a)
		}
		if bits := table.Choice.Value(row); !math.IsNaN(bits) {
			r.Choice = new(math.Round(bits*100) / 100)
		}
		if a.Status == analysis.Unfinished || row.Ideas.Complete {
			r.Ideas = append([]solver.Idea{}, row.Ideas.Proven...)
		}
		rows[i], records[i] = row, r
	})
	if len(rows) <= twins.MostPuzzles {
		counts = twins.Count(ctx, likenesses)
	}
	parallel.Each(ctx, len(rows), func(i int) {
		if rows[i].Twins = counts[i]; counts[i] >= 0 {
			records[i].Twins = []int{}
		}
		if counts[i] > 0 {
			records[i].Twins = lists.Map(twins.Of(likenesses, i), func(twin int) int { return twin + 1 })
		}
	})
	return rows, records
}

func printTable(out io.Writer, columns []*table.Column, rows []table.Row) {
	aligned := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	line := func(cell func(*table.Column) string) {
		cells := lists.Map(columns, func(c *table.Column) string { return cmp.Or(phrase.OneLine(cell(c)), "-") })
		fmt.Fprintln(aligned, strings.Join(cells, "\t"))
	}
	line(func(c *table.Column) string { return strings.ToUpper(c.Name) })
	for _, r := range rows {
		line(func(c *table.Column) string { return c.Text(r) })
	}
	aligned.Flush()
}
