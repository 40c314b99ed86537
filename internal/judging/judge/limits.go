package judge

import (
	"cmp"
	"context"
	"time"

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
	if b.Game() == model.Rush && b.Standard() { // counting is quicker than exploring
		var s bitboard.Search
		_, _ = s.Flood(ctx, new(bitboard.FromBoard(b)), most)
		return min(s.Len(), most+1)
	}
	const room = 16 // for a position and its edges, at most
	g, err := prove.Explore(ctx, b, b.Game().Metric(""), room*most+128)
	if err != nil {
		return most + 1
	}
	return min(g.Len(), most+1)
}
