package graph

import (
	"slices"
	"testing"

	"gridlock/internal/boardtest"
)

func TestDistancesRespectEdgeDirection(t *testing.T) {
	var g Table // reused, as an Explorer reuses its table
	for _, c := range []struct {
		moves             [][]int
		solved, distances []int
		reversible        bool
	}{
		{[][]int{{1, 4}, {2}, {3}, {0, 5}, {3}, {}}, []int{3}, []int{2, 2, 1, 0, 1, -1}, false},
		{[][]int{{1}, {0, 2}, {1, 3}, {2, 4}, {3}}, []int{0, 4}, []int{0, 1, 2, 1, 0}, true},
		{[][]int{{1}, {}}, []int{0}, []int{0, -1}, false},
		{[][]int{{1}, {0}}, nil, []int{-1, -1}, false},
	} {
		g.Reset()
		for i, targets := range c.moves {
			for _, to := range targets {
				g.AddMove(to)
			}
			g.EndPosition(slices.Contains(c.solved, i))
		}
		g.Measure(c.reversible)
		var distances, inOrder []int
		for i := range g.Len() {
			distances = append(distances, g.Distance(i))
		}
		for _, i := range g.ByDistance() {
			inOrder = append(inOrder, g.Distance(int(i)))
		}
		want := slices.DeleteFunc(slices.Sorted(slices.Values(c.distances)), func(d int) bool { return d < 0 })
		if !slices.Equal(distances, c.distances) || !slices.Equal(inOrder, want) || g.Weight() < g.Len() {
			t.Errorf("%v: got %v, and nearest first %v", c.moves, distances, inOrder)
		}
	}
}

func TestArrangingOtherPiecesKeepsTheWalls(t *testing.T) {
	b, pieces := boardtest.Board(t, "size=4x4 #.../xxa./..a./...#"), boardtest.Board(t, "size=4x4 ..../..xx/..a./..a.").Pieces()
	if got := Arranged(b, pieces); got != boardtest.Board(t, "size=4x4 #.../..xx/..a./..a#") {
		t.Errorf("got %s", got)
	}
}
