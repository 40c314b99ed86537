package pacing

import (
	"cmp"
	"context"
	"slices"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/parallel"
	"gridlock/internal/design/analysis"
	"gridlock/internal/design/timing"
	"gridlock/model"
	"gridlock/solver"
)

// Breather is the tag of a level that is meant to be easier than those around it.
const Breather = "breather"

// A paced set opens with OpeningLevels tutorial levels, which have at most OpeningPieces pieces.
const (
	OpeningLevels = 3
	OpeningPieces = 4
)

const (
	breatherEvery = 5
	// How much the difficulty drops at a chapter's start and at a breather, as fractions of one chapter's rise.
	openingDrop  = 0.45
	breatherDrop = 0.35
)

// Arrange orders solved boards by difficulty, and makes their puzzles. If paced, the difficulty
// rises within each chapter, and drops at the start of the next and at breathers.
func Arrange(solutions []solver.Solution, chapters int, paced bool) ([]solver.Solution, []model.Puzzle) {
	ordered, breathers := byDifficulty(solutions, paced), map[int]bool{}
	if paced {
		ordered, breathers = pace(ordered, chapters)
	}
	puzzles := make([]model.Puzzle, len(ordered))
	for i, s := range ordered {
		if puzzles[i].Board = s.Board; breathers[i] {
			puzzles[i].Tags = model.NewTags(Breather)
		}
	}
	return ordered, puzzles
}

// byDifficulty sorts by move count, and then by solving time. With smallFirst, boards that suit
// a tutorial come first among those of one count.
func byDifficulty(solutions []solver.Solution, smallFirst bool) []solver.Solution {
	seconds, ctx := make([]float64, len(solutions)), context.Background()
	parallel.Each(ctx, len(seconds), func(i int) { seconds[i] = timing.Estimate(ctx, analysis.Known(solutions[i])) })
	size := func(i int) int {
		b := solutions[i].Board
		if smallFirst && len(slices.DeleteFunc(b.Pieces(), func(p model.Piece) bool { return b.Role(p) == model.Wall })) > OpeningPieces {
			return 1
		}
		return 0
	}
	order := sortedIndexes(len(solutions), func(i, j int) int {
		return cmp.Or(solutions[i].Count()-solutions[j].Count(), size(i)-size(j), cmp.Compare(seconds[i], seconds[j]))
	})
	return lists.Map(order, func(i int) solver.Solution { return solutions[i] })
}

func sortedIndexes(n int, compare func(i, j int) int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, compare)
	return order
}

// pace gives each place in the set a target difficulty, its height. The easiest of the sorted
// levels goes to the lowest place, the next to the second lowest, and so on.
func pace(sorted []solver.Solution, chapters int) (paced []solver.Solution, breathers map[int]bool) {
	n := len(sorted)
	parts := Chapters(n, func(i int) string {
		chapter, _ := ChapterOf(i, n, chapters)
		return ChapterName(chapter)
	})
	// Where many levels share each count, a drop must be deeper to reach an easier one.
	counts := len(slices.CompactFunc(slices.Clone(sorted), func(a, b solver.Solution) bool { return a.Count() == b.Count() }))
	oneCount := 1.3 * float64(len(parts)) / float64(counts)
	heights, breathers := make([]float64, n), map[int]bool{}
	for number, c := range parts {
		top := float64(number + 1)
		bottom := max(float64(number)-max(openingDrop, oneCount), float64(number)/float64(n))
		for i := c.From; i < c.To; i++ {
			heights[i] = top - (top-bottom)*float64(c.To-1-i)/float64(max(c.To-1-c.From, 1))
			// A breather that would end a chapter comes one place earlier.
			if place := i - c.From + 1; place%breatherEvery == 0 && i < c.To-1 || (place+1)%breatherEvery == 0 && i == c.To-2 && place > breatherEvery {
				heights[i], breathers[i] = max(heights[i-1]-max(breatherDrop, oneCount), heights[OpeningLevels-1]), true
			}
		}
		for i := c.From; i < min(c.To, OpeningLevels); i++ {
			heights[i] = 0
		}
	}
	paced = make([]solver.Solution, n)
	for rank, i := range sortedIndexes(n, func(i, j int) int { return cmp.Compare(heights[i], heights[j]) }) {
		paced[i] = sorted[rank]
	}
	for i := range breathers {
		breathers[i] = paced[i].Count() < paced[i-1].Count()
	}
	return paced, breathers
}

// A Course follows the levels in playing order, to find drops in difficulty. The zero value is ready to use.
type Course struct {
	game    model.Game
	chapter string
	height  int
}

// Dips reports whether the next level is easier than the one before it in the same game and
// chapter. The height is its move count or time, or 0 if unknown. Breathers are skipped.
func (c *Course) Dips(p model.Puzzle, height int) bool {
	if height == 0 || slices.Contains(p.Tags.List(), Breather) {
		return false
	}
	last := *c
	*c = Course{p.Board.Game(), p.Chapter, height}
	return c.game == last.game && c.chapter == last.chapter && height < last.height
}

// EvenTiers chooses tier starts that divide the move counts as evenly as possible. There must be at least one count.
func EvenTiers(counts []int) (starts model.TierStarts) {
	counts, last := slices.Sorted(slices.Values(counts)), 1
	for i := range starts {
		last = max(counts[(i+1)*len(counts)/(len(starts)+1)], last+1, counts[0]+1)
		starts[i] = last
	}
	return starts
}
