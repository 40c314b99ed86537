package stage

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"gridlock/editor/internal/widgets"
	"gridlock/internal/design/scene"
)

// A sprite is one thing on the board. Each is painted once and then only moved,
// which keeps dragging and animation cheap at any size.
type sprite struct {
	key    string // sprites with equal keys are drawn alike
	at     scene.Point
	view   scene.Rect // relative to at
	draw   func(*scene.Palette) scene.Drawing
	glides bool
	faint  float64
	late   bool // waits until the pieces have stopped
}

type shownSprite struct {
	sprite
	*widgets.Picture
	from scene.Point
}

const glideTime = 180 * time.Millisecond

type boardRenderer struct {
	view    *Board
	shown   []*shownSprite
	objects []fyne.CanvasObject
	// Refreshing the widget would upload every sprite again. Refreshing this invisible rectangle only requests a
	// repaint.
	repaint  *canvas.Rectangle
	glide    *fyne.Animation
	progress float64
	square   float32 // that the sprites' text was sized for
}

func newBoardRenderer(v *Board) *boardRenderer {
	r := &boardRenderer{view: v, repaint: &canvas.Rectangle{}, progress: 1}
	r.repaint.Resize(fyne.NewSquareSize(1))
	r.glide = fyne.NewAnimation(glideTime, func(done float32) {
		r.progress = float64(done)
		r.Layout(v.Size())
	})
	r.glide.Curve = fyne.AnimationEaseOut
	return r
}

// update rebuilds the sprites from the state. If glide is set, pieces are animated to their new places.
func (r *boardRenderer) update(glide bool) {
	sprites := r.view.sprites()
	next := make([]*shownSprite, len(sprites))
	changed, gliding := len(next) != len(r.shown), false
	for i, s := range sprites {
		old := slices.IndexFunc(r.shown, func(o *shownSprite) bool { return o.key == s.key })
		if old < 0 {
			next[i] = &shownSprite{s, widgets.NewPicture(), s.at}
		} else {
			next[i] = r.shown[old]
		}
		shown, moved := next[i], next[i].at != s.at
		switch {
		case moved && glide && s.glides:
			shown.from, gliding = r.position(shown), true
		case moved:
			shown.from = s.at
		}
		shown.sprite, changed = s, changed || moved || old != i
		shown.Raster.Translucency = s.faint
		shown.Show(s.key, s.view, s.draw)
	}
	if !changed {
		return
	}
	r.shown, r.objects = next, []fyne.CanvasObject{r.repaint}
	for _, s := range next {
		r.objects = append(r.objects, s.Raster)
	}
	if gliding {
		r.glide.Stop()
		r.progress = 0
		r.glide.Start()
	}
	r.Layout(r.view.Size())
}

func (r *boardRenderer) position(s *shownSprite) scene.Point {
	return scene.Between(s.from, s.at, r.progress)
}

func (r *boardRenderer) Layout(fyne.Size) {
	origin, square := r.view.Geometry()
	if square != r.square {
		r.square = square
		r.update(false)
	}
	for _, s := range r.shown {
		if r.progress == 1 {
			s.from = s.at
		}
		at, view := r.position(s), s.view
		widgets.Place(s.Raster, origin.X+float32(at.X+view.X)*square, origin.Y+float32(at.Y+view.Y)*square, float32(view.W)*square, float32(view.H)*square)
		s.Raster.Hidden = s.late && r.progress < 1
	}
	r.repaint.Refresh()
}

func (r *boardRenderer) Refresh()                     { r.update(false) }
func (r *boardRenderer) MinSize() fyne.Size           { return fyne.NewSquareSize(240) }
func (r *boardRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *boardRenderer) Destroy()                     {}
