package pacing

import (
	"slices"
	"testing"

	"gridlock/internal/base/lists"
	"gridlock/model"
	"gridlock/solver"
)

// levels has so many, with the counts that are planned for them.
func levels(n, least, most, chapters int) []solver.Solution {
	return lists.Map(Counts(n, chapters, least, most, 8), func(moves int) solver.Solution {
		return solver.Solution{Board: model.Lunar.Empty(), Solvable: true, Moves: make([]model.Move, moves)}
	})
}

func TestAPacedSetClimbsInEachChapterWithBreathers(t *testing.T) {
	for _, c := range []struct{ n, least, most, chapters int }{
		{60, 2, 30, 3}, {120, 3, 35, 4}, {40, 4, 10, 2}, {60, 1, 12, 3}, {24, 3, 14, 2}, {20, 2, 30, 1}, {100, 5, 60, 10}, {33, 2, 20, 5}, {16, 2, 30, 4},
		{9, 2, 8, 3}, {6, 2, 3, 3}, {9, 8, 12, 3},
	} {
		solutions, puzzles := Arrange(levels(c.n, c.least, c.most, c.chapters), c.chapters, true)
		Number(puzzles, c.chapters, model.Pack{})
		var counts []int
		var course Course
		breathers := 0
		for i, s := range solutions {
			if counts = append(counts, s.Count()); course.Dips(puzzles[i], s.Count()) {
				t.Errorf("%v: level %d is a dip", c, i+1)
			}
			if puzzles[i].Tags == model.NewTags(Breather) {
				if breathers++; counts[i] >= counts[i-1] {
					t.Errorf("%v: level %d is no breather", c, i+1)
				}
			}
		}
		finale := 0
		for _, chapter := range ChaptersOf(puzzles) {
			own := counts[chapter.From:chapter.To]
			last := own[len(own)-1]
			if finale > 0 && own[0] >= finale || last < finale || last < slices.Max(own) {
				t.Errorf("%v: %v follows a finale of %d", c, own, finale)
			}
			finale = last
		}
		if counts[0] != c.least || counts[2] > c.least+2 || finale != c.most || breathers > c.n/5 || c.n/c.chapters >= 10 && breathers < c.n/7 {
			t.Errorf("%v: %v has %d breathers", c, counts, breathers)
		}
	}
}

func TestAnyNumberOfLevelsCanBePaced(t *testing.T) {
	for n := range 14 {
		for chapters := 1; chapters < 16; chapters++ {
			if counts := Counts(n, chapters, 2, 4, 0); len(counts) != n || slices.ContainsFunc(counts, func(moves int) bool { return moves < 2 || moves > 4 }) {
				t.Fatalf("%d in %d chapters give %v", n, chapters, counts)
			}
		}
	}
}

func TestNeitherAnOpeningNorABreatherIsADip(t *testing.T) {
	var course Course
	for i, c := range []struct {
		game         model.Game
		chapter, tag string
		height       int
		dip          bool
	}{
		{model.Rush, "1", "", 5, false}, {model.Rush, "1", Breather, 2, false}, {model.Rush, "1", "", 0, false}, {model.Rush, "1", "", 4, true},
		{model.Rush, "1", "", 4, false}, {model.Rush, "2", "", 3, false}, {model.Lunar, "2", "", 2, false},
	} {
		if got := course.Dips(model.Puzzle{Board: c.game.Empty(), Chapter: c.chapter, Tags: model.NewTags(c.tag)}, c.height); got != c.dip {
			t.Errorf("level %d: got %v", i+1, got)
		}
	}
}

func TestEvenTiersAlwaysRise(t *testing.T) {
	for want, counts := range map[model.TierStarts][]int{{4, 8, 20}: {30, 2, 3, 4, 5, 8, 9, 20}, {8, 9, 10}: {7, 7, 7}, {2, 3, 4}: {1}} {
		if got := EvenTiers(counts); got != want {
			t.Errorf("%v: got %v", counts, got)
		}
	}
}

func TestCountsRiseEvenlyOrByChapter(t *testing.T) {
	for _, c := range []struct {
		chapters, least, most int
		want                  []int
	}{
		{0, 8, 30, []int{8, 8, 8, 17, 20, 23, 26, 30}},
		{0, 9, 12, []int{9, 9, 9, 10, 10, 10, 11, 11, 11, 12, 12, 12}},
		{2, 2, 30, []int{2, 3, 4, 10, 6, 16, 19, 14, 16, 19, 22, 18, 27, 30}},
		{2, 2, 30, []int{2, 3, 4, 7, 3, 11, 13, 15, 11, 19, 14, 15, 17, 19, 15, 22, 24, 26, 22, 30}},
		{3, 2, 30, []int{2, 3, 4, 30}},
	} {
		if got := Counts(len(c.want), c.chapters, c.least, c.most, 8); !slices.Equal(got, c.want) {
			t.Errorf("%d to %d in %d chapters: got %v, want %v", c.least, c.most, c.chapters, got, c.want)
		}
	}
}

func TestASetThatIsNotPacedIsSortedAndHasNoBreathers(t *testing.T) {
	solutions, puzzles := Arrange(levels(20, 2, 30, 2), 2, false)
	if counts := lists.Map(solutions, solver.Solution.Count); !slices.IsSorted(counts) || slices.ContainsFunc(puzzles, func(p model.Puzzle) bool { return p.Tags != model.Tags{} }) {
		t.Errorf("the counts are %v, or a level has a tag", counts)
	}
}
