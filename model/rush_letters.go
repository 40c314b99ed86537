package model

import (
	"slices"
	"strings"
	"unicode"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/sides"
)

// Rush Hour is written in three alphabets that give the same letters different
// meanings:
//
//	            player  empty   wall  an ordinary car
//	judge       x       .       #     a, o
//	cards       X       .       #     A, O
//	database    A       o or .  x     O
const (
	databasePlayer = 'A'
	databaseVacant = 'o'
	databaseWall   = 'x'
)

// fold keeps capitals only in a large lot, or in a tagged one that has a letter in both cases.
// What Gridlock wrote does not come here: see exactBoard.
func (rushRules) fold(v Variant, cells []rune, standard bool) error {
	inBothCases := func(c rune) bool { return isUpper(c) && c != 'X' && slices.Contains(cells, unicode.ToLower(c)) }
	if max(v.Rows, v.Cols) > sides.Caseless || !standard && slices.ContainsFunc(cells, inBothCases) && slices.ContainsFunc(cells, notInDatabase) {
		return foldCase(v, cells, func(c rune) bool { return c == 'X' })
	}
	database, err := isDatabase(v, cells)
	if err != nil {
		return err
	}
	if !database {
		return foldCase(v, cells, isUpper)
	}
	for i, c := range cells {
		switch {
		case c == databasePlayer:
			cells[i] = playerCar
		case c == databaseVacant:
			cells[i] = Vacant
		case c == databaseWall:
			cells[i] = WallLetter
		case isUpper(c):
			cells[i] = unicode.ToLower(c)
		}
	}
	return nil
}

// notInDatabase reports whether the database's alphabet lacks a letter.
func notInDatabase(c rune) bool {
	return c == 'X' || isLower(c) && c != databaseVacant && c != databaseWall
}

// isDatabase tells the database's alphabet from the others, and refuses a grid
// that makes sense both ways.
func isDatabase(v Variant, cells []rune) (bool, error) {
	if slices.ContainsFunc(cells, notInDatabase) {
		return false, nil
	}
	as, os, xs := squaresOf(v, cells, databasePlayer), squaresOf(v, cells, databaseVacant), squaresOf(v, cells, databaseWall)
	dots := slices.Contains(cells, Vacant)
	switch {
	case !slices.ContainsFunc(cells, isUpper):
		return !dots && len(os) > max(v.Rows, v.Cols), nil
	case len(os) > 0 && !dots:
		return true, nil
	case v != standardLot && (len(xs) == 0 || !isVehicle(as)):
		return false, nil
	case v == standardLot && !facesExit(as):
		return false, nil
	case v != standardLot || facesExit(xs):
		return false, boardErrorf(xs[0], `both "A" and "x" could be the player's car; write the player as "x", any wall as "#" and the other vehicles in lower case`)
	case isVehicle(os):
		return false, boardErrorf(os[0], `"o" at column %d could be a vehicle or empty squares; write "O" for a vehicle, "." for empty`, os[0].Col+1)
	}
	return true, nil
}

// foldCase lowers some capitals, unless that would join two vehicles.
func foldCase(v Variant, cells []rune, folds func(rune) bool) error {
	for i, c := range cells {
		if folds(c) && slices.Contains(cells, unicode.ToLower(c)) {
			at := Square{i / v.Cols, i % v.Cols}
			return boardErrorf(at, `"%c" at column %d and "%c" are both used; give one another letter, or if they are one vehicle, write it in one case`, c, at.Col+1, unicode.ToLower(c))
		}
	}
	for i, c := range cells {
		if folds(c) {
			cells[i] = unicode.ToLower(c)
		}
	}
	return nil
}

func squaresOf(v Variant, cells []rune, letter rune) []Square {
	return lists.Map(lists.Where(cells, func(c rune) bool { return c == letter }), Board{variant: v}.square)
}

func isVehicle(squares []Square) bool {
	return len(squares) > 1 && rushRules{}.checkPiece(playerCar, squares, false) == nil
}

func facesExit(squares []Square) bool {
	return isVehicle(squares) && squares[0].Row == standardLot.Exit.Lane && squares[1].Row == squares[0].Row
}

// Database writes a Rush Hour board as a row of Michael Fogleman's database
// does. The car "a" gets a free letter, since "A" is the player there. It
// reports false for any but the judge's lot.
func (b Board) Database() (string, bool) {
	if b.variant != standardLot || !b.Standard() {
		return "", false
	}
	free := strings.IndexFunc(vehicles, func(c rune) bool { return !strings.ContainsRune(b.cells, c) })
	return strings.Map(func(c rune) rune {
		switch c {
		case playerCar:
			return databasePlayer
		case Vacant:
			return databaseVacant
		case WallLetter:
			return databaseWall
		case 'a':
			c = rune(vehicles[free])
		}
		return unicode.ToUpper(c)
	}, b.cells), true
}

func isLower(c rune) bool { return 'a' <= c && c <= 'z' }
func isUpper(c rune) bool { return 'A' <= c && c <= 'Z' }
