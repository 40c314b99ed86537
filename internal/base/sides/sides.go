// Package sides states how many squares a board's side may have.
package sides

// A Rush Hour lot may have any side between these.
const (
	Smallest = 4
	Largest  = 12
)

// Caseless is the longest side of a lot that may be typed in either letter case. Longer lots
// need the capitals for more vehicles, and pack format 3.
const Caseless = 9

// Decks lists the sides of Lunar Lockout's boards.
var Decks = []int{5, 7, 9}
