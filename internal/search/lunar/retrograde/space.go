package retrograde

import (
	"context"
	"math/bits"
	"slices"
	"sync/atomic"

	"gridlock/internal/search/graph"
)

// A Space knows the move count of every shape with a given number of bots.
type Space struct {
	// Levels lists the solvable shapes by move count. Level 0 is the solved ones.
	Levels    [][]Shape
	distances []uint8 // by index: the move count plus one, or 0 for none
	tokens    int
}

var spaces [MaxBots + 1]atomic.Pointer[Space]

// Measure returns the space for a number of bots. The first call searches backward from the
// solved shapes, and later calls reuse the result.
func Measure(ctx context.Context, bots int) (*Space, error) {
	if s := spaces[bots].Load(); s != nil {
		return s, nil
	}
	s := &Space{tokens: bots + 1}
	s.distances = make([]uint8, choose[Squares][s.tokens]*s.tokens)
	var level []Shape
	reach := func(shape Shape) {
		if d := &s.distances[s.index(shape)]; *d == 0 {
			*d = uint8(len(s.Levels) + 1)
			level = append(level, shape)
		}
	}
	eachSubset(1<<centre, 0, bots, func(occupied uint32) { reach(ShapeOf(occupied, centre)) })
	for len(level) > 0 {
		s.Levels, level = append(s.Levels, level), nil
		for _, shape := range s.Levels[len(s.Levels)-1] {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			shape.eachPredecessor(reach)
		}
	}
	spaces[bots].Store(s)
	return s, nil
}

// eachSubset calls visit with every way to add n squares, from first on, to set.
func eachSubset(set uint32, first, n int, visit func(uint32)) {
	if n == 0 {
		visit(set)
		return
	}
	for square := first; square < Squares; square++ {
		if set&(1<<square) == 0 {
			eachSubset(set|1<<square, square+1, n-1, visit)
		}
	}
}

// eachPredecessor calls visit with every shape that reaches s in one move. A token
// that rests against another may have come from any clear square behind it.
func (s Shape) eachPredecessor(visit func(Shape)) {
	occupied := s.occupied()
	for rest := occupied; rest != 0; rest &= rest - 1 {
		at := bits.TrailingZeros32(rest)
		for d, stride := range strides {
			if rays[at][d] == 0 || occupied&(1<<(at+stride)) == 0 {
				continue
			}
			behind := len(strides) - 1 - d
			for from := at; rays[from][behind] != 0 && occupied&(1<<(from-stride)) == 0; from -= stride {
				visit(s.moved(at, from-stride))
			}
		}
	}
}

var choose = func() (c [Squares + 1][MaxBots + 2]int) {
	for n := range c {
		c[n][0] = 1
		for k := 1; n > 0 && k < len(c[n]); k++ {
			c[n][k] = c[n-1][k-1] + c[n-1][k]
		}
	}
	return c
}()

// index numbers the shapes densely. It combines the rank of the occupied squares among
// sets of that size with the pod's rank among those squares.
func (s *Space) index(shape Shape) int {
	rank := 0
	for k, rest := 1, shape.occupied(); rest != 0; k, rest = k+1, rest&(rest-1) {
		rank += choose[bits.TrailingZeros32(rest)][k]
	}
	return rank*s.tokens + bits.OnesCount32(shape.occupied()&(1<<shape.Pod()-1))
}

// Distance is the move count of a shape, or -1 if it has no solution.
func (s *Space) Distance(shape Shape) int { return int(s.distances[s.index(shape)]) - 1 }

// slides appends the shapes that are one slide from a shape. They are ints for graph.Choice.
func slides(buf []int, from int) []int {
	shape := Shape(from)
	for rest := shape.occupied(); rest != 0; rest &= rest - 1 {
		at := bits.TrailingZeros32(rest)
		for d := range strides {
			if to := slide(shape.occupied(), at, d); to != at {
				buf = append(buf, int(shape.moved(at, to)))
			}
		}
	}
	return buf
}

// Choice returns [graph.Choice] for a solvable shape.
func (s *Space) Choice(shape Shape) float64 {
	return graph.Choice(int(shape), func(i int) int { return s.Distance(Shape(i)) }, slides)
}

// HasOneSolution reports whether a solvable shape has just one shortest solution.
func (s *Space) HasOneSolution(shape Shape) bool {
	for distance := s.Distance(shape); distance > 0; distance-- {
		nearer := slices.DeleteFunc(slides(nil, int(shape)), func(next int) bool { return s.Distance(Shape(next)) != distance-1 })
		if len(nearer) != 1 {
			return false
		}
		shape = Shape(nearer[0])
	}
	return true
}
