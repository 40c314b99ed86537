package rush

import "math/bits"

// A position is where the vehicles of one lot stand.
type position struct {
	squares [2]uint64 // covered by horizontal vehicles, and by vertical ones
	key     uint32    // unique among the lot's positions, and never 0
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

// A step is what one of those bits does.
type step struct {
	toggle  uint64 // the square entered and the square left
	beyond  uint64 // the next square in that direction
	delta   uint32 // added to the key
	next    uint8  // the step that enters beyond
	vehicle uint8
	forward bool // right or down
}

// A moveTable holds the steps of one lot.
type moveTable struct {
	steps [2][64]step
	floor uint64 // the squares that are not walls
	lot   Lot
	start position
	order [MaxVehicles]uint8
}

// load prepares the steps for a lot.
//
// The key is a mixed-radix number with a digit for each lane, so a step only
// adds a constant. A lane with one vehicle has a digit for how far it has gone.
// With two, which have gone a <= b <= 2, the digit is 2a+b. That gives at most
// 7^6 * 5^6 keys, which fit 31 bits.
func (t *moveTable) load(lot *Lot) {
	t.lot, t.floor = *lot, allSquares&^lot.Walls
	t.start = position{key: 1}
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
	for _, i := range lot.inLaneOrder(&t.order) {
		v := lot.Vehicles[i]
		lane := v.lane()
		first, delta := passed[lane], weights[lane]*uint32(count[lane])
		passed[lane] += v.Length
		count[lane]--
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
	steps[forward] = step{toggle, 1 << front << along, delta, forward + along, vehicle, true}
	steps[backward] = step{toggle, 1 << back >> along, -delta, backward - along, vehicle, false}
}

func axisOf(v Vehicle) int {
	if v.Vertical {
		return 1
	}
	return 0
}

func (t *moveTable) vacant(p *position) uint64 { return t.floor &^ (p.squares[0] | p.squares[1]) }

// eachSlide calls visit with every position one slide from p, nearest first for
// each vehicle, until visit declines to go further in that direction.
func (t *moveTable) eachSlide(p position, visit func(key uint32, s *step, distance int) (further bool)) {
	vacant := t.vacant(&p)
	horizontal, vertical := p.moves(vacant)
	for axis, moves := range [...]uint64{horizontal, vertical} {
		for ; moves != 0; moves &= moves - 1 {
			s := &t.steps[axis][bits.TrailingZeros64(moves)]
			for key, distance := p.key+s.delta, 1; visit(key, s, distance) && vacant&s.beyond != 0; distance++ {
				s = &t.steps[axis][s.next]
				key += s.delta
			}
		}
	}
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
