package solver_test

import (
	"context"
	"math/big"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/model"
	"gridlock/solver"
)

func analyze(t rapid.TB, b model.Board, metric model.Metric) solver.Analysis {
	t.Helper()
	a, err := solver.Analyze(context.Background(), b, metric)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestFactsOfTheRushHourExample(t *testing.T) {
	a := analyze(t, board(t, boardtest.RushExample), model.Steps)
	if a.Positions != 1247 || a.ShortestSolutions.String() != "207936" {
		t.Errorf("got %d positions and %s solutions, want 1247 and 207936", a.Positions, a.ShortestSolutions)
	}
}

func TestPositionCountsOfTheRecordLots(t *testing.T) { wantPositions(t, boardtest.Records(), 3) }

func TestKnownPositions(t *testing.T) { wantPositions(t, boardtest.Shared(t, "rush-known.txt"), 2) }

func wantPositions(t *testing.T, rows [][]string, column int) {
	if testing.Short() {
		rows = rows[:min(len(rows), 3)]
	}
	for _, row := range rows {
		if got := analyze(t, board(t, row[0]), model.Slides).Positions; strconv.Itoa(got) != row[column] {
			t.Errorf("%s has %d positions, want %s", row[0], got, row[column])
		}
	}
}

func TestFactsAgreeWithThePlainSearch(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		b := boardtest.Boards().Draw(t, "board")
		metric := rapid.SampledFrom(b.Game().Metrics()).Draw(t, "metric")
		a := analyze(t, b, metric)
		if a.Positions > 2000 {
			t.Skip("too slow for the plain search")
		}
		distances := boardtest.Distances(b, metric)
		var byDistance []int
		for _, d := range distances {
			for d >= len(byDistance) {
				byDistance = append(byDistance, 0)
			}
			if d >= 0 {
				byDistance[d]++
			}
		}
		if a.Positions != len(distances) || !slices.Equal(a.ByDistance, byDistance) {
			t.Fatalf("%s: got %d positions %v, want %d %v", b, a.Positions, a.ByDistance, len(distances), byDistance)
		}
		if want := shortestFrom(b, metric, distances, map[model.Board]*big.Int{}); a.ShortestSolutions.Cmp(want) != 0 {
			t.Fatalf("%s: got %s shortest solutions, want %s", b, a.ShortestSolutions, want)
		}
		if a.Solvable && (a.HardestMoves != len(byDistance)-1 || distances[a.Hardest] != a.HardestMoves) {
			t.Fatalf("%s: %s is not the hardest at %d", b, a.Hardest, a.HardestMoves)
		}
		for _, p := range b.Pieces() {
			idle := b.Role(p) == model.Helper && solve(t, b.Without(p), metric).Count() == distances[b]
			if idle != slices.Contains(a.Idle, p.Letter) {
				t.Fatalf("%s: idle is %q, wrong about %c", b, a.Idle, p.Letter)
			}
		}
	})
}

func shortestFrom(b model.Board, metric model.Metric, distances map[model.Board]int, known map[model.Board]*big.Int) *big.Int {
	if distances[b] <= 0 {
		return big.NewInt(int64(distances[b] + 1))
	}
	if known[b] == nil {
		known[b] = new(big.Int)
		for _, m := range b.Moves(metric) {
			if next := boardtest.Play(b, m); distances[next] == distances[b]-1 {
				known[b].Add(known[b], shortestFrom(next, metric, distances, known))
			}
		}
	}
	return known[b]
}

func TestALimitNeverHidesAnIdlePiece(t *testing.T) {
	b := boardtest.Board(t, "game=lunar size=7x7 W....../....#.#/AX...../.B...../...Y..I/D....../...#...")
	whole, _ := solver.Analyze(t.Context(), b, "")
	a, err := solver.Limit{Positions: 256}.Analyze(t.Context(), b, "")
	if got := slices.Sorted(slices.Values(slices.Concat(a.Idle, a.MaybeIdle))); err != nil || a.MaybeIdle == nil || whole.MaybeIdle != nil || !slices.Equal(got, whole.Idle) {
		t.Errorf("%q are idle and %q may be, and in truth %q are: %v", a.Idle, a.MaybeIdle, whole.Idle, err)
	}
}
