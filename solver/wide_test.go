package solver

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/internal/search"
	"gridlock/internal/search/graph"
	"gridlock/internal/search/rush/lanes"
	"gridlock/internal/search/rush/portfolio"
	"gridlock/model"
)

const few = 1500 // positions, for the plain search

func wantSound(t rapid.TB, s Solution, count int) {
	t.Helper()
	if s.Count() != count || s.Solvable && !boardtest.Play(s.Board, s.Moves...).Solved() {
		t.Fatalf("%s in %s: got %v, want %d", s.Board, s.Metric, s.Notation(), count)
	}
}

func TestAnyBoardAgreesWithThePlainSearch(t *testing.T) {
	solvable := 0
	boardtest.Check(t, func(t *rapid.T) {
		b := boardtest.AnyBoards().Draw(t, "board")
		metric := rapid.SampledFrom(b.Variant().Metrics()).Draw(t, "metric")
		a, err := Limit{Positions: 8 * few}.Analyze(t.Context(), b, metric)
		if err != nil || a.TooMany || a.Positions > few {
			t.Skip("too slow for the plain search")
		}
		wantSound(t, a.Solution, boardtest.Fewest(b, metric, nil))
		if first, _ := boardtest.Solve(b, metric); b.Game() == model.Lunar && metric == model.Slides && !slices.Equal(a.Moves, first) {
			t.Fatalf("%s: got %v, and %v comes first", b, a.Moves, first)
		}
		if want := boardtest.Reachable(b, few); a.Positions != want {
			t.Fatalf("%s has %d positions, not %d", b, want, a.Positions)
		}
		if a.Solvable {
			solvable++
			if want := boardtest.Fewest(a.Hardest, metric, nil); a.HardestMoves != want {
				t.Fatalf("%s takes %d, not %d", a.Hardest, want, a.HardestMoves)
			}
		}
	})
	if solvable < 15 && !testing.Short() {
		t.Errorf("only %d of the boards had a solution", solvable)
	}
}

// Exploring is a plain breadth-first search, but fast enough for lots that need several pattern databases.
func TestAStarAgreesWithBreadthFirstSearch(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		b := boardtest.AnyBoards().Filter(func(b model.Board) bool { return b.Game() == model.Rush }).Draw(t, "board")
		metric := rapid.SampledFrom(b.Variant().Metrics()).Draw(t, "metric")
		survey := new(lanes.Explorer)
		if !survey.Load(b) || survey.Explore(t.Context(), metric, 100_000) != nil {
			return
		}
		g, farthest := survey, 0
		if solvable := g.ByDistance(); len(solvable) > 0 {
			farthest = int(solvable[len(solvable)-1])
		}
		s, _ := Solve(t.Context(), graph.Arranged(b, survey.Pieces(farthest)), metric)
		wantSound(t, s, g.Distance(farthest))
	})
}

func TestTheSearchForAnyLotAgreesWithTheBitboards(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		b := boardtest.Boards().Filter(func(b model.Board) bool { return b.Game() == model.Rush }).Draw(t, "board")
		metric := rapid.SampledFrom(b.Game().Metrics()).Draw(t, "metric")
		fast, _ := Solve(t.Context(), b, metric)
		moves, solvable, _ := portfolio.Solve(t.Context(), b, metric, search.Budget{Positions: math.MaxInt, Moves: math.MaxInt, Proven: func(int) {}, Found: func([]model.Move) {}})
		wantSound(t, Solution{b, metric, solvable, moves}, fast.Count())
	})
}

func TestRotatedRecordLotsKeepTheirCounts(t *testing.T) {
	for _, row := range boardtest.Records() {
		b := boardtest.Board(t, row[0])
		for range 3 {
			b = b.Turned(model.TurnLeft)
			wantCounts(t, b, row[1:])
		}
	}
}

func wantCounts(t *testing.T, b model.Board, counts []string) {
	for i, metric := range b.Variant().Metrics() {
		s, err := Limit{}.Solve(t.Context(), b, metric)
		if err != nil {
			t.Fatalf("%s: %v", b, err)
		}
		want, _ := strconv.Atoi(counts[i])
		wantSound(t, s, want)
	}
}

