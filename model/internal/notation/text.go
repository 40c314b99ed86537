package notation

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gridlock/internal/base/textio"
)

// maxRun bounds the rows held back while it is unclear where boards part.
const maxRun = 100_000

var errLongRun = errors.New("more than 100,000 rows run together; put a blank line after each board")

// A Text groups lines into titled boards.
type Text struct {
	Source
	Sink
	// Assumed stands in for the tag of each board that has none.
	Assumed Tag
	// File is the name, which may give the size of a table's lot.
	File string

	tagged tagged
	title  line  // waits for its board
	word   *line // waits for the line below it
	run    run   // rows that are not yet boards
	group  int   // where the rows since the last blank line start in run
	gap    int
	mark   mark // the last line that may mark an exit

	unreadKeys map[string]bool // of JSON, which have been remarked on
}

// ReadLine takes the source's current line, and any more that belong to it. It
// reports whether the line was only spacing or a comment.
func (t *Text) ReadLine() (empty bool) {
	if t.tagged.Tag == (Tag{}) {
		t.tagged.Tag = t.Assumed
	}
	l := line{Row: Row{Line: t.Number()}, kind: jsonLine, text: strings.TrimSpace(t.Text())}
	if len(l.text) < textio.MaxLine { // a longer one is level data
		l = t.tagged.classify(t.Text(), t.Number())
	}
	if t.readForm(l) {
		return false
	}
	t.noteMark(l)
	strict := t.tagged.Line > 0 || t.tagged.Size != ""
	if strict && t.addTagged(l) {
		return l.kind == blankLine
	}
	if l.kind == wordLine && t.Assumed.Size != "" {
		l.kind = titleLine
	}
	t.add(l)
	return l.kind == blankLine || l.kind == ruleLine || strings.HasPrefix(l.text, "#")
}

func (t *Text) add(l line) {
	if l.kind == blankLine {
		t.gap++
		if t.word == nil {
			t.endGroup()
		}
		return
	}
	l.gap, t.gap = t.gap, 0
	if t.isOverlongRow(l) {
		l.kind, l.text = rowLine, strings.TrimSpace(l.raw)
		l.Cells = foldVacant(l.text)
	}
	t.settleWord(l)
	if l.gap > 0 {
		t.endGroup()
	}
	switch l.kind {
	case wordLine:
		t.word = &l
	case rowLine:
		t.addRow(l)
	case titleLine:
		t.setTitle(l)
	case ruleLine:
		t.flush()
	case boardLine:
		t.flush()
		t.emit(runOf(t.Assumed.oneLine(l.rows, l.Line)), t.Assumed, t.withoutLimits(l))
	case tagLine:
		t.flush()
		t.title.text = cmp.Or(l.text, t.title.text)
		t.tagged = tagged{Tag: l.tag, rows: runOf(l.tag.oneLine(l.rows, l.Line))}
		if len(l.rows) > 0 {
			t.endTagged()
		}
	case jsonLine:
		t.flush()
		t.readJSON(l)
	}
}

// isOverlongRow finds a slip in the widest board, which would otherwise cut it in two.
func (t *Text) isOverlongRow(l line) bool {
	rows := len(t.run) - t.group + 1
	return l.gap == 0 && t.word != nil && len(t.word.Cells) == widestRow && rows > 1 && rows < widestRow && len(strings.TrimSpace(l.raw)) == widestRow+1
}

// Finish takes the rows that are still waiting.
func (t *Text) Finish() {
	t.endTagged()
	t.settleWord(line{})
	t.flush()
}

// WarnOfTitle reports a last title that no board followed.
func (t *Text) WarnOfTitle() { t.setTitle(line{}) }

// settleWord decides whether the waiting word was a row, now that the line
// below it is known.
func (t *Text) settleWord(below line) {
	w := t.word
	if w == nil {
		return
	}
	t.word = nil
	var above []rune
	if len(t.run) > 0 {
		above = t.run[len(t.run)-1].Cells
	}
	switch open := t.run[t.group:]; {
	case isRow(w, above, below.Cells) && !rowlikeTitle.MatchString(w.text):
		t.addRow(*w)
	case w.Cells[0] == wall:
		t.endGroup() // a comment
	case len(open) > 0 && open[len(open)-1].kind == w.kind && !t.whole(open):
		t.addRow(*w) // a damaged row, since its board is still short of one
	default:
		t.setTitle(*w)
	}
}

