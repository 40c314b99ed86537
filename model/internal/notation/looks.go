package notation

import (
	"cmp"
	"strings"

	"gridlock/internal/base/lists"
)

// These tests decide whether a line is checked as a board or kept as a name. A board
// taken for a name is lost in silence, but a name taken for a board only causes an
// error, so each threshold leans towards boards.

// mostTypos is how many digits and other unexpected characters a mistyped board may have.
const mostTypos = 2

func countTypos(s string) int {
	return lists.Count([]rune(s), func(c rune) bool { return !isVacantMark(c) && c != wall && !isLetter(c) })
}

// doubledLetters counts the characters that repeat the one before.
func doubledLetters(s string) (n int) {
	for i := 1; i < len(s); i++ {
		if s[i] == s[i-1] {
			n++
		}
	}
	return n
}

// isSparse reports whether s is like a board with empty squares or horizontal vehicles. Few
// words double more than one letter in ten, or have an "o" for every third letter.
func isSparse(s string) bool {
	empty := lists.Count([]rune(s), func(c rune) bool { return isVacantMark(c) || c == databaseVacant })
	return 5*doubledLetters(s) >= len(s) || 3*empty >= len(s)
}

// isCrowded reports whether s is like a lot full of upright vehicles, with a few typos.
func isCrowded(s string) bool { return 4*unpairedLetters(s) <= len(s) }

// unpairedLetters counts the letters that are not repeated beside, above or below themselves,
// as most of a word's are not. A lost or extra square shifts the rows below it by one.
func unpairedLetters(s string) (unpaired int) {
	side := cmp.Or(sideOfArea(len(s)), lotSide)
	for i := range len(s) {
		paired := isVacantMark(rune(s[i])) || s[i] == wall || s[i] == databaseVacant || s[i] == databaseWall
		for _, n := range [...]int{1, lotSide - 1, lotSide, lotSide + 1, side} {
			paired = paired || i >= n && s[i-n] == s[i] || i+n < len(s) && s[i+n] == s[i]
		}
		if !paired {
			unpaired++
		}
	}
	return unpaired
}

// HasVehicles reports whether at least half of a grid's letters stand on several squares.
// In Lunar Lockout no letter is repeated, and in Rush Hour all are.
func (g Grid) HasVehicles() bool {
	repeated, all := g.Letters()
	return repeated > 0 && 2*repeated >= all
}

// Letters counts the letters that stand on several squares, and all letters.
func (g Grid) Letters() (repeated, all int) {
	counts := map[rune]int{}
	for _, c := range g.Squares() {
		if c != vacant && c != wall {
			counts[c]++
		}
	}
	for _, n := range counts {
		repeated += min(n-1, 1)
	}
	return repeated, len(counts)
}

// Squares joins the rows into one string.
func (g Grid) Squares() string {
	return strings.Join(lists.Map(g, func(row Row) string { return string(row.Cells) }), "")
}
