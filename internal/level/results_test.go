package level

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gridlock/internal/boardtest"
	"gridlock/model"
)

func resultsOf(board model.Board, player string, solved bool, seconds float64) string {
	return fmt.Sprintf(`{"gridlock_results": 1, "plays": [{"board": %q, "player": %q, "solved": %t, "moves": 5, "par": 3, "seconds": %g}]}`, ID(board), player, solved, seconds)
}

func TestResultsCountOnceFollowTheirBoardAndAreSaved(t *testing.T) {
	pack := model.Pack{Puzzles: boardtest.Puzzles(t, boardtest.LunarExample)}
	b, other := pack.Puzzles[0].Board, boardtest.Board(t, boardtest.RushExample)
	early, late := resultsOf(b, "a", false, 4), resultsOf(b, "a", true, 10)
	plays, err := ParseResults("Here are mine:\n```\n" + early + "\n```\n" + late + late + early + resultsOf(b, "b", true, 30.04) + resultsOf(other, "a", true, 1))
	if receipt := AddResults(pack.Puzzles, plays); err != nil || receipt != (Receipt{Added: 3, Known: 2, SetAside: 1}) {
		t.Errorf("got %v, %v", receipt, err)
	}
	var saved bytes.Buffer
	_ = pack.Write(&saved)
	back, err := model.ReadPack(&saved, model.ReadOptions{})
	p := back.Puzzles[0]
	if want := (Played{Players: 2, Solved: 2, Median: 20, OverPar: 2}); err != nil || p.Plays != pack.Puzzles[0].Plays || PlayedOf(p) != want {
		t.Errorf("got %+v, %v", PlayedOf(p), err)
	}
	if p.Board = other; PlayedOf(p) != (Played{Outdated: 2}) {
		t.Errorf("after a change: %+v", PlayedOf(p))
	}
}

func TestDamagedResultsAreRefused(t *testing.T) {
	sound := resultsOf(model.Lunar.Empty(), "a", true, 1)
	for text, want := range map[string]string{
		sound[:60]: "damaged", sound + "}": "damaged", sound[1:]: "damaged", strings.Replace(sound, `"seconds": 1`, `"seconds": null`, 1): "damaged", strings.Replace(sound, `"moves": 5`, `"moves": 2`, 1): "damaged",
		strings.Replace(sound, "plays", "play", 1): "damaged", strings.Replace(sound, ": 1,", ": 2,", 1): "newer", "{}": "not results",
	} {
		if _, err := ParseResults(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestSurprises(t *testing.T) {
	var levels []Played
	for _, seconds := range []float64{5, 30, 35, 200, 45, 50, 12, 60, 0, 400} {
		levels = append(levels, Played{Solved: int(min(seconds, 1)), GaveUp: 1, Median: seconds})
	}
	if got, want := Surprises(levels), []Surprise{3: TooHard, 6: TooEasy, 8: TooHard, 9: ""}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
