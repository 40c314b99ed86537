package pacing

import (
	"cmp"
	"context"
	"math"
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

const (
	// A paced set opens with OpeningLevels tutorial levels, which have at most OpeningPieces pieces.
	OpeningLevels = 3
	OpeningPieces = 4
	// Near is how many places apart two levels may stand, and still must have different solutions.
	Near = 3

	breatherEvery = 5
	// How much the count drops at a chapter's start and at a breather, as fractions of one chapter's rise.
	openingDrop  = 0.45
	breatherDrop = 0.35
)

// Counts plans the move counts of n levels, from least to most. With no chapters they rise evenly.
// Otherwise they rise within each chapter, and drop at the start of the next and at breathers.
// The opening levels take no more than mostOpening, unless that is less than least.
func Counts(n, chapters, least, most, mostOpening int) []int {
	counts, parts := make([]int, n), divide(n, max(chapters, 1))
	rise := float64(most-least) / (float64(len(parts)) + openingDrop) // from one chapter's end to the next
	drop := func(from int, share float64) int { return max(from-max(int(math.Round(share*rise)), 1), least) }
	for number, c := range parts {
		bottom, top, length := least, most-int(rise*float64(len(parts)-1-number)), c.To-c.From
		if number > 0 && length > 1 {
			bottom = drop(counts[c.From-1], openingDrop)
		} else if number > 0 {
			bottom = top
		}
		for place := range length {
			i := c.From + place
			// This gives each count an equal share of the places, and meets both ends.
			counts[i] = bottom + max(place*(top-bottom+1)/length, place*(top-bottom)/max(length-1, 1))
			// A breather that would end a chapter comes one place earlier.
			if isBreather := (place+1)%breatherEvery == 0 && place < length-1 || (place+2)%breatherEvery == 0 && place == length-2 && place >= breatherEvery; isBreather && chapters > 0 {
				counts[i] = drop(counts[i-1], breatherDrop)
			} else if i < OpeningLevels && least <= mostOpening {
				counts[i] = min(counts[i], least+i, max(mostOpening, least+place/max(length-1, 1))) // a chapter still ends above least
			}
		}
	}
	return counts
}

func divide(n, chapters int) []Chapter {
	return Chapters(n, func(i int) string {
		chapter, _ := ChapterOf(i, n, chapters)
		return ChapterName(chapter)
	})
}

// Arrange makes puzzles of solved boards. A paced set keeps its order, and its breathers are tagged.
// Any other is sorted by move count, and then by solving time.
func Arrange(solutions []solver.Solution, chapters int, paced bool) ([]solver.Solution, []model.Puzzle) {
	if !paced {
		solutions = byDifficulty(solutions)
	}
	puzzles := lists.Map(solutions, func(s solver.Solution) model.Puzzle { return model.Puzzle{Board: s.Board} })
	for _, c := range divide(len(puzzles), chapters) {
		for i := c.From + 1; i < c.To; i++ {
			if solutions[i].Count() < solutions[i-1].Count() {
				puzzles[i].Tags = model.NewTags(Breather)
			}
		}
	}
	return solutions, puzzles
}

func byDifficulty(solutions []solver.Solution) []solver.Solution {
	seconds, ctx := make([]float64, len(solutions)), context.Background()
	parallel.Each(ctx, len(seconds), func(i int) { seconds[i] = timing.Estimate(ctx, analysis.Known(solutions[i])) })
	order := lists.Where(solutions, func(solver.Solution) bool { return true })
	slices.SortStableFunc(order, func(i, j int) int {
		return cmp.Or(solutions[i].Count()-solutions[j].Count(), cmp.Compare(seconds[i], seconds[j]))
	})
	return lists.Map(order, func(i int) solver.Solution { return solutions[i] })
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
