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
