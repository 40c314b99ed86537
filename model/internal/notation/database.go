package notation

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// readDatabaseLine reads a row of Fogleman's database at another size than 6×6, where
// "A" is the player, "o" is empty and "x" is a wall. Dots for "o" are Lunar Lockout's
// too, so they are taken only after the row's count of moves.
func (t *Text) readDatabaseLine(l line) bool {
	if len(l.rows[0]) == lotSide*lotSide || t.tagged.Size != "" || t.tagged.Line > 0 {
		return false
	}
	cells := l.rows[0]
	side := int(math.Sqrt(float64(len(cells))))
	if side*side != len(cells) || !strings.Contains(cells, "AA") ||
		!databaseCells.MatchString(cells) && !(dottedCells.MatchString(cells) && countedRow.MatchString(l.raw)) {
		return false
	}
	tag := t.beginForm()
	if err := CheckLot(side, side); err != nil {
		t.refuse(l.Line, err)
		return true
	}
	board := lot{line: l.Line, tag: tag, rows: side, cols: side, exit: tag.Exit, player: "A", oneLine: true}
	board.draw(Tag{Size: fmt.Sprintf("%dx%[1]d", side)}.oneLine([]string{databaseMarks.Replace(cells)}, l.Line))
	board.nameless = !strings.Contains(cells, "X") // that A becomes x needs no remark
	board.statedSlides = statedSlides(l)
	t.addLot(board, t.withoutLimits(l))
	return true
}

var (
	databaseCells = regexp.MustCompile(`^[A-Zx]*o[A-Zox]*$`)
	dottedCells   = regexp.MustCompile(`^[A-WYZx.]+$`)
	countedRow    = regexp.MustCompile(`^\W*\d+[\s,;"]`)
	databaseMarks = strings.NewReplacer(string(databaseVacant), string(vacant), string(databaseWall), string(wall))
	pieceLimit    = regexp.MustCompile(`^[A-Za-z]\d{1,3}$`)
)

// statedSlides is the count in a row such as "60 IBBxoo… 2332", or 0 for any other line.
func statedSlides(l line) (slides int) {
	if w := words(l.raw); len(w) == 3 && strings.Contains(w[1], "AA") && wholeNumber.MatchString(w[2]) {
		slides, _ = strconv.Atoi(w[0])
	}
	return slides
}

// withoutLimits is the name beside a board, unless that is like "B0 J4": a course at
// Concordia limits how far those pieces may go.
func (t *Text) withoutLimits(l line) string {
	limits, board := strings.Fields(l.text), strings.Join(l.rows, "")
	noLimit := func(s string) bool { return !pieceLimit.MatchString(s) || !strings.Contains(board, s[:1]) }
	if len(limits) == 0 || slices.ContainsFunc(limits, noLimit) {
		return l.text
	}
	mayBeLunar := len(board) == lunarSide*lunarSide && !strings.Contains(board, "AA")
	followsBoard := strings.HasSuffix(strings.TrimRight(PlainForm(l.raw), separators), limits[len(limits)-1])
	if mayBeLunar || !followsBoard {
		return l.text
	}
	t.Warn(l.Line, errors.New(quoteStart(l.text)+" looks like limits on how far pieces may go, which Gridlock does not apply"))
	return ""
}
