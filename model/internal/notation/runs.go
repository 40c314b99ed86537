package notation

import (
	"slices"

	"gridlock/internal/base/lists"
)

// A run is rows that follow each other, and may be several boards.
type run []line

func (r run) grid() Grid {
	return lists.Map(r, func(l line) Row { return l.Row })
}

func runOf(g Grid) (r run) {
	return lists.Map(g, func(row Row) line { return line{Row: row} })
}

func (r run) side() int { return r[:min(len(r), lunarSide)].grid().Side() }

// afterWholeBoards drops as many whole boards as r starts with.
func (r run) afterWholeBoards() run {
	for side := r.side(); side > 0 && side <= len(r); side = r.side() {
		r = r[side:]
	}
	return r
}

// cutRun cuts rows into boards, or returns nil unless one way is clearly right.
// A guess could give a valid board that nobody drew.
func cutRun(rows run, playable func(Grid) bool) []run {
	tight, spaced := cutEvenly(rows, 0), cutEvenly(rows, 1)
	allFinished := func(boards []run) bool {
		return !slices.ContainsFunc(boards, func(r run) bool { return !playable(r.grid()) })
	}
	switch {
	case len(tight) == 1:
		return tight
	case tight != nil && cutsMatchGaps(tight) && (spaced == nil || allFinished(tight) && !allFinished(spaced)):
		return tight
	case spaced != nil && (tight == nil || allFinished(spaced) && !allFinished(tight)):
		return spaced
	}
	return trimEmptyRows(rows)
}

// cutEvenly cuts rows into whole boards with spacing empty spreadsheet rows
// between them, or returns nil.
func cutEvenly(rows run, spacing int) []run {
	var boards []run
	for {
		n := rows.side()
		if n == 0 || len(rows) < n {
			return nil
		}
		boards, rows = append(boards, rows[:n]), rows[n:]
		if len(rows) == 0 {
			return boards
		}
		if spacing > 0 && !rows[0].AllEmpty {
			return nil
		}
		rows = rows[spacing:]
	}
}

// cutsMatchGaps reports whether no blank space inside a board is wider than the
// space between boards.
func cutsMatchGaps(boards []run) bool {
	between := slices.MinFunc(boards[1:], func(a, b run) int { return a[0].gap - b[0].gap })[0].gap
	return !slices.ContainsFunc(boards, func(g run) bool {
		return slices.ContainsFunc(g[1:], func(l line) bool { return l.gap > between })
	})
}

// trimEmptyRows drops empty spreadsheet rows around one board, if only one choice
// of rows holds all of it.
func trimEmptyRows(rows run) []run {
	first := slices.IndexFunc(rows, func(l line) bool { return !l.AllEmpty })
	end := len(rows)
	for rows[end-1].AllEmpty {
		end--
	}
	n := rows[first:].side()
	if top := max(end-n, 0); top == min(first, len(rows)-n) {
		return []run{rows[top : top+n]}
	}
	return nil
}

// splitAtWidestGaps splits rows at their widest gaps. It returns nil if
// the rows are evenly spaced.
func splitAtWidestGaps(rows run) []run {
	if len(rows) < 2 {
		return nil
	}
	widest := slices.MaxFunc(rows[1:], func(a, b line) int { return a.gap - b.gap }).gap
	var parts []run
	start := 0
	for i := 1; i <= len(rows); i++ {
		if i == len(rows) || rows[i].gap == widest {
			parts, start = append(parts, rows[start:i]), i
		}
	}
	if len(parts) == len(rows) {
		return nil
	}
	return parts
}
