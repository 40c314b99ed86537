package table

import (
	"slices"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/playtest"
	"gridlock/model"
	"gridlock/solver"
)

func studied(t *testing.T, board string, limit solver.Limit, survey bool) Row {
	r := Row{Number: 2, Puzzle: boardtest.Puzzles(t, board)[0], Twins: -1}
	a := analysis.Of(t.Context(), r.Board, r.Board.Game().Metric(""), limit)
	if r.Summary = a.Summary; survey {
		r.Facts = a.Survey(t.Context(), analysis.OneOfMany).Facts()
	}
	return r
}

func TestACellShowsAQuestionMarkOnlyAfterItsSearchGivesUp(t *testing.T) {
	const gapped = "game=lunar #..../A.C../..D../..X../B...."
	whole := studied(t, "aa..../#...../...xx./....../....../......", solver.Limit{}, true)
	whole.Name, whole.Chapter, whole.Tags, whole.Twins, whole.Seconds = "=1", "One", model.NewTags("b", "a"), 0, 12.34
	for _, c := range []struct {
		row          Row
		shown, sheet string
	}{
		{whole, "2|=1|One|rush 6x6|1 step|12 s|2|25|1|1|3.00||0|a, b", "2|'=1|One|rush 6x6|1|12.3|2|25|1|1|3.00||0|a, b"},
		{studied(t, gapped, solver.Limit{}, false), "2|Puzzle 2||lunar 5x5|3 moves||5|||||||", "2|Puzzle 2||lunar 5x5|3||5|||||||"},
		{studied(t, gapped, solver.Limit{Moves: 1}, false), "2|Puzzle 2||lunar 5x5|At least 2 moves||5|?|?|?|?|?|?|", "2|Puzzle 2||lunar 5x5|At least 2 moves||5|||||?||"},
		{studied(t, "..X../...../...../...../.....", solver.Limit{}, true), "2|Puzzle 2||lunar 5x5|No solution||1|1|0|0|||?|", "2|Puzzle 2||lunar 5x5|No solution||1|1|0|0||||"},
		{studied(t, "...../...../..X../...../.....", solver.Limit{}, false), "2|Puzzle 2||lunar 5x5|Already solved||1|||||||", "2|Puzzle 2||lunar 5x5|0||1|||||||"},
		{studied(t, "A..../...../...../...../.....", solver.Limit{}, false), "2|Puzzle 2||lunar 5x5|Unfinished||1|||||||", "2|Puzzle 2||lunar 5x5|Unfinished||1|||||||"},
	} {
		wantCells(t, Columns, c.row, c.shown, c.sheet)
	}
}

func wantCells(t *testing.T, columns []*Column, r Row, shown, sheet string) {
	t.Helper()
	var got []string
	for _, c := range columns {
		got = append(got, c.Text(r))
	}
	if cells := Sheet(columns, []Row{r})[1]; strings.Join(got, "|") != shown || strings.Join(cells, "|") != sheet {
		t.Errorf("got  %s and %s\nwant %s and %s", strings.Join(got, "|"), strings.Join(cells, "|"), shown, sheet)
	}
}

func TestResultsShowOnlyWhatTestersDid(t *testing.T) {
	solved := Row{Played: playtest.Played{Players: 3, Solved: 2, GaveUp: 1, Median: 59.6, OverPar: 1.5, Hints: 4, Outdated: 1}, Surprise: playtest.TooHard}
	stuck := Row{Played: playtest.Played{Players: 1, Restarts: 2}}
	wantCells(t, PlayColumns, solved, "3|2|1|1:00|+1.5|0|4|too hard", "3|2|1|59.6|1.5|0|4|too hard")
	wantCells(t, PlayColumns, stuck, "1|0|0|||2|0|", "1|0|0|||2|0|")
	wantCells(t, PlayColumns, Row{Played: playtest.Played{Outdated: 1}}, "|||||||changed", "|||||||changed")
	wantCells(t, PlayColumns, Row{}, "|||||||", "|||||||")
	if got := solved.Report(); !strings.HasPrefix(got, "solved by 2 of 3 testers, in ") || !strings.HasSuffix(got, ": too hard for its place") || stuck.Report() != "solved by 0 of 1 tester" {
		t.Errorf("got %q and %q", got, stuck.Report())
	}
}

func TestSortingByCountOrdersUnknownAndEqualCounts(t *testing.T) {
	row := func(status analysis.Status, moves int, seconds float64) Row {
		return Row{Row: analysis.Row{Summary: analysis.Summary{Status: status, Moves: moves}, Seconds: seconds}}
	}
	rows := []Row{row(analysis.Undecided, 1, 0), row(analysis.Solvable, 3, 9), row(analysis.NoSolution, 0, 0), row(analysis.Solvable, 3, 5), row(analysis.AlreadySolved, 0, 0)}
	for descending, want := range map[bool][]int{false: {4, 3, 1, 0, 2}, true: {1, 3, 4, 0, 2}} {
		if got := ByCount.Order(len(rows), func(i int) Row { return rows[i] }, descending); !slices.Equal(got, want) {
			t.Errorf("descending %v: got %v", descending, got)
		}
	}
}

func TestALevelWithOnlyForcedMovesHasAChoiceOfZero(t *testing.T) {
	wantCells(t, []*Column{Choice}, Row{Row: analysis.Row{Facts: analysis.Facts{Surveyed: true}}}, "0.00", "0.00")
}
