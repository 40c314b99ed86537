package explain

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"gridlock/generator"
	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/model"
	"gridlock/solver"
)

func report(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	for name, i := range map[string]int{"median-ms": len(times) / 2, "p95-ms": len(times) * 95 / 100, "worst-ms": len(times) - 1} {
		b.ReportMetric(times[i].Seconds()*1000, name)
	}
}

// BenchmarkCraftedGame times all that follows the verdict, for each level of a game of 60.
func BenchmarkCraftedGame(b *testing.B) {
	for name, request := range map[string]generator.Request{
		"slides": {Game: model.Rush, Metric: model.Slides, Moves: generator.Range{Min: 2, Max: 30}},
		"steps":  {Game: model.Rush, Moves: generator.Range{Min: 4, Max: 50}},
		"lunar":  {Game: model.Lunar, Moves: generator.Range{Min: 2, Max: 12}},
	} {
		b.Run(name, func(b *testing.B) {
			request.Count, request.Crafted, request.Seed = 60, true, 1
			game, _ := generator.Generate(b.Context(), request)
			var times []time.Duration
			for b.Loop() {
				for _, s := range game.Puzzles {
					began, a := time.Now(), analysis.Known(s).Keeping(analysis.InHand)
					first := Steps(s)[0]
					PlansOf(b.Context(), a)
					Options(b.Context(), a, s.Board)
					TrickOf(b.Context(), a, model.Trick{Piece: first.Piece, Direction: first.Direction}, analysis.InHand)
					times = append(times, time.Since(began))
				}
			}
			report(b, times)
		})
	}
}

// BenchmarkBlockers explains 30 dead 12×12 lots, filled at random to various degrees.
func BenchmarkBlockers(b *testing.B) {
	var dead []analysis.Analysis
	empty := boardtest.Board(b, "game=rush size=12x12 exit=right:6 "+strings.Repeat("............/", 5)+".xx........."+strings.Repeat("/............", 6))
	for rng := rand.New(rand.NewPCG(1, 1)); len(dead) < 30; {
		lot := empty
		for range 100 + rng.IntN(300) {
			letter, free := lot.FreeLetter(model.Helper)
			p := model.Piece{Letter: letter, At: model.Square{Row: rng.IntN(12), Col: rng.IntN(12)}, Length: 2 + rng.IntN(2), Vertical: rng.IntN(2) == 0}
			if with, err := lot.Place(p); free && err == nil && (p.Vertical || p.At.Row != 5) {
				lot = with
			}
		}
		if a := analysis.Of(b.Context(), lot, model.Slides, solver.Limit{Positions: analysis.Glance}); a.Status == analysis.NoSolution {
			dead = append(dead, a)
		}
	}
	var times []time.Duration
	minimal := 0
	for b.Loop() {
		for _, a := range dead {
			began := time.Now()
			if DeadlockOf(b.Context(), a.Keeping(analysis.InHand)).Minimal {
				minimal++
			}
			times = append(times, time.Since(began))
		}
	}
	report(b, times)
	b.ReportMetric(float64(minimal)/float64(b.N), "proven")
}
