package astar

import (
	"context"
	"math/bits"

	"gridlock/internal/search/rush/lot"
)

// A database is a pattern database. It removes all but a few vehicles, and stores the distance to
// the goal of every position of those. That distance is a lower bound for the whole lot.
//
// Positions are numbered in mixed radix, with a digit for each vehicle's offset. Up to three
// inner digits select a bit within a cell, and the outer digits select the cell. So one word
// operation moves a vehicle in up to 64 positions.
type database struct {
	*lot.Lot
	slides       bool
	inner, outer []digit
	cells        []cell
	// strides gives, by vehicle, what moving one square forward adds to a position's number
	// (cell*64 + bit). It is 0 for a removed vehicle.
	strides [lot.MostVehicles]int32
	start   int32
}

// A digit is one vehicle's offset, counted from its lowest.
type digit struct {
	*lot.Vehicle
	index, radix, stride int
	canRise              uint64 // for an inner digit: the bits at which it is below its maximum
}

// A cell has a bit for each of 64 positions in three words. Neighbours' distances
// differ by at most one, so it is enough to keep each distance modulo 3.
type cell struct {
	possible  uint64 // no vehicles overlap
	low, high uint64 // the bits of distance%3 + 1, or 0 for no solution
}

// newDatabase numbers the positions of the kept vehicles. The player must be the first.
func newDatabase(l *lot.Lot, kept []int, slides bool) *database {
	g := &database{Lot: l, slides: slides}
	inner := g.chooseInner(kept)
	inWord, cells := 1, 1
	for n, i := range kept {
		d := digit{Vehicle: &l.Vehicles[i], index: i, radix: l.Vehicles[i].Places()}
		if inner>>n&1 != 0 {
			d.stride, inWord = inWord, inWord*d.radix
			g.inner, g.strides[i] = append(g.inner, d), int32(d.stride)
		} else {
			d.stride, cells = cells, cells*d.radix
			g.outer, g.strides[i] = append(g.outer, d), int32(64*d.stride)
		}
		g.start += g.strides[i] * int32(d.Start-d.Low)
	}
	return g
}

// chooseInner picks up to three vehicles, never the player, whose combined offsets fill as much
// of a 64-bit word as possible. It returns a bit mask of indexes into kept.
func (g *database) chooseInner(kept []int) (picked uint32) {
	most := 1
	for a := range kept {
		for b := range a + 1 {
			for c := range b + 1 {
				set, product := (uint32(1)<<a|1<<b|1<<c)&^1, 1
				for rest := set; rest != 0; rest &= rest - 1 {
					product *= g.Vehicles[kept[bits.TrailingZeros32(rest)]].Places()
				}
				if product <= 64 && product > most {
					picked, most = set, product
				}
			}
		}
	}
	return picked
}

func product(digits []digit) int {
	n := 1
	for _, d := range digits {
		n *= d.radix
	}
	return n
}

// size is the number of cells.
func (g *database) size() int { return product(g.outer) }

// code is the distance of a position modulo 3, plus one. It is 0 for no solution.
func (g *database) code(number int32) int {
	c, bit := &g.cells[number>>6], number&63
	return int(c.low>>bit&1 | c.high>>bit&1<<1)
}

// change returns a neighbour's difference in distance (-1, 0 or 1), given the two codes.
func change(from, to int) int { return (to-from+4)%3 - 1 }

