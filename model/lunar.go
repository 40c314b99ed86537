package model

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gridlock/internal/base/sides"
)

const (
	pods, judgesPods = "XYZW", "X"
	bots, judgesBots = "ABCDEFGHI", "ABCDE"
)

var lunarRulebook = rulebook{
	rules:      lunarRules{},
	title:      "Lunar Lockout",
	nouns:      [...]string{Player: "pod", Helper: "bot", Wall: "wall"},
	allLetters: [...]string{Player: pods, Helper: bots, Wall: string(WallLetter)},
	allMetrics: []Metric{Slides, Runs},
	tierStarts: map[Metric]TierStarts{Slides: {5, 8, 11}, Runs: {3, 5, 8}},

	standard: Variant{Game: Lunar, Rows: 5, Cols: 5},
	letters:  [...]string{Player: judgesPods, Helper: judgesBots, Wall: ""},
	shortest: 1,
	longest:  1,
	metrics:  []Metric{Slides},
}

type lunarRules struct{}

func (lunarRules) checkVariant(v Variant) error {
	if v.Rows != v.Cols || !slices.Contains(sides.Decks, v.Rows) || v.Exit != (Exit{}) {
		return fmt.Errorf("a Lunar Lockout board is 5×5, 7×7 or 9×9 with the port in the centre, not %d×%d", v.Rows, v.Cols)
	}
	return nil
}

func (lunarRules) fold(_ Variant, cells []rune, _ bool) error {
	for i, c := range cells {
		if isLower(c) {
			cells[i] = c - 'a' + 'A'
		}
	}
	return nil
}

func (lunarRules) checkPiece(letter rune, squares []Square, standard bool) error {
	const needsTag = `"game=lunar size=5x5" on the line above allows`
	first, isPod := squares[0], strings.ContainsRune(pods, letter)
	switch {
	case letter == WallLetter && standard:
		return boardErrorf(first, "there is a wall at column %d; Lunar Lockout has no walls, and %s gaps", first.Col+1, needsTag)
	case letter == WallLetter:
		return nil
	case unicode.IsDigit(letter):
		return boardErrorf(first, `"%c" at column %d is a digit, and a digit is not a bot; name the bots A to E`, letter, first.Col+1)
	case !isUpper(letter):
		return boardErrorf(first, `unexpected %q at column %d; a square holds a pod's or a bot's letter, or "."`, string(letter), first.Col+1)
	case standard && !strings.ContainsRune(judgesPods+judgesBots, letter):
		return boardErrorf(first, `"%c" at column %d is not allowed; name the pod X and every bot A to E. For more pieces, %s the bots A to I, and makes Y, Z and W pods`, letter, first.Col+1, needsTag)
	case !strings.ContainsRune(pods+bots, letter):
		return boardErrorf(first, `"%c" at column %d is not allowed; the pods are X, Y, Z and W, and the bots A to I`, letter, first.Col+1)
	case len(squares) > 1 && isPod:
		return boardErrorf(squares[1], "there is a second pod at column %d; a board has one %c", squares[1].Col+1, letter)
	case len(squares) > 1:
		return boardErrorf(squares[1], `there is a second bot "%c" at column %d; each bot has its own letter`, letter, squares[1].Col+1)
	}
	return nil
}

func (lunarRules) checkBoard(b Board) error {
	switch letter := b.At(port(b)); {
	case letter == WallLetter:
		return boardErrorf(port(b), "the port cannot be a gap")
	case strings.ContainsRune(pods, letter) && strings.IndexAny(b.cells, pods) != strings.LastIndexAny(b.cells, pods):
		return boardErrorf(port(b), "pod %c cannot start on the port while there are other pods", letter)
	}
	return nil
}

func (lunarRules) leaves(rest Board, p Piece) bool {
	return p.At == port(rest) && rest.Role(p) == Player && strings.ContainsAny(rest.cells, pods)
}

func (lunarRules) reach(b Board, p Piece, d Direction) (least, most int, err error) {
	switch room, obstacle := b.room(p, d); {
	case obstacle == 0:
		return 0, 0, fmt.Errorf("nothing would stop %c from flying off the grid", p.Letter)
	case obstacle == WallLetter:
		return 0, 0, fmt.Errorf("nothing would stop %c from falling into the gap", p.Letter)
	case room == 0:
		return 0, 0, fmt.Errorf("%c is already against %c", p.Letter, obstacle)
	default:
		return room, room, nil
	}
}

func port(b Board) Square { return Square{b.variant.Rows / 2, b.variant.Cols / 2} }

func (lunarRules) goal(b Board) []Square { return []Square{port(b)} }

func (lunarRules) solved(b Board) bool { return strings.ContainsRune(pods, b.At(port(b))) }

func (lunarRules) formatMove(m Move, _ Metric) string {
	return string(m.Piece) + strings.ToUpper(m.Direction.String()[:1])
}

func (lunarRules) formatAnswer(moves []string, final Board) string {
	return strings.Join(moves, " ") + "\n\n" + final.bareGrid()
}
