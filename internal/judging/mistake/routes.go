package mistake

import (
	"context"
	"math"
	"slices"

	"gridlock/model"
	"gridlock/solver"
)

// shortestRoutes holds the grids that lie on a shortest solution. A solver that keeps
// the rules gives the same answer if it searches only those.
func (b *trialBoard) shortestRoutes() map[lunarGrid]bool {
	if b.routes != nil {
		return b.routes
	}
	layers, seen := [][]lunarGrid{{gridOf(b.Board)}}, map[lunarGrid]bool{gridOf(b.Board): true}
	for depth := 1; depth < b.Count(); depth++ {
		layers = append(layers, nil)
		for _, g := range layers[depth-1] {
			lunarSolver{}.moves(g, func(_ model.Move, next lunarGrid) {
				if !seen[next] {
					seen[next], layers[depth] = true, append(layers[depth], next)
				}
			})
		}
	}
	b.routes = map[lunarGrid]bool{}
	for _, layer := range slices.Backward(layers) {
		var onRoute []lunarGrid // apart, since a move within the layer is no progress
		for _, g := range layer {
			lunarSolver{}.moves(g, func(_ model.Move, next lunarGrid) {
				if next[port] == lunarPod || b.routes[next] {
					onRoute = append(onRoute, g, next)
				}
			})
		}
		for _, g := range onRoute {
			b.routes[g] = true
		}
	}
	return b.routes
}

// shortestInBoth reports whether some solution has both the fewest slides and the fewest steps.
func shortestInBoth(s solver.Solution) bool {
	r := rushSolver{searchesSlides: true}.read(s)
	s, _ = solver.Solve(context.Background(), s.Board, model.Steps) // a plain search has just got as far
	seen := map[offsets]bool{}
	for steps := (map[offsets]int{{}: 0}); len(steps) > 0; { // the fewest to each position of a layer
		fewest, next := math.MaxInt, map[offsets]int{}
		for o, n := range steps {
			seen[o] = true
			if r.solved(o) {
				fewest = min(fewest, n)
			}
		}
		if fewest < math.MaxInt {
			return fewest == s.Count()
		}
		for o, n := range steps {
			r.moves(o, func(m model.Move, after offsets) {
				if best, reached := next[after]; !seen[after] && (!reached || n+m.Distance < best) {
					next[after] = n + m.Distance
				}
			})
		}
		steps = next
	}
	return true
}
