package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gridlock/internal/base/sides"
)

const rowSeparators = "/|,; \t"

func splitAtAny(s, separators string) []string {
	return strings.FieldsFunc(s, func(c rune) bool { return strings.ContainsRune(separators, c) })
}

// oneLineRows splits a board written on one line. A board with no separators is
// one long row. It returns nil for anything that is more like a title.
func oneLineRows(s string) []string {
	rows := splitAtAny(s, rowSeparators)
	joined := strings.Join(rows, "")
	if len(joined) < shortestBoard || countTypos(joined) > mostTypos || strings.ContainsAny(joined, `"[{`) {
		return nil
	}
	var board bool
	if len(rows) == 1 {
		isRule := strings.ContainsAny(joined[:1], "-_") && strings.Trim(joined, joined[:1]) == "" && !isSide(sideOfArea(len(joined)))
		// A long word can look like upright vehicles, so a crowded lot must have five rows or more.
		board = !isRule && (isSparse(joined) || len(joined) >= lotSide*(lotSide-1) && isCrowded(joined))
	} else {
		// Two rows that have run together are still rows.
		uneven := slices.ContainsFunc(rows, func(row string) bool { return len(row) < narrowestRow || len(row) > 2*sides.Largest })
		board = len(rows) >= narrowestRow && !uneven && (isSparse(joined) || isCrowded(joined))
	}
	if !board {
		return nil
	}
	return rows
}

var labelled = regexp.MustCompile(`^(.*): (.*)`)

// readNamedBoard reads a board that shares its line with numbers or a name, as
// in "60 IBBxoo… 2332".
func (l *line) readNamedBoard(s string) bool {
	if match := labelled.FindStringSubmatch(trailingComment.ReplaceAllString(s, "")); match != nil && oneLineRows(match[1]) == nil {
		if rows := oneLineRows(match[2]); rows != nil {
			l.kind, l.rows, l.text = boardLine, rows, match[1]
			return true
		}
	}
	var name, rows []string
	for _, field := range splitAtAny(s, ",; \t") {
		field = strings.Trim(field, `"`)
		switch found := oneLineRows(field); {
		case found != nil:
			rows = append(rows, found...) // a second board here makes too many rows
		case len(name) > 0 || strings.Trim(field, "-0123456789") != "":
			name = append(name, field)
		}
	}
	if rows != nil {
		l.kind, l.rows, l.text = boardLine, rows, strings.Join(name, " ")
	}
	return rows != nil
}

// A plainWord is in lower case, in upper case or capitalised, with no dot or slash inside.
var plainWord = regexp.MustCompile(`^[^\pL./]*(\pL?\p{Ll}*|\p{Lu}+)([^\pL./]+(\pL?\p{Ll}*|\p{Lu}+))*\PL*$`)

// isSquares reports whether s is more like a run of squares than a word.
func isSquares(s string) bool { return 5*unpairedLetters(s) <= 2*len(s) && !plainWord.MatchString(s) }

// boardStart matches all that may be left of a one-line board, with its count or name.
var boardStart = regexp.MustCompile(`^(?:\d+[,;\s]+|.*: )?([A-Za-z.#_/|-]+)$`)

// takeTitle gives a board its title. It reports one that may be a one-line board cut short: the
// title is like no word, or it stands in a list whose boards have no line for their names.
func (t *Text) takeTitle(oneLine bool) (title string) {
	if match := boardStart.FindStringSubmatch(t.title.text); match != nil && (t.inList || isSquares(match[1])) {
		t.Remark(t.title.Line, fmt.Errorf("%s is read as a name; if it is a board, most of it is missing", quoteStart(t.title.text)))
	}
	title, t.inList, t.title = t.title.text, oneLine && t.title.raw == "", line{}
	return title
}

// readDamagedBoard reads a line that is not a valid board, but is too like one to be
// a title. Checking it as a board then names the fault.
func (l *line) readDamagedBoard(s string) bool {
	const fewestMarks, shortestRun = 4, 10
	fields, rows := strings.Fields(s), splitAtAny(s, rowSeparators)
	separators := strings.Count(s, "/") + strings.Count(s, "|")
	marks := separators + strings.Count(s, ".")
	crowded := separators >= narrowestRow || marks == len(s) || marks >= fewestMarks && 4*marks >= len(s) // a date or a file's name has fewer
	run := slices.IndexFunc(fields, func(f string) bool { return len(f) >= shortestRun && isSquares(f) })
	switch {
	case strings.Contains(s, "://") || len(rows) == 0:
		return false
	case run >= 0: // a name or a number may stand beside it
		rows = splitAtAny(fields[run], rowSeparators)
	case !crowded && !startsWithRows(rows):
		return false
	}
	l.kind, l.rows, l.text = boardLine, rows, ""
	return true
}

// startsWithRows reports whether the first two words have a row's length and are
// not words.
func startsWithRows(words []string) bool {
	if len(words) < narrowestRow || len(words[0]) != len(words[1]) || !isSide(len(words[0])) {
		return false
	}
	both := words[0] + words[1]
	return isCrowded(both) || strings.Contains(both[:len(both)-1], ".")
}
