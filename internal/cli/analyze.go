package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/model"
	"gridlock/solver"
)

type analysisRecord struct {
	record
	Positions         int            `json:"positions,omitzero"`
	ByDistance        []int          `json:"by_distance,omitzero"`
	ShortestSolutions string         `json:"shortest_solutions,omitzero"`
	Idle              []string       `json:"idle,omitzero"`
	Hardest           *hardestRecord `json:"hardest,omitempty"`
}

type hardestRecord struct {
	Board []string `json:"board"`
	Moves int      `json:"moves"`
}

func analyzeCommand() *cobra.Command {
	var flags boardFlags
	return flags.attach(&cobra.Command{
		Use:   "analyze [FILE...]",
		Short: "Print facts about each board",
		Long: `Print facts about each board: its move count and tier, how many positions it can
reach, how many shortest solutions it has, which pieces do not affect the move
count, and the hardest position that it can reach.`,
		Example: `  gridlock analyze case.in
  gridlock analyze levels.gridlock --json`,
	}, "\n", func(ctx context.Context, p question, limit solver.Limit) (string, bool, error) {
		a, err := limit.Analyze(ctx, p.Board, p.metric())
		if err != nil {
			return flags.undecided(p, err, func(verdict string) string {
				return commented(heading(p.Puzzle), p.Board, "verdict:            ?, "+verdict)
			})
		}
		r := newRecord(p.Puzzle, a.Solution, *p.settings)
		whole := !a.TooMany && a.MaybeIdle == nil
		if flags.json {
			return jsonLine(newAnalysisRecord(r, a)), whole, nil
		}
		return commented(heading(p.Puzzle), p.Board, describe(a, r.Tier)...), whole, nil
	})
}

// newAnalysisRecord leaves out what is not known.
func newAnalysisRecord(r record, a solver.Analysis) analysisRecord {
	facts := analysisRecord{record: r, Positions: a.Positions}
	if a.MaybeIdle == nil {
		facts.Idle = strings.Split(string(a.Idle), "")
	}
	if !a.TooMany {
		facts.ByDistance, facts.ShortestSolutions = append([]int{}, a.ByDistance...), a.ShortestSolutions.String()
	}
	if !a.TooMany && a.Solvable {
		facts.Hardest = &hardestRecord{a.Hardest.Rows(), a.HardestMoves}
	}
	return facts
}

// heading quotes a name. Unquoted, "# name" could be read as a row that starts with a wall.
func heading(p model.Puzzle) string {
	if p.Name == "" {
		return ""
	}
	return `"` + p.Name + `"`
}

func describe(a solver.Analysis, tier model.Tier) []string {
	positions := "positions:          " + phrase.Number(a.Positions)
	if a.TooMany {
		positions = "positions:          too many to survey; --max-positions allows more"
	}
	if !a.Solvable {
		return []string{"verdict:            no solution", positions}
	}
	game := a.Board.Game()
	verdict := "verdict:            " + phrase.Moves(game, a.Metric, a.Count()) + ", " + string(tier)
	idle := "idle pieces:        " + phrase.Idle(a.Idle, a.MaybeIdle)
	if a.TooMany {
		return []string{verdict, positions, idle}
	}
	return []string{
		verdict,
		positions,
		"shortest solutions: " + phrase.Digits(a.ShortestSolutions.String()),
		idle,
		"hardest position:   " + phrase.Moves(game, a.Metric, a.HardestMoves) + ", " + a.Hardest.String(),
		"by distance:        " + sparkline(a.ByDistance),
	}
}

// sparkline charts counts from the solved positions, on the left, to the hardest.
func sparkline(counts []int) string {
	bars, most := []rune("▁▂▃▄▅▆▇█"), slices.Max(counts)
	line := lists.Map(counts, func(n int) rune { return bars[n*(len(bars)-1)/most] })
	return string(line)
}
