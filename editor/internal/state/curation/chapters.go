package curation

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridlock/editor/internal/state/pack"
	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/internal/design/pacing"
	"gridlock/model"
)

func cleanName(name string) (string, error) {
	if len(name) > model.MaxText {
		return "", pack.ErrTooLong
	}
	return strings.TrimSpace(phrase.OneLine(name)), nil
}

// PutInChapter moves the selected puzzles to the end of a chapter. A new chapter starts at the first of them, or
// after the chapter that it would otherwise split.
func (c *Curation) PutInChapter(name string) error {
	name, err := cleanName(name)
	if err != nil {
		return err
	}
	return c.onSelection("put in a chapter", func(e *pack.Edit, selected []pack.ID) {
		rest := c.unselected()
		place := c.pastChapter(rest, c.pack.Place(selected[0]))
		for i, id := range rest {
			if c.chapterOf(id) == name && name != "" {
				place = i + 1
			}
		}
		c.gather(e, selected, name, place)
	})
}

func (c *Curation) chapterOf(id pack.ID) string { return c.pack.Puzzle(id).Chapter }

// pastChapter returns place, an index in ids, or the end of the chapter that an insertion there would split.
func (c *Curation) pastChapter(ids []pack.ID, place int) int {
	for place > 0 && place < len(ids) && c.chapterOf(ids[place]) != "" && c.chapterOf(ids[place]) == c.chapterOf(ids[place-1]) {
		place++
	}
	return place
}

// SplitIntoChapters moves the selected puzzles together, in the order of the view, and divides them evenly into
// new chapters.
func (c *Curation) SplitIntoChapters(chapters int) error {
	if n := len(c.pack.Selection()); chapters < 1 || chapters > n {
		return fmt.Errorf("the number of chapters must be from 1 to %s, the number of selected puzzles", phrase.Number(n))
	}
	defer c.listing.Unsort() // a sorted view would hide the new chapters
	return c.onSelection("split into chapters", func(e *pack.Edit, selected []pack.ID) {
		ids, rest := c.listing.Selection(), c.unselected()
		c.gather(e, ids, "", c.pastChapter(rest, c.pack.Place(selected[0])))
		taken := slices.Compact(lists.Map(rest, c.chapterOf))
		var names []string
		for n := 1; len(names) < chapters; n++ {
			if !slices.Contains(taken, pacing.ChapterName(n)) {
				names = append(names, pacing.ChapterName(n))
			}
		}
		e.Alter(ids, func(i int, p *model.Puzzle) {
			chapter, _ := pacing.ChapterOf(i, len(ids), chapters)
			p.Chapter = names[chapter-1]
		})
	})
}

// RenameChapter renames the chapter that a puzzle is in. The chapter keeps its weight in the marks.
func (c *Curation) RenameChapter(id pack.ID, name string) error {
	name, err := cleanName(name)
	if err != nil {
		return err
	}
	if name != c.chapterOf(id) && slices.Contains(c.pack.ChapterNames(), name) {
		return fmt.Errorf("another chapter is called %q; to join them, use Put in a chapter", phrase.Excerpt(name))
	}
	e, chapters := c.pack.Begin(), c.pack.Chapters()
	old := chapters[slices.IndexFunc(chapters, func(chapter pacing.Chapter) bool { return chapter.To > c.pack.Place(id) })]
	e.Alter(e.Order[old.From:old.To], func(_ int, p *model.Puzzle) { p.Chapter = name })
	if problem := e.Settings.Problem; problem != nil && name != "" {
		if weight, has := problem.Weights[old.Name]; has {
			e.Settings.Problem = new(*problem)
			e.Settings.Problem.Weights = maps.Clone(problem.Weights)
			delete(e.Settings.Problem.Weights, old.Name)
			e.Settings.Problem.Weights[name] = weight
		}
	}
	e.Commit("rename the chapter")
	return nil
}

var patternPart = regexp.MustCompile(`\{[^{}]*\}`)

// PatternParts explains the placeholders of a naming pattern.
const PatternParts = "{chapter} is the chapter's number, {level} the place in it, {number} the place in the pack, and {name} the present name."

// NamesByPattern gives the names that the selected puzzles would have, in order.
func (c *Curation) NamesByPattern(pattern string) (names []string, err error) {
	number, ids := 0, c.pack.All()
	for _, chapter := range c.pack.Chapters() {
		if chapter.Name != "" {
			number++
		}
		for i, id := range ids[chapter.From:chapter.To] {
			if !c.pack.IsSelected(id) {
				continue
			}
			name := patternPart.ReplaceAllStringFunc(pattern, func(part string) string {
				switch part {
				case "{chapter}":
					return strconv.Itoa(max(number, 1))
				case "{level}":
					return strconv.Itoa(i + 1)
				case "{number}":
					return strconv.Itoa(chapter.From + i + 1)
				case "{name}":
					return c.pack.Puzzle(id).Name
				}
				err = fmt.Errorf("%s is not one of the fields below", part)
				return part
			})
			if len(name) > model.MaxText {
				return nil, pack.ErrTooLong
			}
			names = append(names, name)
		}
	}
	return names, err
}

// RenameByPattern gives the selected puzzles the names from NamesByPattern.
func (c *Curation) RenameByPattern(pattern string) error {
	names, err := c.NamesByPattern(pattern)
	if err != nil {
		return err
	}
	return c.alterSelected("rename", func(puzzle *model.Puzzle) { puzzle.Name, names = names[0], names[1:] })
}
