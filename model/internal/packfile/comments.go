package packfile

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"gridlock/model/internal/notation"
)

// Comments are those of a pack's head or of one puzzle, by the place where each
// stood. They never change, and nil is none.
type Comments struct{ at map[place]string }

// A place is above a key, or beside it.
type place struct {
	path   string
	beside bool
}

var (
	endOfTable = place{path: "end of table"}
	endOfFile  = place{path: "end of file"}
)

func (c *Comments) get(p place) string {
	if c == nil {
		return ""
	}
	return c.at[p]
}

func (c *Comments) paths() (paths []string) {
	if c != nil {
		for p := range c.at {
			paths = append(paths, p.path)
		}
	}
	slices.Sort(paths)
	return paths
}

// with returns c with more lines at a place.
func (c *Comments) with(p place, lines string) *Comments {
	if lines == "" {
		return c
	}
	more := &Comments{map[place]string{}}
	if c != nil {
		maps.Copy(more.at, c.at)
	}
	more.at[p] += lines
	return more
}

// withinBoard moves the comments among a board's rows to above it, since the rows
// are written afresh.
func (c *Comments) withinBoard(board string) *Comments {
	if !strings.ContainsAny(board, "#/;") {
		return c
	}
	return c.with(place{path: "puzzle.board"}, asLines(notation.Comments(board)))
}

func preambleComments(lines []string) string {
	var kept []string
	for _, text := range lines {
		text = strings.TrimSpace(text)
		if text == "" || text[0] == '#' {
			kept = append(kept, text)
		} else {
			kept = append(kept, notation.Comments(text)...)
		}
	}
	return strings.TrimLeft(asLines(kept), "\n")
}

// asLines joins comments, without the control characters that TOML forbids in them.
func asLines(comments []string) string {
	var lines strings.Builder
	for _, text := range comments {
		lines.WriteString(strings.Map(func(c rune) rune {
			if unicode.IsControl(c) && c != '\t' {
				return -1
			}
			return c
		}, text) + "\n")
	}
	return lines.String()
}

// comments attaches a section's comments, and those waiting above it, to its keys. Comments
// at its end are left for the next section, unless they directly follow its last key.
func (s *section) comments(waiting string, headerFollows bool) (c *Comments, left string) {
	if len(s.keys) == 0 {
		return nil, waiting + s.paragraphs(s.remarks, s.first+len(s.starts))
	}
	c = c.with(place{path: s.keys[0].path}, waiting)
	rest := s.remarks
	before := func(line int) (taken []remark) {
		n, _ := slices.BinarySearchFunc(rest, line, func(r remark, line int) int { return r.line - line })
		taken, rest = rest[:n], rest[n:]
		return taken
	}
	last := 0
	for _, k := range s.keys {
		c = c.with(place{path: k.path}, s.paragraphs(before(k.last), k.line))
		c = c.with(place{k.path, true}, s.paragraphs(before(k.last+1), 0))
		last = max(last, k.last)
	}
	hanging := 0
	for hanging < len(rest) && rest[hanging].line == last+1+hanging {
		hanging++
	}
	end := s.first + len(s.starts)
	if !headerFollows || last+1+hanging < end {
		c, rest = c.with(endOfTable, s.paragraphs(rest[:hanging], 0)), rest[hanging:]
	}
	return c, s.paragraphs(rest, end)
}

// paragraphs writes comments with a blank line wherever one followed, up to the
// line of what comes next.
func (s *section) paragraphs(remarks []remark, next int) string {
	var lines []string
	for i, r := range remarks {
		lines = append(lines, r.text)
		following := next
		if i+1 < len(remarks) {
			following = remarks[i+1].line
		}
		if following > r.line+1 {
			lines = append(lines, "")
		}
	}
	return asLines(lines)
}
