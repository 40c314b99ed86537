package graph

import (
	"math/big"
	"slices"

	"gridlock/model"
)

// Shortest is the part of a graph that lies on shortest solutions from its start.
type Shortest struct {
	graph Graph
	nodes []node // the start first, and the solved positions last
}

type node struct {
	position int
	next     []edge   // the edges that lead nearer to the goal; none if it is solved
	paths    *big.Int // from here to a solved position
}

type edge struct {
	to, nth int32 // the target's index in nodes, and the edge's index among the position's edges
}

// ShortestIn needs a graph whose start has a solution.
func ShortestIn(g Graph) *Shortest {
	s := &Shortest{g, []node{{position: g.Start()}}}
	index, buf := map[int]int32{}, []int(nil)
	for i := 0; i < len(s.nodes); i++ {
		left := g.Distance(s.nodes[i].position)
		buf = g.Neighbours(buf[:0], s.nodes[i].position)
		for nth, j := range buf {
			if left == 0 || g.Distance(j) != left-1 {
				continue
			} else if index[j] == 0 {
				index[j], s.nodes = int32(len(s.nodes)), append(s.nodes, node{position: j})
			}
			s.nodes[i].next = append(s.nodes[i].next, edge{index[j], int32(nth)})
		}
	}
	for i := range slices.Backward(s.nodes) {
		n := &s.nodes[i]
		if n.paths = new(big.Int); n.next == nil {
			n.paths.SetInt64(1)
		}
		for _, e := range n.next {
			n.paths.Add(n.paths, s.nodes[e.to].paths)
		}
	}
	return s
}

// Count is the number of shortest solutions.
func (s *Shortest) Count() *big.Int { return new(big.Int).Set(s.nodes[0].paths) }

// Solution returns the shortest solution with a rank, where 0 <= rank < Count.
func (s *Shortest) Solution(rank *big.Int) (moves []model.Move) {
	rank = new(big.Int).Set(rank)
	for n := s.nodes[0]; n.next != nil; {
		next := n.next
		for ; rank.Cmp(s.nodes[next[0].to].paths) >= 0; next = next[1:] {
			rank.Sub(rank, s.nodes[next[0].to].paths)
		}
		moves, n = append(moves, s.graph.Edge(n.position, int(next[0].nth))...), s.nodes[next[0].to]
	}
	return moves
}

// Exists reports whether some shortest solution has only edges that are allowed.
func (s *Shortest) Exists(allowed func(position int, edge []model.Move) bool) bool {
	tried := make([]bool, len(s.nodes))
	var solves func(n node) bool
	solves = func(n node) bool {
		return n.next == nil || slices.ContainsFunc(n.next, func(e edge) bool {
			if tried[e.to] || !allowed(n.position, s.graph.Edge(n.position, int(e.nth))) {
				return false
			}
			tried[e.to] = true
			return solves(s.nodes[e.to])
		})
	}
	return solves(s.nodes[0])
}
