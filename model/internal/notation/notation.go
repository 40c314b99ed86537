// Package notation tells apart the ways in which people write boards, and cuts a
// text into one grid for each board. It knows shapes and not rules: package model
// checks the grids. Each notation has a file.
package notation

import (
	"fmt"
	"strings"

	"gridlock/internal/base/sides"
)

// A Row is the squares of one row, as they were typed.
type Row struct {
	Line  int // in the text, from 1
	Cells []rune
	// Parted is set if the squares were cells of a table, and Unseen if they were
	// all empty too, as in a spreadsheet row that may be mere spacing.
	Parted, Unseen bool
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
}

// A Source gives the lines of a text.
type Source interface {
	// Scan moves to the next line. It reports false at the end, and after a Stop.
	Scan() bool
	Text() string
	Number() int
	// Peek gives the line that is n after the current one.
	Peek(n int) (string, bool)
}

// A Sink takes what is read.
type Sink interface {
	Add(Entry)
	// Head takes what level data says of the whole set.
	Head(title string, metrics map[string]string)
	// Playable reports whether a grid is a valid board with its player on it.
	Playable(Grid) bool
	// Yielded reports whether a board or a fault has come before.
	Yielded() bool
	// Remark tells of a board that was read whole, but is not quite as it was written.
	Remark(line int, err error)
	// Stray tells of a line that is neither a board nor a name.
	Stray(line int, text string)
	Warn(line int, err error)
	Fail(line int, err error)
	// Stop reports a fault that reading cannot go on from.
	Stop(line int, err error)
}

// The shapes that need no tag are the judge's, and the larger squares.
const (
	lunarSide = 5
	lotSide   = 6
	widestRow = sides.Moderate // that a line alone can show to be a row; wider ones are told by their run
)

// The marks that are no letters of pieces, in the judge's alphabet and in that of
// Fogleman's database.
const (
	vacant         = '.'
	wall           = '#'
	player         = 'x'
	databaseVacant = 'o'
	databaseWall   = 'x'
)

// CheckLot says why no Rush Hour lot has a size.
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

// Side is the likeliest side of the board that g starts with, or 0. It goes by
// the commonest width among the first rows, so that a short row is blamed and not
// its neighbours.
func (g Grid) Side() int {
	best, most := 0, 0
	for side := lunarSide; side <= sides.Largest; side++ {
		votes := 0
		for _, row := range g[:min(len(g), lunarSide)] {
			if len(row.Cells) == side {
				votes++
			}
		}
		if votes > most {
			best, most = side, votes
		}
	}
	return best
}

// Block reads text that is known to be one board, and starts on a line.
func Block(text string, first int) (g Grid, tag Tag) {
	for i, raw := range strings.Split(text, "\n") {
		l := tag.classify(raw, first+i)
		if l.kind == tagLine && len(g) == 0 && tag == (Tag{}) {
			tag = l.tag
			g = tag.oneLine(l.rows, l.Line)
			continue
		}
		switch l.kind {
		case blankLine:
		case boardLine:
			g = append(g, tag.oneLine(l.rows, l.Line)...)
		case rowLine, wordLine:
			g = append(g, l.Row)
		default:
			g = append(g, Row{Line: l.Line, Cells: foldVacant(strings.TrimSpace(raw))})
		}
	}
	return g, tag
}
