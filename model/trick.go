package model

import (
	"errors"
	"fmt"
	"strings"
)

// A Trick is a piece and a direction that the designer wants every solution to use. The zero value is none.
type Trick struct {
	Piece     rune
	Direction Direction
}

// String is such as "f up", or empty for none.
func (t Trick) String() string {
	if t.Piece == 0 {
		return ""
	}
	return string(t.Piece) + " " + t.Direction.String()
}

// Is reports whether a move plays the trick.
func (t Trick) Is(m Move) bool { return t == Trick{m.Piece, m.Direction} }

// Turned follows [Board.Turned].
func (t Trick) Turned(sym Symmetry) Trick {
	centre := Square{1, 1}
	for d := Down; d <= Up && t.Piece != 0; d++ {
		if centre.Step(d, 1) == sym.square(centre.Step(t.Direction, 1), 3, 3) {
			return Trick{t.Piece, d}
		}
	}
	return t
}

func parseTrick(text string) (Trick, error) {
	words := strings.Fields(text)
	for d := Down; d <= Up && len(words) == 2; d++ {
		if letter := rune(words[0][0]); len(words[0]) == 1 && (isUpper(letter) || isLower(letter)) && strings.EqualFold(words[1], d.String()) {
			return Trick{letter, d}, nil
		}
	}
	if len(words) == 0 {
		return Trick{}, nil
	}
	return Trick{}, fmt.Errorf(`the trick %.30q is left out; write a piece's letter and a direction, such as "f up"`, text)
}

// Versions are other boards that the designer keeps with a puzzle. They are not levels. Like
// [Tags] they are immutable and comparable, and the zero value is none.
type Versions struct{ joined string }

// NewVersions keeps the boards in order.
func NewVersions(boards ...Board) (v Versions) {
	for _, b := range boards {
		v.joined += b.variant.String() + " " + strings.Join(b.Rows(), "/") + "\n"
	}
	return v
}

// List gives the boards.
func (v Versions) List() (boards []Board) {
	for line := range strings.Lines(v.joined) {
		if b, err := ParseBoard(line); err == nil { // only the zero Board fails
			boards = append(boards, b)
		}
	}
	return boards
}

func (v Versions) stored() []string {
	return strings.FieldsFunc(v.joined, func(c rune) bool { return c == '\n' })
}

// versionsOf leaves out the damaged ones, and warns of them.
func versionsOf(stored []string, warn func(error)) Versions {
	var boards []Board
	for i, text := range stored {
		if b, err := ParseBoard(text); err != nil {
			if inText, ok := errors.AsType[*ReadError](err); ok {
				err = inText.Err
			}
			warn(fmt.Errorf("version %d is left out: %w", i+1, err))
		} else {
			boards = append(boards, b)
		}
	}
	return NewVersions(boards...)
}
