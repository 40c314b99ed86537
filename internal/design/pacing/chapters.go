// Package pacing puts levels in order and in chapters.
package pacing

import (
	"fmt"
	"strconv"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/model"
)

// A Chapter is a run of puzzles with the same chapter name, which may be empty.
type Chapter struct {
	Name     string
	From, To int // To is exclusive
}

// Chapters splits n puzzles wherever the name changes.
func Chapters(n int, name func(i int) string) (chapters []Chapter) {
	for i := range n {
		if last := len(chapters) - 1; last >= 0 && chapters[last].Name == name(i) {
			chapters[last].To++
		} else {
			chapters = append(chapters, Chapter{name(i), i, i + 1})
		}
	}
	return chapters
}

// ChaptersOf splits puzzles into their chapters.
func ChaptersOf(puzzles []model.Puzzle) []Chapter {
	return Chapters(len(puzzles), func(i int) string { return puzzles[i].Chapter })
}

// Join adds puzzles to a pack: each at the end of its chapter, if the pack has that, and otherwise last.
func Join[T any](pack, added []T, chapter func(T) string) (joined []T) {
	for _, c := range Chapters(len(pack), func(i int) string { return chapter(pack[i]) }) {
		belongs := func(p T) bool { return c.Name != "" && chapter(p) == c.Name }
		joined = append(append(joined, pack[c.From:c.To]...), lists.Filter(added, belongs)...)
		added = lists.Filter(added, func(p T) bool { return !belongs(p) })
	}
	return append(joined, added...)
}

// ChapterOf divides n puzzles evenly into chapters. It gives the chapter of
// puzzle i, and its place there, both from 1.
func ChapterOf(i, n, chapters int) (chapter, place int) {
	chapters = min(chapters, n)
	c := i * chapters / n
	return c + 1, i - (c*n+chapters-1)/chapters + 1
}

// ChapterName is a chapter's default name.
func ChapterName(number int) string { return "Chapter " + strconv.Itoa(number) }

// Number divides puzzles into chapters, numbered after the pack's own, and gives them names like "2-14".
func Number(puzzles []model.Puzzle, chapters int, pack model.Pack) {
	earlier := lists.Count(ChaptersOf(pack.Puzzles), func(c Chapter) bool { return c.Name != "" })
	for _, c := range ChaptersOf(pack.Puzzles) { // after a deletion, a number may exceed the count
		if n, err := strconv.ParseInt(strings.TrimPrefix(c.Name, "Chapter "), 10, 16); err == nil {
			earlier = max(earlier, int(n))
		}
	}
	for i := range puzzles {
		chapter, place := ChapterOf(i, len(puzzles), chapters)
		puzzles[i].Chapter, puzzles[i].Name = ChapterName(earlier+chapter), fmt.Sprintf("%d-%d", earlier+chapter, place)
	}
}
