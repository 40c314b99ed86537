package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// readSizedGrid reads the form of a course at Institut Teknologi Bandung: rows and columns,
// a count of the other cars, and a grid. "P" is the player, and a "K" outside is the exit.
func (t *Text) readSizedGrid(first line) bool {
	size := numbersIn(first.text)
	if len(size) != 2 {
		return false
	}
	second := t.next()
	count := numbersIn(second.text)
	if len(count) != 1 {
		return false
	}
	tag := t.beginForm()
	t.take(second)
	l, number, err := sizedLot(t.takeSketch(size[0]), size[0], size[1])
	if err != nil {
		t.refuse(cmp.Or(number, first.Line), err)
		return true
	}
	if others := len(l.names) - 1; count[0] != others && count[0] != others+1 { // many count the player too
		t.Warn(first.Line+second.distance, fmt.Errorf("this counts %d other vehicles, and the grid has %d", count[0], others))
	}
	l.line, l.tag = first.Line, tag
	t.addLot(l, "")
	return true
}

// takeSketch takes the lines up to a gap after the last row, or to the next board's size.
func (t *Text) takeSketch(rows int) (s sketch) {
	for taken := 0; len(s) < longestForm; {
		next := t.next()
		row := sketchRow(next.text, t.Number()+next.distance)
		isMark := strings.EqualFold(row.trimmed(), "K")
		ends := len(numbersIn(next.text)) == 2 || rule.MatchString(strings.TrimSpace(next.text)) ||
			taken >= rows && !isMark && (next.distance > 1 || len(numbersIn(t.after(next).text)) == 2)
		if ends || !t.take(next) {
			break
		}
		s = append(s, row)
		if !isMark {
			taken++
		}
	}
	if all := Grid(s).Squares(); all == strings.ToLower(all) {
		for i, row := range s {
			s[i].Cells = []rune(strings.ToUpper(string(row.Cells)))
		}
	}
	return s
}

func sizedLot(s sketch, rows, cols int) (lot, int, error) {
	if err := CheckLot(rows, cols); err != nil || len(s) == 0 {
		return lot{}, 0, cmp.Or(err, errors.New("no grid follows the size"))
	}
	gate, number, err := s.findGate('K', 'K', 'K', 'K')
	if err != nil {
		return lot{}, number, err
	}
	grid, lane := s.without(gate, cols)
	l, number, err := markedLot(grid, rows, cols, gate.side, lane)
	l.player = "P"
	switch {
	case err != nil:
		return l, number, err
	case slices.Contains(l.names, "K"):
		return l, 0, errors.New(`there is a "K" inside the grid; it marks the exit, and stands outside`)
	case !slices.Contains(l.names, l.player):
		return l, 0, errors.New(`there is no "P", the player's car`)
	case !slices.Contains(l.inLane(gate.side, lane), l.player):
		// A lost indent would move the exit, so this is not answered as a board with no solution.
		return l, s[gate.row].Line, errors.New(`"P" does not lie in the lane of this "K"`)
	}
	return l, 0, nil
}
