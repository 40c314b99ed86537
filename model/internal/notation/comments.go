package notation

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	otherComment    = regexp.MustCompile(`^(//|; |sep=)`)
	trailingComment = regexp.MustCompile(`\s(#\s|//).*$`)
)

// isHashComment tells a comment from squares that begin with a wall.
func isHashComment(text string) bool {
	s := strings.TrimSpace(text)
	rest := strings.TrimLeft(s, "#")
	fitsLot := func(n int) bool { return n == lotSide || n == lotSide*lotSide }
	switch hashes := len(s) - len(rest); {
	case hashes == 0 || hashes == lotSide:
		return false
	case strings.Trim(rest, "#-_=*") == "":
		return !fitsLot(len(s))
	case rest[0] != ' ' && rest[0] != '\t':
		return false
	}
	cells, joined := joinCells(text, 0) // a tab at either end is an empty cell
	return !joined || !fitsLot(len(cells)) || strings.ContainsFunc(cells, unicode.IsDigit)
}

// Comments picks the comments out of a text of rows, each as a line after "#".
func Comments(text string) (comments []string) {
	_, tag := Block(text, 1)
	for raw := range strings.SplitSeq(text, "\n") {
		comment := strings.TrimSpace(raw)
		if tag.classify(raw, 0).kind != blankLine {
			comment = ""
			if !new(line).readSquares(PlainForm(raw)) {
				comment = strings.TrimSpace(trailingComment.FindString(raw))
			}
		}
		if comment != "" && comment[0] != wall {
			comment = "# " + comment
		}
		if comment != "" {
			comments = append(comments, comment)
		}
	}
	return comments
}
