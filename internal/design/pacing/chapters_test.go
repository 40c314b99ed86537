package pacing

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gridlock/internal/boardtest"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/timing"
	"gridlock/model"
	"gridlock/solver"
)

func TestChaptersShareEvenlyAndCountFromOne(t *testing.T) {
	boardtest.Check(t, func(t *rapid.T) {
		puzzles := make([]model.Puzzle, rapid.IntRange(1, 40).Draw(t, "puzzles"))
		n := rapid.IntRange(1, len(puzzles)).Draw(t, "chapters")
		Number(puzzles, n, model.Pack{Puzzles: []model.Puzzle{{Chapter: "Earlier"}}})
		chapters := ChaptersOf(puzzles)
		for i, c := range chapters {
			size := c.To - c.From
			if len(chapters) != n || size < len(puzzles)/n || size > len(puzzles)/n+1 || c.Name != ChapterName(i+2) || puzzles[c.To-1].Name != strconv.Itoa(i+2)+"-"+strconv.Itoa(size) {
				t.Fatalf("got %v, and the last of %v is %q", chapters, c, puzzles[c.To-1].Name)
			}
		}
	})
}

func TestNewChaptersTakeNoNumberThatIsInUse(t *testing.T) {
	puzzles := make([]model.Puzzle, 2)
	Number(puzzles, 2, model.Pack{Puzzles: []model.Puzzle{{Chapter: "Chapter 4"}, {Chapter: "Chapter 2"}}})
	if puzzles[0].Chapter != "Chapter 5" || puzzles[1].Name != "6-1" {
		t.Errorf("got %v", puzzles)
	}
}

func TestAnAddedPuzzleGoesToTheEndOfItsChapter(t *testing.T) {
	pack, added := strings.Fields("a:One b:One c: d:Two e:Three"), strings.Fields("f:New g:Two h: i:One j:Two")
	got := strings.Join(Join(pack, added, func(p string) string { return p[2:] }), " ")
	if want := "a:One b:One i:One c: d:Two g:Two j:Two e:Three f:New h:"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLevelsAreSortedByCountAndThenByTime(t *testing.T) {
	var solutions []solver.Solution
	boards := 30
	if testing.Short() {
		boards = 8
	}
	for _, row := range boardtest.Shared(t, "rush-human.txt")[:boards] {
		s, _ := solver.Solve(t.Context(), boardtest.Board(t, row[0]), model.Slides)
		solutions = slices.Insert(solutions, 0, s)
	}
	ramp, _ := Arrange(solutions, 2, false)
	for i, s := range ramp[1:] {
		if before := ramp[i]; s.Count() < before.Count() || s.Count() == before.Count() && timing.Estimate(t.Context(), analysis.Known(s)) < timing.Estimate(t.Context(), analysis.Known(before)) {
			t.Errorf("%s follows %s", s.Board, before.Board)
		}
	}
}
