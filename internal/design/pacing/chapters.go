// Package pacing puts levels in order and in chapters.
package pacing

import (
	"fmt"
	"slices"
	"strconv"

	"gridlock/model"
)

// A Chapter is puzzles in a row that have one chapter's name, or none.
type Chapter struct {
	Name     string
	From, To int // To is the first that is not in it
}

// Chapters cuts n puzzles wherever the name changes.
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

// ChaptersOf cuts a pack's puzzles.
func ChaptersOf(puzzles []model.Puzzle) []Chapter {
	return Chapters(len(puzzles), func(i int) string { return puzzles[i].Chapter })
}

// Named counts the chapters that have a name.
func Named(chapters []Chapter) int {
	return len(slices.DeleteFunc(slices.Clone(chapters), func(c Chapter) bool { return c.Name == "" }))
}

// ChapterOf shares n puzzles evenly among some chapters. It gives the chapter of
// puzzle i, and its place there, both from 1.
func ChapterOf(i, n, chapters int) (chapter, place int) {
	chapters = min(chapters, n)
	c := i * chapters / n
	return c + 1, i - (c*n+chapters-1)/chapters + 1
}

// ChapterName is a chapter's name until it is given a better one.
func ChapterName(number int) string { return "Chapter " + strconv.Itoa(number) }

// Number shares puzzles among chapters that follow a pack's, and names them as in
// "2-14".
func Number(puzzles []model.Puzzle, chapters int, pack model.Pack) {
	earlier := Named(ChaptersOf(pack.Puzzles))
	for i := range puzzles {
		chapter, place := ChapterOf(i, len(puzzles), chapters)
		puzzles[i].Chapter, puzzles[i].Name = ChapterName(earlier+chapter), fmt.Sprintf("%d-%d", earlier+chapter, place)
	}
}
