package scene

import "gridlock/model"

type rushDrawer struct{}

func (rushDrawer) ground(b model.Board, p *Palette) (d Drawing) {
	rows, cols := b.Size()
	outer := Bounds(b)
	d.fill(p.kerb, rounded(outer, 0.28))
	d.fill(p.asphalt, rounded(outer.Inset(Margin-0.07), 0.1))
	var bays []Loop
	for line := 1; line < max(rows, cols); line++ {
		for i := range max(rows, cols) {
			across, along := float64(line)-0.014, float64(i)+0.12
			if line < cols && i < rows {
				bays = append(bays, rounded(Rect{across, along, 0.028, 0.76}, 0))
			}
			if line < rows && i < cols {
				bays = append(bays, rounded(Rect{along, across, 0.76, 0.028}, 0))
			}
		}
	}
	d.fill(p.marking, bays...)
	return append(d, exit(b, p)...)
}

// exit draws the gate as if it were on the right, and turns it to its side.
func exit(b model.Board, p *Palette) (d Drawing) {
	d.fill(p.asphalt, rounded(Rect{0, -0.48, 0.5 + Margin, 0.96}, 0))
	d.fill(mix(p.asphalt, p.goal, 0.14), rounded(Rect{-0.46, -0.48, 0.96 + Margin, 0.96}, 0))
	d.fill(p.goal, polygon(Point{0.55, -0.2}, Point{0.45 + Margin, 0}, Point{0.55, 0.2}))
	for _, post := range []float64{-0.56, 0.48} {
		d.fill(p.goal, rounded(Rect{0.57, post, Margin - 0.07, 0.08}, 0))
	}
	middle := Middle(b.Goal()[0])
	d = d.mapped(aimed(middle, b.Variant().Exit.Side))
	d.label("EXIT", Point{middle.X + 0.02, middle.Y}, 0.28, p.goal)
	return d
}

// piece draws a vehicle from above, facing right.
func (rushDrawer) piece(length int, role model.Role, paint livery, p *Palette) (Drawing, Point, float64) {
	var d Drawing
	end := float64(length)
	body := Rect{0.07, 0.13, end - 0.14, 0.74}
	truck := length > 2 && role != model.Player
	d.fill(p.shadow, rounded(body.Inset(-0.04), 0.24))
	axles := []float64{0.27, end - 0.6}
	if truck {
		axles = append(axles, 0.63)
	}
	for _, x := range axles {
		d.fill(p.tyre, rounded(Rect{x, 0.08, 0.3, 0.84}, 0.05))
	}
	letter := Point{end/2 - 0.1, 0.5}
	if truck {
		letter = d.truck(body, paint, p)
	} else {
		d.car(body, paint, role, p)
	}
	for _, y := range []float64{0.24, 0.62} {
		d.fill(p.lamp, rounded(Rect{end - 0.195, y, 0.065, 0.14}, 0.03))
	}
	return d, letter, 0.46
}

func (d *Drawing) car(body Rect, paint livery, role model.Role, p *Palette) {
	front := body.X + body.W
	d.panel(body, 0.24, paint)
	if role == model.Player {
		for _, y := range []float64{0.415, 0.525} {
			d.fill(paint.letter, rounded(Rect{body.X + edgeWidth, y, body.W - 2*edgeWidth, 0.06}, 0))
		}
	}
	d.fill(p.glass, Loop{
		lineTo(Point{front - 0.54, 0.21}), {Point{front - 0.38, 0.3}, Point{front - 0.38, 0.7}, Point{front - 0.54, 0.79}},
		lineTo(Point{0.46, 0.77}), {Point{0.33, 0.7}, Point{0.33, 0.3}, Point{0.46, 0.23}},
	})
	d.fill(paint.trim, rounded(Rect{0.55, 0.255, front - 1.23, 0.49}, 0.09))
}

func (d *Drawing) truck(body Rect, paint livery, p *Palette) (letter Point) {
	front := body.X + body.W
	d.fill(p.tyre, rounded(Rect{front - 0.9, 0.36, 0.3, 0.28}, 0))
	d.panel(Rect{front - 0.7, 0.15, 0.7, 0.7}, 0.17, paint)
	d.fill(p.glass, polygon(Point{front - 0.39, 0.26}, Point{front - 0.21, 0.22}, Point{front - 0.21, 0.78}, Point{front - 0.39, 0.74}))
	box := Rect{body.X, 0.11, body.W - 0.75, 0.78}
	d.panel(box, 0.07, paint)
	d.fill(paint.trim, rounded(box.Inset(0.09), 0.03))
	for offset := 0.42; offset < box.W/2-0.2; offset += 0.22 {
		for _, x := range []float64{box.Centre().X - offset, box.Centre().X + offset} {
			d.fill(paint.body, rounded(Rect{x - 0.02, 0.19, 0.04, 0.62}, 0))
		}
	}
	return box.Centre()
}

func (rushDrawer) wall(p *Palette) (d Drawing) {
	block := Rect{0, 0, 1, 1}.Inset(0.06)
	d.fill(p.shadow, rounded(block.Inset(-0.025), 0.09))
	d.fill(p.wall.edge, rounded(block, 0.07))
	for row, joints := range [][]float64{{0, 0.5, 1}, {0, 0.25, 0.75, 1}, {0, 0.5, 1}} {
		face := block.Inset(0.025)
		for i := range joints[1:] {
			brick := Rect{face.X + joints[i]*face.W, face.Y + float64(row)*face.H/3, (joints[i+1] - joints[i]) * face.W, face.H / 3}
			shade := p.wall.body
			if (row+i)%2 == 1 {
				shade = p.wall.trim
			}
			d.fill(shade, rounded(brick.Inset(0.015), 0.03))
		}
	}
	return d
}
