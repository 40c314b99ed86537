package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file holds the tests that tell squares from words. They decide only whether
// a line is checked as a board or kept as a name: a board that passes for a name
// is lost in silence, and a name that passes for a board draws an error. So each
// share lies between what words reach and what boards fall to, nearer the words.

// A share is a part of a text.
type share struct{ parts, of int }

func (s share) reachedBy(n int, text string) bool { return n*s.of >= len(text)*s.parts }
func (s share) holds(n int, text string) bool     { return n*s.of <= len(text)*s.parts }

var (
	// Few words double more than one letter in ten; each level car doubles one in two.
	doubledShare = share{1, 5}
	// At least 19 of Lunar Lockout's 25 squares are empty; "o" is one letter in 13.
	vacantShare = share{1, 3}
	// No letter of a sound lot is lonely, and most of a word's are. A slip makes a
	// few lonely, and cutting a lot short those of its last row as well.
	lonelyShare    = share{1, 4}
	cutLonelyShare = share{2, 5}
	// A date or a file's name has a dot or slash in every five characters at most.
	markShare = share{1, 4}
	// A few digits are slips, and a lot written in them has more.
	digitShare = share{1, 6}
)

// mostSlips is how many digits and other strange marks a mistyped board may have.
const mostSlips = 2

func strangeMarks(s string) int {
	return countRunes(s, func(c rune) bool {
		return !isVacantMark(c) && c != wall && (c >= utf8.RuneSelf || !unicode.IsLetter(c))
	})
}

func countRunes(s string, counts func(rune) bool) (n int) {
	for _, c := range s {
		if counts(c) {
			n++
		}
	}
	return n
}

// isSparse reports whether s is like a board with empty squares or level vehicles.
func isSparse(s string) bool {
	doubled := 0
	for i := 1; i < len(s); i++ {
		if s[i] == s[i-1] {
			doubled++
		}
	}
	empty := countRunes(s, func(c rune) bool { return isVacantMark(c) || c == databaseVacant })
	return doubledShare.reachedBy(doubled, s) || vacantShare.reachedBy(empty, s)
}

// isCrowded reports whether s is like a lot full of upright vehicles.
func isCrowded(s string) bool { return lonelyShare.holds(lonelyLetters(s), s) }

// lonelyLetters counts those that lack their like beside, above or below them. A
// lost or extra square shifts what is below by one.
func lonelyLetters(s string) (lonely int) {
	side := cmp.Or(sideOfArea(len(s)), lotSide)
	for i := range len(s) {
		paired := isVacantMark(rune(s[i])) || s[i] == wall || s[i] == databaseVacant || s[i] == databaseWall
		for _, n := range [...]int{1, lotSide - 1, lotSide, lotSide + 1, side} {
			paired = paired || i >= n && s[i-n] == s[i] || i+n < len(s) && s[i+n] == s[i]
		}
		if !paired {
			lonely++
		}
	}
	return lonely
}

// HasVehicles reports whether most of a grid's pieces cover several squares. In Lunar
// Lockout no letter is repeated, and in Rush Hour all are.
func (g Grid) HasVehicles() bool {
	repeated, all := g.Letters()
	return repeated > 0 && 2*repeated >= all
}

// Letters counts those that stand on several squares, and all of them.
func (g Grid) Letters() (repeated, all int) {
	counts := map[rune]int{}
	for _, row := range g {
		for _, c := range row.Cells {
			if c != vacant && c != wall {
				counts[c]++
			}
		}
	}
	for _, n := range counts {
		repeated += min(n-1, 1)
	}
	return repeated, len(counts)
}

// IsBoardLike reports whether somebody meant a grid for a board, however damaged it is.
func (g Grid) IsBoardLike() bool {
	all := g.Squares()
	even := !slices.ContainsFunc(g, func(row Row) bool { return max(len(row.Cells)-len(g[0].Cells), len(g[0].Cells)-len(row.Cells)) > 2 })
	return even && len(all) >= lunarSide*(lunarSide-1) && strangeMarks(all) <= mostSlips && (isSparse(all) || isCrowded(all))
}

// Squares is all of a grid's, in one text.
func (g Grid) Squares() string {
	var all strings.Builder
	for _, row := range g {
		all.WriteString(string(row.Cells))
	}
	return all.String()
}

// Unlike says what a grid seems to be, if that is no board of letters.
func (g Grid) Unlike() error {
	all := g.Squares()
	walled := !slices.ContainsFunc(g, func(row Row) bool {
		return len(row.Cells) <= lotSide || row.Cells[0] != wall || row.Cells[len(row.Cells)-1] != wall && !strings.ContainsRune(string(row.Cells), player)
	})
	switch strange := strangeMarks(all); {
	case walled && len(g) > narrowestRow && len(g) != len(g[0].Cells):
		return looksLike(framedBoard)
	case strange <= mostSlips && strange < len(all):
		return nil
	case digitShare.reachedBy(countRunes(all, isDigit), all) && len(g) > narrowestRow:
		return looksLike(numberGrid)
	case markShare.reachedBy(strange, all):
		return fmt.Errorf("%s is no part of a board. %s", quoteStart(string(g[0].Cells)), Known)
	}
	return nil
}
