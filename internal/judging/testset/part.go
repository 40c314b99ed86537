package testset

import (
	"context"
	"math/rand/v2"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/sides"
	"gridlock/internal/search/anneal"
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

// in makes a search keep to a part of the problem's lot of some index, if that lot is so large that searching
// it is slow. Vehicles that cannot move fill the rest.
func (r rushPlanner) in(p part, index int, search func(rushPlanner, ...feature) finder, features ...feature) finder {
	whole, problem := r.Lots()[index%len(r.Lots())], r.Stated()
	small := whole
	if whole.Exit.Vertical() {
		p.lanes, p.length = p.length, p.lanes
	}
	if small.Rows, small.Cols = min(whole.Rows, p.lanes), min(whole.Cols, p.length); whole.Rows*whole.Cols <= quickLot || small == whole {
		return search(r, features...)
	}
	empty, _ := whole.Empty() // the problem has been checked
	exit := empty.Goal()[0]
	corner := model.Square{Row: min(max(exit.Row-2, 0), whole.Rows-small.Rows), Col: min(max(exit.Col-2, 0), whole.Cols-small.Cols)}
	small.Exit.Lane -= map[bool]int{false: corner.Row, true: corner.Col}[whole.Exit.Vertical()]
	inside, _ := small.Empty()
	spare := r.mostHelpers(whole) - len(filledAround(inside, corner, empty).Pieces())
	leaveLetters := func(s *anneal.Space, _ *rand.Rand) { s.Most = min(s.Most, spare) }
	problem.Lots, problem.Positions = []model.Variant{small}, r.MostPositions(whole)
	within := r
	within.Problem = &problem
	find := search(within, append([]feature{leaveLetters}, features...)...)
	return func(ctx context.Context, rng *rand.Rand, _ []model.Board) []model.Board {
		return lists.Map(find(ctx, rng, nil), func(b model.Board) model.Board { return r.lettered(filledAround(b, corner, empty), rng) })
	}
}

func (r rushPlanner) onPart(p part, index int, objective anneal.Objective, features ...feature) finder {
	return r.in(p, index, func(r rushPlanner, features ...feature) finder { return r.onLot(index, objective, features...) }, features...)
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
