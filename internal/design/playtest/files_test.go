package playtest

import (
	"path/filepath"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func TestAFileOfResultsIsKnownByItsNameOrItsText(t *testing.T) {
	results := resultsOf(model.Lunar.Empty(), "a", true, 1)
	folder := boardtest.Folder(t, map[string]string{"mail.txt": "\uFEFFHi\n" + results, "a.results.json": "", "boards.txt": boardtest.LunarExample, "p.gridlock": "# " + results})
	for name, want := range map[string]struct{ holds, reads bool }{
		"mail.txt": {true, true}, "a.results.json": {true, false}, "boards.txt": {}, "p.gridlock": {false, true}, "absent.results.json": {}, ".": {},
	} {
		path := filepath.Join(folder, name)
		if plays, err := ReadResults(path); HoldsResults(path) != want.holds || (len(plays) == 1) != want.reads || !want.reads && !strings.Contains(err.Error(), path) {
			t.Errorf("%s: holds is %v, and it gives %v, %v", name, HoldsResults(path), plays, err)
		}
	}
}

func TestOnlyATestersFurthestPlayCounts(t *testing.T) {
	puzzles := boardtest.Puzzles(t, boardtest.LunarExample)
	play := func(solved bool, seconds float64) model.Play {
		return model.Play{Board: ID(puzzles[0].Board), Player: "a", Solved: solved, GaveUp: !solved, Seconds: seconds, Hints: 2, Restarts: 1}
	}
	const added, known = "added 1 play-test result", "added 0 play-test results; 1 had been counted before"
	for _, step := range []struct {
		play    model.Play
		receipt string
		solved  int
	}{
		{play(false, 9), added, 0}, {play(false, 9), known, 0}, {play(false, 5), known, 0}, {play(false, 20), added, 0}, {play(true, 7), added, 1}, {play(true, 30), known, 1},
		{model.Play{Board: "other"}, "added 0 play-test results; set aside 1 for levels that have changed or are not in the pack", 1},
	} {
		receipt, want := AddResults(puzzles, []model.Play{step.play})[0], Played{Players: 1, Solved: step.solved, GaveUp: 1 - step.solved, Hints: 2, Restarts: 1, Median: 7 * float64(step.solved)}
		if got := PlayedOf(puzzles[0]); receipt.String() != step.receipt || got != want {
			t.Errorf("%+v: %s, which leaves %+v", step.play, receipt, got)
		}
	}
}
