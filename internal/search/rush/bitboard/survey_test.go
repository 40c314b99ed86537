package bitboard

import (
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

var lots = []string{
	"..aab./.cccb./..xxb./...dee/...d../...dff",
	"#...aa/#.b.##/xxb..c/##...c/#.ddd./##.###",
	"aabb.#/####c./xxx.c./d###../d.eeee/.#####",
	"....../a...../a...xx/....../....../......",
	"....../....../xx..aa/....../....../......",
	"....../....../aaxx../....../....../......",
	"xx..../....../....aa/....../....../......",
	"....../.....x/.....x/....../....../......", // a vertical x on the exit's square has not won
	"....../..x.../..x.aa/....../....../......",
	"....../....../aa...x/.....x/....../......",
	"...a../...a../xx.a../...b../...b../...b..",
}

func TestASolutionIsAsShortAsThatOfThePlainSearch(t *testing.T) {
	var s Search
	for _, text := range lots {
		b := boardtest.Board(t, text)
		for _, metric := range model.Rush.Metrics() {
			moves, solvable, err := s.Solve(t.Context(), new(FromBoard(b)), metric == model.Slides)
			if want := boardtest.Count(b, metric); err != nil || solvable != (want >= 0) || solvable && (len(moves) != want || !boardtest.Play(b, moves...).Solved()) {
				t.Errorf("%s in %s: got %v, %v; want %d", b, metric, moves, err, want)
			}
		}
	}
}

func TestStepsChangeVehicleAsSeldomAsTheyCan(t *testing.T) {
	var s Search
	for _, text := range append(lots[:3:3], boardtest.RushExample, "....aa/bb..../..xx.e/.c...e/.c..dd/......") {
		b := boardtest.Board(t, text)
		steps := boardtest.Distances(b, model.Steps)
		want := boardtest.Fewest(b, model.Slides, func(from model.Board, m model.Move) bool {
			return steps[boardtest.Play(from, m)] == steps[from]-m.Distance
		})
		if moves, _, _ := s.Solve(t.Context(), new(FromBoard(b)), false); model.Slides.Count(moves) != want {
			t.Errorf("%s: %v make more than %d slides", b, moves, want)
		}
	}
}

func TestFloodAndMeasureCoverEveryReachablePosition(t *testing.T) {
	var s Search
	for _, text := range lots {
		b := boardtest.Board(t, text)
		lot := FromBoard(b)
		for _, metric := range model.Rush.Metrics() {
			want, slides := boardtest.Distances(b, metric), metric == model.Slides
			short, _ := s.Flood(t.Context(), &lot, len(want)-1)
			if whole, err := s.Flood(t.Context(), &lot, len(want)); short || !whole || err != nil || s.Len() != len(want) {
				t.Fatalf("%s has %d positions, not %d: %v", b, len(want), s.Len(), err)
			}
			bound := s.Bound()
			if solvable, _ := s.Measure(t.Context(), slides); solvable != (want[b] >= 0) {
				t.Fatalf("%s: solvable is %v", b, solvable)
			} else if !solvable {
				continue
			}
			g := s.Graph(slides)
			for i := range s.Len() {
				placed := s.Lot(i)
				at, d := placed.Board(), s.Distance(i)
				from, to := s.AtDistance(want[at])
				if d != want[at] || d > bound || i < from || i >= to || s.Distance(from) != d || s.Distance(to-1) != d || (i == g.Start()) != (at == b) {
					t.Fatalf("%s takes %d %s, and is number %d at %d, of %d to %d, within %d", at, want[at], metric, i, d, from, to, bound)
				}
				if len(g.Neighbours(nil, i)) != len(at.Moves(metric)) || !s.Covers(i, allSquares&^placed.Vacant()) || s.Covers(i, placed.Vacant()) {
					t.Fatalf("%s has the wrong moves or squares", at)
				}
			}
		}
	}
}
