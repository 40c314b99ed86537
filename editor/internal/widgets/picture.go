package widgets

import (
	"context"
	"image"
	"slices"

	"fyne.io/fyne/v2/canvas"

	"gridlock/editor/internal/job"
	"gridlock/internal/base/lists"
	"gridlock/internal/design/scene"
	"gridlock/model"
)

// A Picture shows a scene drawing at the screen's own resolution. It paints again
// only when the drawing, its size or the theme changes.
type Picture struct {
	Raster  *canvas.Raster
	key     string
	view    scene.Rect
	draw    func(*scene.Palette) scene.Drawing
	painted *image.RGBA
	palette *scene.Palette
	painter *Painter // paints it in the background, if set
}

func NewPicture() *Picture {
	p := &Picture{}
	p.Raster = canvas.NewRaster(p.paint)
	return p
}

// Show sets the drawing. Equal keys must mean equal drawings.
func (p *Picture) Show(key string, view scene.Rect, draw func(*scene.Palette) scene.Drawing) {
	if key != p.key || p.palette != Palette() {
		p.key, p.view, p.draw, p.painted, p.palette = key, view, draw, nil, Palette()
		p.Raster.Refresh()
	}
}

func (p *Picture) ShowBoard(b model.Board) {
	p.Show(b.String(), scene.Bounds(b).Squared(), func(colours *scene.Palette) scene.Drawing { return scene.Board(b, colours) })
}

func (p *Picture) paint(width, height int) image.Image {
	size := image.Pt(max(width, 1), max(height, 1))
	if p.draw == nil {
		return image.NewRGBA(image.Rectangle{Max: size})
	}
	if p.painter != nil {
		return p.painter.paint(p, size)
	}
	if p.painted == nil || p.painted.Rect.Size() != size || p.palette != Palette() {
		p.palette = Palette()
		p.painted = p.draw(p.palette).Image(p.view, size.X, size.Y)
	}
	return p.painted
}

// A Painter paints pictures in the background, so that a screenful of them never delays a frame. Each is blank
// until it is ready.
type Painter struct {
	job     *job.Job
	waiting []request
	busy    bool
}

type request struct {
	picture *Picture
	as      Picture // a copy from the time of the request
	size    image.Point
}

func (s *Shell) NewPainter() *Painter { return &Painter{job: s.jobs.New()} }

// NewPicture returns a blank picture that this painter will paint.
func (s *Painter) NewPicture() *Picture {
	p := NewPicture()
	p.painter = s
	return p
}

func (s *Painter) paint(p *Picture, size image.Point) image.Image {
	if p.painted == nil || p.painted.Rect.Size() != size {
		s.waiting = append(slices.DeleteFunc(s.waiting, func(c request) bool { return c.picture == p }), request{p, *p, size})
		s.next()
	}
	if p.painted == nil {
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	}
	return p.painted
}

func (c request) stale() bool {
	return c.picture.key != c.as.key || c.picture.palette != c.as.palette
}

// next paints a small batch, since each delivery costs a frame.
func (s *Painter) next() {
	const few = 12
	s.waiting = slices.DeleteFunc(s.waiting, request.stale)
	if s.busy || len(s.waiting) == 0 {
		return
	}
	n := min(len(s.waiting), few)
	batch := slices.Clone(s.waiting[:n])
	s.waiting, s.busy = s.waiting[n:], true
	s.job.Start(func(_ context.Context, deliver func(func())) {
		images := lists.Map(batch, func(c request) *image.RGBA { return c.as.draw(c.as.palette).Image(c.as.view, c.size.X, c.size.Y) })
		deliver(func() {
			for i, c := range batch {
				if !c.stale() {
					c.picture.painted = images[i]
					c.picture.Raster.Refresh()
				}
			}
			s.busy = false
			s.next()
		})
	})
}
