package notation

import (
	"regexp"
	"slices"
	"strings"
)

const rowPartings = "/|,; \t"

func splitAtAny(s, partings string) []string {
	return strings.FieldsFunc(s, func(c rune) bool { return strings.ContainsRune(partings, c) })
}

// oneLineRows splits a board written on one line. A board with no partings is
// one long row. It returns nil for anything that is more like a title.
func oneLineRows(s string) []string {
	rows := splitAtAny(s, rowPartings)
	joined := strings.Join(rows, "")
	if len(joined) < shortestBoard || strangeMarks(joined) > mostSlips || strings.ContainsAny(joined, `"[{`) {
		return nil
	}
	var board bool
	if len(rows) == 1 {
		// A long word can pass for upright vehicles, so it takes all but a row of them.
		board = !isBanner(joined) && (isSparse(joined) || len(joined) >= lotSide*(lotSide-1) && isCrowded(joined))
	} else {
		// Two rows that have run together are still rows.
		uneven := slices.ContainsFunc(rows, func(row string) bool { return len(row) < narrowestRow || len(row) > 2*widestRow })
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

// readDamagedBoard reads a line that is no board, but too like one to be passed
// over as a title. Checking it as a board then names the fault.
func (l *line) readDamagedBoard(s string) bool {
	const fewestMarks, shortestRun = 4, 10
	fields, rows := strings.Fields(s), splitAtAny(s, rowPartings)
	partings := strings.Count(s, "/") + strings.Count(s, "|")
	marks := partings + strings.Count(s, ".")
	crowded := partings >= narrowestRow || marks == len(s) || marks >= fewestMarks && markShare.reachedBy(marks, s)
	run := slices.IndexFunc(fields, func(f string) bool {
		return len(f) >= shortestRun && cutLonelyShare.holds(lonelyLetters(f), f) && !plainWord.MatchString(f)
	})
	switch {
	case strings.Contains(s, "://") || len(rows) == 0:
		return false
	case run >= 0: // a name or a number may stand beside it
		rows = splitAtAny(fields[run], rowPartings)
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

// oneLineBoard makes a grid of rows that all stand on one line.
func oneLineBoard(rows []string, number int) Grid {
	var g Grid
	for _, row := range rows {
		cells := foldVacant(row)
		width := max(len(cells), 1)
		if side := sideOfArea(len(cells)); side > 0 && len(rows) == 1 {
			width = side
		}
		for part := range slices.Chunk(cells, width) {
			g = append(g, Row{Line: number, Cells: part})
		}
	}
	return g
}
