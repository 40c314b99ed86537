package notation

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	arrows     = strings.NewReplacer("→", ">", "←", "<", "↑", "^", "↓", "v")
	rightMark  = regexp.MustCompile(`(?i)(\S) +([-=]+>|([-=]*>|<[-=]+)? *exit)$`)
	leftMark   = regexp.MustCompile(`^( *)<[-=]+ `)
	arrowedRow = regexp.MustCompile(`^(< *[\w.#-]( ?[\w.#-]){3,}|[\w.#-]( ?[\w.#-]){3,} *>)$`)
)

// plainArrows makes one character of a mark such as "→" or "=>".
func plainArrows(raw string) string {
	text := strings.TrimRight(arrows.Replace(PlainForm(raw)), " ")
	return leftMark.ReplaceAllString(rightMark.ReplaceAllString(text, "$1>"), "$1<")
}

// readArrowGrid reads a grid with ">", "<", "^" or "v" outside it at the exit. The car in
// that lane is the player. The rows above the arrow have been read as any others.
func (t *Text) readArrowGrid(l line) bool {
	if !strings.ContainsAny(l.text, "<>^→←↑↓") && strings.Trim(l.text, separators) != "v" && !strings.HasSuffix(strings.ToLower(l.text), " exit") {
		return false
	}
	row := sketchRow(l.raw, l.Line)
	text := row.trimmed()
	if row.FromCells && len(text) > 1 {
		text = strings.ReplaceAll(text, string(outside), string(vacant))
	}
	if !t.isArrow(text, row) {
		return false
	}
	var above sketch
	if text != "^" {
		above = t.waitingRows()
		t.run, t.group, t.word, t.tagged.rows = nil, 0, nil, nil
	}
	tag := t.beginForm()
	s := append(above, row)
	if text != "v" {
		s = t.takeRows(s, tag)
	}
	board, number, err := arrowLot(s, tag)
	board.line, board.tag = s[0].Line, tag
	if err != nil {
		t.refuse(cmp.Or(number, l.Line), err)
	} else {
		t.addLot(board, "")
	}
	return true
}

func (t *Text) isArrow(text string, row Row) bool {
	indent := row.indent()
	waiting := len(t.tagged.rows) + len(t.run)
	switch {
	case text == "^":
		return t.rowFollows()
	case text == "v" && waiting > 0 && t.gap == 0:
		above, below := t.waitingRows(), t.next()
		hasV := func(r Row) bool { return indent < len(r.Cells) && r.Cells[indent] == 'v' }
		if row.FromCells && (hasV(above[len(above)-1]) || hasV(sketchRow(below.text, 0))) {
			return false // a part of the vehicle v
		}
		return below.distance != 1 || indent > above[0].indent() // at the margin, over another board, it is a name
	}
	squares := strings.ReplaceAll(text, " ", "")
	hasCar := doubledLetters(squares) > 0 && !rowlikeTitle.MatchString(squares) // unlike a name such as "Fire exit"
	return arrowedRow.MatchString(text) && hasCar && (waiting > 0 || t.word != nil || t.rowFollows())
}

// waitingRows are the rows that have not made a board yet.
func (t *Text) waitingRows() (s sketch) {
	for _, l := range slices.Concat(t.tagged.rows, t.run) {
		s = append(s, sketchRow(l.raw, l.Line))
	}
	if t.word != nil {
		s = append(s, sketchRow(t.word.raw, t.word.Line))
	}
	return s
}

func isRowLike(s string) bool {
	kind := classify(strings.Trim(plainArrows(s), "<> "), 0).kind
	return kind == rowLine || kind == wordLine
}

func (t *Text) rowFollows() bool { return isRowLike(t.next().text) }

// takeRows takes the rows below, and crosses a gap only while the grid is incomplete.
func (t *Text) takeRows(s sketch, tag Tag) sketch {
	rows, _ := tag.size()
	for len(s) < longestForm {
		next := t.next()
		row := sketchRow(next.text, t.Number()+next.distance)
		width, taken := len(strings.ReplaceAll(row.trimmed(), " ", "")), len(s)
		if s[0].trimmed() == "^" {
			taken--
		}
		complete := taken >= cmp.Or(rows, width)
		isMark := row.trimmed() == "v" && next.distance == 1
		if !isMark && (!isRowLike(next.text) || complete && (next.distance > 1 || !strings.ContainsAny(next.text, ".,;\t"))) || !t.take(next) {
			break
		}
		s = append(s, row)
	}
	return s
}

func arrowLot(s sketch, tag Tag) (lot, int, error) {
	gate, number, err := s.findGate('<', '>', '^', 'v')
	if err != nil {
		return lot{}, number, err
	}
	rows, cols := tag.size()
	grid, lane := s.without(gate, cols)
	if len(grid) == 0 {
		return lot{}, 0, errors.New("there is no grid beside this arrow")
	} else if rows == 0 {
		rows, cols = len(grid), cmp.Or(grid.Side(), len(grid[0].Cells))
		if rows != cols {
			return lot{}, grid[0].Line, fmt.Errorf(`the grid is %d×%d, and may have lost or gained a row; if not, put the tag "size=%[1]dx%[2]d" above it`, rows, cols)
		}
	}
	if err := CheckLot(rows, cols); err != nil {
		return lot{}, 0, err
	}
	l, number, err := markedLot(grid, rows, cols, gate.side, lane)
	if err != nil {
		return l, number, err
	}
	cars := l.inLane(gate.side, lane)
	if x := slices.IndexFunc(cars, func(name string) bool { return strings.EqualFold(name, string(player)) }); x >= 0 {
		cars = cars[x : x+1]
	}
	if len(cars) > 0 && cars[0] != string(player) && slices.Contains(l.names, string(player)) {
		return l, 0, fmt.Errorf(`the arrow is in the lane of %q, and not of "x"; move it, or give x another letter`, cars[0])
	} else if len(cars) == 0 {
		return l, 0, errors.New("no car lies in the arrow's lane to be the player")
	} else if len(cars) > 1 {
		return l, 0, fmt.Errorf(`both %q and %q lie in the arrow's lane; call the player's car "X"`, cars[0], cars[1])
	}
	l.player = cars[0]
	return l, 0, nil
}
