// Package sides states how many squares a board's side may have.
package sides

// A Rush Hour lot may have any side between these.
const (
	Smallest = 4
	Largest  = 12
)

// Moderate is the longest side in release 1.1. Up to it, letters, tables and seeds keep that
// release's meaning.
const Moderate = 9

// Decks lists the sides of Lunar Lockout's boards.
var Decks = []int{5, 7, 9}