func TestKnownCountsOfAnySize(t *testing.T) {
	if testing.Short() {
		t.Skip("solves large boards")
	}
	for _, row := range append(boardtest.Shared(t, "lunar-any-size.txt"), boardtest.Shared(t, "rush-any-size.txt")...) {
		if row[3] != "amsterdam-6" { // BenchmarkAnySize has it
			wantCounts(t, boardtest.Board(t, row[0]), row[1:])
		}
	}
}

func TestALimitGivesABoundAndNeverAWrongCount(t *testing.T) {
	for text, count := range map[string]int{
		"game=rush size=7x7 exit=right:4 abccdee/ab..dff/aghiijk/lghxxjk/lgmnnok/ppm..oq/rrssttq": 60,
		"game=lunar size=7x7 .A...../XB....C/......./......./......./Y....../.....Z.":             35,
	} {
		b, last := boardtest.Board(t, text), 0
		full, _ := Solve(t.Context(), b, model.Slides)
		for positions := 1; ; positions *= 4 {
			var bounds []int
			s, err := Limit{Positions: positions, OnBound: func(n int) { bounds = append(bounds, n) }}.Solve(t.Context(), b, model.Slides)
			undecided, ok := errors.AsType[*UndecidedError](err)
			if !ok {
				if wantSound(t, s, count); last < 2 || !slices.Equal(s.Moves, full.Moves) {
					t.Errorf("%s: the last bound was %d, and the moves are %v", b, last, s.Moves)
				}
				break
			}
			if undecided.AtLeast < last || undecided.AtLeast > count || !slices.IsSorted(bounds) || len(slices.Compact(slices.Clone(bounds))) < len(bounds) || slices.Max(bounds) != undecided.AtLeast {
				t.Errorf("%s with %d positions: at least %d, after %v", b, positions, undecided.AtLeast, bounds)
			}
			last = undecided.AtLeast
		}
	}
}

func BenchmarkAnySize(b *testing.B) {
	for _, row := range boardtest.Shared(b, "rush-any-size.txt") {
		start := boardtest.Board(b, row[0])
		for i, metric := range start.Variant().Metrics() {
			if !strings.HasPrefix(row[3], "amsterdam") {
				continue
			}
			b.Run(row[3]+"/"+string(metric), func(b *testing.B) {
				for b.Loop() {
					if s, err := (Limit{}).Solve(b.Context(), start, metric); strconv.Itoa(s.Count()) != row[1+i] {
						b.Fatalf("got %d, %v", s.Count(), err)
					}
				}
			})
		}
		if row[3] == "amsterdam-5" {
			b.Run(row[3]+"/plain", func(b *testing.B) {
				for b.Loop() {
					if got := plainSlides(start); strconv.Itoa(got) != row[2] {
						b.Fatalf("got %d", got)
					}
				}
			})
		}
	}
}

// plainSlides is breadth-first search as most would write it for a 9×9 lot: an
// offset for each vehicle, a grid of taken squares, and a Go map.
func plainSlides(start model.Board) int {
	type position [26]int8
	vehicles := start.Pieces()
	player := slices.IndexFunc(vehicles, func(p model.Piece) bool { return p.Letter == 'x' })
	square := func(v model.Piece, offset int) int {
		if v.Vertical {
			return (v.At.Row+offset+1)*11 + v.At.Col + 1
		}
		return (v.At.Row+1)*11 + v.At.Col + offset + 1
	}
	var floor [11 * 11]bool
	for i := range 81 {
		floor[(i/9+1)*11+i%9+1] = true
	}
	seen := map[position]struct{}{{}: {}}
	for count, level := 1, []position{{}}; len(level) > 0; count++ {
		var next []position
		for _, p := range level {
			free := floor
			for i, v := range vehicles {
				for n := range v.Length {
					free[square(v, int(p[i])+n)] = false
				}
			}
			for i, v := range vehicles {
				for _, way := range [...]struct{ sense, front int }{{-1, 0}, {1, v.Length - 1}} {
					for moved := p; free[square(v, int(moved[i])+way.front+way.sense)]; {
						moved[i] += int8(way.sense)
						if i == player && v.End().Col+int(moved[i]) == 8 {
							return count
						}
						if _, ok := seen[moved]; !ok {
							seen[moved], next = struct{}{}, append(next, moved)
						}
					}
				}
			}
		}
		level = next
	}
	return -1
}
