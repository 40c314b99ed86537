package playtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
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
	if receipt := AddResults(pack.Puzzles, plays)[0]; err != nil || receipt != (Receipt{Added: 3, Known: 2, SetAside: 1}) {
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

func TestResultsAreReadFromAnEmailOrChatMessage(t *testing.T) {
	b := model.Lunar.Empty()
	text := "Hi :-} {see below}\n" + strings.Replace(resultsOf(b, "a", true, 12), `"plays"`, `"title": "A {set} ]", "plays"`, 1) + "\n" + resultsOf(b, "b", false, 3)
	want := []model.Play{{Board: ID(b), Player: "a", Solved: true, Moves: 5, Par: 3, Seconds: 12}, {Board: ID(b), Player: "b", Moves: 5, Par: 3, Seconds: 3}}
	texts := []string{text, strings.ReplaceAll(text, `"par": 3`, `"par": 3.0`), strings.ReplaceAll(text, " ", "\u00a0")}
	for width := 7; width < 80; width++ {
		texts = append(texts, "> > "+regexp.MustCompile(fmt.Sprintf(".{%d}", width)).ReplaceAllString(text, "$0\r\n> > "))
	}
	for _, text := range texts {
		if plays, err := ParseResults(text); err != nil || !slices.Equal(plays, want) || !AreResults(text) {
			t.Fatalf("%s\ngives %v, %v", text, plays, err)
		}
	}
}

func TestATitleIsNeverTakenForResults(t *testing.T) {
	results := resultsOf(model.Lunar.Empty(), "a", true, 12)
	title, _ := json.Marshal(results)
	if plays, err := ParseResults(strings.Replace(results, `"plays"`, `"title": `+string(title)+`, "plays"`, 1)); err != nil || len(plays) != 1 {
		t.Errorf("got %v, %v", plays, err)
	}
}

func TestAPlayMayHoldKeysThatAreNotRead(t *testing.T) {
	text := strings.Replace(resultsOf(model.Lunar.Empty(), "a", true, 12), `"par"`, `"path": [{"piece": "A"}], "par"`, 1)
	if plays, err := ParseResults(text); err != nil || len(plays) != 1 || plays[0].Par != 3 {
		t.Errorf("got %v, %v", plays, err)
	}
}

func TestDamageIsNamedAndCostsNoOtherPlay(t *testing.T) {
	sound := resultsOf(model.Lunar.Empty(), "a", true, 1)
	with := func(old, new string) string { return strings.Replace(sound, old, new, 1) }
	for text, want := range map[string]string{
		sound[:60]: "cut short", with("plays", "play"): "cut short",
		with(`"seconds": 1`, `"seconds": null`): "play 2 has a count or a time", with(`"moves": 5`, `"moves": -1`): "play 2 has a count",
		with(`"moves": 5`, `"moves": 2`):   "left out 1 damaged play: play 2 is solved in fewer moves than its par",
		with(`"moves": 5`, `"moves": "5"`): `play 2 cannot be read: "moves" needs a whole number`, with(`"player": "a"`, `"player": ""`): "lacks its board",
	} {
		if plays, err := ParseResults(sound + text + sound); err == nil || !strings.Contains(err.Error(), want) || len(plays) != 2 {
			t.Errorf("%s: got %v, %v", text, plays, err)
		}
	}
	for text, want := range map[string]string{with(": 1,", ": 2,"): "newer", "{}": "not results", sound + strings.Repeat(" ", MaxResults): "4 MiB"} {
		if plays, err := ParseResults(text); err == nil || !strings.Contains(err.Error(), want) || plays != nil {
			t.Errorf("%.100s: got %v, %v", text, plays, err)
		}
	}
}

func BenchmarkAddResults(b *testing.B) {
	board := model.Lunar.Empty()
	files := make([][]model.Play, 2000)
	for i := range files {
		files[i], _ = ParseResults(resultsOf(board, fmt.Sprint("tester", i), true, 9))
	}
	for b.Loop() {
		AddResults([]model.Puzzle{{Board: board}}, files...)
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
	if got := Surprises(levels[2:5]); got[1] != TooHard {
		t.Errorf("two neighbours give %q", got)
	}
}

func TestALevelIsFlaggedOnlyForAClearDifferenceFromItsNeighbours(t *testing.T) {
	for _, c := range []struct {
		seconds []float64 // 0 for a level that nobody played
		want    Surprise  // of the second level
	}{
		{[]float64{20, 50, 20}, ""}, {[]float64{20, 51, 20}, TooHard},
		{[]float64{50, 20, 50}, ""}, {[]float64{50, 19, 50}, TooEasy},
		{[]float64{3, 12, 3}, ""}, {[]float64{3, 13, 3}, TooHard},
		{[]float64{20, 99, 0}, ""}, {[]float64{20, 40, 20, 0, 0, 0}, ""},
		{[]float64{99, 60, 20, 20, 20, 99, 99}, TooHard},
	} {
		var levels []Played
		for _, seconds := range c.seconds {
			levels = append(levels, Played{Solved: int(min(seconds, 1)), Median: seconds})
		}
		if got := Surprises(levels)[1]; got != c.want {
			t.Errorf("%v: got %q, want %q", c.seconds, got, c.want)
		}
	}
}

func TestAPlayAtParOrGivenUpAtOnceIsValid(t *testing.T) {
	b := model.Lunar.Empty()
	for _, text := range []string{strings.Replace(resultsOf(b, "a", true, 1), `"moves": 5, "par": 3`, `"moves": 1, "par": 1`, 1), resultsOf(b, "a", false, 0)} {
		if plays, err := ParseResults(text); err != nil || len(plays) != 1 {
			t.Errorf("%s: got %v, %v", text, plays, err)
		}
	}
}
