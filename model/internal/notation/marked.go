package notation

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gridlock/internal/base/lists"
)

// A sketch is the lines of a grid that has a mark outside it, at the exit.
type sketch []Row

const outside = ' '

var spacedCells = regexp.MustCompile(`^ *\S( \S){3,} *$`)

// sketchRow keeps the indentation, which shows a mark's column.
func sketchRow(raw string, number int) Row {
	text := plainArrows(raw)
	for _, comma := range ",;\t" {
		if strings.Count(text, string(comma)) < 2 {
			continue
		}
		cells := splitCells(text, comma)
		if len(cells) < 3 || text[0] == outside && cells[0] != "" && strings.Join(cells[1:], "") == "" || slices.ContainsFunc(cells, func(s string) bool { return len([]rune(s)) > 1 }) {
			continue
		}
		squares := lists.Map(cells, func(cell string) rune { return []rune(cell + string(outside))[0] })
		return Row{Line: number, Cells: squares, FromCells: true}
	}
	return Row{Line: number, Cells: []rune(strings.ReplaceAll(unquoteCell(text), "\t", string(outside)))}
}

func (r Row) trimmed() string { return strings.Trim(string(r.Cells), string(outside)) }

func (r Row) indent() int {
	return slices.IndexFunc(r.Cells, func(c rune) bool { return c != outside })
}

// A gate is the place of the exit's mark.
type gate struct {
	side     string
	row, col int // in the sketch
}

// findGate finds the one mark, given the character that marks each side. With an error, it gives the line at fault.
func (s sketch) findGate(left, right, up, down rune) (gate, int, error) {
	var gates []gate
	for i, row := range s {
		text := []rune(row.trimmed())
		switch last := len(text) - 1; {
		case last < 0:
		case last == 0 && i == 0 && text[0] == up:
			gates = append(gates, gate{"up", i, row.indent()})
		case last == 0 && i == len(s)-1 && text[0] == down:
			gates = append(gates, gate{"down", i, row.indent()})
		default:
			if text[0] == left {
				gates = append(gates, gate{"left", i, row.indent()})
			}
			if text[last] == right {
				gates = append(gates, gate{"right", i, row.indent() + last})
			}
		}
	}
	if len(gates) == 0 {
		return gate{}, s[0].Line, fmt.Errorf("no %q outside the grid marks the exit", string(right))
	} else if len(gates) > 1 {
		return gate{}, s[gates[1].row].Line, fmt.Errorf("this marks a second exit, after the one on line %d", s[gates[0].row].Line)
	}
	return gates[0], 0, nil
}

// without removes the mark, and gives the squares and the exit's lane. The width is 0 where it is not known.
func (s sketch) without(g gate, width int) (grid Grid, lane int) {
	s[g.row].Cells[g.col], lane = outside, g.row
	upright := g.side == "up" || g.side == "down"
	if upright {
		s = slices.Delete(slices.Clone(s), g.row, g.row+1)
	}
	for i, row := range s {
		margin, cells, stride := row.indent(), row.trimmed(), 1
		if row.FromCells {
			margin, cells = 0, s.cellSquares(row, g, width)
		} else if spacedCells.MatchString(cells) {
			cells, stride = strings.ReplaceAll(cells, " ", ""), 2
		}
		grid = append(grid, Row{Line: row.Line, Cells: foldVacant(cells)})
		if upright && i == 0 {
			lane = (g.col - margin) / stride
			if g.col < margin || (g.col-margin)%stride != 0 {
				lane = -1
			}
		}
	}
	return grid, lane
}

// cellSquares takes a spreadsheet's empty cells for empty squares, as far as the lot goes.
func (s sketch) cellSquares(row Row, g gate, width int) string {
	cells := row.Cells
	if g.side == "left" {
		cells = cells[min(g.col+1, len(cells)):]
	} else if g.side == "right" && width == 0 {
		width = g.col
	}
	text := []rune(strings.TrimRight(string(cells), string(outside)))
	width = cmp.Or(width, len(cells))
	return strings.ReplaceAll(string(text), string(outside), string(vacant)) + strings.Repeat(string(vacant), max(min(width, len(cells))-len(text), 0))
}

// markedLot checks a grid's shape. With an error, it gives the line at fault.
func markedLot(g Grid, rows, cols int, side string, lane int) (lot, int, error) {
	l := lot{rows: rows, cols: cols, exit: exitAt(side, lane)}
	for i, row := range g {
		if len(row.Cells) != cols {
			return l, row.Line, fmt.Errorf("row %d has %d squares beside any mark, and the lot is %d wide", i+1, len(row.Cells), cols)
		}
	}
	switch upright := side == "up" || side == "down"; {
	case len(g) != rows:
		return l, 0, fmt.Errorf("the size is %d×%d, but the number of rows is %d", rows, cols, len(g))
	case upright && (lane < 0 || lane >= cols):
		return l, 0, errors.New("the exit's mark is not in line with a column of the grid")
	}
	l.draw(g)
	return l, 0, nil
}

// inLane lists the vehicles that lie along the exit's lane.
func (l lot) inLane(side string, lane int) (names []string) {
	var squares []string
	if side == "left" || side == "right" {
		squares = l.squares[lane]
	} else {
		squares = lists.Map(l.squares, func(row []string) string { return row[lane] })
	}
	for i := 1; i < len(squares); i++ {
		if squares[i] == squares[i-1] && slices.Contains(l.names, squares[i]) && !slices.Contains(names, squares[i]) {
			names = append(names, squares[i])
		}
	}
	return names
}