// markPossible marks the positions in which no vehicles overlap. It recurses over the outer
// digits, and keeps a mask of the inner positions that they do not overlap.
func (g *database) markPossible(ctx context.Context) {
	var innerSquares []lot.Squares
	var disjoint uint64
	for bit := range product(g.inner) {
		var covered lot.Squares
		count := 0
		for i := range g.inner {
			d := &g.inner[i]
			value := bit / d.stride % d.radix
			covered, count = covered.Or(d.Squares[d.Low+value]), count+d.Length
			if value < d.radix-1 {
				d.canRise |= 1 << bit
			}
		}
		innerSquares = append(innerSquares, covered)
		if covered.Count() == count {
			disjoint |= 1 << bit
		}
	}
	compatible := make([][lot.MostPlaces]uint64, len(g.outer))
	for i, d := range g.outer {
		for value := range d.radix {
			for bit, covered := range innerSquares {
				if !covered.Meets(d.Squares[d.Low+value]) {
					compatible[i][value] |= 1 << bit
				}
			}
		}
	}
	var mark func(i, cell int, covered lot.Squares, possible uint64)
	mark = func(i, cell int, covered lot.Squares, possible uint64) {
		if i < 0 {
			g.cells[cell].possible = possible
			return
		} else if g.outer[i].stride > 1024 && ctx.Err() != nil {
			return
		}
		d := &g.outer[i]
		for value := range d.radix {
			if squares := d.Squares[d.Low+value]; !squares.Meets(covered) && possible&compatible[i][value] != 0 {
				mark(i-1, cell+value*d.stride, covered.Or(squares), possible&compatible[i][value])
			}
		}
	}
	mark(len(g.outer)-1, 0, lot.Squares{}, disjoint)
}

// measure computes the distances by breadth-first search, backward from every solved position.
func (g *database) measure(ctx context.Context) error {
	g.cells = make([]cell, g.size())
	g.markPossible(ctx)
	f := frontier{database: g, touched: make([]uint64, (len(g.cells)+63)/64), low: ^uint64(0)}
	player := g.outer[0]
	for i := g.Goal - player.Low; i < len(g.cells) && (i%1024 >= player.radix || ctx.Err() == nil); i += player.radix {
		f.add(i, g.cells[i].possible)
	}
	current := make([]uint64, len(f.touched))
	for code, moving := 1, true; moving; code = code%3 + 1 {
		current, f.touched = f.touched, current
		low, high := f.low, f.high
		f.low, f.high, moving = -uint64((code%3+1)&1), -uint64((code%3+1)>>1), false
		for word, set := range current {
			for ; set != 0; set &= set - 1 {
				i := word*64 + bits.TrailingZeros64(set)
				// The code also matches positions 3, 6, ... moves nearer. Expanding those again is harmless.
				f.expand(i, ^(g.cells[i].low^low)&^(g.cells[i].high^high))
				moving = true
			}
			if word%1024 == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
		}
		clear(current)
	}
	return nil
}

// A frontier collects the positions at the next distance.
type frontier struct {
	*database
	touched   []uint64 // a bit for each cell that has such a position
	low, high uint64   // their code's two bits, each repeated across a word
}

func (f *frontier) add(i int, positions uint64) {
	c := &f.cells[i]
	if fresh := positions &^ (c.low | c.high); fresh != 0 {
		c.low, c.high = c.low|fresh&f.low, c.high|fresh&f.high
		f.touched[i>>6] |= 1 << (i & 63)
	}
}

// expand adds the neighbours of some positions in cell i.
func (f *frontier) expand(i int, from uint64) {
	var within uint64
	possible := f.cells[i].possible
	for n := range f.inner {
		d := &f.inner[n]
		for up, down, more := from, from, true; more; more = f.slides && up|down != 0 {
			up, down = up&d.canRise<<d.stride&possible, down>>d.stride&d.canRise&possible
			within |= up | down
		}
	}
	f.add(i, within)
	rest := uint32(i)
	for n := range f.outer {
		d := &f.outer[n]
		value := int(rest % uint32(d.radix))
		rest /= uint32(d.radix)
		f.moveOuter(i, from, d.stride, d.radix-1-value)
		f.moveOuter(i, from, -d.stride, value)
	}
}

// moveOuter adds the positions reached by moving an outer vehicle up to a number of squares.
// It stops when the vehicle is blocked in all of them.
func (f *frontier) moveOuter(i int, positions uint64, stride, squares int) {
	for ; squares > 0; squares-- {
		i += stride
		positions &= f.cells[i].possible
		if positions == 0 {
			return
		}
		f.add(i, positions)
		if !f.slides {
			return
		}
	}
}
