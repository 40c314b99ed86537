package wide

import (
	"context"
	"slices"

	"gridlock/model"
)

// A Graph has the moves between numbered positions, and their distances from the
// solved ones. Position 0 is the start.
type Graph struct {
	ends   []int32 // where each position's moves end in targets
	target []int32
	order  []int32 // the solved positions, and after Measure the others by distance

	distance        []int32
	backEnds, backs []int32
}

// Reset empties the graph, and keeps its memory.
func (g *Graph) Reset() { g.ends, g.target, g.order = append(g.ends[:0], 0), g.target[:0], g.order[:0] }

// AddMove gives the next position a move.
func (g *Graph) AddMove(to int) { g.target = append(g.target, int32(to)) }

// EndPosition follows that position's moves.
func (g *Graph) EndPosition(solved bool) {
	if solved {
		g.order = append(g.order, int32(g.Len()))
	}
	g.ends = append(g.ends, int32(len(g.target)))
}

// Len is the number of positions.
func (g *Graph) Len() int { return len(g.ends) - 1 }

// Weight is the memory in use, counted in positions of a search that keeps no moves.
func (g *Graph) Weight() int { return g.Len() + len(g.target)/8 }

// Neighbours lists the positions one move from i.
func (g *Graph) Neighbours(i int) []int32 { return g.target[g.ends[i]:g.ends[i+1]] }

// AppendNeighbours adds them to buf.
func (g *Graph) AppendNeighbours(buf []int, i int) []int {
	for _, j := range g.Neighbours(i) {
		buf = append(buf, int(j))
	}
	return buf
}

// Distance is the number of moves that solve position i, or -1.
func (g *Graph) Distance(i int) int { return int(g.distance[i]) }

// Solvable lists the positions that have a solution, nearest first.
func (g *Graph) Solvable() []int32 { return g.order }

// Measure finds the distances. Where every move can be taken back, it need not
// turn the moves round first.
func (g *Graph) Measure(reversible bool) {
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

func (g *Graph) reversed() (ends, origins []int32) {
	ends, origins = filled(g.backEnds, g.Len()+1, 0), filled(g.backs, len(g.target), 0)
	for _, to := range g.target {
		ends[to]++
	}
	for i := range g.Len() {
		ends[i+1] += ends[i]
	}
	for from := range g.Len() {
		for _, to := range g.Neighbours(from) {
			ends[to]--
			origins[ends[to]] = int32(from)
		}
	}
	g.backEnds, g.backs = ends, origins
	return ends, origins
}

func filled(s []int32, n int, value int32) []int32 {
	s = slices.Grow(s[:0], n)[:n]
	for i := range s {
		s[i] = value
	}
	return s
}

// A Survey fills a Graph with all that a board of one game can reach.
type Survey interface {
	// Load takes a finished board, and reports false if it plainly has no solution.
	Load(b model.Board) bool
	// Flood finds the positions and measures them, unless they outweigh the limit.
	Flood(ctx context.Context, metric model.Metric, limit int) error
	Found() *Graph
	// Pieces lists those that move, where position i has them.
	Pieces(i int) []model.Piece
}

// Found is the graph itself, for the surveys that embed it.
func (g *Graph) Found() *Graph { return g }

// Arranged returns b with its walls, and with these pieces in place of its others.
func Arranged(b model.Board, pieces []model.Piece) model.Board {
	arranged := b.Cleared()
	for _, p := range slices.Concat(slices.DeleteFunc(b.Pieces(), func(p model.Piece) bool { return b.Role(p) != model.Wall }), pieces) {
		var err error
		if arranged, err = arranged.Place(p); err != nil {
			panic("wide: corrupt position: " + err.Error())
		}
	}
	return arranged
}
