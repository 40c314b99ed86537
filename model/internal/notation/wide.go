package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gridlock/internal/base/sides"
)

// With no tag, a row of ten squares or more could be a word or a short board. Only a run
// of them shows what they are.

var wideRow = regexp.MustCompile(`^[^\s,;/|:=]{10,24}$`)

// wideSquares is empty for a line that is no such row.
func wideSquares(s string) string {
	if cells, parted := partedCells(s, 0); parted {
		s = cells
	}
	if !wideRow.MatchString(s) || len(s) == shortestBoard || !isSparse(s) && (plainWord.MatchString(s) && s != strings.ToUpper(s) || strings.Contains(s, "_")) {
		return ""
	}
	return s
}

func isWideRow(first, s string) bool {
	width := len(wideSquares(s))
	wider := width - len(wideSquares(first))
	return width > 0 && -1 <= wider && wider <= 1
}

func wideFault(lines []string) error {
	if width := len(wideSquares(lines[0])); width > sides.Largest {
		return fmt.Errorf("these rows are %d squares wide, and Gridlock's boards go up to %d×%[2]d", width, sides.Largest)
	}
	return fmt.Errorf("these %d lines make no board. %s", len(lines), Known)
}

// wideGrid is nil unless the lines are the rows of some lots.
func wideGrid(lines []string, numbers []int) (g Grid) {
	for i, s := range lines {
		g = append(g, Row{Line: numbers[i], Cells: foldVacant(wideSquares(s))})
	}
	if g.Side() <= widestRow || len(g) == maxRun || !g.IsBoardLike() {
		return nil
	}
	return g
}

// addWide takes squares that follow each other with no gap as several boards.
func (t *Text) addWide(g Grid, tag Tag) {
	height := g.Side()
	if len(g)%height != 0 {
		height = len(g)
	}
	for rows := range slices.Chunk(g, height) {
		t.emit(runOf(rows), tag, "")
	}
}
