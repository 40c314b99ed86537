package model

import (
	"fmt"
	"strings"
)

const (
	pod  = 'X'
	bots = "ABCDE"
)

var lunarRulebook = rulebook{
	rules:      lunarRules{},
	game:       Lunar,
	title:      "Lunar Lockout",
	rows:       5,
	cols:       5,
	letters:    [...]string{Player: string(pod), Helper: bots, Wall: ""},
	nouns:      [...]string{Player: "pod", Helper: "bot", Wall: "wall"},
	shortest:   1,
	longest:    1,
	metrics:    []Metric{Slides},
	symmetries: []Symmetry{FlipLeftRight, FlipUpDown, TurnLeft, TurnRight, transpose, flipCols | flipRows, transpose | flipCols | flipRows},
	tierStarts: [...]int{1, 5, 8, 11},
}

type lunarRules struct{}

func (lunarRules) fold(cells []rune) error {
	for i, c := range cells {
		if isLower(c) {
			cells[i] = c - 'a' + 'A'
		}
	}
	return nil
}

func (lunarRules) checkPiece(letter rune, squares []Square) error {
	first := squares[0]
	switch {
	case letter == WallLetter:
		return boardErrorf(first, "there is a wall at column %d; Lunar Lockout has no walls", first.Col+1)
	case letter != pod && !strings.ContainsRune(bots, letter) && isUpper(letter):
		return boardErrorf(first, `bot "%c" at column %d is not allowed; there are at most five bots, A to E`, letter, first.Col+1)
	case !isUpper(letter):
		return boardErrorf(first, `unexpected %q at column %d; a square holds X, a bot from A to E, or "."`, string(letter), first.Col+1)
	case len(squares) > 1 && letter == pod:
		return boardErrorf(squares[1], "there is a second pod at column %d; a board has one X", squares[1].Col+1)
	case len(squares) > 1:
		return boardErrorf(squares[1], `there is a second bot "%c" at column %d; each bot has its own letter, A to E`, letter, squares[1].Col+1)
	}
	return nil
}

func (lunarRules) reach(b Board, p Piece, d Direction) (least, most int, err error) {
	switch room, obstacle := b.room(p, d); {
	case obstacle == 0:
		return 0, 0, fmt.Errorf("nothing would stop %c from flying off the grid", p.Letter)
	case room == 0:
		return 0, 0, fmt.Errorf("%c is already against %c", p.Letter, obstacle)
	default:
		return room, room, nil
	}
}

func (lunarRules) goal(b Board) []Square {
	rows, cols := b.Size()
	return []Square{{rows / 2, cols / 2}}
}

func (r lunarRules) solved(b Board) bool { return b.At(r.goal(b)[0]) == pod }

func (lunarRules) formatMove(m Move, _ Metric) string {
	return string(m.Piece) + strings.ToUpper(m.Direction.String()[:1])
}

func (lunarRules) formatAnswer(moves []string, final Board) string {
	return strings.Join(moves, " ") + "\n\n" + final.Grid()
}
