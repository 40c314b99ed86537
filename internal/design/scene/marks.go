package scene

import (
	"image/color"
	"math"
	"strconv"

	"gridlock/model"
)

// Outline draws a border around a footprint, and fills it with the opacity tint.
func Outline(footprint Rect, c color.NRGBA, tint float64) (d Drawing) {
	d.fill(Faded(c, tint), rounded(footprint.Inset(0.01), 0.14))
	d.fill(c, frame(footprint.Inset(0.01), 0.14, 0.045)...)
	return d
}

// Handles draws the grips at the two ends of a footprint.
func Handles(footprint Rect, p *Palette) (d Drawing) {
	c := footprint.Centre()
	ends := []Point{{0.04, c.Y}, {footprint.W - 0.04, c.Y}}
	if footprint.H > footprint.W {
		ends = []Point{{c.X, 0.04}, {c.X, footprint.H - 0.04}}
	}
	for _, end := range ends {
		d.fill(p.Accent, circle(end, 0.11))
		d.fill(white, circle(end, 0.065))
	}
	return d
}

// Cursor draws the keyboard cursor: four corners of the square at the origin.
func Cursor(p *Palette) (d Drawing) {
	corner := polygon(Point{0.07, 0.07}, Point{0.29, 0.07}, Point{0.29, 0.12}, Point{0.12, 0.12}, Point{0.12, 0.29}, Point{0.07, 0.29})
	for range 4 {
		d.fill(p.Ink, corner)
		corner = corner.mapped(func(q Point) Point { return Point{1 - q.Y, q.X} })
	}
	return d
}

// Coordinates draws the columns' letters above the frame, and the rows' numbers on its left.
func Coordinates(b model.Board, size float64, p *Palette) (d Drawing) {
	rows, cols := b.Size()
	outside := -Margin - 0.75*size
	for col := range cols {
		d.label(string(rune('A'+col)), Point{float64(col) + 0.5, outside}, size, p.Muted)
	}
	for row := range rows {
		d.label(strconv.Itoa(row+1), Point{outside, float64(row) + 0.5}, size, p.Muted)
	}
	return d
}

// Tag draws a short text on a rounded plate.
func Tag(text string, centre Point, size float64, c color.NRGBA, p *Palette) (d Drawing) {
	_, width := outline(text)
	width = max((width+0.7)*size, 1.5*size)
	plate := Rect{centre.X - width/2, centre.Y - 0.75*size, width, 1.5 * size}
	d.fill(p.Paper, rounded(plate.Inset(-0.02), 1))
	d.fill(c, rounded(plate, 1))
	d.label(text, centre, size, p.Paper)
	return d
}

// Front is the square of a piece that leads its move.
func Front(b model.Board, m model.Move) model.Square {
	piece, _ := b.Piece(m.Piece)
	if m.Direction == model.Right || m.Direction == model.Down {
		return piece.End()
	}
	return piece.At
}

// Move draws an arrow for a legal move, and the place where the piece stops.
func Move(b model.Board, m model.Move, c color.NRGBA, p *Palette) Drawing {
	piece, _ := b.Piece(m.Piece)
	front := Front(b, m)
	// Only the newly covered squares are outlined, so that no line crosses the piece.
	near, far := front.Step(m.Direction, max(m.Distance-piece.Length+1, 1)), front.Step(m.Direction, m.Distance)
	d := Outline(Span(near, far), Faded(c, 0.6), 0.2)
	aim := aimed(Middle(front), m.Direction)
	arrow := func(grow float64) Loop {
		tail, tip, shaft := 0.42-grow, float64(m.Distance)+0.2, 0.06+grow
		neck, barb := tip-0.34-grow, 0.21+grow*(1+math.Sqrt2)
		return polygon(Point{tail, -shaft}, Point{neck, -shaft}, Point{neck, -barb}, Point{tip + 2*grow, 0},
			Point{neck, barb}, Point{neck, shaft}, Point{tail, shaft}).mapped(aim)
	}
	d.fill(p.Paper, arrow(0.025))
	d.fill(c, arrow(0))
	return d
}

// aimed returns a transform that moves the origin to from, and turns the x axis to point the given way.
func aimed(from Point, way model.Direction) func(Point) Point {
	unit := Corner(model.Square{}.Step(way, 1))
	return func(q Point) Point { return Point{from.X + q.X*unit.X - q.Y*unit.Y, from.Y + q.X*unit.Y + q.Y*unit.X} }
}

// Eraser draws the symbol of the tool that removes pieces, in one square.
func Eraser(p *Palette) (d Drawing) {
	d.panel(Rect{-0.34, -0.17, 0.68, 0.34}, 0.08, livery{body: white, edge: p.Muted})
	d.fill(p.Muted, rounded(Rect{-0.08, -0.17, 0.42, 0.34}, 0.06))
	return d.mapped(func(q Point) Point { return Point{0.5 + (q.X+q.Y)/math.Sqrt2, 0.5 + (q.Y-q.X)/math.Sqrt2} })
}

// Pin draws a drawing pin in the corner of the square at the origin, clear of any letter.
func Pin(p *Palette) (d Drawing) {
	d.fill(p.Paper, circle(Point{}, 0.165))
	d.fill(p.Ink, circle(Point{}, 0.145))
	d.fill(p.Paper, polygon(
		Point{-0.05, -0.1}, Point{0.05, -0.1}, Point{0.035, -0.02}, Point{0.075, 0.03}, Point{0.012, 0.03},
		Point{0, 0.12}, Point{-0.012, 0.03}, Point{-0.075, 0.03}, Point{-0.035, -0.02}))
	return d.mapped(func(q Point) Point { return Point{0.13 + (q.X+q.Y)/math.Sqrt2, 0.13 + (q.Y-q.X)/math.Sqrt2} })
}

// Star draws a star in the square at the origin, with a dark edge so that it shows on a board.
func Star(*Palette) (d Drawing) {
	star := func(radius float64) Loop {
		points := make([]Point, 10)
		for i := range points {
			sin, cos := math.Sincos(float64(i) * math.Pi / 5)
			r := radius * (1 - 0.5*float64(i%2))
			points[i] = Point{0.5 + r*sin, 0.54 - r*cos}
		}
		return polygon(points...)
	}
	d.fill(night, star(0.52))
	d.fill(RGB(0xFFC933), star(0.42))
	return d
}
