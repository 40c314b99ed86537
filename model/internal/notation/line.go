package notation

import (
	"regexp"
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
	tagLine   // a tag, perhaps with a whole board after it
	jsonLine  // the start of a JSON value
)

// A line is one line of text and what it looks like on its own.
type line struct {
	Row     // its Cells are set for a rowLine or wordLine
	kind    lineKind
	text    string // trimmed; for a boardLine, the name beside the board
	raw     string
	rows    []string // of a boardLine
	tag     Tag      // of a tagLine
	gap     int      // blank lines and comments above it
	spaced  bool     // a blank line is among those
	hasText bool     // it is a row with text beside it
}

// A line of squares is a row or a one-line board by its length, even if it is damaged.
const (
	narrowestRow  = 3
	widestRow     = 15
	shortestBoard = 16
)

var (
	rule      = regexp.MustCompile("^(```|~~~|={3,}$|\\*{3,}$|-{3,4}$|-{7,}$|_{7,}$)")
	jsonStart = regexp.MustCompile(`^(\[\s*(["\[\]{]|$)|\{\s*(["}]|$))`)
)

// classify tries the notations in turn, from the strictest to the most lenient.
func classify(raw string, number int) line {
	l := line{Row: Row{Line: number}, raw: raw, text: strings.TrimSpace(raw)}
	plain := PlainForm(raw)
	trimmed := strings.TrimSpace(plain)
	switch {
	case isHashComment(plain), l.readTag(trimmed), l.readSquares(plain):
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
	case trimmed[0] == wall:
		l.kind = blankLine
	default:
		l.kind, l.text = titleLine, unquoteCell(l.text)
	}
	return l
}

// PlainForm undoes what word processors do: "…" is three dots again, and odd
// spaces are plain ones or gone.
func PlainForm(s string) string {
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

// readSquares reports whether the line is nothing but a row or a board.
func (l *line) readSquares(s string) bool {
	cells, fromCells := joinCells(s, 0)
	n := utf8.RuneCountInString(cells)
	switch allEmpty := fromCells && strings.Trim(s, ",;\"\t ") == ""; {
	case allEmpty && !isSide(n):
		return false
	case fromCells && n <= widestRow:
		l.kind, l.Row = rowLine, Row{l.Line, foldVacant(cells), true, allEmpty}
		return true
	case fromCells:
		l.kind, l.rows, l.text = boardLine, []string{cells}, ""
		return true
	case n < narrowestRow || strings.HasPrefix(cells, "//") || strings.Contains(cells, ": "): // a colon ends a name
		return false
	case n <= widestRow && (strings.ContainsAny(cells, " \t,;\"[]{}") || rule.MatchString(cells)):
		return false
	case n <= widestRow:
		l.kind, l.Cells = wordLine, foldVacant(cells)
		return true
	}
	rows := oneLineRows(cells)
	if rows != nil {
		l.kind, l.rows, l.text = boardLine, rows, ""
	}
	return rows != nil
}

// isDotted reports whether a line has more dots than a name such as "board.6x6.txt".
func (l line) isDotted() bool { return strings.Count(l.text, ".") > max(1, len(l.text)/5) }

func isVacantMark(c rune) bool { return c == vacant || c == '-' || c == '_' }

var vacantMarks = strings.NewReplacer("-", string(vacant), "_", string(vacant))

func foldVacant(s string) []rune { return []rune(vacantMarks.Replace(s)) }
