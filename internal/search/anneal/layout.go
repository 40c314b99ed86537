package anneal

import (
	"hash/maphash"
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/sides"
	"gridlock/internal/search/rush/lot"
	"gridlock/model"
)

// fillings are the lengths that changeLayout puts in a lane, each as often as it is listed.
var fillings = [][]int{{}, {2}, {2}, {2}, {3}, {3}, {2, 2}, {2, 2}, {2, 3}, {3, 2}}

// changeLayout makes a few changes to the judge's lot. Each moves a wall, swaps two lanes or refills one.
// The result is only a layout, since a vehicle may overlap a wall or a vehicle of another lane.
func (t *attempt) changeLayout(pieces []model.Piece) []model.Piece {
	for range 1 + t.rng.IntN(t.mostChanged) {
		lane, other := t.freeLanes[t.rng.IntN(len(t.freeLanes))], t.freeLanes[t.rng.IntN(len(t.freeLanes))]
		walls := lists.Where(pieces, func(p model.Piece) bool { return p.Letter == model.WallLetter && !t.isFixed(p) })
		switch wall := (model.Piece{Letter: model.WallLetter, Length: 1}); {
		case t.rng.IntN(6+len(walls)) < len(walls):
			open := t.floor.Without(t.goal)
			if wall.At = open.Nth(t.rng.IntN(open.Count())); !slices.Contains(pieces, wall) {
				pieces[walls[t.rng.IntN(len(walls))]] = wall
			}
		case t.rng.IntN(4) == 0:
			for i, p := range pieces {
				if n, offset := lot.LaneOf(p); p.Length > 1 && (n == lane || n == other) {
					pieces[i].At, pieces[i].Vertical = lot.SquareIn(lane+other-n, offset), lane+other-n >= sides.Largest
				}
			}
		default:
			offset := 0
			pieces = slices.DeleteFunc(pieces, inLane(lane))
			for _, length := range fillings[t.rng.IntN(len(fillings))] {
				pieces = append(pieces, model.Piece{Letter: t.freeLetter(pieces, model.Helper), At: lot.SquareIn(lane, offset), Length: length, Vertical: lane >= sides.Largest})
				offset += length
			}
		}
	}
	return pieces
}

func inLane(lane int) func(model.Piece) bool {
	return func(p model.Piece) bool { n, _ := lot.LaneOf(p); return p.Length > 1 && n == lane }
}

var layoutSeed = maphash.MakeSeed()

// Hash identifies where some pieces stand, whatever their letters. Unless placed is set, it identifies only
// a lot's layout, which no move changes: the walls, and the lengths in each lane in order.
func Hash(pieces []model.Piece, placed bool) (hash uint64) {
	for _, p := range pieces {
		lane, offset := lot.LaneOf(p)
		if !placed && p.Length > 1 {
			own := offset
			offset = 0
			for _, q := range pieces {
				if other, at := lot.LaneOf(q); q.Length > 1 && other == lane && at < own {
					offset += q.Length
				}
			}
		}
		kind := p.Length
		if p.Length == 1 && (p.Letter == model.WallLetter || p.Letter >= 'W') { // a wall or a pod, and not a bot
			kind = -int(min(p.Letter, 'W'))
		}
		hash += maphash.Comparable(layoutSeed, [3]int8{int8(lane), int8(offset), int8(kind)})
	}
	return hash
}
