package scene

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// Image paints the part of d inside view, stretched to so many pixels.
func (d Drawing) Image(view Rect, width, height int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	d.paint(img, view)
	return img
}

// Image paints the picture at a width in pixels.
func (p Picture) Image(width int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, width, int(math.Round(float64(width)*p.Height/p.Width))))
	draw.Draw(img, img.Rect, image.NewUniform(p.Paper), image.Point{}, draw.Src)
	view := Rect{0, 0, p.Width, p.Height}
	p.Drawing.paint(img, view)
	for _, c := range p.Captions {
		c.drawing().paint(img, view)
	}
	return img
}

func (d Drawing) paint(img *image.RGBA, view Rect) {
	scaleX, scaleY := float64(img.Rect.Dx())/view.W, float64(img.Rect.Dy())/view.H
	var z vector.Rasterizer
	for _, s := range d {
		// Rasterising only a shape's own box keeps the many small ones cheap.
		low, high := s.bounds()
		box := image.Rect(int((low.X-view.X)*scaleX), int((low.Y-view.Y)*scaleY),
			int((high.X-view.X)*scaleX)+1, int((high.Y-view.Y)*scaleY)+1).Intersect(img.Rect)
		if box.Empty() {
			continue
		}
		pixel := func(p Point) (x, y float32) {
			return float32((p.X-view.X)*scaleX - float64(box.Min.X)), float32((p.Y-view.Y)*scaleY - float64(box.Min.Y))
		}
		z.Reset(box.Dx(), box.Dy())
		for _, l := range s.Loops {
			z.MoveTo(pixel(l.Start()))
			for _, c := range l {
				if c.Straight() {
					z.LineTo(pixel(c.To))
					continue
				}
				x1, y1 := pixel(c.Control1)
				x2, y2 := pixel(c.Control2)
				x, y := pixel(c.To)
				z.CubeTo(x1, y1, x2, y2, x, y)
			}
		}
		z.Draw(img, box, image.NewUniform(s.Fill), image.Point{})
	}
}
