package notation

import (
	"regexp"
	"slices"
	"strings"
)

// A mark is a line that may show an exit in a way that we do not read.
type mark struct {
	line
	names bool // it stands over another line, and could be that board's name
}

var (
	markSign = regexp.MustCompile(`^[-=|*]*[<>^←-⇿⬅-⬇➡▲▼|*]+[-=|]*$`)
	markWord = regexp.MustCompile(`(?i)^[<>^ ]*([kv]|exit|out|goal)[<>^ ]*$`)
	looseTag = regexp.MustCompile(`(?i)^exit ?[:=] ?(left|right|up|down|top|bottom|\W?\d)[ :,\d)\]]*$`)
)

func (t *Text) noteMark(l line) {
	if l.kind != titleLine && l.kind != wordLine || strings.Contains(l.text, ".") || len(strings.Trim(l.text, separators)) > 20 {
		return
	}
	if text := sketchRow(l.raw, 0).trimmed(); len([]rune(text)) == 1 || markSign.MatchString(text) || markWord.MatchString(text) || looseTag.MatchString(text) {
		l.text = text
		t.mark = mark{l, t.next().distance > 0}
	}
}

// couldChange reports whether m touches a grid that could have an exit, and is not just a name.
func (m mark) couldChange(rows run, tag Tag) bool {
	first, last := rows[0], rows[len(rows)-1]
	above, below := m.Line == first.Line-1, m.Line == last.Line+1
	if m.Line == 0 || !above && !below || first.Line == last.Line || !rows.grid().HasVehicles() || tag.Fault != "" {
		return false
	}
	isK := strings.EqualFold(m.text, "K") && slices.ContainsFunc(rows, func(l line) bool { return l.Cells[0] == 'P' })
	indented := sketchRow(m.raw, 0).indent() > max(sketchRow(first.raw, 0).indent(), 0)
	return indented || markSign.MatchString(m.text) || isK || tag.Exit == "" && looseTag.MatchString(m.text) || below && !m.names && markWord.MatchString(m.text)
}
