package testset

import (
	"math/rand/v2"

	"gridlock/internal/base/sides"
	"gridlock/model"
)

// A part is the size of an area of a lot that holds its exit: so many lanes like the exit's, each of some length.
type part struct{ lanes, length int }

var (
	wholeLot  = part{sides.Largest, sides.Largest}
	nearExit  = part{6, 6}
	alongLane = part{4, sides.Largest}
)

// quickLot is the most squares on which boards are quick to search for.
const quickLot = 7 * 7

// An area is where a search places its pieces: a lot, or a part of one. Vehicles that cannot move fill the rest.
type area struct {
	rushPlanner
	whole, inside model.Board // both are empty
	corner        model.Square
}

// lot is the problem's lot of some index, which wraps around.
func (r rushPlanner) lot(index int) model.Variant { return r.Lots()[index%len(r.Lots())] }

// in returns a part of a lot, or all of it if that is quick to search.
func (r rushPlanner) in(p part, lot model.Variant) area {
	if lot.Rows*lot.Cols <= quickLot {
		p = wholeLot
	} else if lot.Exit.Vertical() {
		p.lanes, p.length = p.length, p.lanes
	}
	whole, _ := lot.Empty() // the problem has been checked
	small, exit := lot, whole.Goal()[0]
	small.Rows, small.Cols = min(lot.Rows, p.lanes), min(lot.Cols, p.length)
	corner := model.Square{Row: min(max(exit.Row-2, 0), lot.Rows-small.Rows), Col: min(max(exit.Col-2, 0), lot.Cols-small.Cols)}
	small.Exit.Lane -= map[bool]int{false: corner.Row, true: corner.Col}[lot.Exit.Vertical()]
	inside, _ := small.Empty()
	return area{r, whole, inside, corner}
}

// caseOf makes a board of the whole lot from one of the area.
func (a area) caseOf(b model.Board, rng *rand.Rand) []model.Board {
	return []model.Board{a.lettered(filledAround(b, a.corner, a.whole), rng)}
}

// filledAround puts a board at a corner of a larger lot, and fills each row and column around it from end to end.
func filledAround(b model.Board, corner model.Square, lot model.Board) model.Board {
	for _, p := range b.Pieces() {
		p.At = model.Square{Row: p.At.Row + corner.Row, Col: p.At.Col + corner.Col}
		lot, _ = lot.Place(p) // it fitted before
	}
	for i, v := 0, lot.Variant(); i < v.Rows*v.Cols; i++ {
		p := model.Piece{At: model.Square{Row: i / v.Cols, Col: i % v.Cols}}
		within, left := model.Square{Row: p.At.Row - corner.Row, Col: p.At.Col - corner.Col}, v.Cols-p.At.Col
		if p.Vertical = b.Contains(model.Square{Row: within.Row}); p.Vertical {
			left = b.Variant().Rows - within.Row
		}
		if !b.Contains(within) && lot.At(p.At) == model.Vacant {
			p.Letter, _ = lot.FreeLetter(model.Helper)
			p.Length = 3 - min(left%3, 1) // cars, until trucks fit the rest
			lot, _ = lot.Place(p)
		}
	}
	return lot
}
