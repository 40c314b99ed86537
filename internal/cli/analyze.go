package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/explain"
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
	Plans             *int           `json:"plans,omitempty"`
	FirstMoves        map[string]int `json:"first_moves,omitzero"`
	Blockers          []string       `json:"blockers,omitzero"`
	trickRecord
}

type trickRecord struct {
	Trick   string `json:"trick,omitempty"`
	Without *int   `json:"without_trick,omitempty"`
}

func newTrickRecord(v explain.TrickVerdict) trickRecord {
	r := trickRecord{Trick: v.Trick.String()}
	if v.Without.Decided() {
		r.Without = new(v.Without.Solution.Count())
	}
	return r
}

type hardestRecord struct {
	Board []string `json:"board"`
	Moves int      `json:"moves"`
}

// An explanation is all that analyze says of a decided board.
type explanation struct {
	analysis.Survey
	plans    explain.Plans
	options  []explain.Option
	deadlock explain.Deadlock
	trick    explain.TrickVerdict
}

func explainBoard(ctx context.Context, a analysis.Analysis, trick model.Trick, budget int) (e explanation) {
	a = a.Keeping(budget)
	e.Survey, e.plans = a.Survey(ctx, budget, analysis.AllIdeas...), explain.PlansOf(ctx, a) // without the ideas
	e.options, _ = explain.Options(ctx, a, a.Board)
	if !e.Solvable {
		e.deadlock = explain.DeadlockOf(ctx, a)
	}
	e.trick = explain.TrickOf(ctx, a, trick, budget)
	return e
}

func analyzeCommand() *cobra.Command {
	var flags boardFlags
	return flags.attach(&cobra.Command{
		Use:   "analyze [FILE...]",
		Short: "Explain each board",
		Long: `Explain each board: its count and tier, how many plans solve it, the reason for each
move, what each first move is worth, and whether its trick is needed. For a board with
no solution, say what blocks it. Also count its positions, and find the pieces that
make no difference and the hardest position that the same pieces can reach.`,
		Example: `  gridlock analyze case.in
  gridlock analyze levels.gridlock --json`,
	}, "\n", func(ctx context.Context, p question, a analysis.Analysis, limit solver.Limit) (string, bool) {
		r, e := newRecord(p.Puzzle, a.Solution, *p.settings), explainBoard(ctx, a, p.Trick, cmp.Or(limit.Positions, analysis.Verdict))
		whole := !e.TooMany && e.MaybeIdle == nil
		if flags.json {
			return jsonLine(e.record(r)), whole
		}
		return commented(heading(p.Puzzle), p.Board, append(e.facts(r.Tier), e.reasons()...)...), whole
	}, func(p question, verdict string) string {
		return commented(heading(p.Puzzle), p.Board, fact("verdict", "?, "+verdict))
	})
}

// record leaves out what is not known.
func (e explanation) record(r record) analysisRecord {
	facts := analysisRecord{record: r, Positions: e.Positions, trickRecord: newTrickRecord(e.trick)}
	if e.MaybeIdle == nil {
		facts.Idle = strings.Split(string(e.Idle), "")
	}
	if e.deadlock.Minimal {
		facts.Blockers = strings.Split(string(e.deadlock.Letters()), "")
	}
	if e.plans.Count > 0 || !e.Solvable {
		facts.Plans = &e.plans.Count
	}
	if e.TooMany {
		return facts
	}
	facts.ByDistance, facts.ShortestSolutions, facts.FirstMoves = append([]int{}, e.ByDistance...), e.ShortestSolutions.String(), map[string]int{}
	for _, o := range e.options {
		facts.FirstMoves[r.Game.FormatMove(o.Move, e.Metric)] = o.Worth
	}
	if e.Solvable {
		facts.Hardest = &hardestRecord{e.Hardest.Rows(), e.HardestMoves}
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

func fact(name, value string) string { return fmt.Sprintf("%-20s%s", name+":", value) }

func (e explanation) facts(tier model.Tier) []string {
	positions := fact("positions", phrase.Number(e.Positions))
	if e.TooMany {
		positions = fact("positions", "too many to survey; --max-positions allows more")
	}
	if !e.Solvable {
		return []string{fact("verdict", "no solution"), positions}
	}
	game := e.Board.Game()
	verdict, idle := fact("verdict", phrase.Moves(game, e.Metric, e.Count())+", "+string(tier)), fact("idle pieces", phrase.Idle(e.Idle, e.MaybeIdle))
	if e.TooMany {
		return []string{verdict, positions, idle}
	}
	return []string{
		verdict,
		positions,
		fact("shortest solutions", phrase.Digits(e.ShortestSolutions.String())),
		idle,
		fact("hardest position", phrase.Moves(game, e.Metric, e.HardestMoves)+", "+e.Hardest.String()),
		fact("by distance", sparkline(e.ByDistance)),
	}
}

func (e explanation) reasons() (lines []string) {
	if !e.Solvable {
		return []string{fact("why", e.deadlock.String())}
	} else if e.Count() == 0 {
		return nil
	}
	lines = append(lines, fact("plans", e.plans.String()))
	if !e.TooMany {
		worths := lists.Map(e.options, func(o explain.Option) string {
			return explain.Written(e.Board.Game(), o.Move) + " " + o.Against(e.Count())
		})
		lines = append(lines, fact("dead ends", phrase.Number(e.DeadEnds())), fact("first moves", strings.Join(worths, ", ")))
	}
	if e.trick.Piece != 0 {
		lines = append(lines, fact("trick", e.trick.String()))
	}
	steps := explain.Steps(e.Solution)
	for i, s := range steps {
		lines = append(lines, fact("move "+strconv.Itoa(i+1), explain.Written(e.Board.Game(), s.Move)+" "+explain.Reason(steps, i)))
	}
	return lines
}

// sparkline charts counts from the solved positions, on the left, to the hardest.
func sparkline(counts []int) string {
	bars, most := []rune("▁▂▃▄▅▆▇█"), slices.Max(counts)
	line := lists.Map(counts, func(n int) rune { return bars[n*(len(bars)-1)/most] })
	return string(line)
}
