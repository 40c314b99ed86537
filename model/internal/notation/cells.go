package notation

import (
	"cmp"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"gridlock/internal/base/lists"
)

// joinCells joins cells that are separated by tabs, commas, semicolons or spaces. The width
// is that of a row, or 0 if it is not known. Text that has no such cells is only trimmed.
func joinCells(s string, width int) (cells string, joined bool) {
	for _, comma := range ",;\t " {
		if strings.Count(s, string(comma)) < narrowestRow {
			continue
		}
		fields := splitCells(s, comma)
		if len(fields) <= narrowestRow || slices.ContainsFunc(fields, func(f string) bool { return utf8.RuneCountInString(f) > 1 }) {
			continue
		}
		if len(fields) != width {
			fields = dropSpareCells(fields)
		}
		return strings.Join(lists.Map(fields, func(f string) string { return cmp.Or(f, string(vacant)) }), ""), true
	}
	return strings.TrimSpace(s), false
}

func splitCells(s string, comma rune) []string {
	if comma == ' ' {
		return strings.Fields(s)
	}
	r := csv.NewReader(strings.NewReader(strings.Trim(s, " ")))
	r.Comma, r.LazyQuotes, r.TrimLeadingSpace = comma, true, comma != '\t'
	fields, _ := r.Read() // with lazy quotes, every line parses
	return lists.Map(fields, strings.TrimSpace)
}

// dropSpareCells removes empty cells after a row that spells out all its squares.
func dropSpareCells(fields []string) []string {
	first := slices.Index(fields, "")
	if first < 0 || strings.Join(fields[first:], "") != "" {
		return fields
	}
	spelled := slices.Contains(fields, string(vacant)) || !isSide(len(fields))
	if spelled && isSide(first) {
		return fields[:first]
	}
	return fields
}

var emptyCells = regexp.MustCompile(`( *[,;\t] *("")?)+$`)

// unquoteCell strips what a spreadsheet adds to a line with one filled cell.
func unquoteCell(s string) string {
	s = emptyCells.ReplaceAllString(s, "")
	if len(s) > 1 && s[0] == '"' && s[len(s)-1] == '"' {
		return strings.ReplaceAll(s[1:len(s)-1], `""`, `"`)
	}
	return s
}

// WithoutSpareColumns drops the empty columns that a spreadsheet saved to the
// right of a board. It reports false if there are none, or if the first column is
// empty too, so that the board could start later.
func (g Grid) WithoutSpareColumns() (Grid, bool) {
	side, anchored := len(g), false
	trimmed := slices.Clone(g)
	for i, row := range g {
		if !isSide(side) || !row.FromCells || len(row.Cells) <= side || len(row.Cells) != len(g[0].Cells) ||
			strings.Trim(string(row.Cells[side:]), string(vacant)) != "" {
			return nil, false
		}
		trimmed[i].Cells, anchored = row.Cells[:side], anchored || row.Cells[0] != vacant
	}
	return trimmed, anchored
}
