// Package scene draws boards as filled outlines, which the window, PNG, SVG and
// PDF all render alike. Letters are outlines too, so no renderer needs a font.
//
// One unit is one square, and the board's top left corner is the origin.
package scene

import (
	"image/color"
	"math"

	"gridlock/internal/base/lists"
)

// A Point is a place in a drawing. Y grows downwards.
type Point struct{ X, Y float64 }

// A Rect is an upright rectangle.
type Rect struct{ X, Y, W, H float64 }

// Inset shrinks r by d on every side.
func (r Rect) Inset(d float64) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// A Curve is a cubic Bézier curve from wherever the previous one ended.
type Curve struct{ Control1, Control2, To Point }

// Straight reports whether the curve is a plain line.
func (c Curve) Straight() bool { return c.Control1 == c.To && c.Control2 == c.To }

// A Loop is a closed outline. It starts where its last curve ends.
type Loop []Curve

func (l Loop) Start() Point { return l[len(l)-1].To }

// A Shape is loops filled with one colour. A loop that runs against the one
// around it is a hole.
type Shape struct {
	Loops []Loop
	Fill  color.NRGBA
}

// A Drawing is shapes in the order they are painted.
type Drawing []Shape

func (d *Drawing) fill(c color.NRGBA, loops ...Loop) {
	if c.A > 0 && len(loops) > 0 {
		*d = append(*d, Shape{loops, c})
	}
}

func (l Loop) mapped(f func(Point) Point) Loop {
	return lists.Map(l, func(c Curve) Curve { return Curve{f(c.Control1), f(c.Control2), f(c.To)} })
}

func (d Drawing) mapped(f func(Point) Point) Drawing {
	return lists.Map(d, func(s Shape) Shape {
		return Shape{lists.Map(s.Loops, func(l Loop) Loop { return l.mapped(f) }), s.Fill}
	})
}

// Placed returns d scaled about its origin, which then moves to a point.
func (d Drawing) Placed(at Point, scale float64) Drawing {
	return d.mapped(func(p Point) Point { return Point{at.X + p.X*scale, at.Y + p.Y*scale} })
}

func (s Shape) bounds() (low, high Point) {
	low, high = Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	for _, l := range s.Loops {
		for _, c := range l {
			for _, p := range [...]Point{c.Control1, c.Control2, c.To} {
				low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
			}
		}
	}
	return low, high
}

func lineTo(p Point) Curve { return Curve{p, p, p} }

func polygon(points ...Point) Loop {
	return lists.Map(points, lineTo)
}

// rounded is r with round corners, clockwise.
func rounded(r Rect, radius float64) Loop {
	left, top, right, bottom := r.X, r.Y, r.X+r.W, r.Y+r.H
	radius = min(radius, r.W/2, r.H/2)
	if radius <= 0 {
		return polygon(Point{left, top}, Point{right, top}, Point{right, bottom}, Point{left, bottom})
	}
	k := radius * 0.4477 // puts a cubic curve nearest to a quarter circle
	return Loop{
		lineTo(Point{right - radius, top}), {Point{right - k, top}, Point{right, top + k}, Point{right, top + radius}},
		lineTo(Point{right, bottom - radius}), {Point{right, bottom - k}, Point{right - k, bottom}, Point{right - radius, bottom}},
		lineTo(Point{left + radius, bottom}), {Point{left + k, bottom}, Point{left, bottom - k}, Point{left, bottom - radius}},
		lineTo(Point{left, top + radius}), {Point{left, top + k}, Point{left + k, top}, Point{left + radius, top}},
	}
}

func around(c Point, radius float64) Rect {
	return Rect{c.X - radius, c.Y - radius, 2 * radius, 2 * radius}
}

func circle(c Point, radius float64) Loop { return rounded(around(c, radius), radius) }

// frame is the border of a rounded rectangle, drawn inwards.
func frame(r Rect, radius, width float64) []Loop {
	mirror := func(p Point) Point { return Point{2*r.X + r.W - p.X, p.Y} } // reverses the loop
	return []Loop{rounded(r, radius), rounded(r.Inset(width), radius-width).mapped(mirror)}
}

func ring(c Point, radius, width float64) []Loop { return frame(around(c, radius), radius, width) }
