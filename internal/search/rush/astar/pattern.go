package astar

import (
	"context"
	"math/bits"

	"gridlock/internal/search/rush/lot"
)

// A database is a pattern database: the distance of every position of the puzzle that is left
// when all but a few vehicles are taken away. That is a lower bound for the whole lot.
//
// Its positions are numbered by their vehicles' offsets, in mixed radix. The
// offsets of two or three vehicles pick a bit within a cell and the others pick the
// cell, so one operation on a word moves a vehicle in up to 64 positions.
type database struct {
	*lot.Lot
	slides       bool
	inner, outer []digit
	cells        []cell
	// strides gives, by vehicle, what one square forward adds to a position's
	// number, which is its cell's times 64 plus its bit. It is 0 for one taken away.
	strides [lot.MostVehicles]int32
	start   int32
}

// A digit is one vehicle's offset, counted from its lowest.
type digit struct {
	*lot.Vehicle
	index, radix, stride int
	canRise              uint64 // of an inner digit: the bits where it is not yet at its highest
}

// A cell has a bit for each of 64 positions in three words. Neighbours' distances
// differ by at most one, so it is enough to keep each distance modulo 3.
type cell struct {
	possible  uint64 // no vehicles overlap
	low, high uint64 // the bits of distance%3 + 1, or 0 for no solution
}

// newDatabase lays out the positions of some vehicles, the player first.
func newDatabase(l *lot.Lot, kept []int, slides bool) *database {
	g := &database{Lot: l, slides: slides}
	inner := g.fullestWord(kept)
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

// fullestWord picks up to three vehicles whose offsets fill the most of 64 bits. It
// returns a bit for each one's place in kept. The player is never one.
func (g *database) fullestWord(kept []int) (picked uint32) {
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

// change tells how much farther a neighbour is, from the two codes.
func change(from, to int) int { return (to-from+4)%3 - 1 }

// markPossible goes through the outer digits, and keeps track of the bits that
// they leave room for.
func (g *database) markPossible(ctx context.Context) {
	var innerSquares []lot.Squares
	var apart uint64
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
			apart |= 1 << bit
		}
	}
	leaves := make([][lot.MostPlaces]uint64, len(g.outer))
	for i, d := range g.outer {
		for value := range d.radix {
			for bit, covered := range innerSquares {
				if !covered.Meets(d.Squares[d.Low+value]) {
					leaves[i][value] |= 1 << bit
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
			if squares := d.Squares[d.Low+value]; !squares.Meets(covered) && possible&leaves[i][value] != 0 {
				mark(i-1, cell+value*d.stride, covered.Or(squares), possible&leaves[i][value])
			}
		}
	}
	mark(len(g.outer)-1, 0, lot.Squares{}, apart)
}

// measure searches breadth first, back from every solved position.
func (g *database) measure(ctx context.Context) error {
	g.cells = make([]cell, g.size())
	g.markPossible(ctx)
	w := wave{database: g, touched: make([]uint64, (len(g.cells)+63)/64), low: ^uint64(0)}
	player := g.outer[0]
	for i := g.Goal - player.Low; i < len(g.cells) && (i%1024 >= player.radix || ctx.Err() == nil); i += player.radix {
		w.reach(i, g.cells[i].possible)
	}
	front := make([]uint64, len(w.touched))
	for code, moving := 1, true; moving; code = code%3 + 1 {
		front, w.touched = w.touched, front
		low, high := w.low, w.high
		w.low, w.high, moving = -uint64((code%3+1)&1), -uint64((code%3+1)>>1), false
		for word, set := range front {
			for ; set != 0; set &= set - 1 {
				i := word*64 + bits.TrailingZeros64(set)
				// This takes in some positions from three moves nearer, which find nothing new.
				w.spread(i, ^(g.cells[i].low^low)&^(g.cells[i].high^high))
				moving = true
			}
			if word%1024 == 0 && ctx.Err() != nil {
				return ctx.Err()
			}
		}
		clear(front)
	}
	return nil
}

// A wave is the positions at one distance, as they are found.
type wave struct {
	*database
	touched   []uint64 // a bit for each cell that has some
	low, high uint64   // their code, in every bit
}

func (w *wave) reach(i int, positions uint64) {
	c := &w.cells[i]
	if fresh := positions &^ (c.low | c.high); fresh != 0 {
		c.low, c.high = c.low|fresh&w.low, c.high|fresh&w.high
		w.touched[i>>6] |= 1 << (i & 63)
	}
}

// spread reaches all that is one move from some positions of a cell.
func (w *wave) spread(i int, from uint64) {
	var within uint64
	possible := w.cells[i].possible
	for n := range w.inner {
		d := &w.inner[n]
		for up, down, more := from, from, true; more; more = w.slides && up|down != 0 {
			up, down = up&d.canRise<<d.stride&possible, down>>d.stride&d.canRise&possible
			within |= up | down
		}
	}
	w.reach(i, within)
	rest := uint32(i)
	for n := range w.outer {
		d := &w.outer[n]
		value := int(rest % uint32(d.radix))
		rest /= uint32(d.radix)
		w.carry(i, from, d.stride, d.radix-1-value)
		w.carry(i, from, -d.stride, value)
	}
}

// carry moves an outer vehicle by up to so many squares, for as long as any of the
// positions lets it.
func (w *wave) carry(i int, positions uint64, stride, squares int) {
	for ; squares > 0; squares-- {
		i += stride
		positions &= w.cells[i].possible
		if positions == 0 {
			return
		}
		w.reach(i, positions)
		if !w.slides {
			return
		}
	}
}
