package widgets

import (
	"context"
	"image"
	"slices"

	"gridlock/editor/internal/job"
)

// A Studio paints pictures behind the user's back, so that a screenful never holds
// up a frame. Each is blank until it is ready.
type Studio struct {
	job     *job.Job
	waiting []commission
	busy    bool
}

type commission struct {
	picture *Picture
	as      Picture // when it was asked for
	size    image.Point
}

// NewStudio has nothing to paint yet.
func (s *Shell) NewStudio() *Studio { return &Studio{job: s.jobs.New()} }

// NewPicture returns a blank one, for the studio to paint.
func (s *Studio) NewPicture() *Picture {
	p := NewPicture()
	p.studio = s
	return p
}

func (s *Studio) paint(p *Picture, size image.Point) image.Image {
	if p.painted == nil || p.painted.Rect.Size() != size {
		s.waiting = append(slices.DeleteFunc(s.waiting, func(c commission) bool { return c.picture == p }), commission{p, *p, size})
		s.next()
	}
	if p.painted == nil {
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	}
	return p.painted
}

func (c commission) stale() bool {
	return c.picture.key != c.as.key || c.picture.palette != c.as.palette
}

// next takes a few at a time, since each delivery costs a frame.
func (s *Studio) next() {
	const few = 12
	s.waiting = slices.DeleteFunc(s.waiting, commission.stale)
	if s.busy || len(s.waiting) == 0 {
		return
	}
	n := min(len(s.waiting), few)
	batch := slices.Clone(s.waiting[:n])
	s.waiting, s.busy = s.waiting[n:], true
	s.job.Start(func(_ context.Context, deliver func(func())) {
		images := make([]*image.RGBA, n)
		for i, c := range batch {
			images[i] = c.as.draw(c.as.palette).Image(c.as.view, c.size.X, c.size.Y)
		}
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
