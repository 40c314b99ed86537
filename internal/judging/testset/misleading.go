package testset

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"gridlock/internal/search/anneal"
	"gridlock/internal/search/graph"
	"gridlock/internal/search/rush/lanes"
	"gridlock/internal/search/rush/lot"
	"gridlock/model"
)

// An estimate is a heuristic for A*: weights for the squares between x and the exit, and for the occupied ones.
type estimate struct{ distance, blockers int }

// overestimates lists, for each metric, some that programs use, from the strongest to the mildest.
var overestimates = map[model.Metric][]estimate{
	model.Steps:  {{4, 4}, {1, 5}, {2, 2}, {2, 1}, {1, 3}},
	model.Slides: {{1, 2}, {1, 1}, {0, 3}, {0, 2}},
}

// misleading searches for a position of about so many moves, on which A* misses every shortest
// solution with as many overestimates as possible. That needs two plans of nearly the same length.
func (a area) misleading(moves int, features ...feature) finder {
	return func(ctx context.Context, rng *rand.Rand, avoid []model.Board) (best []model.Board) {
		var g lanes.Explorer
		fewest := math.MaxInt
		lacks := func(ctx context.Context, b model.Board) int {
			start, lacking := mostMisleading(ctx, &g, b, a.Metric())
			if lacking < fewest {
				best, fewest = a.caseOf(start, rng), lacking
			}
			return lacking
		}
		a.search(anneal.Objective{Moves: moves, Lacks: lacks}, features...)(ctx, rng, avoid)
		return best
	}
}

// mostMisleading picks the best of a lot's positions that take about as many moves as it does, and
// counts the overestimates that it does not mislead.
func mostMisleading(ctx context.Context, g *lanes.Explorer, b model.Board, metric model.Metric) (model.Board, int) {
	if !g.Load(b) || g.Explore(ctx, metric, math.MaxInt) != nil {
		return b, len(overestimates[metric])
	}
	ahead, lacking := make([]estimate, g.Len()), slices.Repeat([]int{len(overestimates[metric])}, g.Len())
	for i := range ahead {
		ahead[i] = squaresAhead(b, g.Pieces(i))
	}
	for n, e := range overestimates[metric] {
		h := func(i int32) int { return e.distance*ahead[i].distance + e.blockers*ahead[i].blockers }
		ofAny, ofShortest := highestF(g, h, false), highestF(g, h, true)
		for i := range lacking {
			if off := g.Distance(i) - g.Distance(0); ofAny[i] < ofShortest[i] && 3*max(off, -off) <= g.Distance(0) {
				lacking[i]--
			}
		}
		if n > 0 && slices.Min(lacking) == len(overestimates[metric]) { // the milder ones will not be misled either
			break
		}
	}
	best := slices.Index(lacking, slices.Min(lacking))
	return graph.Arranged(b, g.Pieces(best)), lacking[best]
}

// squaresAhead takes the vehicles of a position, with x first.
func squaresAhead(b model.Board, vehicles []model.Piece) (ahead estimate) {
	var taken lot.Squares
	for _, v := range vehicles {
		taken = taken.Or(lot.Under(v))
	}
	for at := b.Goal()[0]; !lot.Under(vehicles[0]).Meets(lot.Of(at)); at = at.Step(b.Variant().Exit.Side, -1) {
		if ahead.distance++; taken.Meets(lot.Of(at)) {
			ahead.blockers++
		}
	}
	return ahead
}

// highestF gives, for each position, the lowest f-value within which A* can follow a solution from there:
// any solution, or a shortest one. A* returns a longer solution if the first is lower than the second.
func highestF(g *lanes.Explorer, h func(int32) int, shortest bool) []int {
	f, buf := slices.Repeat([]int{math.MaxInt32}, g.Len()), []int(nil)
	for changed := true; changed; {
		changed = false
		for _, i := range g.ByDistance() {
			next := min(g.Distance(int(i)), 1) * math.MaxInt32
			buf = g.Neighbours(buf[:0], int(i))
			for _, j := range buf {
				if !shortest || g.Distance(j) < g.Distance(int(i)) {
					next = min(next, 1+f[j])
				}
			}
			if next = max(next, h(i)); next < f[i] {
				f[i], changed = next, true
			}
		}
	}
	return f
}
