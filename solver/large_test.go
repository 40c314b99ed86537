package solver_test

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"gridlock/internal/boardtest"
	"gridlock/model"
	"gridlock/solver"
)

func TestTheLargeLotsHaveTheirKnownCounts(t *testing.T) {
	for i, row := range boardtest.Shared(t, "rush-large.txt") {
		if testing.Short() && i%10 != 0 {
			continue
		}
		if s, err := (solver.Limit{}).Solve(t.Context(), board(t, row[0]), model.Slides); err != nil || strconv.Itoa(s.Count()) != row[1] {
			t.Errorf("%s: got %d, %v; want %s", row[2], s.Count(), err, row[1])
		}
	}
}

func TestLowerAndUpperBoundsConverge(t *testing.T) {
	b := board(t, boardtest.Crowded)
	var bounds, counts []int
	limit := solver.Limit{OnBound: func(n int) { bounds = append(bounds, n) }, OnSolution: func(s solver.Solution) { counts = append(counts, -s.Count()) }}
	s, err := limit.Solve(t.Context(), b, model.Slides)
	if err != nil || s.Count() != boardtest.CrowdedSlides || len(counts) == 0 || -slices.Max(counts) < s.Count() || slices.Max(bounds) > s.Count() || !slices.IsSorted(bounds) || !slices.IsSorted(counts) {
		t.Fatalf("got %d, %v, after the bounds %v and the solutions %v", s.Count(), err, bounds, counts)
	}
	if again, _ := solver.Solve(t.Context(), b, model.Slides); !slices.Equal(again.Moves, s.Moves) {
		t.Errorf("got %v, and then %v", s.Notation(), again.Notation())
	}
	_, err = solver.Limit{Positions: 5000}.Solve(t.Context(), b, model.Slides)
	open, _ := errors.AsType[*solver.UndecidedError](err)
	if open == nil || open.Best == nil || open.AtLeast > s.Count() || open.Best.Count() <= open.AtLeast || !boardtest.Play(b, open.Best.Moves...).Solved() ||
		!strings.Contains(err.Error(), strconv.Itoa(open.AtLeast)+" to "+strconv.Itoa(open.Best.Count())) {
		t.Errorf("with a small limit: %v", err)
	}
}

func TestIdleVehiclesAreFoundAmongTooManyPositions(t *testing.T) {
	b := board(t, "game=rush size=12x12 exit=right:6 aa..bb..cc../dd..ee..ff../gg..hh..ii../.......JJ.../........K.../xx......K.../........K.../........#.../............/ll..mm..nn../oo..pp..qq../rr..ss..tt..")
	a, err := solver.Limit{Positions: 10_000}.Analyze(t.Context(), b, model.Slides)
	if err != nil || !a.TooMany || a.Count() != 4 || a.MaybeIdle != nil || !strings.Contains(string(a.Idle), "abcdef") || strings.ContainsAny(string(a.Idle), "JK") {
		t.Errorf("got %d, %v, with the idle %q and perhaps %q", a.Count(), err, string(a.Idle), string(a.MaybeIdle))
	}
	for _, p := range b.Pieces() {
		if without, _ := solver.Solve(t.Context(), b.Without(p), model.Slides); b.Role(p) == model.Helper && (without.Count() == a.Count()) != slices.Contains(a.Idle, p.Letter) {
			t.Errorf("without %c it takes %d", p.Letter, without.Count())
		}
	}
}

func BenchmarkLargeLots(b *testing.B) {
	rows := boardtest.Shared(b, "rush-large.txt")
	for _, kind := range [...]struct {
		name   string
		metric model.Metric
	}{{"amsterdam-7", model.Slides}, {"amsterdam-7", model.Steps}, {"random9", model.Slides}, {"random12", model.Slides}} {
		b.Run(kind.name+"/"+string(kind.metric), func(b *testing.B) {
			var whole, first []float64
			for b.Loop() {
				for _, row := range slices.DeleteFunc(slices.Clone(rows), func(row []string) bool { return !strings.HasPrefix(row[2], kind.name) }) {
					start := time.Now()
					found := time.Duration(0)
					s, err := solver.Limit{OnSolution: func(solver.Solution) { found = cmp.Or(found, time.Since(start)) }}.Solve(b.Context(), board(b, row[0]), kind.metric)
					if whole = append(whole, time.Since(start).Seconds()); err != nil {
						b.Fatalf("%s: %v", row[2], err)
					} else if s.Solvable {
						first = append(first, cmp.Or(found, time.Since(start)).Seconds())
					}
				}
			}
			slices.Sort(whole)
			b.ReportMetric(whole[len(whole)/2], "s/median")
			b.ReportMetric(slices.Max(whole), "s/worst")
			b.ReportMetric(slices.Max(first), "s/latest-first-solution")
		})
	}
}

// BenchmarkCancel stops a long search at many moments, and reports the longest wait.
func BenchmarkCancel(b *testing.B) {
	var longest time.Duration
	for b.Loop() {
		for after := time.Millisecond; ; after += after / 2 {
			ctx, cancel := context.WithTimeout(b.Context(), after)
			deadline, _ := ctx.Deadline()
			_, err := solver.Solve(ctx, board(b, boardtest.Slow), model.Steps)
			longest = max(longest, time.Since(deadline))
			if cancel(); err == nil {
				break
			}
		}
	}
	b.ReportMetric(longest.Seconds(), "s/longest-wait")
}
