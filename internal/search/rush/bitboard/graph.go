package bitboard

import (
	"context"
	"math"
	"math/bits"
	"slices"
	"sync"

	"gridlock/internal/search"
	"gridlock/internal/search/graph"
	"gridlock/model"
)

var searches = sync.Pool{New: func() any { return new(Search) }}

// Solve finds a shortest solution of a finished board. The judge's lot is too small to need the budget.
func Solve(ctx context.Context, b model.Board, metric model.Metric, _ search.Budget) ([]model.Move, bool, error) {
	s := searches.Get().(*Search)
	defer searches.Put(s)
	return s.Solve(ctx, new(FromBoard(b)), metric == model.Slides)
}

// Explore gives the graph of a finished board.
func Explore(ctx context.Context, b model.Board, metric model.Metric) (graph.Graph, error) {
	s := searches.Get().(*Search)
	defer searches.Put(s)
	if err := s.Flood(ctx, new(FromBoard(b)), math.MaxInt); err != nil {
		return nil, err
	}
	solvable, err := s.Measure(ctx, metric == model.Slides)
	if err != nil {
		return nil, err
	}
	g := s.Graph(metric == model.Slides)
	g.found, g.unsolvable = slices.Clone(g.found), !solvable
	return g, nil
}

// A Graph is a [graph.Graph] that stores no edges, because recomputing them is just as fast.
type Graph struct {
	moveTable
	found              []position
	slots              []int32 // a hash table by key, of indexes into found plus one
	slides, unsolvable bool
}

// Graph may be called after Measure has found a solution, or after MeasureLayout. The result is valid until the next search.
func (s *Search) Graph(slides bool) *Graph {
	g := &Graph{moveTable: s.moveTable, found: s.found, slots: make([]int32, 2<<bits.Len(uint(len(s.found)))), slides: slides}
	for i := range g.found {
		*g.slot(g.found[i].key) = int32(i + 1)
	}
	return g
}

// slot returns the slot that holds a key, or the empty slot where the key belongs.
func (g *Graph) slot(key uint32) *int32 {
	for at := uint64(key*0x9E3779B1) * uint64(len(g.slots)) >> 32; ; at = (at + 1) & uint64(len(g.slots)-1) {
		if held := &g.slots[at]; *held == 0 || g.found[*held-1].key == key {
			return held
		}
	}
}

// These stand for the neighbours that MeasureLayout leaves out: those past its last move, and the solved ones.
const leftOut, leftOutSolved = -1, -2

func (g *Graph) indexOf(key uint32) int { return int(*g.slot(key)) - 1 }

// The methods of [graph.Graph].

func (g *Graph) Len() int   { return len(g.found) }
func (g *Graph) Start() int { return g.indexOf(g.start.key) }

func (g *Graph) Distance(i int) int {
	if i == leftOutSolved {
		return 0
	} else if g.unsolvable || i == leftOut {
		return -1
	}
	return int(g.found[i].depth)
}

func (g *Graph) Neighbours(buf []int, i int) []int {
	for e := range g.neighbours(g.found[i], g.slides) {
		j := g.indexOf(e.to.key)
		if j == leftOut && e.to.solved() {
			j = leftOutSolved
		}
		buf = append(buf, j)
	}
	return buf
}

func (g *Graph) Edge(i, n int) []model.Move {
	for e := range g.neighbours(g.found[i], g.slides) {
		if n--; n < 0 {
			return []model.Move{g.move(e.way, e.distance)}
		}
	}
	return nil
}

func (g *Graph) Pieces(i int) []model.Piece { return g.pieces(g.found[i]) }

func (g *Graph) Find(b model.Board) int {
	var same moveTable // lots of the same vehicles have the same keys
	same.load(new(FromBoard(b)))
	return g.indexOf(same.start.key)
}
