// Package notation recognises the ways in which people write boards, and splits a
// text into one grid for each board. Package model checks the grids against the
// rules. Each notation has a file.
package notation

import (
	"fmt"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/sides"
)

// A Row is the squares of one row, as they were typed.
type Row struct {
	Line  int // in the text, from 1
	Cells []rune
	// FromCells is set if the squares were the cells of a spreadsheet. AllEmpty is set if
	// those were all empty, so that the row may be only spacing.
	FromCells, AllEmpty bool
}

// A Grid is the rows that should make one board.
type Grid []Row

// An Entry is a board and what the text says about it.
type Entry struct {
	Grid              Grid
	Line              int
	Item              string // its place within a JSON value, such as "item 2: "
	Name, Notes, Game string
	Tag               Tag
	Sample            bool
	Caption, Chapter  string
	Tags              []string
	StatedSlides      int
}

type Source interface {
	// Scan moves to the next line. It reports false at the end, and after a Stop.
	Scan() bool
	Text() string
	Number() int
	// Peek gives the line that is n after the current one.
	Peek(n int) (string, bool)
}

type Sink interface {
	Add(Entry)
	// Head takes what level data says of the whole set.
	Head(title string, metrics map[string]string, tiers map[string]map[string][]int)
	// Playable reports whether a grid is a valid board with its player on it.
	Playable(Grid) bool
	// Remark reports something worth knowing about a board that was read whole.
	Remark(line int, err error)
	// Stray reports a line that is neither a board nor a name.
	Stray(line int, text string)
	Warn(line int, err error)
	Fail(line int, err error)
	// Stop reports a fault that ends the reading.
	Stop(line int, err error)
}

// The sides of the judge's boards.
const (
	lunarSide = 5
	lotSide   = 6
)

// The characters with a fixed meaning, for the judge and in Fogleman's database.
const (
	vacant         = '.'
	wall           = '#'
	player         = 'x'
	databaseVacant = 'o'
	databaseWall   = 'x'
)

// CheckLot returns an error if a Rush Hour lot cannot have this size.
func CheckLot(rows, cols int) error {
	if min(rows, cols) < sides.Smallest || max(rows, cols) > sides.Largest {
		return fmt.Errorf("a Rush Hour lot has %d to %d rows and %[1]d to %[2]d columns, not %d×%d", sides.Smallest, sides.Largest, rows, cols)
	}
	return nil
}

// isSide reports whether one of the judge's boards is n wide.
func isSide(n int) bool { return n == lunarSide || n == lotSide }

// sideOfArea is the side of the board with so many squares, or 0.
func sideOfArea(squares int) int {
	for side := lunarSide; side <= sides.Largest; side++ {
		if side*side == squares {
			return side
		}
	}
	return 0
}

// Side is the likeliest side of the board that g starts with, or 0. It is the
// commonest width among the first rows, so that an error names the one short row.
func (g Grid) Side() int {
	best, most := 0, 0
	for side := lunarSide; side <= sides.Largest; side++ {
		votes := lists.Count(g[:min(len(g), lunarSide)], func(row Row) bool { return len(row.Cells) == side })
		if votes > most {
			best, most = side, votes
		}
	}
	return best
}

// Block reads text that is known to be one board. First is the number of its first line.
func Block(text string, first int) (g Grid, tag Tag) {
	for i, raw := range strings.Split(text, "\n") {
		switch l := tag.classify(raw, first+i); {
		case l.kind == tagLine && len(g) == 0 && tag == (Tag{}):
			tag, g = l.tag, l.tag.oneLine(l.rows, l.Line)
		case l.kind == blankLine:
		case l.kind == boardLine:
			g = append(g, tag.oneLine(l.rows, l.Line)...)
		case l.kind == rowLine || l.kind == wordLine:
			g = append(g, l.Row)
		default:
			g = append(g, Row{Line: l.Line, Cells: foldVacant(strings.TrimSpace(raw))})
		}
	}
	return g, tag
}
