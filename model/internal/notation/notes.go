package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"gridlock/internal/base/sides"
)

// A sheetRow is a spreadsheet's row of squares, which may have a remark beside them.
type sheetRow struct {
	cells, filled int
	textColumn    int // from 1; 0 for none
}

func sheetRowOf(s string) (sheetRow, bool) {
	for _, comma := range ",;\t" {
		if strings.Count(s, string(comma)) < sides.Smallest {
			continue
		}
		row, texts := sheetRow{}, 0
		for _, cell := range splitCells(PlainForm(s), comma) {
			row.cells++
			if utf8.RuneCountInString(cell) > 1 {
				row.textColumn, texts = cmp.Or(row.textColumn, row.cells), texts+1
			} else if cell != "" && !isDigit(rune(cell[0])) {
				row.filled++
			}
		}
		return row, texts <= 2 && countNumbers(words(s)) <= texts
	}
	return sheetRow{}, false
}

// refuseTextBeside takes a grid that would be whole but for the words after a row, which would
// otherwise pass for a name.
func (t *Text) refuseTextBeside(l line) bool {
	fields := strings.Fields(PlainForm(l.raw))
	if l.kind == rowLine || l.kind == wordLine || len(fields) < 2 || len(fields[0]) < lunarSide || len(fields[0]) > widestRow || t.isPlayable(l) {
		return false
	}
	side, rows := len(fields[0]), slices.Clone(t.run[t.group:].grid())
	if t.word != nil && t.gap == 0 {
		rows = append(rows, t.word.Row)
	}
	rows = rows[len(rows)/side*side:] // those after any whole boards
	above := len(rows)
	for ahead := 0; len(rows) < side; ahead++ {
		if ahead > 0 {
			text, _ := t.Peek(ahead)
			fields = append(strings.Fields(PlainForm(text)), "")
		}
		rows = append(rows, Row{Cells: foldVacant(fields[0])})
	}
	next, _ := t.Peek(side - above)
	if namesNext := above == 0 && len(strings.TrimSpace(next)) == side; namesNext || !t.Playable(rows) {
		return false
	}
	if above > 0 && t.word != nil {
		t.word, above = nil, above-1
		side--
	}
	t.run = t.run[:len(t.run)-above]
	t.beginForm()
	t.take(upcoming{distance: side - above - 1})
	t.refuse(l.Line, errors.New(`there is text beside this row; take it out, or start it with "# "`))
	return true
}

// refuseNotes takes a board in a spreadsheet that has a column of remarks. Its rows would
// otherwise pass for names, or leave the rest a row short.
func (t *Text) refuseNotes(l line) bool {
	first, ok := sheetRowOf(l.raw)
	alike := func(s string) bool { row, ok := sheetRowOf(s); return ok && row.cells >= first.cells-2 }
	if !ok || first.textColumn == 0 || first.filled < 2 || t.isPlayable(l) {
		return false
	}
	if len(t.run) > 0 && t.run[len(t.run)-1].Parted && t.gap == 0 {
		t.run, t.group = t.run[:t.group], 0
	} else if !alike(t.next().text) {
		return false
	}
	t.beginForm()
	for taken := 0; taken < longestForm && alike(t.next().text) && t.take(t.next()); {
		taken++
	}
	t.refuse(l.Line, fmt.Errorf("column %d holds text, where a square has one letter; take the column out, or put the board alone on a sheet", first.textColumn))
	return true
}
