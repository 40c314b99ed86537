package model

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/sides"
	"gridlock/model/internal/notation"
)

// gameOfSide is the game whose board, at the judge, has so many rows and columns.
func gameOfSide(side int) Game {
	for _, book := range games {
		if book.standard.Cols == side {
			return book.standard.Game
		}
	}
	return ""
}

// gridBoard checks a grid that has no tag. It also returns the line of the fault, or else
// of the first row. A valid board of another game than the declared one is returned, for
// the caller to report; any other fault is described in the declared game's terms.
func gridBoard(g notation.Grid, declared Game) (b Board, line int, err error) {
	if len(g) == 0 {
		return b, 0, errors.New("the board has no rows")
	}
	if trimmed, ok := g.WithoutSpareColumns(); ok {
		if b, line, err := gridOf(trimmed, gameOfSide(len(g)).Variant(), true); err == nil && b.Finished() == nil {
			return b, line, nil
		}
	}
	if game := gameOfSide(g.Side()); game != "" {
		b, line, err = gridOf(g, game.Variant(), true)
		if err == nil || declared == game || declared == "" && suits(g, game) {
			return b, line, err
		}
	}
	if side := g.Side(); side == len(g) && gameOfSide(side) == "" && (strings.HasPrefix(g.Squares(), "#") || !hasBorder(g)) {
		return largeSquare(g, declared)
	}
	if declared != "" && isRagged(g) {
		return gridOf(g, declared.Variant(), true)
	}
	return Board{}, g[0].Line, sizeError(g, declared)
}

// suits reports whether a faulty grid was clearly meant for a game: most rows have the
// game's width, and the pieces look like that game's.
func suits(g notation.Grid, game Game) bool {
	fitting := lists.Count(g, func(row notation.Row) bool { return len(row.Cells) == game.Variant().Cols })
	squares := g.Squares()
	hasCar := strings.Contains(strings.ToLower(squares), "xx")
	if repeated, _ := g.Letters(); game == Lunar {
		return 2*fitting > len(g) && 2*strings.Count(squares, string(Vacant)) > len(squares) && (repeated <= 1 || len(g) > game.Variant().Rows && !hasCar)
	}
	return 2*fitting > len(g) && (hasCar || gameOfPieces(g) != Lunar && !strings.ContainsAny(squares, "0123456789"))
}

func isRagged(g notation.Grid) bool {
	return slices.ContainsFunc(g, func(row notation.Row) bool { return len(row.Cells) != len(g[0].Cells) })
}

// gridOf checks a grid of a known variant. With standard, it must be the judge's.
func gridOf(g notation.Grid, v Variant, standard bool) (b Board, line int, err error) {
	shape := v.Game.Title()
	if !standard {
		shape = fmt.Sprintf("%d×%d", v.Rows, v.Cols)
	}
	cells := make([]rune, 0, v.Rows*v.Cols)
	for i, row := range g {
		if n := len(row.Cells); n == v.Cols+1 && (row.Cells[0] == 'K' || row.Cells[n-1] == 'K') && strings.Contains(string(row.Cells), "PP") {
			return b, row.Line, boardErrorf(Square{i, v.Cols}, `row %d has %s; if "K" marks the exit, the size and the number of other cars go above the grid, on a line each`, i+1, width(row))
		} else if n != v.Cols {
			return b, row.Line, boardErrorf(Square{i, min(len(row.Cells), v.Cols)},
				"row %d has %s; a %s row has %d", i+1, width(row), shape, v.Cols)
		}
		cells = append(cells, row.Cells...)
	}
	if len(g) != v.Rows && standard {
		return b, g[0].Line, heightError(g, v.Game.book())
	} else if len(g) != v.Rows {
		return b, g[0].Line, boardErrorf(Square{Row: min(len(g), v.Rows)}, "the size is %s, but the number of rows is %d", shape, len(g))
	}
	b, err = newBoard(v, cells, standard)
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
	rows, cols := len(g), len(g[0].Cells)
	found := fmt.Sprintf("there are %d rows of %s", rows, width(g[0]))
	if rows == 1 {
		found = "the line has " + width(g[0])
		if side := int(math.Sqrt(float64(cols))); side*side == cols {
			rows, cols = side, side
		}
	}
	switch {
	case hasBorder(g):
		return boardErrorf(Square{}, `the board has a border; leave out the border, or if those are walls, put a tag such as "size=8x8" above the board`)
	case isRagged(g):
		found = fmt.Sprintf("these %d lines differ in length", len(g))
	case min(rows, cols) > sides.Largest:
		return boardErrorf(Square{}, "the board is %d×%d, and Gridlock's go up to %d×%[3]d", rows, cols, sides.Largest)
	case declared != "":
		v := declared.Variant()
		return boardErrorf(Square{}, `%s; a board is %d×%d (%s), unless a tag such as "size=7x7" above it gives another size`, found, v.Rows, v.Cols, declared.Title())
	case g.HasVehicles() && notation.CheckLot(rows, cols) == nil && strings.Trim(g.Squares(), vehicles+"xX.#") == "":
		return boardErrorf(Square{}, `%s; if none is lost and this is a lot, put the tag "game=rush size=%dx%d" above it`, found, rows, cols)
	}
	return fmt.Errorf("%w, and %w", boardErrorf(Square{}, "%s", found), errUnknownForm)
}

// hasBorder reports whether the rows start and end with a wall or a bar, except at an exit.
// The top and bottom of a border are often taken for comments or titles.
func hasBorder(g notation.Grid) bool {
	const border = "#|+│║┌┐└┘╔╗╚╝"
	open := lists.Filter(g, func(row notation.Row) bool {
		return len(row.Cells) == 0 || !strings.ContainsRune(border, row.Cells[0]) || !strings.ContainsRune(border, row.Cells[len(row.Cells)-1])
	})
	return len(g) >= sides.Smallest && len(open) <= 1
}

func heightError(g notation.Grid, book *rulebook) error {
	at := Square{Row: min(len(g), book.standard.Rows)}
	switch {
	case len(g) < book.standard.Rows:
		return boardErrorf(at, "a row is missing: the board has %d, and %s has %d", len(g), book.title, book.standard.Rows)
	case slices.ContainsFunc(g, func(row notation.Row) bool { return row.AllEmpty }):
		return boardErrorf(at, `it is unclear which %d of these %d rows are the board; put "." in the empty rows that belong to it`, book.standard.Rows, len(g))
	case gameOfSide(len(g)) != "": // it could equally lack a column
		return sizeError(g, "")
	}
	return boardErrorf(at, "%d rows run together here, and %s has %d; put a blank line between boards", len(g), book.title, book.standard.Rows)
}
