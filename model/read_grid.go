package model

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A grid is the rows that should make one board.
type grid []line

func gameOfWidth(cols int) Game {
	for _, book := range games {
		if book.cols == cols {
			return book.game
		}
	}
	return ""
}

func gameOfArea(squares int) Game {
	for _, book := range games {
		if book.rows*book.cols == squares {
			return book.game
		}
	}
	return ""
}

// oneLineBoard makes a grid of rows that all stand on one line.
func oneLineBoard(rows []string, number int) grid {
	var g grid
	for _, row := range rows {
		cells := foldVacant(row)
		width := max(len(cells), 1)
		if game := gameOfArea(len(cells)); game != "" && len(rows) == 1 {
			width = game.book().cols
		}
		for part := range slices.Chunk(cells, width) {
			g = append(g, line{number: number, cells: part})
		}
	}
	return g
}

// likelyGame goes by the commonest width among the first rows, so that a short
// row is blamed and not its neighbours.
func (g grid) likelyGame() Game {
	var best Game
	most := 0
	for _, book := range games {
		votes := 0
		for _, row := range g[:min(len(g), lunarRulebook.rows)] {
			if len(row.cells) == book.cols {
				votes++
			}
		}
		if votes > most {
			best, most = book.game, votes
		}
	}
	return best
}

// board checks the grid. It also returns the line of the fault, or else of the
// first row.
func (g grid) board(fallback Game) (b Board, line int, err error) {
	if len(g) == 0 {
		return b, 0, errors.New("the board has no rows")
	}
	if b, ok := g.withoutSpareColumns(); ok {
		return b, g[0].number, nil
	}
	game := g.likelyGame()
	if game == "" && len(g) > 1 {
		game = fallback
	}
	if game == "" {
		return b, g[0].number, g.sizeError()
	}
	book := game.book()
	cells := make([]rune, 0, book.rows*book.cols)
	for i, row := range g {
		if len(row.cells) != book.cols {
			return b, row.number, boardErrorf(Square{i, min(len(row.cells), book.cols)},
				"row %d has %s; a %s row has %d", i+1, row.width(), book.title, book.cols)
		}
		cells = append(cells, row.cells...)
	}
	if len(g) != book.rows {
		return b, g[0].number, g.heightError(book)
	}
	b, err = newBoard(game, cells)
	if fault, ok := errors.AsType[*BoardError](err); ok {
		if g[0].number == g[len(g)-1].number {
			fault.Reason = fmt.Sprintf("row %d: %s", fault.Square.Row+1, fault.Reason)
		}
		return b, g[fault.Square.Row].number, err
	}
	return b, g[0].number, err
}

// withoutSpareColumns reads a board from a spreadsheet that saved empty columns
// to its right. With the first column empty too, the board could start later.
func (g grid) withoutSpareColumns() (Board, bool) {
	game, anchored := gameOfWidth(len(g)), false
	var cells []rune
	for _, row := range g {
		if game == "" || row.kind != rowLine || len(row.cells) <= len(g) || len(row.cells) != len(g[0].cells) ||
			strings.Trim(string(row.cells[len(g):]), string(Vacant)) != "" {
			return Board{}, false
		}
		cells, anchored = append(cells, row.cells[:len(g)]...), anchored || row.cells[0] != Vacant
	}
	b, err := newBoard(game, cells)
	return b, anchored && err == nil && b.Finished() == nil
}

func (l line) width() string {
	if len(l.cells) == 1 {
		return "1 square"
	}
	return fmt.Sprintf("%d squares", len(l.cells))
}

func (g grid) sizeError() error {
	sizes := ""
	for i, book := range games {
		if i > 0 {
			sizes += " or "
		}
		sizes += fmt.Sprintf("%d×%d (%s)", book.rows, book.cols, book.title)
	}
	if len(g) == 1 {
		return boardErrorf(Square{}, "the line has %s; a board is %s", g[0].width(), sizes)
	}
	return boardErrorf(Square{}, "there are %d rows of %s; a board is %s", len(g), g[0].width(), sizes)
}

func (g grid) heightError(book *rulebook) error {
	at := Square{Row: min(len(g), book.rows)}
	switch {
	case len(g) < book.rows:
		return boardErrorf(at, "a row is missing: the board has %d, and %s has %d", len(g), book.title, book.rows)
	case slices.ContainsFunc(g, func(l line) bool { return l.unseen }):
		return boardErrorf(at, `it is unclear which %d of these %d rows are the board; put "." in the empty rows that belong to it`, book.rows, len(g))
	case gameOfWidth(len(g)) != "": // it may as well lack a column
		return g.sizeError()
	}
	return boardErrorf(at, "%d rows run together here, and %s has %d; put a blank line between boards", len(g), book.title, book.rows)
}

// cutRun cuts rows into boards, or returns nil unless one way is clearly right.
// A guess could give a valid board that nobody drew.
func cutRun(rows []line) []grid {
	tight, spaced := cutEvenly(rows, 0), cutEvenly(rows, 1)
	switch {
	case len(tight) == 1:
		return tight
	case tight != nil && cutsMatchGaps(tight) && (spaced == nil || allFinished(tight) && !allFinished(spaced)):
		return tight
	case spaced != nil && (tight == nil || allFinished(spaced) && !allFinished(tight)):
		return spaced
	}
	return trimUnseen(rows)
}

// cutEvenly cuts rows into whole boards with so many empty spreadsheet rows
// between them, or returns nil.
func cutEvenly(rows []line, spacing int) []grid {
	var grids []grid
	for {
		game := grid(rows).likelyGame()
		if game == "" || len(rows) < game.book().rows {
			return nil
		}
		n := game.book().rows
		grids, rows = append(grids, rows[:n]), rows[n:]
		if len(rows) == 0 {
			return grids
		}
		if spacing > 0 && !rows[0].unseen {
			return nil
		}
		rows = rows[spacing:]
	}
}

// cutsMatchGaps reports whether no blank space inside a board is wider than the
// space between boards.
func cutsMatchGaps(grids []grid) bool {
	between := slices.MinFunc(grids[1:], func(a, b grid) int { return a[0].gap - b[0].gap })[0].gap
	return !slices.ContainsFunc(grids, func(g grid) bool {
		return slices.ContainsFunc(g[1:], func(l line) bool { return l.gap > between })
	})
}

func allFinished(grids []grid) bool {
	return !slices.ContainsFunc(grids, func(g grid) bool {
		b, _, err := g.board("")
		return err != nil || b.Finished() != nil
	})
}

// trimUnseen drops empty spreadsheet rows around one board, if only one choice
// of rows holds all of it.
func trimUnseen(rows []line) []grid {
	first := slices.IndexFunc(rows, func(l line) bool { return !l.unseen })
	end := len(rows)
	for rows[end-1].unseen {
		end--
	}
	game := grid(rows[first:]).likelyGame()
	if game == "" {
		return nil
	}
	n := game.book().rows
	if top := max(end-n, 0); top == min(first, len(rows)-n) {
		return []grid{rows[top : top+n]}
	}
	return nil
}

// splitAtWidestGaps parts rows at their widest blank spaces. It returns nil if
// the rows are evenly spaced.
func splitAtWidestGaps(rows []line) [][]line {
	if len(rows) < 2 {
		return nil
	}
	widest := slices.MaxFunc(rows[1:], func(a, b line) int { return a.gap - b.gap }).gap
	var parts [][]line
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
