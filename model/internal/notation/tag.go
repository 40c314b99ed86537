package notation

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Tag says what a board is, as in "game=rush size=5x7 exit=down:4". Its parts
// are as they were typed, and any may be missing.
type Tag struct {
	Game, Size, Exit string
	Fault            string // why it cannot be read
	Line             int
}

var (
	tagStart = regexp.MustCompile(`(?i)^(?:(.*): )?"?((?:game|size|exit)=\S.*)`)
	// The first line of a problem's input, such as "9 9 right 5".
	inputHead = regexp.MustCompile(`(?i)^(\d{1,4})\s+(\d{1,4})\s+(left|right|up|down)\s+(\d{1,4})$`)
	sizeForm  = regexp.MustCompile(`^(\d{1,4})[xX×](\d{1,4})$`)
)

// ParseSize reads rows by columns, such as "5x7".
func ParseSize(text string) (rows, cols int, err error) {
	match := sizeForm.FindStringSubmatch(text)
	if match == nil {
		return 0, 0, fmt.Errorf("the size %q is not rows by columns, such as 7x7", text)
	}
	rows, _ = strconv.Atoi(match[1]) // they are digits
	cols, _ = strconv.Atoi(match[2])
	return rows, cols, nil
}

// size is 0, 0 where the tag gives none.
func (t Tag) size() (rows, cols int) {
	if t.Size != "" {
		rows, cols, _ = ParseSize(t.Size)
	}
	return rows, cols
}

// readTag reads a tag, with a name before it or a board and a name after it.
func (l *line) readTag(s string) bool {
	if len(s) > 0 && isDigit(rune(s[0])) {
		s = inputHead.ReplaceAllString(s, "game=rush size=${1}x$2 exit=$3:$4")
	}
	if !strings.Contains(s, "=") || jsonStart.MatchString(s) {
		return false
	}
	match := tagStart.FindStringSubmatch(trailingComment.ReplaceAllString(s, ""))
	if match == nil {
		return false
	}
	l.kind, l.text, l.tag = tagLine, match[1], Tag{Line: l.Line}
	fields := splitAtAny(match[2], ",; \t\"")
	for ; len(fields) > 0 && strings.Contains(fields[0], "="); fields = fields[1:] {
		l.tag.set(fields[0])
	}
	l.rows = fields
	if len(fields) > 0 && (strings.ContainsAny(fields[0], "/|") || len(fields[0]) >= shortestBoard) {
		l.rows = splitAtAny(fields[0], rowSeparators)
		l.text = strings.TrimSpace(l.text + " " + nameAmong(fields[1:]))
	}
	return true
}

// nameAmong drops the numbers that a list of boards puts before a name.
func nameAmong(fields []string) string {
	for len(fields) > 0 && strings.Trim(fields[0], "-0123456789") == "" {
		fields = fields[1:]
	}
	return strings.Join(fields, " ")
}

func (t *Tag) set(field string) {
	key, value, _ := strings.Cut(field, "=")
	part := map[string]*string{"game": &t.Game, "size": &t.Size, "exit": &t.Exit}[strings.ToLower(key)]
	switch {
	case part == nil:
		t.Fault = fmt.Sprintf("a tag has game, size and exit, but not %s", quoteStart(key))
	case value == "" || *part != "":
		t.Fault = fmt.Sprintf("the tag must give one %s", key)
	default:
		*part = value
	}
}

// joined adds what another tag says of the same board, which must agree.
func (t Tag) joined(other Tag) Tag {
	for _, parts := range [][2]*string{{&other.Game, &t.Game}, {&other.Size, &t.Size}, {&other.Exit, &t.Exit}, {&other.Fault, &t.Fault}} {
		if *parts[0] = cmp.Or(*parts[0], *parts[1]); *parts[1] != "" && !strings.EqualFold(*parts[0], *parts[1]) {
			other.Fault = cmp.Or(other.Fault, fmt.Sprintf("both %s and %s are given for this board; keep one", *parts[1], *parts[0]))
		}
	}
	return other
}

// classify recognises a row by its width alone, so that a row of walls is not taken for a comment.
func (t Tag) classify(raw string, number int) line {
	if _, cols := t.size(); cols > 0 {
		for _, text := range [...]string{PlainForm(raw), trailingComment.ReplaceAllString(PlainForm(raw), "")} {
			cells, fromCells := joinCells(text, cols)
			if row := foldVacant(cells); len(row) == cols && !strings.ContainsAny(cells, " \t=,;") {
				return line{Row: Row{Line: number, Cells: row, FromCells: fromCells}, raw: raw, kind: rowLine}
			}
		}
	}
	return classify(raw, number)
}

// oneLine makes a grid of rows that all stand on one line.
func (t Tag) oneLine(rows []string, number int) (g Grid) {
	for _, row := range rows {
		cells := foldVacant(row)
		width := max(len(cells), 1)
		if height, cols := t.size(); len(rows) == 1 && height*cols > 0 && len(cells) == height*cols {
			width = cols
		} else if len(rows) == 1 {
			width = cmp.Or(sideOfArea(len(cells)), width)
		}
		for part := range slices.Chunk(cells, width) {
			g = append(g, Row{Line: number, Cells: part})
		}
	}
	return g
}

// A tagged collects the rows under a tag.
type tagged struct {
	Tag
	rows   run
	spaced bool // a blank line follows each row
}

// addTagged reports whether l belongs to the board under a tag.
func (t *Text) addTagged(l line) bool {
	b := &t.tagged
	height, width := b.size()
	complete := len(b.rows) > 0 && len(b.rows)%cmp.Or(height, len(b.rows[0].Cells), 1) == 0
	switch {
	case l.kind == blankLine && l.text != "": // a comment
		return true
	case l.kind == blankLine:
		b.spaced = b.spaced || len(b.rows) == 1
		if len(b.rows) > 0 && (!b.spaced || complete) {
			t.endTagged()
		}
		return true
	case l.kind == boardLine && len(b.rows) == 0:
		b.rows = runOf(b.oneLine(l.rows, l.Line))
		t.title.text = cmp.Or(l.text, t.title.text)
		t.endTagged()
		return true
	case l.kind == rowLine || l.kind == wordLine && len(b.rows) > 0 && (!complete || len(l.Cells) == width || l.isDotted()):
	case l.kind == wordLine && len(b.rows) == 0 && (b.Line > 0 || isRow(&l, nil, nil)):
	case l.kind == ruleLine && len(b.rows) == 0: // a fence may open below the tag
		return true
	default:
		t.endTagged()
		return false
	}
	if len(b.rows) == maxRun {
		t.Stop(b.rows[0].Line, errLongRun)
	}
	b.rows = append(b.rows, l)
	return true
}

// endTagged emits the rows. Under the caller's tag, which holds for the whole text,
// they may be several boards.
func (t *Text) endTagged() {
	b := t.tagged
	t.tagged = tagged{Tag: t.Assumed}
	height, _ := b.size()
	if b.Line > 0 || height == 0 || len(b.rows)%height != 0 {
		height = max(len(b.rows), 1)
	}
	if len(b.rows) == 0 && b.Line > 0 {
		t.refuse(b.Line, errors.New("no board follows this tag"))
	}
	for rows := range slices.Chunk(b.rows, height) {
		t.emit(rows, Entry{Tag: b.Tag})
	}
}