// isRow tells a row from a one-word title, such as "bbbcde" from "expert": in a
// row, the letters are whole pieces or go on in the next row.
func isRow(w *line, above, below []rune) bool {
	lonely, tokens := 0, true
	for i, c := range w.Cells {
		tokens = tokens && strings.ContainsRune(".ABCDEXabcdex", c)
		paired := c == vacant || c == wall || c == databaseVacant || c == databaseWall ||
			i > 0 && w.Cells[i-1] == c || i+1 < len(w.Cells) && w.Cells[i+1] == c ||
			i < len(above) && above[i] == c || i < len(below) && below[i] == c
		if !paired {
			lonely++
		}
	}
	hasVacant := slices.Contains(w.Cells, vacant)
	oneSlip := hasVacant && lonely == 1 && len(w.Cells) == len(below)
	lunarRow := tokens && (hasVacant || len(w.Cells) == lunarSide)
	return lonely == 0 || strings.Count(w.text, ".") > 1 || oneSlip || lunarRow
}

func (t *Text) addRow(l line) {
	if len(t.run) == maxRun {
		t.Stop(t.run[0].Line, errLongRun)
		return
	}
	switch last := len(t.run) - 1; {
	case last < 0:
	case isRule(l, t.run[last]):
		t.flush()
		return
	case isRule(t.run[last], l):
		t.run, t.group = t.run[:last], min(t.group, last)
		t.flush()
	}
	t.run = append(t.run, l)
}

// isRule tells "-----" between boards, or under a title, from an empty row: the
// row beside it writes its empty squares as dots.
func isRule(l, beside line) bool {
	return strings.Trim(l.text, "-") == "" && strings.ContainsAny(beside.text, ".…")
}

// Some titles would pass for rows: "Added", "Hmm...", "1.2.3".
var rowlikeTitle = regexp.MustCompile(`^[A-Z][a-np-wyz]{2}|^\d+(\.\d+)+$`)

func (t *Text) setTitle(l line) {
	t.flush()
	if t.title.text != "" {
		t.Stray(t.title.Line, quoteStart(t.title.text))
	}
	t.title = l
	t.title.text = unquoteCell(l.text)
}

func quoteStart(s string) string {
	if runes := []rune(s); len(runes) > 40 {
		s = string(runes[:40]) + "…"
	}
	return fmt.Sprintf("%q", s)
}

// endGroup handles a blank line. Rows that make whole boards by themselves never
// join the rows before them; others wait, since the grid may be double-spaced.
func (t *Text) endGroup() {
	if group := t.run[t.group:]; len(group) > 0 && t.whole(group) {
		t.resolve(t.run[:t.group])
		t.resolve(group)
		t.run = t.run[:0]
	}
	t.group = len(t.run)
}

func (t *Text) flush() {
	t.endGroup()
	t.resolve(t.run)
	t.run, t.group = t.run[:0], 0
}

func (t *Text) whole(rows run) bool { return cutEvenly(rows, 0) != nil }

// resolve turns rows into boards, or names the rows that make none.
func (t *Text) resolve(rows run) {
	if !slices.ContainsFunc(rows, func(l line) bool { return !l.Unseen }) {
		return
	}
	if grids := cutRun(rows, t.Playable); grids != nil {
		for _, g := range grids {
			t.emit(g, t.Assumed, "")
		}
		return
	}
	if parts := splitAtWidestGaps(rows); parts != nil {
		for _, part := range parts {
			t.resolve(part)
		}
		return
	}
	t.emit(rows, t.Assumed, "")
}

func (t *Text) emit(rows run, tag Tag, name string) {
	if t.mark.couldChange(rows, tag) {
		t.Fail(t.mark.Line, FormError{t.mark.doubt()})
	} else {
		t.Add(Entry{Grid: rows.grid(), Tag: tag, Name: cmp.Or(name, t.title.text)})
	}
	t.title = line{}
}
