// Package graph has all the positions that a board can reach as a value, and what follows from them.
package graph

import (
	"context"
	"slices"

	"gridlock/model"
)

// A Graph numbers the positions that one board can reach. An edge is one move in the metric
// that the board was explored in. Reading one is safe from several goroutines.
type Graph interface {
	Len() int
	Start() int
	// Distance is the fewest moves that solve position i, or -1.
	Distance(i int) int
	// Neighbours appends the position that each edge of i leads to.
	Neighbours(buf []int, i int) []int
	// Edge gives the nth edge of i as moves: one, or in runs each slide of the run.
	Edge(i, n int) []model.Move
	// Pieces lists those that can move, where position i has them.
	Pieces(i int) []model.Piece
	// Find numbers a position of the same pieces, or gives -1 if it cannot be reached.
	Find(b model.Board) int
}

// An Explorer is a Graph that can be filled again for another board, reusing its memory.
type Explorer interface {
	Graph
	// Load takes a finished board, and reports false if it plainly has no solution.
	Load(b model.Board) bool
	// Explore finds the positions and their distances, unless their Weight exceeds the limit.
	Explore(ctx context.Context, metric model.Metric, limit int) error
	Weight() int
	ByDistance() []int32
}

// Arranged returns b with its walls, and with these pieces in place of its others.
func Arranged(b model.Board, pieces []model.Piece) model.Board {
	arranged := b.Cleared()
	for _, p := range slices.Concat(slices.DeleteFunc(b.Pieces(), func(p model.Piece) bool { return b.Role(p) != model.Wall }), pieces) {
		var err error
		if arranged, err = arranged.Place(p); err != nil {
			panic("graph: corrupt position: " + err.Error())
		}
	}
	return arranged
}

// Histogram counts the positions at each distance, and gives one of the farthest: the start if it ties.
// The start must have a solution.
func Histogram(g Graph) (counts []int, farthest int) {
	counts, farthest = make([]int, g.Distance(g.Start())+1), g.Start()
	for i := range g.Len() {
		d := g.Distance(i)
		for d >= len(counts) {
			counts, farthest = append(counts, 0), i
		}
		if d >= 0 {
			counts[d]++
		}
	}
	return counts, farthest
}

// Path gives a shortest solution from a position that has one. It stays with one piece where it can.
func Path(g Graph, i int) (moves []model.Move) {
	for g.Distance(i) > 0 {
		next, chosen := 0, []model.Move(nil)
		for n, j := range g.Neighbours(nil, i) {
			if g.Distance(j) != g.Distance(i)-1 {
				continue
			} else if edge := g.Edge(i, n); chosen == nil || len(moves) > 0 && edge[0].Piece == moves[len(moves)-1].Piece {
				next, chosen = j, edge
			}
		}
		i, moves = next, append(moves, chosen...)
	}
	return moves
}
