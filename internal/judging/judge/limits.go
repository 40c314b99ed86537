package judge

import (
	"cmp"
	"context"
	"time"

	"gridlock/internal/design/analysis"
	"gridlock/internal/search/prove"
	"gridlock/internal/search/rush/bitboard"
	"gridlock/model"
)

// The limits that a problem has unless it says otherwise.
const (
	DefaultTime = 5 * time.Second
	MaxOutput   = 8 << 20 // as on Kattis
	memoryMiB   = 512
)

// Memory is the problem's memory limit in bytes.
func (st Statement) Memory() int { return cmp.Or(st.Stated().MemoryMiB, memoryMiB) << 20 }

// TimeLimit is the problem's time limit. The default is several times what a plain Python search
// needs for the largest case.
func (st Statement) TimeLimit(ctx context.Context, cases []Case) time.Duration {
	const base, positionsPerSecond = 2, 20_000
	if limit := st.Stated().TimeLimit; limit > 0 {
		return limit
	}
	most := 0
	for _, c := range cases {
		effort := 1 // of one position, relative to the judge's lot in steps
		if v := c.Board.Variant(); v.Game == model.Rush {
			effort = (v.Rows*v.Cols + 35) / 36
		}
		if st.Game == model.Rush && st.Metric() == model.Slides {
			effort *= 2
		}
		most = max(most, effort*CountPositions(ctx, c.Board, analysis.TestCase))
	}
	return time.Duration(base+most/positionsPerSecond) * time.Second
}

// CountPositions counts the positions that a board can reach, and returns most+1 if there are more than most.
// After a cancel the result is meaningless.
func CountPositions(ctx context.Context, b model.Board, most int) int {
	if b.Game() == model.Rush && b.Standard() { // counting is quicker than exploring
		var s bitboard.Search
		_ = s.Flood(ctx, new(bitboard.FromBoard(b)), most)
		return min(s.Len(), most+1)
	}
	const weight = 16 // the most that a position and its edges count against the limit
	g, err := prove.Explore(ctx, b, b.Game().Metric(""), weight*most+128)
	if err != nil {
		return most + 1
	}
	return min(g.Len(), most+1)
}

// The positions that a plain Python search visits in about a second, and in the twenty seconds
// that a contest allows it, on the judge's lot in steps.
const homeworkPositions, contestPositions = 12_000, 300_000

// MostPositions is the most that a new case on some lot should reach. It is lower for slides and for larger lots, where each position takes longer.
func (st Statement) MostPositions(lot model.Variant) int {
	most := contestPositions
	if st.Homework() {
		most = homeworkPositions
	}
	if most = most * 36 / max(lot.Rows*lot.Cols, 36); st.Metric() == model.Slides {
		most = most * 2 / 3
	}
	return min(most, cmp.Or(st.Stated().Positions, most))
}
