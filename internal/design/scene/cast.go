package scene

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"gridlock/model"
)

// A Cast is how the pieces of one design look. They keep those looks wherever they
// move.
type Cast struct {
	board  model.Board
	paints [128]uint8 // by letter
}

// alike is the distance in RGB below which two paints can be mistaken.
const alike = 75

// CastOf paints each helper by its letter. A large lot has more vehicles than there
// are paints, so there one that would touch its like gets another.
func CastOf(b model.Board) Cast {
	c := Cast{board: b}
	letters := b.Variant().Letters(model.Helper)
	for i, letter := range letters {
		c.paints[letter] = uint8(i % len(paints))
	}
	if b.Game() != model.Rush || b.Standard() {
		return c
	}
	var painted []model.Piece
	for _, piece := range b.Pieces() {
		if !strings.ContainsRune(letters, piece.Letter) {
			continue
		}
		neighbours := slices.DeleteFunc(slices.Clone(painted), func(other model.Piece) bool { return !touch(piece, other) })
		c.paints[piece.Letter] = c.unlike(neighbours, c.Paint(piece.Letter))
		painted = append(painted, piece)
	}
	return c
}

// unlike finds the first paint from one on that no neighbour's is like, or else the
// least alike.
func (c Cast) unlike(neighbours []model.Piece, first int) uint8 {
	best, farthest := first, 0.0
	for n := 0; n < len(paints) && farthest < alike; n++ {
		i, nearest := (first+n)%len(paints), math.Inf(1)
		for _, other := range neighbours {
			nearest = min(nearest, distance(paints[i].body, paints[c.Paint(other.Letter)].body))
		}
		if nearest > farthest {
			best, farthest = i, nearest
		}
	}
	return uint8(best)
}

// touch reports whether two pieces share an edge.
func touch(a, b model.Piece) bool {
	rows := max(a.At.Row-b.End().Row, b.At.Row-a.End().Row, 0)
	cols := max(a.At.Col-b.End().Col, b.At.Col-a.End().Col, 0)
	return rows+cols == 1
}

// Paint numbers a helper's colour.
func (c Cast) Paint(letter rune) int { return int(c.paints[letter%128]) }

// facesBack reports whether the player must be turned round to face its exit.
func (c Cast) facesBack() bool {
	side := c.board.Variant().Exit.Side
	return side == model.Left || side == model.Up
}

func distance(a, b color.NRGBA) float64 {
	return math.Hypot(math.Hypot(float64(a.R)-float64(b.R), float64(a.G)-float64(b.G)), float64(a.B)-float64(b.B))
}
