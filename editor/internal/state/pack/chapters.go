package pack

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridlock/internal/base/phrase"
	"gridlock/internal/design/pacing"
	"gridlock/model"
)

func (p *Pack) chapters() []pacing.Chapter {
	return pacing.Chapters(p.Len(), func(i int) string { return p.entries[i].Chapter })
}

// ChapterNames lists the pack's, in order.
func (p *Pack) ChapterNames() (names []string) {
	seen := map[string]bool{"": true}
	for _, c := range p.chapters() {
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
func (p *Pack) PutInChapter(name string) error {
	name, err := tidied(name)
	if err != nil {
		return err
	}
	return p.onSelection("put in a chapter", func(s *state, selected []ID) {
		p.gather(s, selected, name, func(rest []*entry) int {
			for i, e := range slices.Backward(rest) {
				if e.Chapter == name && name != "" {
					return i + 1
				}
			}
			return pastChapter(rest, p.Place(selected[0]))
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
func (p *Pack) SplitIntoChapters(chapters int) error {
	if n := len(p.selected); chapters < 1 || chapters > n {
		return fmt.Errorf("the selection of %s makes from 1 to %s", phrase.Count(n, "puzzle"), phrase.Count(n, "chapter"))
	}
	defer p.SetView(View{Filter: p.View().Filter}) // which shows the chapters
	return p.onSelection("split into chapters", func(s *state, selected []ID) {
		place, taken := 0, map[string]bool{}
		p.gather(s, p.SelectionInView(), "", func(rest []*entry) int {
			for _, e := range rest {
				taken[e.Chapter] = true
			}
			place = pastChapter(rest, p.Place(selected[0]))
			return place
		})
		var names []string
		for n := 1; len(names) < chapters; n++ {
			if !taken[pacing.ChapterName(n)] {
				names = append(names, pacing.ChapterName(n))
			}
		}
		for i, e := range s.entries[place:][:len(selected)] {
			puzzle := e.Puzzle
			chapter, _ := pacing.ChapterOf(i, len(selected), chapters)
			puzzle.Chapter = names[chapter-1]
			s.entries[place+i] = e.with(puzzle)
		}
	})
}

// RenameChapter renames the one that a puzzle is in.
func (p *Pack) RenameChapter(id ID, name string) error {
	name, err := tidied(name)
	if err != nil {
		return err
	}
	if name != p.Puzzle(id).Chapter && slices.Contains(p.ChapterNames(), name) {
		return fmt.Errorf("another chapter is called %q; to join them, use Put in a chapter", phrase.Excerpt(name))
	}
	s, chapters := p.next(), p.chapters()
	c := chapters[slices.IndexFunc(chapters, func(c pacing.Chapter) bool { return c.To > p.Place(id) })]
	for _, e := range p.entries[c.From:c.To] {
		p.alter(&s, e.id, func(puzzle *model.Puzzle) { puzzle.Chapter = name })
	}
	if problem, old := p.Problem(), c.Name; problem != nil && name != "" {
		if weight, has := problem.Weights[old]; has {
			s.head.Problem = new(*problem)
			s.head.Problem.Weights = maps.Clone(problem.Weights)
			delete(s.head.Problem.Weights, old)
			s.head.Problem.Weights[name] = weight
		}
	}
	p.commit("rename the chapter", s)
	return nil
}

var patternPart = regexp.MustCompile(`\{[^{}]*\}`)

// PatternParts explains what a pattern for names can hold.
const PatternParts = "{chapter} is the chapter's number, {level} the place in it, {number} the place in the pack, and {name} the present name."

// NamesByPattern gives the names that the selected puzzles would have, in order.
func (p *Pack) NamesByPattern(pattern string) (names []string, err error) {
	number := 0
	for _, c := range p.chapters() {
		if c.Name != "" {
			number++
		}
		for i, e := range p.entries[c.From:c.To] {
			if !p.IsSelected(e.id) {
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
func (p *Pack) RenameByPattern(pattern string) error {
	names, err := p.NamesByPattern(pattern)
	if err != nil {
		return err
	}
	return p.alterSelected("rename", func(puzzle *model.Puzzle) { puzzle.Name, names = names[0], names[1:] })
}
