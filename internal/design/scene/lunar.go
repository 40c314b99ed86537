package scene

import "gridlock/model"

type lunarDrawer struct{}

func (lunarDrawer) ground(b model.Board, p *Palette) (d Drawing) {
	rows, cols := b.Size()
	outer := Bounds(b)
	d.fill(p.space, rounded(outer, 0.3))
	for row := range rows {
		for col := range cols {
			d.fill(p.pad, rounded(Rect{float64(col), float64(row), 1, 1}.Inset(0.03), 0.1))
		}
	}
	// Landing lights line the frame.
	for i := range max(rows, cols) {
		along, inset := float64(i)+0.5, Margin/2-0.015
		for _, light := range []Point{{along, outer.Y + inset}, {along, outer.Y + outer.H - inset}, {outer.X + inset, along}, {outer.X + outer.W - inset, along}} {
			d.fill(p.rivet, circle(light, 0.035))
		}
	}
	square := Span(b.Goal()[0], b.Goal()[0]).Inset(0.03)
	c := square.Centre()
	d.fill(mix(p.pad, p.goal, 0.14), rounded(square, 0.1))
	d.fill(p.goal, frame(square, 0.1, 0.035)...)
	d.fill(p.goal, ring(c, 0.3, 0.04)...)
	d.fill(p.goal, circle(c, 0.07))
	for _, side := range []float64{-0.29, 0.29} {
		d.fill(p.goal, rounded(Rect{c.X + side - 0.1, c.Y - 0.02, 0.2, 0.04}, 0.02), rounded(Rect{c.X - 0.02, c.Y + side - 0.1, 0.04, 0.2}, 0.02))
	}
	return d
}

func (lunarDrawer) piece(_ int, role model.Role, paint livery, p *Palette) (Drawing, Point, float64) {
	var d Drawing
	d.fill(p.shadow, circle(Point{}, 0.3).mapped(func(q Point) Point { return Point{0.5 + q.X, 0.88 + q.Y*0.18} }))
	if role == model.Player {
		d.pod(paint, p)
		return d, Point{0.5, 0.57}, 0.36
	}
	d.bot(paint, p)
	return d, Point{0.5, 0.645}, 0.34
}

func (d *Drawing) pod(paint livery, p *Palette) {
	mirror := func(q Point) Point { return Point{1 - q.X, q.Y} }
	fin := Loop{lineTo(Point{0.34, 0.5}), {Point{0.18, 0.58}, Point{0.12, 0.72}, Point{0.14, 0.9}}, lineTo(Point{0.36, 0.77})}
	d.fill(paint.edge, fin)
	d.fill(paint.edge, fin.mapped(mirror))
	d.fill(p.tyre, polygon(Point{0.41, 0.78}, Point{0.59, 0.78}, Point{0.63, 0.88}, Point{0.37, 0.88}))
	hull := Loop{
		{Point{0.76, 0.24}, Point{0.8, 0.54}, Point{0.67, 0.81}},
		lineTo(Point{0.33, 0.81}),
		{Point{0.2, 0.54}, Point{0.24, 0.24}, Point{0.5, 0.06}},
	}
	d.fill(paint.edge, hull)
	d.fill(paint.body, hull.mapped(func(q Point) Point { return Point{0.5 + (q.X-0.5)*0.89, 0.455 + (q.Y-0.45)*0.915} }))
	d.fill(p.lamp, circle(Point{0.5, 0.295}, 0.09))
	d.fill(p.glass, circle(Point{0.5, 0.295}, 0.062))
}

func (d *Drawing) bot(paint livery, p *Palette) {
	d.fill(paint.edge, rounded(Rect{0.485, 0.1, 0.03, 0.1}, 0))
	d.panel(around(Point{0.5, 0.105}, 0.052), 1, paint)
	for _, x := range []float64{0.13, 0.74} {
		d.panel(Rect{x, 0.51, 0.13, 0.24}, 0.065, paint)
	}
	for _, x := range []float64{0.29, 0.54} {
		d.fill(paint.edge, rounded(Rect{x, 0.78, 0.17, 0.12}, 0.04))
	}
	d.panel(Rect{0.24, 0.45, 0.52, 0.39}, 0.1, paint)
	d.panel(Rect{0.27, 0.18, 0.46, 0.29}, 0.12, paint)
	d.fill(p.glass, rounded(Rect{0.33, 0.25, 0.34, 0.15}, 0.075))
	d.fill(p.lamp, circle(Point{0.42, 0.325}, 0.036), circle(Point{0.58, 0.325}, 0.036))
}

// wall draws a gap: a missing plate, with stars behind it.
func (lunarDrawer) wall(p *Palette) (d Drawing) {
	d.fill(p.space, rounded(Rect{0, 0, 1, 1}.Inset(0.015), 0))
	d.fill(p.void, rounded(Rect{0, 0, 1, 1}.Inset(0.03), 0.1))
	d.fill(p.rivet, circle(Point{0.27, 0.3}, 0.022), circle(Point{0.72, 0.22}, 0.014), circle(Point{0.62, 0.66}, 0.026), circle(Point{0.24, 0.78}, 0.014))
	return d
}
