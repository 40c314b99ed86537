package bitboard

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/search/graph"
	"gridlock/model"
)

func TestALayoutHasEveryPositionThatALotReachesAtItsDistance(t *testing.T) {
	rng, compared := rand.New(rand.NewPCG(1, 1)), 0
	var s Search
	for compared < 16 {
		b, metric := boardtest.Random(model.Rush, rng), model.Rush.Metrics()[compared%2]
		lot := FromBoard(b)
		if lot.Blocked() || boardtest.Reachable(b, 200) > 200 || boardtest.Count(b, metric) < 0 || !s.MeasureLayout(t.Context(), &lot, metric == model.Slides, 99, 2000, 2000) {
			continue
		}
		compared++
		got, g := map[model.Board]int{}, s.Graph(metric == model.Slides)
		for i := range s.Len() {
			got[graph.Arranged(b, s.Pieces(i))] = s.Distance(i)
		}
		for at, moves := range boardtest.Distances(b, metric) {
			if got[at] != moves { // the solved ones are left out
				t.Fatalf("%s takes %d %s, not %d", at, moves, metric, got[at])
			}
		}
		if last := s.Len() - 1; last >= 0 && !boardtest.Play(graph.Arranged(b, s.Pieces(last)), graph.Path(g, last)...).Solved() {
			t.Fatalf("the path from the farthest position of %s is no solution", b)
		}
	}
}

func TestALayoutIsMeasuredAsFarAsAskedAndWithinItsLimits(t *testing.T) {
	lot := FromBoard(boardtest.Board(t, "bcdde./bcf.eg/b.fxxg/hhhi.g/..jikk/lljmm."))
	var s Search
	for _, c := range []struct{ most, perMove, limit, want int }{{99, 480, 5000, 51}, {20, 480, 5000, 20}, {99, 100, 5000, 0}, {99, 300, 5000, 0}, {99, 480, 4000, 0}} {
		if whole := s.MeasureLayout(t.Context(), &lot, true, c.most, c.perMove, c.limit); whole != (c.want > 0) || whole && s.Distance(s.Len()-1) != c.want {
			t.Errorf("%+v: whole is %v, with %d positions", c, whole, s.Len())
		}
	}
}

func TestAPositionCoversOnlyVehiclesOfTheSameDirection(t *testing.T) {
	lot := FromBoard(boardtest.Board(t, "aa...c/bb...c/xx..../....../....../......"))
	var s Search
	if err := s.Flood(t.Context(), &lot, math.MaxInt); err != nil {
		t.Fatal(err)
	}
	upright := FromPieces([]model.Piece{{Letter: 'a', Length: 2, Vertical: true}})
	if !s.Covers(0, &lot) || s.Covers(0, &upright) || !slices.Contains(s.Pieces(0), model.Piece{Letter: 'a', Length: 2}) {
		t.Error("the start does not cover just its own vehicles")
	}
}
