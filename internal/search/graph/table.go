package graph

import "slices"

// A Table is the part of an [Explorer] that is the same for every game: the edges between
// numbered positions, and their distances from the solved ones.
type Table struct {
	ends   []int32 // where each position's moves end in target
	target []int32
	order  []int32 // the solved positions, and after Measure the others by distance

	distance                      []int32
	reversedEnds, reversedTargets []int32
}

// Reset empties the graph, and keeps its memory.
func (g *Table) Reset() { g.ends, g.target, g.order = append(g.ends[:0], 0), g.target[:0], g.order[:0] }

// AddMove adds a move to the position that is being built.
func (g *Table) AddMove(to int) { g.target = append(g.target, int32(to)) }

// EndPosition completes that position, after its moves have been added.
func (g *Table) EndPosition(solved bool) {
	if solved {
		g.order = append(g.order, int32(g.Len()))
	}
	g.ends = append(g.ends, int32(len(g.target)))
}

func (g *Table) Len() int { return len(g.ends) - 1 }

// Weight estimates the memory in use. Its unit is one position, and eight edges count as one.
func (g *Table) Weight() int { return g.Len() + len(g.target)/8 }

func (g *Table) Start() int { return 0 }

// Neighbours appends the positions that are one move from i.
func (g *Table) Neighbours(buf []int, i int) []int {
	for _, j := range g.targets(i) {
		buf = append(buf, int(j))
	}
	return buf
}

func (g *Table) targets(i int) []int32 { return g.target[g.ends[i]:g.ends[i+1]] }

// Distance is the number of moves that solve position i, or -1.
func (g *Table) Distance(i int) int { return int(g.distance[i]) }

// ByDistance lists the positions that have a solution, nearest first.
func (g *Table) ByDistance() []int32 { return g.order }

// Measure computes the distances. If every move is reversible, it skips building the reversed edges.
func (g *Table) Measure(reversible bool) {
	ends, origins := g.ends, g.target
	if !reversible && len(g.order) > 0 {
		ends, origins = g.reversed()
	}
	g.distance = filled(g.distance, g.Len(), -1)
	for _, i := range g.order {
		g.distance[i] = 0
	}
	for next := 0; next < len(g.order); next++ {
		i := g.order[next]
		for _, from := range origins[ends[i]:ends[i+1]] {
			if g.distance[from] < 0 {
				g.distance[from], g.order = g.distance[i]+1, append(g.order, from)
			}
		}
	}
}

func (g *Table) reversed() (ends, origins []int32) {
	ends, origins = filled(g.reversedEnds, g.Len()+1, 0), filled(g.reversedTargets, len(g.target), 0)
	for _, to := range g.target {
		ends[to]++
	}
	for i := range g.Len() {
		ends[i+1] += ends[i]
	}
	for from := range g.Len() {
		for _, to := range g.targets(from) {
			ends[to]--
			origins[ends[to]] = int32(from)
		}
	}
	g.reversedEnds, g.reversedTargets = ends, origins
	return ends, origins
}

func filled(s []int32, n int, value int32) []int32 {
	s = slices.Grow(s[:0], n)[:n]
	for i := range s {
		s[i] = value
	}
	return s
}
