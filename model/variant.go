package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gridlock/model/internal/notation"
)

// A Variant is a board without its pieces: the game, the size and the exit.
// [Game.Variant] gives the judge's.
type Variant struct {
	Game       Game
	Rows, Cols int
	Exit       Exit // the zero value in Lunar Lockout, whose port is the centre
}

// An Exit is a gate in one side of a lot.
type Exit struct {
	Side Direction
	Lane int // its row or column, from 0
}

// String writes e as a tag does, such as "down:4", counting from 1.
func (e Exit) String() string { return e.Side.String() + ":" + strconv.Itoa(e.Lane+1) }

// Vertical reports whether the exit is at the end of a column.
func (e Exit) Vertical() bool { return e.Side == Up || e.Side == Down }

// Variant is the judge's board.
func (g Game) Variant() Variant { return g.book().standard }

// ParseVariant reads a size such as "5x7" and an exit such as "down:4". An empty size means
// the judge's, and an empty exit means the right of the middle row.
func ParseVariant(g Game, size, exit string) (Variant, error) {
	g, err := ParseGame(string(g))
	if err != nil {
		return Variant{}, err
	}
	v := g.Variant()
	if size != "" {
		if v.Rows, v.Cols, err = notation.ParseSize(size); err != nil {
			return Variant{}, err
		}
	}
	switch {
	case exit != "" && g != Rush:
		return Variant{}, fmt.Errorf("%s has no exit; its port is the centre", g.Title())
	case exit != "":
		if v.Exit, err = parseExit(exit); err != nil {
			return Variant{}, err
		}
	case g == Rush:
		v.Exit.Lane = (v.Rows - 1) / 2
	}
	return v, g.book().checkVariant(v)
}

func parseExit(text string) (Exit, error) {
	name, number, _ := strings.Cut(text, ":")
	lane, err := strconv.Atoi(number)
	for side := Down; side <= Up && err == nil; side++ {
		if strings.EqualFold(name, side.String()) {
			return Exit{side, lane - 1}, nil
		}
	}
	return Exit{}, fmt.Errorf("the exit %q is not a side and a row or column from 1, such as right:3 or down:4", text)
}

// Size writes the rows by the columns, such as "5x7".
func (v Variant) Size() string { return strconv.Itoa(v.Rows) + "x" + strconv.Itoa(v.Cols) }

// String is the whole tag, such as "game=rush size=5x7 exit=down:4".
func (v Variant) String() string {
	tag := "game=" + string(v.Game) + " size=" + v.Size()
	if v.Game == Rush {
		tag += " exit=" + v.Exit.String()
	}
	return tag
}

// Empty returns the board with nothing on it, or an error if v is not valid.
func (v Variant) Empty() (Board, error) {
	if !slices.Contains(Games(), v.Game) {
		return Board{}, fmt.Errorf("unknown game %q", v.Game)
	}
	if err := v.Game.book().checkVariant(v); err != nil {
		return Board{}, err
	}
	return v.empty(), nil
}

func (v Variant) empty() Board { return Board{v, strings.Repeat(string(Vacant), v.Rows*v.Cols)} }

// Letters lists every letter that pieces of a role may have, where [Game.Letters] lists the
// judge's.
func (v Variant) Letters(r Role) string { return v.Game.book().allLetters[r] }

// Noun is what pieces of a role are called. Lunar Lockout's walls are gaps.
func (v Variant) Noun(r Role) string {
	if v.Game == Lunar && r == Wall {
		return "gap"
	}
	return v.Game.Noun(r)
}

// Lengths gives the fewest and most squares that a moving piece covers.
func (v Variant) Lengths() (shortest, longest int) {
	shortest, longest = v.Game.Lengths()
	if longest > shortest {
		longest = max(v.Rows, v.Cols)
	}
	return shortest, longest
}

// Metrics lists every way to count moves, the judge's first.
func (v Variant) Metrics() []Metric { return slices.Clone(v.Game.book().allMetrics) }
