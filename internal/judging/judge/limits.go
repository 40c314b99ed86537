package judge

import (
	"cmp"
	"context"
	"time"

	"gridlock/internal/search/rush"
	"gridlock/internal/search/widerush"
	"gridlock/model"
	"gridlock/solver"
)

// The limits that a problem has unless it says otherwise.
const (
	DefaultTime = 5 * time.Second
	MaxOutput   = 8 << 20 // as on Kattis
	memoryMiB   = 512
)

// Searchable is the most positions that a plain search is taken to manage.
const Searchable = 600_000

// Memory is in bytes.
func (st Statement) Memory() int { return cmp.Or(st.Stated().MemoryMiB, memoryMiB) << 20 }

// TimeLimit is the problem's. If it states none, it is one that leaves a plain Python search of
// the largest case several times what it needs.
func (st Statement) TimeLimit(ctx context.Context, cases []Case) time.Duration {
	const base, positionsPerSecond = 2, 20_000
	if limit := st.Stated().TimeLimit; limit > 0 {
		return limit
	}
	most := 0
	for _, c := range cases {
		effort := 1 // of one position, beside one of the judge's lot in steps
		if v := c.Board.Variant(); v.Game == model.Rush {
			effort = (v.Rows*v.Cols + 35) / 36
		}
		if st.Game == model.Rush && st.Metric() == model.Slides {
			effort *= 2
		}
		most = max(most, effort*Reach(ctx, c.Board, Searchable))
	}
	return time.Duration(base+most/positionsPerSecond) * time.Second
}

// Reach counts the positions that a board can reach, but gives one more than most for any larger number.
// After a cancel it means nothing.
func Reach(ctx context.Context, b model.Board, most int) int {
	switch {
	case b.Game() != model.Rush:
		a, _ := solver.Analyze(ctx, b, "")
		return min(a.Positions, most+1)
	case b.Standard():
		var search rush.Search
		_, _ = search.Flood(ctx, new(rush.FromBoard(b)), most)
		return min(search.Len(), most+1)
	}
	var survey widerush.Survey
	survey.Load(b)
	const weight = 8 // of a position and its steps, at most
	if survey.Flood(ctx, model.Steps, weight*most+64) != nil {
		return most + 1
	}
	return min(survey.Len(), most+1)
}
