package model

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
	var vacant, strange int
	for _, c := range joined {
		if isVacantMark(c) || c == databaseVacant {
			vacant++
		} else if !isLower(c) && !isUpper(c) && c != WallLetter {
			strange++
		}
	}
	if len(joined) < shortestBoard || strange > 2 || isBanner(joined) && len(rows) == 1 || strings.ContainsAny(joined, `"[{`) {
		return nil
	}
	// Squares repeat their neighbours far more often than the letters of words do.
	alike := doubled(joined)*5 >= len(joined) || vacant*3 >= len(joined)
	if len(rows) == 1 {
		if alike || len(joined) >= lotSize*(lotSize-1) && pairedLetters(joined) {
			return rows
		}
		return nil
	}
	uneven := slices.ContainsFunc(rows, func(row string) bool { return len(row) < narrowestRow || len(row) > 2*widestRow })
	if len(rows) < narrowestRow || uneven || !alike && !pairedLetters(joined) {
		return nil
	}
	return rows
}

func doubled(s string) (n int) {
	for i := 1; i < len(s); i++ {
		if s[i] == s[i-1] {
			n++
		}
	}
	return n
}

// pairedLetters reports whether s is like a lot crowded with upright vehicles.
func pairedLetters(s string) bool { return lonelyLetters(s)*4 <= len(s) }

// lonelyLetters counts those that lack their like beside, above or below them. A
// lost or extra square shifts what is below by one.
func lonelyLetters(s string) (lonely int) {
	for i := range len(s) {
		paired := isVacantMark(rune(s[i])) || s[i] == WallLetter || s[i] == databaseVacant || s[i] == databaseWall
		for _, n := range [...]int{1, lotSize - 1, lotSize, lotSize + 1} {
			paired = paired || i >= n && s[i-n] == s[i] || i+n < len(s) && s[i+n] == s[i]
		}
		if !paired {
			lonely++
		}
	}
	return lonely
}

// readNamedBoard reads a board that shares its line with numbers or a name, as
// in "60 IBBxoo… 2332".
func (l *line) readNamedBoard(s string) bool {
	label, rest, _ := strings.Cut(s, ": ")
	if rows := oneLineRows(rest); rows != nil && oneLineRows(label) == nil {
		l.kind, l.rows, l.text = boardLine, rows, label
		return true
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
	crowded := partings >= narrowestRow || marks == len(s) || marks >= fewestMarks && marks*4 >= len(s)
	run := slices.IndexFunc(fields, func(f string) bool {
		return len(f) >= shortestRun && lonelyLetters(f)*5 <= len(f)*2 && !plainWord.MatchString(f)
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
	if len(words) < narrowestRow || len(words[0]) != len(words[1]) || gameOfWidth(len(words[0])) == "" {
		return false
	}
	both := words[0] + words[1]
	return pairedLetters(both) || strings.Contains(both[:len(both)-1], ".")
}
