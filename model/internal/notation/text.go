package notation

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gridlock/internal/base/sides"
	"gridlock/internal/base/textio"
)

// maxRun bounds the rows that wait while it is unclear where one board ends and the next starts.
const maxRun = 100_000

var errLongRun = errors.New("more than 100,000 rows run together; put a blank line after each board")

// A Text groups lines into titled boards.
type Text struct {
	Source
	Sink
	// Assumed is the tag of each board that has none.
	Assumed Tag
	// File is the file's name, which may give the size of a table's lot.
	File string

	tagged tagged
	title  line   // waits for its board
	word   *line  // waits for the line below it
	run    run    // rows that are not yet boards
	group  int    // where the rows since the last blank line start in run
	gap    int    // blank lines and comments since the last other line
	spaced bool   // a blank line is among those
	above  string // the last line that was not blank
	mark   mark   // the last line that may mark an exit
	inList bool   // the last board was on one line, with no title above it

	unreadKeys []string // the JSON keys that have had a remark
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
	if l.kind == ruleLine && t.isEmptyRow(l) {
		l.kind, l.Cells = rowLine, foldVacant(l.text)
	}
	if l.kind != blankLine {
		t.above = l.raw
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
		t.gap, t.spaced = t.gap+1, t.spaced || strings.Trim(PlainForm(l.raw), separators) == ""
		if t.word == nil {
			t.endGroup()
		}
		return
	}
	l.gap, l.spaced, t.gap, t.spaced = t.gap, t.spaced, 0, false
	t.decideWord(l)
	if l.gap > 0 {
		t.endGroup()
	}
	if l.kind == titleLine || l.kind == boardLine && len(l.rows) > 1 {
		if row, ok := asRowOf(t.neighbours(l), l); ok && !t.Playable(Tag{}.oneLine(l.rows, 0)) {
			l = row
		}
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
		t.emit(runOf(t.Assumed.oneLine(l.rows, l.Line)), Entry{Tag: t.Assumed, Name: t.withoutLimits(l), StatedSlides: statedSlides(l)})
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

// neighbours are the rows of an incomplete board directly above a line, or else below a damaged one-line board.
func (t *Text) neighbours(l line) run {
	if above := t.run[t.group:].afterWholeBoards(); len(above) > 0 && l.gap == 0 {
		return above
	} else if l.kind == titleLine || len(l.rows[0]) == len(l.rows[1]) {
		return nil
	}
	below, _ := t.Peek(1)
	return run{classify(below, 0)}
}

// asRowOf reads a line as the row that some rows lack, if it starts like them. It would
// otherwise be taken for a title, and its real fault would be hidden.
func asRowOf(rows run, l line) (line, bool) {
	if len(rows) >= rows.side() {
		return l, false
	}
	fields := strings.Fields(PlainForm(l.raw))
	l.kind, l.text, l.Cells, l.hasText = rowLine, l.raw, foldVacant(fields[0]), len(fields) > 1
	if rows[0].FromCells {
		l.Cells, l.hasText = rows[0].Cells, true
		return l, startsWithCells.MatchString(l.raw)
	}
	return l, len(l.Cells) == rows.side() && slices.Contains(l.Cells, vacant)
}

var startsWithCells = regexp.MustCompile(`^( *"?.?"? *[,;\t]){4}`)

// isEmptyRow tells a wide row whose empty squares are hyphens or underscores from a rule.
func (t *Text) isEmptyRow(l line) bool {
	alike := func(s string) bool {
		s = strings.TrimSpace(s)
		return len(s) == len(l.text) && strings.Contains(s, l.text[:1]) && !strings.ContainsAny(s, ". ")
	}
	return strings.Trim(l.text, "-_") == "" && len(l.text) > lotSide && len(l.text) <= sides.Largest && (alike(t.above) || alike(t.next().text))
}

// Finish ends the text, and warns of a last title that no board followed.
func (t *Text) Finish() {
	t.takeWaiting()
	t.setTitle(line{})
}

// takeWaiting takes the rows that are still waiting.
func (t *Text) takeWaiting() {
	t.endTagged()
	t.decideWord(line{})
	t.flush()
}

// decideWord decides whether the waiting word was a row, now that the line
// below it is known.
func (t *Text) decideWord(below line) {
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
	case isRow(w, above, below.Cells) && (len(w.Cells) > sides.Caseless || !rowlikeTitle.MatchString(w.text)):
		t.addRow(*w)
	case w.Cells[0] == wall:
		t.endGroup() // a comment
	case len(open) > 0 && open[len(open)-1].kind == w.kind && !t.whole(open) && !t.whole(t.run):
		t.addRow(*w) // a damaged row, since its board is still short of one
	default:
		t.setTitle(*w)
	}
}

// isRow tells a row from a one-word title, such as "bbbcde" from "expert": in a
// row, the letters are whole pieces or go on in the next row.
func isRow(w *line, above, below []rune) bool {
	unpaired, tokens := 0, true
	for i, c := range w.Cells {
		tokens = tokens && strings.ContainsRune(".ABCDEXabcdex", c)
		paired := c == vacant || c == wall || c == databaseVacant || c == databaseWall ||
			i > 0 && w.Cells[i-1] == c || i+1 < len(w.Cells) && w.Cells[i+1] == c ||
			i < len(above) && above[i] == c || i < len(below) && below[i] == c
		if !paired {
			unpaired++
		}
	}
	hasVacant := slices.Contains(w.Cells, vacant)
	oneTypo := hasVacant && unpaired == 1 && len(w.Cells) == len(below)
	lunarRow := tokens && (hasVacant || len(w.Cells) == lunarSide)
	return unpaired == 0 || w.isDotted() || oneTypo || lunarRow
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

// Some titles look like rows: "Added", "Hmm...", "1.2.3".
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
	if !slices.ContainsFunc(rows, func(l line) bool { return !l.AllEmpty }) {
		return
	}
	if grids := cutRun(rows, t.Playable); grids != nil {
		for _, g := range grids {
			t.emit(g, Entry{Tag: t.Assumed})
		}
		return
	}
	if parts := splitAtWidestGaps(rows); parts != nil {
		for _, part := range parts {
			t.resolve(part)
		}
		return
	}
	if t.title.raw != "" && t.title.Line == rows[0].Line-1 {
		if row, ok := asRowOf(rows, t.title); ok {
			rows, t.title = append(run{row}, rows...), line{}
		}
	}
	t.emit(rows, Entry{Tag: t.Assumed})
}

// emit adds a board, unless the text around its rows leaves doubt about it.
func (t *Text) emit(rows run, e Entry) {
	isGrid := rows[0].Line != rows[len(rows)-1].Line
	withText := slices.IndexFunc(rows, func(l line) bool { return l.hasText })
	gap := slices.IndexFunc(rows[1:], func(l line) bool { return l.spaced })
	switch {
	case withText >= 0:
		t.refuse(rows[withText].Line, errors.New(`there is text beside this row; remove it, or start it with "# "`))
	case t.mark.couldChange(rows, e.Tag):
		t.refuse(t.mark.Line, fmt.Errorf(`%s beside the grid may mark an exit; remove it, or write the exit as a tag such as "exit=down:3" above the grid`, quoteStart(t.mark.text)))
	case isGrid && e.Tag.Line == 0 && len(numbersIn(t.title.text)) > 1:
		t.refuse(t.title.Line, fmt.Errorf(`%s above a grid is not a form that Gridlock reads; remove the numbers if x is the player, and write any size or exit as a tag`, quoteStart(t.title.text)))
	case gap >= 0 && slices.ContainsFunc(rows[1:], func(l line) bool { return !l.spaced }):
		t.refuse(rows[gap+1].Line, errors.New("the blank line above this row splits a board; remove it if the parts are one board, or else add the missing rows"))
	default:
		e.Grid, e.Name = rows.grid(), cmp.Or(e.Name, t.takeTitle(!isGrid))
		t.Add(e)
	}
}
