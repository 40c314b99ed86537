package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gridlock/model/internal/notation"
)

const (
	playerCar = 'x'
	vehicles  = notation.HelperLetters
)

var rushRulebook = rulebook{
	rules:      rushRules{},
	title:      "Rush Hour",
	nouns:      [...]string{Player: "car", Helper: "vehicle", Wall: "wall"},
	allLetters: [...]string{Player: string(playerCar), Helper: vehicles, Wall: string(WallLetter)},
	allMetrics: []Metric{Steps, Slides},
	tierStarts: map[Metric]TierStarts{Steps: {25, 45, 62}, Slides: {15, 26, 35}},

	standard: standardLot,
	letters:  [...]string{Player: string(playerCar), Helper: vehicles[:len(vehicles)/2], Wall: string(WallLetter)},
	shortest: 2,
	longest:  standardLot.Cols,
	metrics:  []Metric{Steps, Slides},
}

var standardLot = Variant{Rush, 6, 6, Exit{Right, 2}}

type rushRules struct{}

func (rushRules) checkVariant(v Variant) error {
	lanes, kind := v.Rows, "rows"
	if v.Exit.Vertical() {
		lanes, kind = v.Cols, "columns"
	}
	switch err := notation.CheckLot(v.Rows, v.Cols); {
	case err != nil:
		return err
	case v.Exit.Side < Down || v.Exit.Side > Up || v.Exit.Lane < 0 || v.Exit.Lane >= lanes:
		return fmt.Errorf("the exit %s is outside the lot, whose %s are 1 to %d", v.Exit, kind, lanes)
	}
	return nil
}

func (rushRules) checkBoard(Board) error { return nil }

func (rushRules) leaves(Board, Piece) bool { return false }

func (rushRules) checkPiece(letter rune, squares []Square, standard bool) error {
	first := squares[0]
	switch {
	case letter == WallLetter:
		return nil
	case !isLower(letter) && (standard || !strings.ContainsRune(vehicles, letter)):
		return boardErrorf(first, `unexpected %q at column %d; a square holds a vehicle's letter, "#" or "."`, string(letter), first.Col+1)
	case len(squares) == 1:
		return boardErrorf(first, `vehicle "%c" at column %d is one square long; a vehicle covers at least two`, letter, first.Col+1)
	}
	along := Right
	if squares[1].Row != first.Row {
		along = Down
	}
	for i, s := range squares {
		switch {
		case s == first.Step(along, i):
		case touches(s, squares[:i]):
			return boardErrorf(s, `vehicle "%c" is bent at column %d; a vehicle lies in one row or one column`, letter, s.Col+1)
		default:
			return boardErrorf(s, `the letter "%c" at column %d is also at %s; each vehicle has its own letter`, letter, s.Col+1, first)
		}
	}
	return nil
}

// touches reports whether s is beside one of the others, corners included.
func touches(s Square, others []Square) bool {
	return slices.ContainsFunc(others, func(o Square) bool { return max(s.Row-o.Row, o.Row-s.Row, s.Col-o.Col, o.Col-s.Col) == 1 })
}

func (rushRules) reach(b Board, p Piece, d Direction) (least, most int, err error) {
	switch upright := d == Up || d == Down; {
	case p.Vertical && !upright:
		return 0, 0, fmt.Errorf("%c moves only up and down", p.Letter)
	case !p.Vertical && upright:
		return 0, 0, fmt.Errorf("%c moves only left and right", p.Letter)
	}
	switch room, obstacle := b.room(p, d); {
	case room > 0:
		return 1, room, nil
	case obstacle == 0:
		return 0, 0, fmt.Errorf("%c is at the edge of the board", p.Letter)
	default:
		return 0, 0, fmt.Errorf("%c is blocked by %s", p.Letter, b.nameOf(obstacle))
	}
}

func (rushRules) goal(b Board) []Square { return []Square{b.variant.exitSquare()} }

func (v Variant) exitSquare() Square {
	lane := v.Exit.Lane
	return [...]Square{Down: {v.Rows - 1, lane}, Left: {lane, 0}, Right: {lane, v.Cols - 1}, Up: {0, lane}}[v.Exit.Side]
}

func (rushRules) solved(b Board) bool {
	exit := b.variant.exitSquare()
	return b.At(exit) == playerCar && b.At(exit.Step(b.variant.Exit.Side, -1)) == playerCar
}

func (rushRules) formatMove(m Move, metric Metric) string {
	text := string(m.Piece) + " " + m.Direction.String()[:1]
	if metric == Slides {
		text += " " + strconv.Itoa(max(m.Distance, 1))
	}
	return text
}

func (rushRules) formatAnswer(moves []string, _ Board) string {
	return strings.Join(append([]string{strconv.Itoa(len(moves))}, moves...), "\n") + "\n"
}
