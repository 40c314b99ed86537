package mistake

import (
	"hash/maphash"
	"slices"

	"gridlock/internal/search/rush/lot"
	"gridlock/model"
)

// A heuristic has the weights of a position's priority: of its cost so far, of x's distance
// from the exit, and of the occupied squares between them.
type heuristic struct{ cost, distance, blockers int }

func (r *misreadLot) priority(o offsets, cost int) int {
	distance, blockers := r.ahead(o)
	return r.heuristic.cost*cost + r.heuristic.distance*distance + r.heuristic.blockers*blockers
}

// ahead counts the squares between x and the exit's side, and those of them that are occupied.
func (r *misreadLot) ahead(o offsets) (distance, blockers int) {
	i := slices.IndexFunc(r.vehicles, func(v model.Piece) bool { return v.Letter == rushPlayer })
	x, taken := r.vehicles[i], r.occupied(o)
	front := x.At.Step(axis(x)[1], int(o[i]))
	if r.Exit.Side == axis(x)[1] {
		front = front.Step(r.Exit.Side, x.Length-1)
	}
	for s := front.Step(r.Exit.Side, 1); min(s.Row, s.Col) >= 0 && s.Row < r.Rows && s.Col < r.Cols; s = s.Step(r.Exit.Side, 1) {
		if distance++; taken[s.Row+1][s.Col+1] {
			blockers++
		}
	}
	return distance, blockers
}

var hashSeed = maphash.MakeSeed()

func occupiedSquares(r *misreadLot, o offsets) uint64 {
	return maphash.Comparable(hashSeed, r.occupied(o))
}

func sumOfOffsets(_ *misreadLot, o offsets) (sum uint64) {
	for _, offset := range o {
		sum += uint64(offset)
	}
	return sum
}

// twoBitsEach has room for four places, but a car on the judge's lot has five.
func twoBitsEach(r *misreadLot, o offsets) (key uint64) {
	for i, v := range r.vehicles {
		_, start := lot.LaneOf(v)
		key = 4*key + uint64(start+int(o[i]))
	}
	return key
}
