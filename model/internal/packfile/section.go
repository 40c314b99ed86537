package packfile

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"gridlock/model/internal/notation"
)

// A section is the head of a pack file or one [[puzzle]] table, and where the
// TOML parser has found its keys and comments.
type section struct {
	first  int // the number of its first line
	text   []byte
	starts []int // of each line in text

	parsed    int // how much of text has been parsed, in whole expressions
	table     string
	keys      []key
	remarks   []remark
	faultLine int
	format    *int // the value of that key, if the section sets it

	quotes  string // that opened the multi-line string in which text ends, if it does
	scanned int    // how much of text is known to be inside that string
}

// A key is one that is set, or a table's header.
type key struct {
	name         string
	path, parent string // in lower case, with dots
	line, last   int    // where it and its value start and end
	offset       int    // of its name in the text
}

type remark struct {
	text string
	line int
}

func (s *section) addLine(text string) {
	s.starts = append(s.starts, len(s.text))
	s.text = append(append(s.text, text...), '\n')
}

func (s *section) lineAt(offset int) int {
	next, _ := slices.BinarySearch(s.starts, offset+1)
	return s.first + next - 1
}

func (s *section) line(number int) string {
	if len(s.starts) == 0 {
		return ""
	}
	text, _, _ := bytes.Cut(s.text[s.starts[number-s.first]:], []byte{'\n'})
	return string(text)
}

// parse goes through the expressions that it has not yet seen. Between them it
// blanks out what pasting adds: odd spaces, and the lines of a Markdown fence.
func (s *section) parse() error {
	const mostRepairs = 1000 // each means parsing an expression again
	for repairs := 0; ; repairs++ {
		base := s.parsed
		p := unstable.Parser{KeepComments: true}
		p.Reset(s.text[base:])
		for p.NextExpression() {
			if err := s.note(p.Expression(), base); err != nil {
				return err
			}
			repairs = 0
		}
		fault, ok := errors.AsType[*unstable.ParserError](p.Error())
		if !ok {
			s.faultLine = 0
			return nil
		}
		at := min(cap(s.text)-cap(fault.Highlight), len(s.text)-1) // the highlight is a slice of the text
		at = max(at, base)
		s.faultLine = s.lineAt(at)
		if tooDeep.Match(s.text[s.parsed:at]) {
			return errDeep
		}
		inString := strings.Contains(fault.Message, "not terminated") // its text is the user's, and more of it may follow
		if inString || repairs == mostRepairs || !s.blankOut(at) {
			return fmt.Errorf("this is not valid TOML: %s", fault.Message)
		}
	}
}

// tooDeep matches an unfinished value that is already nested too deeply.
var tooDeep = regexp.MustCompile(`=\s*(\[\s*){9}`)

func (s *section) blankOut(at int) bool {
	c, size := utf8.DecodeRune(s.text[at:])
	if line := s.line(s.lineAt(at)); strings.HasPrefix(strings.TrimSpace(line), "```") {
		at, size = s.starts[s.lineAt(at)-s.first], len(line)
	} else if c < utf8.RuneSelf || !unicode.IsSpace(c) && !unicode.Is(unicode.Cf, c) {
		return false
	}
	copy(s.text[at:], strings.Repeat(" ", size))
	return true
}

// note records an expression, whose ranges count from base.
func (s *section) note(expression *unstable.Node, base int) error {
	w := walk{s, base, s.parsed}
	if expression.Kind == unstable.Table || expression.Kind == unstable.ArrayTable {
		s.table = ""
	}
	first := len(s.keys)
	for n := expression; n != nil; n = n.Next() {
		if !w.node(n, s.table, 0) {
			s.faultLine = s.lineAt(w.end)
			return errDeep
		}
	}
	if expression.Kind == unstable.Table || expression.Kind == unstable.ArrayTable {
		s.table = s.keys[len(s.keys)-1].path
	}
	if first < len(s.keys) {
		s.keys[first].last = s.lineAt(w.end)
	}
	s.parsed = w.end + bytes.IndexByte(s.text[w.end:], '\n') + 1
	return nil
}

