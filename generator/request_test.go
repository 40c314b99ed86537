package generator

import (
	"cmp"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
	"gridlock/solver"
)

func TestARequestIsRefusedJustPastEachLimit(t *testing.T) {
	twoBots, detour := boardtest.Board(t, "AB.../...../...../...../....."), []solver.Idea{solver.Detour}
	twoWalls, truck := boardtest.Board(t, "##..../....../....../....../....../......"), boardtest.Board(t, "aaa.../....../....../....../....../......")
	example, nearExit, atExit := boardtest.Board(t, boardtest.RushExample), boardtest.Board(t, boardtest.EmptyLots[1]), boardtest.Board(t, boardtest.EmptyLots[0])
	for want, pair := range map[string][2]Request{ // the last that is allowed, and the first that is not
		"at least 1 move":      {{Moves: Range{1, 3}}, {Moves: Range{0, 3}}},
		"its smaller number":   {{Pieces: Range{2, 2}}, {Pieces: Range{3, 2}}},
		"number of puzzles":    {{Count: maxCount}, {Count: maxCount + 1}},
		"number of jobs":       {{Jobs: maxJobs}, {Jobs: maxJobs + 1}},
		"cannot be negative":   {{Walls: 0}, {Walls: -1}},
		"keeps 2 pieces":       {{Keep: twoBots, Pieces: Range{0, 2}}, {Keep: twoBots, Pieces: Range{0, 1}}},
		"belong to":            {{Keep: twoBots}, {Game: model.Rush, Keep: twoBots}},
		"Rush Hour allows at":  {{Game: model.Rush, Pods: 1}, {Game: model.Rush, Pods: 2}},
		"a detour takes":       {{Game: model.Rush, Needs: detour, Moves: Range{1, 3}}, {Game: model.Rush, Needs: detour, Moves: Range{1, 2}}},
		"no room for 24 gaps":  {{Walls: 23}, {Walls: 24}},
		"at most 9 bots":       {{Pieces: Exactly(9)}, {Pieces: Exactly(10)}},
		"no room for 34 walls": {{Game: model.Rush, Walls: 33}, {Game: model.Rush, Walls: 34}},
		"at most 16 vehicles":  {{Game: model.Rush, Pieces: Exactly(16)}, {Game: model.Rush, Pieces: Exactly(17)}},
		"at most 93 steps":     {{Game: model.Rush, Moves: Exactly(93)}, {Game: model.Rush, Moves: Exactly(94)}},
		"at most 7 steps":      {{Game: model.Rush, Pieces: Exactly(1), Moves: Exactly(7)}, {Game: model.Rush, Pieces: Exactly(1), Moves: Exactly(8)}},
		"has no idea":          {{Needs: []solver.Idea{solver.Crossing}}, {Needs: []solver.Idea{solver.Stages}}},
		"no room for 20 gaps":  {{Walls: 20, Pieces: Exactly(3)}, {Walls: 20, Pieces: Exactly(4)}},
		"keeps 2 walls":        {{Game: model.Rush, Keep: twoWalls, Walls: 2}, {Game: model.Rush, Keep: twoWalls, Walls: 1}},
		"at most 15 vehicles":  {{Game: model.Rush, Keep: twoWalls, Pieces: Exactly(15)}, {Game: model.Rush, Keep: twoWalls, Pieces: Exactly(16)}},
		"without walls":        {{Game: model.Rush, Keep: truck, Moves: Exactly(93)}, {Game: model.Rush, Keep: truck, Moves: Exactly(94)}},
		"alone take 16 steps":  {{Game: model.Rush, Keep: example, Moves: Exactly(16)}, {Game: model.Rush, Keep: example, Moves: Exactly(15)}},
		"already at the exit":  {{Game: model.Rush, Keep: nearExit}, {Game: model.Rush, Keep: atExit}},
		"too few positions":    {{Game: model.Rush, Walls: 1, Pieces: Exactly(1), Moves: Exactly(24)}, {Game: model.Rush, Walls: 1, Pieces: Exactly(1), Moves: Exactly(25)}},
	} {
		for i, r := range pair {
			r.Game, r.Moves = cmp.Or(r.Game, model.Lunar), cmp.Or(r.Moves, Exactly(4))
			r, err := r.normalized()
			if err == nil && r.Game == model.Lunar {
				err = checkLunar(t.Context(), r)
			} else if err == nil {
				err = checkRush(t.Context(), r)
			}
			if (err != nil) != (i == 1) || err != nil && !strings.Contains(err.Error(), want) {
				t.Errorf("%q, request %d: got %v", want, i, err)
			}
		}
	}
}

func TestTheNearestCountIsTheFirstOfThoseClosestToTheRange(t *testing.T) {
	for _, c := range []struct {
		counts []int
		want   int
	}{{[]int{2}, 2}, {[]int{2, 4, 3}, 4}, {[]int{4, 8}, 4}, {[]int{4, 6, 5}, 6}, {[]int{30, 0}, 30}} {
		r := run{Request: Request{Moves: Range{5, 7}}}
		for _, moves := range c.counts {
			r.reached(moves)
		}
		if r.result.Nearest != c.want {
			t.Errorf("of %v: got %d, want %d", c.counts, r.result.Nearest, c.want)
		}
	}
}

func TestEachUnmetRequirementCountsAsLacking(t *testing.T) {
	const lot, deck = "qq..../....a./xx..a./....../#...../cc....", "..X../...../...../..A../....."
	keeping, everyone := func(text string) model.Board { return boardtest.Board(t, text) }, []solver.Idea{solver.Everyone}
	for name, c := range map[string]struct {
		Request
		board string
		want  int
	}{
		"a kept vehicle that is idle":     {Request{Lean: true, Keep: keeping("qq..../....../xx..../....../#...../......")}, lot, 1},
		"a kept vehicle that is needed":   {Request{Lean: true, Keep: keeping("....../....a./....a./....../....../......")}, lot, 0},
		"two plans":                       {Request{Unique: true}, lot, 1},
		"one Lunar Lockout solution":      {Request{Unique: true}, deck, 0},
		"two Lunar Lockout solutions":     {Request{Unique: true}, "...../..D.E/.C.../.A..X/...B.", 1},
		"an idea":                         {Request{Needs: []solver.Idea{solver.Detour}}, lot, 1},
		"everyone, and two that stay put": {Request{Needs: everyone}, lot, 3},
		"an idea and an idle vehicle":     {Request{Needs: []solver.Idea{solver.Detour}, Lean: true, Keep: keeping("qq..../....../....../....../....../......")}, lot, 2},
	} {
		c.Metric = model.Slides
		if got := c.requirements(nil)(t.Context(), boardtest.Board(t, c.board)); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
	if (&Request{Lean: true}).requirements(nil) != nil {
		t.Error("a request that needs nothing more has a requirement")
	}
}

func TestABoardWithAnotherCountThanTheSearchsIsNeverAResult(t *testing.T) {
	var r run
	if err := r.keep(t.Context(), boardtest.Board(t, boardtest.LunarExample), 4, 0); err == nil || r.result.Puzzles != nil {
		t.Errorf("got %v, %v", r.result.Puzzles, err)
	}
}

func TestTheNearestMissNeedNotHaveTheIdeas(t *testing.T) {
	result, err := Generate(t.Context(), Request{Game: model.Lunar, Moves: Range{2, 99}, Pieces: Exactly(2), Needs: []solver.Idea{solver.Return}})
	if err != nil || !result.Exhausted || result.NearestMiss.Count() != 1 || len(result.NearestMiss.Board.Pieces()) != 3 {
		t.Errorf("got %+v, %v", result, err)
	}
}
