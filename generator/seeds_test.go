package generator

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
	"gridlock/solver"
)

// A change that alters a seed's puzzles must alter testdata/seeds.txt too, so that it is a decision.
func TestSeedsGiveTheirPinnedPuzzlesWithAnyJobs(t *testing.T) {
	small, detour := variant(t, model.Rush, "5x5", "down:2"), []solver.Idea{solver.Detour}
	requests := []struct {
		name string
		Request
	}{
		{"judge's lot", Request{Game: model.Rush, Moves: Range{15, 35}, Count: 3}},
		{"judge's lot, slides and walls", Request{Game: model.Rush, Metric: model.Slides, Moves: Exactly(12), Walls: 2}},
		{"judge's lot, lean", Request{Game: model.Rush, Moves: Exactly(16), Lean: true}},
		{"judge's lot, crafted", Request{Game: model.Rush, Metric: model.Slides, Moves: Range{3, 4}, Count: 5, Crafted: true, Opening: true}},
		{"judge's lot, crafted with an idea", Request{Game: model.Rush, Metric: model.Slides, Moves: Exactly(6), Crafted: true, Needs: detour}},
		{"judge's lot, varied with an idea", Request{Game: model.Rush, Metric: model.Slides, Moves: Range{8, 10}, Count: 2, Varied: true, Needs: detour}},
		{"judge's lot, kept pieces", Request{Game: model.Rush, Moves: Exactly(18), Keep: boardtest.Board(t, "#....q/.....q/xx...q/....../.aa.../......")}},
		{"other lot", Request{Game: model.Rush, Variant: small, Moves: Range{10, 18}, Count: 2, Walls: 1}},
		{"other lot, few vehicles and lean", Request{Game: model.Rush, Variant: variant(t, model.Rush, "7x7", "left:3"), Metric: model.Slides, Moves: Exactly(4), Pieces: Range{2, 5}, Lean: true}},
		{"other lot, crafted", Request{Game: model.Rush, Variant: variant(t, model.Rush, "4x4", ""), Metric: model.Slides, Moves: Exactly(3), Crafted: true}},
		{"other lot, kept pieces", Request{Game: model.Rush, Moves: Exactly(9), Keep: boardtest.Board(t, "size=5x5 qq.../...../xx.../...../.....")}},
		{"large lot", Request{Game: model.Rush, Variant: variant(t, model.Rush, "10x10", "up:3"), Metric: model.Slides, Moves: Exactly(3)}},
		{"Lunar table", Request{Game: model.Lunar, Moves: Range{3, 14}, Count: 3}},
		{"Lunar table, lean and unique", Request{Game: model.Lunar, Moves: Exactly(6), Lean: true, Unique: true}},
		{"Lunar table, crafted", Request{Game: model.Lunar, Moves: Range{2, 10}, Count: 6, Crafted: true, Opening: true}},
		{"Lunar table, kept pieces and an idea", Request{Game: model.Lunar, Moves: Exactly(6), Needs: detour, Keep: boardtest.Board(t, "X..../...../...../...D./.....")}},
		{"Lunar annealing, two pods and gaps", Request{Game: model.Lunar, Variant: variant(t, model.Lunar, "7x7", ""), Moves: Exactly(9), Pods: 2, Walls: 2, Pieces: Range{3, 4}}},
		{"Lunar annealing, runs and lean", Request{Game: model.Lunar, Metric: model.Runs, Moves: Range{4, 6}, Count: 2, Lean: true}},
	}
	want, _ := os.ReadFile("testdata/seeds.txt")
	for _, jobs := range []int{1, 3} {
		var got strings.Builder
		for _, r := range requests {
			r.Seed, r.Jobs = 1, jobs
			boards, counts := generate(t, r.Request)
			for i, b := range boards {
				fmt.Fprintf(&got, "%s: %s takes %d\n", r.name, b, counts[i])
			}
		}
		if got.String() != strings.ReplaceAll(string(want), "\r", "") {
			t.Fatalf("with %d jobs, testdata/seeds.txt differs from:\n%s", jobs, &got)
		}
	}
}
