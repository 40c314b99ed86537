package judge

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"gridlock/internal/base/lists"
	"gridlock/internal/base/phrase"
	"gridlock/model"
	"gridlock/solver"
)

// Check judges an answer to a solved board. It returns nil to accept, and
// otherwise says where the answer goes wrong. CRLF, spaces at the ends of lines
// and blank lines at the end do not matter.
func Check(s solver.Solution, answer string) error {
	if strings.HasPrefix(answer, "\uFEFF") || strings.ContainsRune(answer, 0) {
		return errors.New("the answer has a byte-order mark, or is UTF-16 or binary; print it as plain ASCII")
	}
	lines := linesOf(answer)
	if len(lines) == 1 && lines[0] == "" {
		return errors.New("the answer is empty")
	}
	return problems[s.Board.Game()].check(s, lines)
}

// linesOf gives each line with single spaces between its words, and no blank lines at the end.
func linesOf(answer string) []string {
	lines := strings.Split(strings.TrimRight(answer, spaces+"\n"), "\n")
	return lists.Map(lines, func(line string) string { return strings.Join(strings.FieldsFunc(line, isSpace), " ") })
}

// spaces are those that C++ streams skip, so that the exported checker agrees.
const spaces = " \t\r\v\f"

func isSpace(c rune) bool { return strings.ContainsRune(spaces, c) }

// excerpt quotes a contestant's text briefly, without control characters.
func excerpt(text string) string { return quoted(text, 50) }

func quoted(text string, longest int) string {
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return "`" + phrase.OneLine(text) + "`"
}

// replay plays an answer's moves, and says which is the first that is illegal or in the wrong format.
func replay(s solver.Solution, written []string, example model.Move) (model.Board, error) {
	b := s.Board
	for i, text := range written {
		m, ok := parseMove(s, text)
		if !ok {
			return b, fmt.Errorf("move %d, %s: a move is written like `%s`", i+1, excerpt(text), b.Game().FormatMove(example, s.Metric))
		}
		var err error
		if b, err = b.Apply(m); err != nil {
			return b, fmt.Errorf("move %d, %s: %w", i+1, excerpt(text), err)
		}
	}
	return b, nil
}

// parseMove reads a move, whose text is not empty.
func parseMove(s solver.Solution, text string) (model.Move, bool) {
	g := s.Board.Game()
	if _, has := s.Board.Piece(rune(text[0])); !has && !strings.Contains(g.Letters(model.Player)+g.Letters(model.Helper), text[:1]) {
		return model.Move{}, false
	}
	distance, _ := strconv.Atoi(text[strings.LastIndexByte(text, ' ')+1:]) // 0 where there is none
	for d := model.Down; d <= model.Up; d++ {
		if m := (model.Move{Piece: rune(text[0]), Direction: d, Distance: min(distance, 99)}); g.FormatMove(m, s.Metric) == text {
			return m, true
		}
	}
	return model.Move{}, false
}

func notShortest(moves, fewest int) error {
	return fmt.Errorf("the answer takes %s, but the shortest takes %d", phrase.Count(moves, "move"), fewest)
}
