package bitboard

import (
	"iter"
	"math/bits"

	"gridlock/internal/base/lists"
	"gridlock/model"
)

// A position is where the vehicles of one lot stand.
type position struct {
	squares [2]uint64 // covered by horizontal vehicles, and by vertical ones
	key     uint32    // unique among the lot's positions
	depth   int32
}

// The moves of a position are found for all vehicles at once, as two words with
// a bit for each square that a vehicle's end could enter. In a lane of six, that
// square and the direction are enough to tell which vehicle it is.
//
//	horizontal: entering rightwards, columns 2-5 as they are; leftwards, columns 0-3 moved up by 6
//	vertical:   entering upwards, rows 0-3 as they are; downwards, rows 2-5 moved up by 16
const (
	leftShift = Size
	downShift = 2 * Stride
)

func (p *position) moves(vacant uint64) (horizontal, vertical uint64) {
	h, v := p.squares[0], p.squares[1]
	return h<<1&vacant | h>>1&vacant<<leftShift, v>>Stride&vacant | v<<Stride&vacant<<downShift
}

// A step is the one-square move that one of those bits stands for.
type step struct {
	toggle uint64 // the square entered and the square left
	beyond uint64 // the next square in that direction
	delta  uint32 // added to the key
	next   uint8  // the step that enters beyond
	way    way
}

// A way is a vehicle's index and, in the lowest bit, whether it goes right or down.
type way uint8

func (w way) reversed() way { return w ^ 1 }

// A moveTable holds the steps of one lot.
type moveTable struct {
	steps [2][64]step
	floor uint64 // the squares that are not walls
	keys  uint32 // greater than every key
	lot   Lot
	start position
	order [MaxVehicles]uint8
	spans [MaxVehicles]span
}

// A span is the offsets that a vehicle's lane has room for, and what each step adds to the key.
type span struct {
	first, slack uint8
	delta        uint32
}

// load prepares the steps for a lot.
//
// The key is a mixed-radix number with a digit for each lane, so a step only adds a constant.
// With one vehicle in a lane, the digit is its distance from its lowest offset. With two, at
// distances a <= b <= 2, it is 2a+b. That gives at most 7^6 * 5^6 keys, which fit 31 bits.
func (t *moveTable) load(lot *Lot) {
	t.lot, t.floor = *lot, allSquares&^lot.Walls
	t.start = position{}
	var count, filled, passed [2 * Size]uint8
	for _, v := range lot.Vehicles[:lot.Count] {
		count[v.lane()]++
		filled[v.lane()] += v.Length
	}
	var weights [2 * Size]uint32
	weight := uint32(1)
	for lane, n := range count {
		weights[lane] = weight
		if n > 0 {
			weight *= uint32((2*n-1)*(Size-filled[lane]) + 1)
		}
	}
	t.keys = weight
	for _, i := range lot.inLaneOrder(&t.order) {
		v := lot.Vehicles[i]
		lane := v.lane()
		first, delta := passed[lane], weights[lane]*uint32(count[lane])
		passed[lane] += v.Length
		count[lane]--
		t.spans[i] = span{first, Size - filled[lane], delta}
		t.start.squares[axisOf(v)] |= v.Squares()
		t.start.key += uint32(v.offset()-first) * delta
		for offset := first; offset < first+Size-filled[lane]; offset++ {
			t.addSteps(i, v.at(offset), delta)
		}
	}
}

// addSteps records the steps between v's place and the next one along its lane.
func (t *moveTable) addSteps(vehicle uint8, v Vehicle, delta uint32) {
	along := v.step()
	back, front := v.Square, v.Square+v.Length*along
	forward, backward := front, back+leftShift
	if v.Vertical {
		forward, backward = front+downShift, back
	}
	toggle := uint64(1)<<back | 1<<front
	steps := &t.steps[axisOf(v)]
	steps[forward] = step{toggle, 1 << front << along, delta, forward + along, way(vehicle<<1 | 1)}
	steps[backward] = step{toggle, 1 << back >> along, -delta, backward - along, way(vehicle << 1)}
}

func axisOf(v Vehicle) int {
	if v.Vertical {
		return 1
	}
	return 0
}

func (t *moveTable) vacant(p *position) uint64 { return t.floor &^ (p.squares[0] | p.squares[1]) }

// An edge leads from one position to another in one move.
type edge struct {
	to       position
	way      way
	distance int
}

// neighbours yields the moves from p. Search.expand is a faster form of the same loop.
func (t *moveTable) neighbours(p position, slides bool) iter.Seq[edge] {
	return func(yield func(edge) bool) {
		vacant := t.vacant(&p)
		horizontal, vertical := p.moves(vacant)
		for axis, moves := range [...]uint64{horizontal, vertical} {
			for ; moves != 0; moves &= moves - 1 {
				s := &t.steps[axis][bits.TrailingZeros64(moves)]
				for e := (edge{to: p, way: s.way}); ; s = &t.steps[axis][s.next] {
					e.to.squares[axis] ^= s.toggle
					e.to.key += s.delta
					e.distance++
					if !yield(e) {
						return
					}
					if !slides || vacant&s.beyond == 0 {
						break
					}
				}
			}
		}
	}
}

func (t *moveTable) move(w way, distance int) model.Move {
	v := t.lot.Vehicles[w>>1]
	directions := [2][2]model.Direction{{model.Left, model.Right}, {model.Up, model.Down}}
	return model.Move{Piece: rune(v.Letter), Direction: directions[axisOf(v)][w&1], Distance: distance}
}

// unpack returns the lot with its vehicles where p has them.
func (t *moveTable) unpack(p position) Lot {
	lot := t.lot
	for _, i := range t.order[:lot.Count] {
		v := &lot.Vehicles[i]
		left := &p.squares[axisOf(*v)]
		lane := v.at(0)
		lane.Length = Size
		v.Square = uint8(bits.TrailingZeros64(*left & lane.Squares()))
		*left &^= v.Squares()
	}
	return lot
}

func (t *moveTable) pieces(p position) []model.Piece {
	lot := t.unpack(p)
	return lists.Map(lot.Vehicles[:lot.Count], Vehicle.Piece)
}
