package model

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

type lineKind int

const (
	blankLine lineKind = iota // or a comment
	ruleLine                  // "---" or a Markdown fence: no board crosses it
	titleLine
	wordLine // a row or a title, depending on its neighbours
	rowLine
	boardLine // a whole board
	jsonLine  // the start of a JSON value
)

// A line is one line of text and what it looks like on its own.
type line struct {
	kind   lineKind
	number int
	text   string   // trimmed; for a boardLine, the name beside the board
	cells  []rune   // of a rowLine or wordLine
	rows   []string // of a boardLine
	unseen bool     // a spreadsheet row of empty cells, which may be mere spacing
	gap    int      // blank lines above it
}

// The sizes between which a run of squares is taken for a row, however damaged.
const (
	narrowestRow  = 3
	widestRow     = 9
	shortestBoard = 16
)

var (
	rule            = regexp.MustCompile("^(```|~~~|={3,}$|\\*{3,}$|-{3,4}$|-{7,}$|_{7,}$)")
	jsonStart       = regexp.MustCompile(`^(\[\s*(["\[\]{]|$)|\{\s*(["}]|$))`)
	otherComment    = regexp.MustCompile(`^(//|; |sep=)`)
	trailingComment = regexp.MustCompile(`\s(#\s|//).*$`)
)

func classify(raw string, number int) line {
	l := line{number: number, text: strings.TrimSpace(raw)}
	plain := plainForm(raw)
	trimmed := strings.TrimSpace(plain)
	switch {
	case isHashComment(trimmed):
		l.kind = blankLine
	case l.readSquares(plain):
	case strings.Trim(trimmed, ",; \t") == "" || otherComment.MatchString(trimmed):
		l.kind = blankLine
	case rule.MatchString(trimmed):
		l.kind = ruleLine
	case jsonStart.MatchString(trimmed):
		l.kind = jsonLine
	case l.readSquares(trailingComment.ReplaceAllString(plain, "")):
	case l.readSquares(unquoteCell(trimmed)):
	case l.readNamedBoard(trimmed):
	case l.readDamagedBoard(trimmed):
	case trimmed[0] == WallLetter:
		l.kind = blankLine
	default:
		l.kind, l.text = titleLine, unquoteCell(l.text)
	}
	return l
}

// plainForm undoes what word processors do: "…" is three dots again, and odd
// spaces are plain ones or gone.
func plainForm(s string) string {
	if len(s) == utf8.RuneCountInString(s) {
		return s
	}
	return strings.Map(func(c rune) rune {
		if unicode.Is(unicode.Cf, c) {
			return -1
		}
		return c
	}, norm.NFKC.String(s))
}

// isHashComment tells a comment from squares that begin with a wall.
func isHashComment(s string) bool {
	rest := strings.TrimLeft(s, "#")
	fitsLot := func(n int) bool { return n == lotSize || n == lotSize*lotSize }
	switch hashes := len(s) - len(rest); {
	case hashes == 0 || hashes == lotSize:
		return false
	case strings.Trim(rest, "#-_=*") == "":
		return !fitsLot(len(s))
	case rest[0] != ' ' && rest[0] != '\t':
		return false
	}
	cells, _ := partedCells(s)
	return !fitsLot(len(cells)) || strings.ContainsFunc(cells, unicode.IsDigit)
}

// unquoteCell strips what a spreadsheet adds to a line with one filled cell.
func unquoteCell(s string) string {
	s = strings.TrimRight(s, ",;\t")
	if len(s) > 1 && s[0] == '"' && s[len(s)-1] == '"' {
		return strings.ReplaceAll(s[1:len(s)-1], `""`, `"`)
	}
	return s
}

// readSquares reports whether the line is nothing but a row or a board.
func (l *line) readSquares(s string) bool {
	cells, parted := partedCells(s)
	if !parted {
		cells = strings.TrimSpace(s)
	}
	n := utf8.RuneCountInString(cells)
	switch unseen := parted && strings.Trim(s, ",;\"\t ") == ""; {
	case unseen && gameOfWidth(n) == "":
		return false
	case parted && n <= widestRow:
		l.kind, l.cells, l.unseen = rowLine, foldVacant(cells), unseen
		return true
	case parted:
		l.kind, l.rows, l.text = boardLine, []string{cells}, ""
		return true
	case n < narrowestRow || strings.HasPrefix(cells, "//") || isBanner(cells):
		return false
	case n <= widestRow && (strings.ContainsAny(cells, " \t,;\"[]{}") || rule.MatchString(cells)):
		return false
	case n <= widestRow:
		l.kind, l.cells = wordLine, foldVacant(cells)
		return true
	}
	rows := oneLineRows(cells)
	if rows != nil {
		l.kind, l.rows, l.text = boardLine, rows, ""
	}
	return rows != nil
}

// isBanner reports whether s repeats one mark to a length that no row or board has.
func isBanner(s string) bool {
	return strings.ContainsAny(s[:1], "-_=*") && strings.Trim(s, s[:1]) == "" && gameOfArea(len(s)) == "" && len(s) > widestRow
}

// partedCells joins cells that are parted by tabs, commas, semicolons or spaces.
func partedCells(s string) (string, bool) {
	for _, comma := range ",;\t " {
		if strings.Count(s, string(comma)) < narrowestRow {
			continue
		}
		fields := splitCells(s, comma)
		if len(fields) <= narrowestRow || slices.ContainsFunc(fields, func(f string) bool { return utf8.RuneCountInString(f) > 1 }) {
			continue
		}
		var cells strings.Builder
		for _, f := range dropSpareCells(fields) {
			if f == "" {
				f = string(Vacant)
			}
			cells.WriteString(f)
		}
		return cells.String(), true
	}
	return "", false
}

func splitCells(s string, comma rune) []string {
	if comma == ' ' {
		return strings.Fields(s)
	}
	r := csv.NewReader(strings.NewReader(strings.Trim(s, " ")))
	r.Comma, r.LazyQuotes, r.TrimLeadingSpace = comma, true, comma != '\t'
	fields, _ := r.Read() // with lazy quotes, every line parses
	for i, f := range fields {
		fields[i] = strings.TrimSpace(f)
	}
	return fields
}

// dropSpareCells removes empty cells after a row that spells out all its squares.
func dropSpareCells(fields []string) []string {
	first := slices.Index(fields, "")
	if first < 0 || strings.Join(fields[first:], "") != "" {
		return fields
	}
	spelled := slices.Contains(fields, string(Vacant)) || gameOfWidth(len(fields)) == ""
	if spelled && gameOfWidth(first) != "" {
		return fields[:first]
	}
	return fields
}

func isVacantMark(c rune) bool { return c == Vacant || c == '-' || c == '_' }

func foldVacant(s string) []rune {
	cells := []rune(s)
	for i, c := range cells {
		if isVacantMark(c) {
			cells[i] = Vacant
		}
	}
	return cells
}

func hasForeignLetter(s string) bool {
	return strings.ContainsFunc(s, func(c rune) bool { return c >= utf8.RuneSelf && unicode.IsLetter(c) })
}
