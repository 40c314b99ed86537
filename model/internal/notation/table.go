package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gridlock/internal/base/lists"
)

// A column is what a table must say of each vehicle.
type column int

const (
	nameColumn column = iota
	orientationColumn
	colColumn
	rowColumn
	lengthColumn
	columns
)

// headings lists the accepted names of each column, the usual one first.
var headings = [columns][]string{
	{"car", "id", "vehicle", "name", "letter", "label", "piece", "symbol", "carid", "vehicleid"},
	{"orientation", "direction", "dir", "orient", "axis"},
	{"col", "column", "x"},
	{"row", "y"},
	{"length", "len", "size"},
}

const exampleHeader = `"car,orientation,col,row,length"`

// A header is the first line of a table of vehicles.
type header struct {
	comma  rune
	titles []string
	places [columns][]int // among the titles
}

func (h header) split(s string) []string {
	if h.comma == '|' {
		s = strings.Trim(s, "| \t")
	}
	return splitCells(s, h.comma)
}

// headerOf recognises a header by three of the five headings, so that check can name a missing one.
func headerOf(s string) (header, bool) {
	for _, comma := range ",;\t| " {
		if strings.Count(s, string(comma)) < 2 {
			continue
		}
		h, known := header{comma: comma}, 0
		h.titles = h.split(PlainForm(s))
		for c, names := range headings {
			h.places[c] = lists.Where(h.titles, func(title string) bool { return slices.Contains(names, lowerLetters(title)) })
			known += min(len(h.places[c]), 1)
		}
		if known >= 3 {
			return h, true
		}
	}
	return header{}, false
}

func lowerLetters(s string) string {
	return string(lists.Filter([]rune(strings.ToLower(s)), isLetter))
}

func (h header) check() error {
	for c, places := range h.places {
		if len(places) == 0 {
			return fmt.Errorf("this table of vehicles has no column %q; write a header such as %s", headings[c][0], exampleHeader)
		} else if len(places) > 1 {
			return fmt.Errorf("the columns %s and %s mean the same; keep one", quoteStart(h.titles[places[0]]), quoteStart(h.titles[places[1]]))
		}
	}
	return nil
}

func (h header) unread() (titles []string) {
	for i, title := range h.titles {
		if title != "" && !slices.Contains(slices.Concat(h.places[:]...), i) {
			titles = append(titles, quoteStart(title))
		}
	}
	return titles
}

func (h header) vehicle(s string, number int) (v vehicle, err error) {
	cells := h.split(s)
	if extra := cells[min(len(cells), len(h.titles)):]; strings.Join(extra, "") != "" {
		return v, fmt.Errorf("the line has %d cells, and the header has %d", len(cells), len(h.titles))
	}
	cells = append(cells, make([]string, len(h.titles))...)
	cell := func(c column) string { return cells[h.places[c][0]] }
	wrong := func(c column, want string) error {
		return fmt.Errorf("%s in the column %s is not %s", quoteStart(cell(c)), quoteStart(h.titles[h.places[c][0]]), want)
	}
	whole := func(c column) int {
		n, fault := strconv.ParseFloat(strings.Replace(cell(c), ",", ".", 1), 64) // a spreadsheet may write 3.0
		if fault != nil || n != float64(int16(n)) {
			err = cmp.Or(err, wrong(c, "a whole number"))
		}
		return int(n)
	}
	v = vehicle{name: cell(nameColumn), line: number, col: whole(colColumn), row: whole(rowColumn), length: whole(lengthColumn)}
	if !isOrientation(cell(orientationColumn)) {
		return v, wrong(orientationColumn, "H or V")
	} else if v.name == "" {
		return v, wrong(nameColumn, "a name")
	}
	v.vertical = strings.EqualFold(cell(orientationColumn)[:1], "v")
	return v, err
}

func isOrientation(word string) bool {
	return slices.Contains([]string{"h", "v", "horizontal", "vertical"}, strings.ToLower(word))
}

func isVehicleLine(s string) bool { return countNumbers(splitAtAny(s, separators+"|.")) >= 2 }

// readTable reads vehicles under a header.
func (t *Text) readTable(first line) bool {
	if first.kind == rowLine || first.kind == wordLine || len(first.text) > 500 {
		return false
	}
	h, ok := headerOf(first.raw)
	if !ok || h.check() != nil && !isVehicleLine(t.nextInTable().text) {
		return false
	}
	l := lot{line: first.Line, tag: t.beginForm()}
	vehicles, number, err := t.tableVehicles(h)
	if err == nil {
		number, err = l.clashes(vehicles)
	}
	if err == nil {
		number, err = first.Line, l.chooseFrame(vehicles, t.File)
	}
	if err == nil {
		number, err = l.park(vehicles)
	}
	if err != nil {
		t.refuse(number, err)
		return true
	}
	if unread := h.unread(); unread != nil {
		t.Warn(first.Line, errors.New("nothing is read from the column "+strings.Join(unread, " or ")))
	}
	t.addLot(l, "")
	return true
}

// nextInTable passes over the rule under a Markdown header.
func (t *Text) nextInTable() upcoming {
	next := t.next()
	if strings.Contains(next.text, "|") && strings.Trim(next.text, "|-: ") == "" {
		return t.after(next)
	}
	return next
}

// tableVehicles takes all the lines, even after a fault. The table ends at the next one
// or its title, at a rule, or at a gap that no vehicle follows.
func (t *Text) tableVehicles(h header) (vehicles []vehicle, number int, err error) {
	number, err = t.Number(), h.check()
	for range longestForm {
		next := t.nextInTable()
		if next.distance == 0 || t.endsTable(h, next) || !t.take(next) {
			return vehicles, number, err
		}
		if err == nil {
			var v vehicle
			v, err = h.vehicle(next.text, t.Number())
			vehicles, number = append(vehicles, v), t.Number()
		}
	}
	err = errors.New("the table has more than 1,000 lines, and a lot holds at most 51 vehicles")
	t.Stop(number, err)
	return nil, number, err
}

func (t *Text) endsTable(h header, next upcoming) bool {
	isHeader := func(u upcoming) bool { _, ok := headerOf(u.text); return ok }
	cells := h.split(next.text)
	switch l := classify(next.text, 0); {
	case l.kind == tagLine || l.kind == ruleLine || l.kind == boardLine && len(l.rows[0]) >= shortestBoard || isHeader(next):
		return true
	case len(cells) > 2 && slices.ContainsFunc(cells, isOrientation), len(cells) >= int(columns) && isVehicleLine(next.text):
		return false
	}
	after := t.after(next)
	return next.distance != 1 || isHeader(after) || classify(after.text, 0).kind == tagLine
}
