package astar

import (
	"math/rand/v2"

	"gridlock/internal/search/rush/lot"
)

// plansTried is how many of the database's solutions mostInTheWay samples.
const plansTried = 24

// distance is the number of moves that solve the lot with only the kept vehicles, or -1.
func (g *database) distance() int {
	if g.code(g.start) == 0 {
		return -1
	}
	moves, _ := g.plan(rand.New(rand.NewPCG(0, 0)), lot.Squares{})
	return moves
}

// mostInTheWay picks the removed vehicle that blocks the most sampled solutions, with a penalty for
// a long range, which enlarges the database. It reports false if some solution is not blocked at all.
func (g *database) mostInTheWay() (int, bool) {
	var parked lot.Squares
	for i, v := range g.Vehicles {
		if g.strides[i] == 0 {
			parked = parked.Or(v.Squares[v.Start])
		}
	}
	rng, hits := rand.New(rand.NewPCG(0, 0)), make([]int, len(g.Vehicles))
	for range plansTried {
		_, swept := g.plan(rng, parked)
		if !swept.Meets(parked) {
			return 0, false
		}
		for i, v := range g.Vehicles {
			if g.strides[i] == 0 && swept.Meets(v.Squares[v.Start]) {
				hits[i]++
			}
		}
	}
	best := 0
	for i, n := range hits {
		if n*(8+g.Vehicles[best].Places()) > hits[best]*(8+g.Vehicles[i].Places()) {
			best = i
		}
	}
	return best, true
}

// plan follows one shortest solution in the database, and returns the squares that it sweeps.
// Each move sweeps as few new parked squares as possible. Ties are broken at random.
func (g *database) plan(rng *rand.Rand, parked lot.Squares) (moves int, swept lot.Squares) {
	digits, offsets := append(g.outer[:len(g.outer):len(g.outer)], g.inner...), make([]int, len(g.Vehicles))
	for _, d := range digits {
		offsets[d.index] = d.Start
	}
	for number := g.start; offsets[0] != g.Goal; moves++ {
		var best struct {
			vehicle, by, cost int
			squares           lot.Squares
		}
		for _, d := range digits {
			for _, sign := range [...]int{-1, 1} {
				var squares lot.Squares
				for by := sign; g.canReach(d, offsets[d.index]+by, number+int32(by)*g.strides[d.index]) && (g.slides || by == sign); by += sign {
					squares = squares.Or(d.Squares[offsets[d.index]+by])
					cost := squares.And(parked).Without(swept).Count()<<16 + rng.IntN(1<<16)
					nearer := change(g.code(number), g.code(number+int32(by)*g.strides[d.index])) < 0
					if nearer && (best.by == 0 || cost < best.cost) {
						best.vehicle, best.by, best.cost, best.squares = d.index, by, cost, squares
					}
				}
			}
		}
		offsets[best.vehicle] += best.by
		number, swept = number+int32(best.by)*g.strides[best.vehicle], swept.Or(best.squares)
	}
	return moves, swept
}

func (g *database) canReach(d digit, offset int, number int32) bool {
	return d.Low <= offset && offset <= d.High && g.code(number) != 0
}