// A walk goes through the nodes of one expression.
type walk struct {
	*section
	base, end int
}

// node reports false if n nests too deeply.
func (w *walk) node(n *unstable.Node, path string, depth int) bool {
	start := w.base + int(n.Raw.Offset)
	if n.Raw.Length > 0 {
		w.end = max(w.end, start+int(n.Raw.Length)-1)
	}
	switch n.Kind {
	case unstable.Comment:
		w.remarks = append(w.remarks, remark{string(n.Data), w.lineAt(start)})
		for below := n.Child(); below != nil; below = below.Next() { // in a list, comments come in runs
			w.node(below, path, depth)
		}
	case unstable.Table, unstable.ArrayTable, unstable.KeyValue:
		parts := 0
		for it := n.Key(); it.Next(); parts++ {
			if parts > notation.MaxNesting {
				return false
			}
			path = w.key(it.Node(), path)
		}
		return n.Kind != unstable.KeyValue || w.node(n.Value(), path, depth)
	case unstable.Integer:
		if path == "format" && depth == 0 {
			format, _ := strconv.ParseInt(string(n.Data), 0, 0) // too large a number gives the largest int
			w.format = new(int(format))
		}
	case unstable.Array, unstable.InlineTable:
		for child := n.Child(); child != nil; child = child.Next() {
			if depth == notation.MaxNesting || !w.node(child, path, depth+1) {
				return false
			}
		}
	}
	return true
}

func (w *walk) key(n *unstable.Node, parent string) (path string) {
	start := w.base + int(n.Raw.Offset)
	w.end, path = max(w.end, start), strings.ToLower(string(n.Data))
	if parent != "" {
		path = parent + "." + path
	}
	line := w.lineAt(start)
	w.keys = append(w.keys, key{string(n.Data), path, parent, line, line, start})
	return path
}

var stringStart = regexp.MustCompile(`(?i)\A\s*["']?(?:title|name|notes|caption|chapter|words)["']?\s*=\s*("""|''')`)

// endsInString reports whether the text stops inside a title, name or note that
// spans lines.
func (s *section) endsInString() bool {
	if s.quotes == "" || !staysOpen(s.quotes, s.text[s.scanned:]) {
		s.quotes = ""
		if s.parse() == nil {
			return false
		}
		match := stringStart.FindSubmatch(s.text[s.parsed:])
		if match == nil || !staysOpen(string(match[1]), s.text[s.parsed+len(match[0]):]) {
			return false
		}
		s.quotes = string(match[1])
	}
	s.scanned = len(s.text)
	return true
}

// staysOpen reports whether a string goes on to the end of some lines, by closing
// it there.
func staysOpen(quotes string, lines []byte) bool {
	var p unstable.Parser
	p.Reset(fmt.Appendf(nil, "a=%s%s%[1]s", quotes, lines))
	return p.NextExpression() && int(p.Expression().Value().Raw.Length) == len(lines)+2*len(quotes)
}

// lineOf finds the line that first sets a key, or else the section's first.
func (s *section) lineOf(path string) int {
	if i := slices.IndexFunc(s.keys, func(k key) bool { return k.path == path }); i >= 0 {
		return s.keys[i].line
	}
	return s.first
}

// keyAt is the last key that starts on or before a line.
func (s *section) keyAt(line int) key {
	after, _ := slices.BinarySearchFunc(s.keys, line+1, func(k key, line int) int { return k.line - line })
	if after == 0 {
		return key{}
	}
	return s.keys[after-1]
}

// boardLine is where the text of the board starts. TOML drops a line break after
// the opening quotes.
func (s *section) boardLine() int {
	at := s.lineOf("puzzle.board")
	if opening := s.line(at); strings.HasSuffix(opening, `"""`) && strings.Count(opening, `"""`) == 1 ||
		strings.HasSuffix(opening, "'''") && strings.Count(opening, "'''") == 1 {
		return at + 1
	}
	return at
}
