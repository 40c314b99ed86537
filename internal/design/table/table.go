// Package table has the columns that the library and the list command show.
package table

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/base/textio"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/playtest"
	"gridlock/internal/design/timing"
	"gridlock/model"
)

// A Row is a puzzle in a pack's table.
type Row struct {
	Number int // from 1
	model.Puzzle
	analysis.Row
	Twins int // or -1 where that is not known
	playtest.Played
	Surprise playtest.Surprise
}

type Column struct {
	Name string
	// Text is empty if the fact does not apply or is not ready, and Unknown if a search gave up.
	// A column that has a Value sorts by it. The Value is NaN in both of those cases.
	Text  func(Row) string
	Value func(Row) float64
}

// Star is the tag of a favourite puzzle.
const Star = "star"

// Starred reports whether a puzzle has the Star tag.
func Starred(p model.Puzzle) bool { return slices.Contains(p.Tags.List(), Star) }

// ByCount is the column of difficulty.
var ByCount = &Column{"count", func(r Row) string { return r.Summary.Count() }, countValue}

// Choice is the column of choice, in bits per move.
var Choice = &Column{"choice", choiceText, func(r Row) float64 { return known(r.Choice, r.Surveyed && r.Choice >= 0) }}

func choiceText(r Row) string {
	switch {
	case r.Surveyed && r.Choice >= 0:
		return fmt.Sprintf("%.2f", r.Choice)
	case r.Surveyed && r.Status == analysis.Solvable, r.Status == analysis.Undecided:
		return analysis.Unknown
	}
	return ""
}

// Columns is the table, from the left.
var Columns = []*Column{
	counted("number", func(r Row) int { return r.Number }),
	{Name: "name", Text: func(r Row) string { return phrase.Name(r.Puzzle, r.Number-1) }},
	{Name: "chapter", Text: func(r Row) string { return r.Chapter }},
	{Name: "board", Text: func(r Row) string { return string(r.Game) + " " + r.Board.Variant().Size() }},
	ByCount,
	{"time", func(r Row) string { return timing.Duration(r.Seconds) }, func(r Row) float64 { return known(r.Seconds, r.Seconds > 0) }},
	counted("pieces", func(r Row) int { return Pieces(r.Board) }),
	surveyed(counted("positions", func(r Row) int { return cmp.Or(r.Positions, -1) })),
	surveyed(&Column{"solutions", solutionsText, solutionsValue}),
	surveyed(counted("idle", Row.idle)),
	Choice,
	{Name: "ideas", Text: ideasText},
	surveyed(counted("twins", func(r Row) int { return r.Twins })),
	{Name: "tags", Text: func(r Row) string { return phrase.Commas(r.Tags.List()) }},
}

func (r Row) idle() int {
	if !r.Surveyed {
		return -1
	}
	return r.Idle
}

// searched reports whether the row's searches have finished or given up.
func (r Row) searched() bool { return r.Surveyed || r.Status == analysis.Undecided }

func ideasText(r Row) string {
	if !r.searched() {
		return ""
	}
	return r.Ideas.String()
}

// Pieces counts a board's pieces, without its walls.
func Pieces(b model.Board) int {
	return lists.Count(b.Pieces(), func(p model.Piece) bool { return p.Letter != model.WallLetter })
}

func known(value float64, is bool) float64 {
	if !is {
		return math.NaN()
	}
	return value
}

// counted makes a column of a number, which is negative where it is not known.
func counted(name string, number func(Row) int) *Column {
	return &Column{name, func(r Row) string {
		if n := number(r); n >= 0 {
			return phrase.Number(n)
		}
		return ""
	}, func(r Row) float64 {
		n := number(r)
		return known(float64(n), n >= 0)
	}}
}

// surveyed makes a column show Unknown in cells that are still empty after the search.
func surveyed(c *Column) *Column {
	return &Column{c.Name, func(r Row) string {
		if text := c.Text(r); text != "" || !r.searched() {
			return text
		}
		return analysis.Unknown
	}, c.Value}
}

func countValue(r Row) float64 { return known(float64(r.Moves), r.Status >= analysis.AlreadySolved) }

func solutionsText(r Row) string {
	if r.Status == analysis.NoSolution {
		return "0"
	} else if r.Positions == 0 {
		return ""
	}
	return phrase.Brief(r.Solutions.String())
}

func solutionsValue(r Row) float64 {
	if r.Status == analysis.NoSolution {
		return 0
	} else if r.Positions == 0 {
		return math.NaN()
	}
	n, _ := r.Solutions.Float64()
	return n
}

// Sheet is the table for a spreadsheet, with plain numbers and the time in seconds.
func Sheet(columns []*Column, rows []Row) [][]string {
	sheet := make([][]string, len(rows)+1)
	for _, c := range columns {
		sheet[0] = append(sheet[0], c.Name)
		for i, r := range rows {
			cell := ""
			if c.Value == nil || c == ByCount && r.Status < analysis.AlreadySolved {
				cell = textio.TextCell(c.Text(r))
			} else if value := c.Value(r); c == Choice && !math.IsNaN(value) {
				cell = c.Text(r)
			} else if !math.IsNaN(value) {
				cell = strconv.FormatFloat(math.Round(value*10)/10, 'g', 15, 64)
			}
			sheet[i+1] = append(sheet[i+1], cell)
		}
	}
	return sheet
}

type sortKey struct {
	unknown    int
	value, tie float64
	text       string
}

func (c *Column) keyOf(r Row, collator *collate.Collator, buffer *collate.Buffer) (k sortKey) {
	if c.Value != nil {
		k.value = c.Value(r)
	} else if text := c.Text(r); text != "" { // the key of an empty text is not empty
		k.text = string(collator.KeyFromString(buffer, text))
	}
	if c == ByCount {
		k.tie = r.Seconds
	}
	if math.IsNaN(k.value) || c.Value == nil && k.text == "" {
		k.unknown = 1
	}
	return k
}

// Order gives the rows' indexes sorted by the column. Rows with no value come last in either
// direction, and equal move counts are sorted by solving time.
func (c *Column) Order(rows int, row func(i int) Row, descending bool) []int {
	keys, order := make([]sortKey, rows), make([]int, rows)
	collator, buffer := collate.New(language.Und, collate.Numeric, collate.IgnoreCase), new(collate.Buffer)
	for i := range rows {
		keys[i], order[i] = c.keyOf(row(i), collator, buffer), i
	}
	sign := 1
	if descending {
		sign = -1
	}
	slices.SortFunc(order, func(i, j int) int {
		a, b := &keys[i], &keys[j]
		return cmp.Or(a.unknown-b.unknown, sign*cmp.Or(cmp.Compare(a.value, b.value), cmp.Compare(a.tie, b.tie), strings.Compare(a.text, b.text)), i-j)
	})
	return order
}
