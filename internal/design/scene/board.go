package scene

import (
	"math"
	"strings"

	"gridlock/internal/base/pergame"
	"gridlock/model"
)

// Margin is the width of the frame around the squares.
const Margin = 0.3

// A drawer draws the things of one game.
type drawer interface {
	ground(b model.Board, p *Palette) Drawing
	wall(p *Palette) Drawing
	// piece draws a piece lying along the top row from the origin, and tells
	// where its letter goes.
	piece(length int, role model.Role, paint livery, p *Palette) (d Drawing, letter Point, size float64)
}

var drawers = pergame.Table(map[model.Game]drawer{
	model.Lunar: lunarDrawer{},
	model.Rush:  rushDrawer{},
})

// Bounds is the board with its frame.
func Bounds(b model.Board) Rect {
	rows, cols := b.Size()
	return Rect{0, 0, float64(cols), float64(rows)}.Inset(-Margin)
}

// Squared is the smallest square that contains r and has the same centre.
func (r Rect) Squared() Rect { return around(r.Centre(), max(r.W, r.H)/2) }

// Corner is the top left of a square.
func Corner(s model.Square) Point { return Point{float64(s.Col), float64(s.Row)} }

func Middle(s model.Square) Point { return Point{float64(s.Col) + 0.5, float64(s.Row) + 0.5} }

// Square is the square that p lies in.
func (p Point) Square() model.Square {
	return model.Square{Row: int(math.Floor(p.Y)), Col: int(math.Floor(p.X))}
}

// Span is the rectangle from one square to another, both included.
func Span(a, b model.Square) Rect {
	top, left := min(a.Row, b.Row), min(a.Col, b.Col)
	return Rect{float64(left), float64(top), float64(max(a.Col, b.Col) - left + 1), float64(max(a.Row, b.Row) - top + 1)}
}

// Footprint is the rectangle of a piece that starts at the origin.
func Footprint(piece model.Piece) Rect {
	piece.At = model.Square{}
	return Span(piece.At, piece.End())
}

// Ground draws the board without its pieces.
func Ground(b model.Board, p *Palette) Drawing { return drawers[b.Game()].ground(b, p) }

// Piece draws a piece at the origin. Its colour depends only on its letter, so that
// editing one piece never recolours another.
func Piece(b model.Board, piece model.Piece, p *Palette) Drawing {
	role, paint := b.Role(piece), p.player
	if role == model.Wall {
		return drawers[b.Game()].wall(p)
	} else if role == model.Helper {
		paint = p.helpers[max(strings.IndexRune(b.Variant().Letters(role), piece.Letter), 0)%len(p.helpers)]
	}
	d, at, size := drawers[b.Game()].piece(piece.Length, role, paint, p)
	if side := b.Variant().Exit.Side; role == model.Player && (side == model.Left || side == model.Up) {
		turn := func(p Point) Point { return Point{float64(piece.Length) - p.X, 1 - p.Y} }
		d, at = d.mapped(turn), turn(at)
	}
	if piece.Vertical {
		turn := func(p Point) Point { return Point{1 - p.Y, p.X} }
		d, at = d.mapped(turn), turn(at)
	}
	d.label(string(piece.Letter), at, size, paint.letter)
	return d
}

func Board(b model.Board, p *Palette) Drawing {
	d := Ground(b, p)
	for _, piece := range b.Pieces() {
		d = append(d, Piece(b, piece, p).Placed(Corner(piece.At), 1)...)
	}
	return d
}

const edgeWidth = 0.028

// panel is a rounded part of a piece, with its darker edge.
func (d *Drawing) panel(r Rect, radius float64, paint livery) {
	d.fill(paint.edge, rounded(r, radius))
	d.fill(paint.body, rounded(r.Inset(edgeWidth), radius-edgeWidth))
}
