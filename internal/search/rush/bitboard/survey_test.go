package bitboard

import (
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/internal/search/graph"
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
			if err := s.Flood(t.Context(), &lot, 1); err != nil || len(want) > 100 && s.Len() == len(want) {
				t.Fatalf("%s: with a limit of 1, it found %d positions: %v", b, s.Len(), err)
			}
			if err := s.Flood(t.Context(), &lot, len(want)); err != nil || s.Len() != len(want) {
				t.Fatalf("%s has %d positions, not %d: %v", b, len(want), s.Len(), err)
			}
			if solvable, _ := s.Measure(t.Context(), slides); solvable != (want[b] >= 0) {
				t.Fatalf("%s: solvable is %v", b, solvable)
			} else if !solvable {
				continue
			}
			g := s.Graph(slides)
			for i := range s.Len() {
				at, d := graph.Arranged(b, s.Pieces(i)), s.Distance(i)
				if d != want[at] || i > 0 && d < s.Distance(i-1) || (i == g.Start()) != (at == b) || len(g.Neighbours(nil, i)) != len(at.Moves(metric)) {
					t.Fatalf("%s takes %d %s, and is number %d at %d, with %d moves", at, want[at], metric, i, d, len(g.Neighbours(nil, i)))
				}
			}
		}
	}
}
