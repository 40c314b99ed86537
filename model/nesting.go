package model

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// nesting follows the strings and brackets of TOML or JSON, a line at a time.
// It finds where values end, and catches depths that would exhaust a parser
// before the parser sees them.
type nesting struct {
	quote   string // the delimiter of the open string, if any
	depth   int
	deepest int // of brackets, or of the parts of a dotted key
}

// scan takes in a line and returns it with odd spaces outside strings made plain.
func (n *nesting) scan(text string) string {
	var out strings.Builder
	dots := 0
	for rest := text; rest != ""; {
		c, size := utf8.DecodeRuneInString(rest)
		switch {
		case n.quote != "":
			size = n.scanString(rest, size)
		case c == '#':
			size = len(rest)
		case c == '"' || c == '\'':
			if n.quote = strings.Repeat(rest[:1], 3); !strings.HasPrefix(rest, n.quote) {
				n.quote = rest[:1]
			}
			size = len(n.quote)
		case c == '[' || c == '{':
			n.depth++
		case c == ']' || c == '}':
			n.depth--
		case c == '.':
			dots++
		case c == ',' || c == '=':
			dots = 0
		case c >= utf8.RuneSelf && (unicode.IsSpace(c) || unicode.Is(unicode.Cf, c)):
			out.WriteByte(' ')
			rest = rest[size:]
			continue
		}
		// An unquoted board has many dots too, and deserves the parser's message.
		n.deepest = max(n.deepest, n.depth, dots/maxNesting)
		out.WriteString(rest[:size])
		rest = rest[size:]
	}
	if len(n.quote) == 1 {
		n.quote = "" // only triple quotes span lines
	}
	return out.String()
}

// scanString returns how many bytes of rest to pass over inside a string.
func (n *nesting) scanString(rest string, size int) int {
	switch {
	case rest[0] == '\\' && n.quote[0] == '"':
		return min(2, len(rest))
	case !strings.HasPrefix(rest, n.quote):
		return size
	case len(n.quote) == 3:
		size = len(rest) - len(strings.TrimLeft(rest, n.quote)) // """ may follow a quote or two
	}
	n.quote = ""
	return size
}
