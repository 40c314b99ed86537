package model

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gridlock/model/internal/notation"
)

// gameOfSide is the game whose board, at the judge, has so many rows and columns.
func gameOfSide(side int) Game {
	for _, book := range games {
		if book.cols == side {
			return book.game
		}
	}
	return ""
}

// gridBoard checks a grid. It also returns the line of the fault, or else of the
// first row. A valid board of another game than the declared one is returned, for
// the caller to name; any other fault is put in the declared game's terms.
func gridBoard(g notation.Grid, declared Game) (b Board, line int, err error) {
	if len(g) == 0 {
		return b, 0, errors.New("the board has no rows")
	}
	if trimmed, ok := g.WithoutSpareColumns(); ok {
		if b, line, err := gridOfGame(trimmed, gameOfSide(len(g))); err == nil && b.Finished() == nil {
			return b, line, nil
		}
	}
	if game := gameOfSide(g.Side()); game != "" {
		b, line, err = gridOfGame(g, game)
		if err == nil || declared == "" || declared == game {
			return b, line, err
		}
	}
	ragged := slices.ContainsFunc(g, func(row notation.Row) bool { return len(row.Cells) != len(g[0].Cells) })
	if declared != "" && ragged {
		return gridOfGame(g, declared)
	}
	return b, g[0].Line, sizeError(g, declared)
}

func gridOfGame(g notation.Grid, game Game) (b Board, line int, err error) {
	book := game.book()
	cells := make([]rune, 0, book.rows*book.cols)
	for i, row := range g {
		if len(row.Cells) != book.cols {
			return b, row.Line, boardErrorf(Square{i, min(len(row.Cells), book.cols)},
				"row %d has %s; a %s row has %d", i+1, width(row), book.title, book.cols)
		}
		cells = append(cells, row.Cells...)
	}
	if len(g) != book.rows {
		return b, g[0].Line, heightError(g, book)
	}
	b, err = newBoard(game, cells)
	if fault, ok := errors.AsType[*BoardError](err); ok {
		if g[0].Line == g[len(g)-1].Line {
			fault.Reason = fmt.Sprintf("row %d: %s", fault.Square.Row+1, fault.Reason)
		}
		return b, g[fault.Square.Row].Line, err
	}
	return b, g[0].Line, err
}

func width(row notation.Row) string {
	if len(row.Cells) == 1 {
		return "1 square"
	}
	return fmt.Sprintf("%d squares", len(row.Cells))
}

func sizeError(g notation.Grid, declared Game) error {
	var sizes []string
	for _, book := range games {
		if declared == "" || declared == book.game {
			sizes = append(sizes, fmt.Sprintf("%d×%d (%s)", book.rows, book.cols, book.title))
		}
	}
	found := fmt.Sprintf("there are %d rows of %s", len(g), width(g[0]))
	if len(g) == 1 {
		found = "the line has " + width(g[0])
	}
	return boardErrorf(Square{}, "%s; a board is %s", found, strings.Join(sizes, " or "))
}

func heightError(g notation.Grid, book *rulebook) error {
	at := Square{Row: min(len(g), book.rows)}
	switch {
	case len(g) < book.rows:
		return boardErrorf(at, "a row is missing: the board has %d, and %s has %d", len(g), book.title, book.rows)
	case slices.ContainsFunc(g, func(row notation.Row) bool { return row.Unseen }):
		return boardErrorf(at, `it is unclear which %d of these %d rows are the board; put "." in the empty rows that belong to it`, book.rows, len(g))
	case gameOfSide(len(g)) != "": // it may as well lack a column
		return sizeError(g, "")
	}
	return boardErrorf(at, "%d rows run together here, and %s has %d; put a blank line between boards", len(g), book.title, book.rows)
}
