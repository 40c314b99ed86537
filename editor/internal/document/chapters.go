package document

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridlock/internal/level"
	"gridlock/internal/phrase"
	"gridlock/model"
)

func (d *Document) chapters() []level.Chapter {
	return level.Chapters(d.Len(), func(i int) string { return d.entries[i].Chapter })
}

// ChapterNames lists the pack's, in order.
func (d *Document) ChapterNames() (names []string) {
	seen := map[string]bool{"": true}
	for _, c := range d.chapters() {
		if !seen[c.Name] {
			names, seen[c.Name] = append(names, c.Name), true
		}
	}
	return names
}

func tidied(name string) (string, error) {
	if len(name) > model.MaxText {
		return "", errTooLong
	}
	return strings.TrimSpace(phrase.OneLine(name)), nil
}

// PutInChapter gathers the selected puzzles at the end of a chapter. A new one starts
// where the first of them stands, or after the chapter that is there.
func (d *Document) PutInChapter(name string) error {
	name, err := tidied(name)
	if err != nil {
		return err
	}
	return d.onSelection("put in a chapter", func(s *state, selected []ID) {
		d.gather(s, selected, name, func(rest []*entry) int {
			for i, e := range slices.Backward(rest) {
				if e.Chapter == name && name != "" {
					return i + 1
				}
			}
			return pastChapter(rest, d.Place(selected[0]))
		})
	})
}

func pastChapter(entries []*entry, place int) int {
	for place > 0 && place < len(entries) && entries[place].Chapter != "" && entries[place].Chapter == entries[place-1].Chapter {
		place++
	}
	return place
}

// SplitIntoChapters gathers the selected puzzles in the order of the view, and shares
// them evenly among some new chapters.
func (d *Document) SplitIntoChapters(chapters int) error {
	if n := len(d.selected); chapters < 1 || chapters > n {
		return fmt.Errorf("the selection of %s makes from 1 to %s", phrase.Count(n, "puzzle"), phrase.Count(n, "chapter"))
	}
	defer d.SetView(View{Filter: d.View().Filter}) // which shows the chapters
	return d.onSelection("split into chapters", func(s *state, selected []ID) {
		place, taken := 0, map[string]bool{}
		d.gather(s, d.SelectionInView(), "", func(rest []*entry) int {
			for _, e := range rest {
				taken[e.Chapter] = true
			}
			place = pastChapter(rest, d.Place(selected[0]))
			return place
		})
		var names []string
		for n := 1; len(names) < chapters; n++ {
			if !taken[level.ChapterName(n)] {
				names = append(names, level.ChapterName(n))
			}
		}
		for i, e := range s.entries[place:][:len(selected)] {
			p := e.Puzzle
			chapter, _ := level.ChapterOf(i, len(selected), chapters)
			p.Chapter = names[chapter-1]
			s.entries[place+i] = e.with(p)
		}
	})
}

// RenameChapter renames the one that a puzzle is in.
func (d *Document) RenameChapter(id ID, name string) error {
	name, err := tidied(name)
	if err != nil {
		return err
	}
	if name != d.Puzzle(id).Chapter && slices.Contains(d.ChapterNames(), name) {
		return fmt.Errorf("another chapter is called %q; to join them, use Put in a chapter", phrase.Excerpt(name))
	}
	s, chapters := d.next(), d.chapters()
	c := chapters[slices.IndexFunc(chapters, func(c level.Chapter) bool { return c.To > d.Place(id) })]
	for _, e := range d.entries[c.From:c.To] {
		d.alter(&s, e.id, func(p *model.Puzzle) { p.Chapter = name })
	}
	d.commit("rename the chapter", s)
	return nil
}

var patternPart = regexp.MustCompile(`\{[^{}]*\}`)

// PatternParts explains what a pattern for names can hold.
const PatternParts = "{chapter} is the chapter's number, {level} the place in it, {number} the place in the pack, and {name} the present name."

// NamesByPattern gives the names that the selected puzzles would have, in order.
func (d *Document) NamesByPattern(pattern string) (names []string, err error) {
	number := 0
	for _, c := range d.chapters() {
		if c.Name != "" {
			number++
		}
		for i, e := range d.entries[c.From:c.To] {
			if !d.IsSelected(e.id) {
				continue
			}
			name := patternPart.ReplaceAllStringFunc(pattern, func(part string) string {
				switch part {
				case "{chapter}":
					return strconv.Itoa(max(number, 1))
				case "{level}":
					return strconv.Itoa(i + 1)
				case "{number}":
					return strconv.Itoa(c.From + i + 1)
				case "{name}":
					return e.Name
				}
				err = fmt.Errorf("%s is not one of the fields below", part)
				return part
			})
			if len(name) > model.MaxText {
				return nil, errTooLong
			}
			names = append(names, name)
		}
	}
	return names, err
}

// RenameByPattern gives the selected puzzles those names.
func (d *Document) RenameByPattern(pattern string) error {
	names, err := d.NamesByPattern(pattern)
	if err != nil {
		return err
	}
	return d.alterSelected("rename", func(p *model.Puzzle) { p.Name, names = names[0], names[1:] })
}
